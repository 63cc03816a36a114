#include "app/atlas/level_picture.h"

#include "core/map/shapes.h"
#include "core/text/result.h"

#include <QBuffer>
#include <QColor>
#include <QImage>

namespace wj::atlas {
namespace {

bool isDrawn(Glyph glyph)
{
    return glyph.exists() && glyph != voidGlyph;
}

/// The style sheet chooses between the two pairs.
QString lookStyle(const TerrainLook &look)
{
    const auto name = [](quint32 colour) { return QColor(colour).name(); };
    return u"--li:%1;--lp:%2;--di:%3;--dp:%4%5"_s.arg(name(look.light.ink), name(look.light.paper),
                                                      name(look.dark.ink), name(look.dark.paper),
                                                      look.isBold ? u";font-weight:bold"_s : QString());
}

/// One pixel for each cell, or for every few, as a `data:` address.
QString dotsOf(const Level &level, const Legend &legend, int longestSide)
{
    const QRect box = level.bounds();
    const int stride = (std::max(box.width(), box.height()) - 1) / longestSide + 1;
    QImage image((box.width() - 1) / stride + 1, (box.height() - 1) / stride + 1, QImage::Format_ARGB32);
    std::vector<Glyph> row(box.width());
    for (int y = 0; y < image.height(); ++y) {
        level.readRow({box.left(), box.top() + y * stride}, row);
        auto *pixels = reinterpret_cast<QRgb *>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const Glyph glyph = row[size_t(x) * stride];
            pixels[x] = isDrawn(glyph) ? 0xff000000 | legend[glyph].look.light.paper : 0;
        }
    }
    QBuffer png;
    image.save(&png, "png");
    return u"data:image/png;base64,"_s + QLatin1StringView(png.data().toBase64());
}

/// For each glyph, a path along its runs of cells.
QMap<QString, Html> runsOf(const Level &level)
{
    const QRect box = level.bounds();
    QMap<QString, Html> runs;
    std::vector<Glyph> row(box.width());
    for (int y = 0; y < box.height(); ++y) {
        level.readRow({box.left(), box.top() + y}, row);
        for (int first = 0, end = 0; first < box.width(); first = end) {
            while (end < box.width() && row[end] == row[first])
                ++end;
            if (isDrawn(row[first]))
                runs[row[first].text()].add("M%1 %2h%3", first * cellUnits, y * cellUnits + cellUnits / 2,
                                            (end - first) * cellUnits);
        }
    }
    return runs;
}

} // namespace

Html levelCells(const Level &level, const Legend &legend, const QString &anchor)
{
    constexpr qint64 mostShapes = 250'000;
    constexpr int mostDots = 4000;
    const qint64 width = level.bounds().width();
    const qint64 height = level.bounds().height();
    if (width * height > mostShapes)
        return Html(R"(<image width="%1" height="%2" preserveAspectRatio="none" href="%3"/>)",
                    width * cellUnits, height * cellUnits, dotsOf(level, legend, mostDots));
    Html cells(R"(<g class="cells">)");
    const QMap<QString, Html> runs = runsOf(level);
    for (int count = 0; const auto &[text, path] : runs.asKeyValueRange()) {
        const LegendEntry &entry = legend[Glyph::fromText(text)];
        const QString id = anchor + u"-g"_s + QString::number(++count);
        cells.add(
            R"(<pattern id="%1" class="glyph" style="%2" width="%3" height="%3" patternUnits="userSpaceOnUse">)"
            R"(<path d="M-9-9h40v40h-40z"/><text x="10" y="15">%4</text></pattern>)",
            id, lookStyle(entry.look), cellUnits, text);
        cells.add(R"html(<path stroke="url(#%1)" d="%2"><title>%3</title></path>)html", id, path, entry.name);
    }
    return cells.add("</g>");
}

Html levelSketch(const Level &level, const Legend &legend)
{
    return Html(R"(<img alt="" src="%1"/>)", dotsOf(level, legend, 160));
}

Html levelKey(const Level &level, const Legend &legend)
{
    QMap<int, Glyph> used;
    for (const Glyph glyph : glyphCounts(level).keys()) {
        if (const int index = legend.indexOf(glyph); isDrawn(glyph) && index > 0)
            used.insert(index, legend.entries()[index].glyph);
    }
    Html key;
    for (const auto &[index, glyph] : used.asKeyValueRange()) {
        const LegendEntry &entry = legend.entries()[index];
        key.add(R"(<li><code class="glyph" style="%1">%2</code>%3</li>)", lookStyle(entry.look), glyph.text(),
                entry.name);
    }
    return Html(R"(<ul class="legend">%1</ul>)", key);
}

} // namespace wj::atlas
