#include "core/map/cells.h"

#include "core/map/legend.h"
#include "core/map/map_file.h"

#include <algorithm>

namespace wj {

Cells Cells::fromText(const QString &text)
{
    Cells cells;
    int y = 0;
    for (const QString &line : QString(text).remove(u'\r').remove(QChar::ByteOrderMark).split(u'\n')) {
        std::vector<Glyph> glyphs;
        for (qsizetype at = 0; at < line.size(); at += 2)
            glyphs.push_back(Glyph::fromText(QStringView(line).sliced(at)));
        cells.lay({0, y++}, glyphs);
    }
    return cells;
}

QString Cells::toText() const
{
    const QRect box = bounds();
    QString text;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        if (const auto row = m_rows.find(y); row != m_rows.end()) {
            text += QString((row->second.x - box.left()) * 2, u' ');
            for (const Glyph glyph : row->second.glyphs)
                text += (glyph.exists() ? glyph : voidGlyph).text();
        }
        text += u'\n';
    }
    return text;
}

qint64 Cells::count() const
{
    qint64 total = 0;
    for (const auto &[y, run] : m_rows)
        total += std::ranges::count_if(run.glyphs, &Glyph::exists);
    return total;
}

QRect Cells::bounds() const
{
    QRect box;
    for (const auto &[y, run] : m_rows)
        box |= QRect(run.x, y, int(run.glyphs.size()), 1);
    return box;
}

Glyph Cells::at(QPoint cell) const
{
    Glyph glyph;
    overlay(cell, {&glyph, 1});
    return glyph;
}

void Cells::fill(QPoint start, int length, Glyph glyph)
{
    lay(start, std::vector<Glyph>(length, glyph));
}

void Cells::lay(QPoint start, std::span<const Glyph> glyphs)
{
    while (!glyphs.empty() && !glyphs.back().exists())
        glyphs = glyphs.first(glyphs.size() - 1);
    for (; !glyphs.empty() && !glyphs.front().exists(); ++start.rx())
        glyphs = glyphs.subspan(1);
    if (glyphs.empty())
        return;
    Run &run = m_rows.try_emplace(start.y(), Run{start.x()}).first->second;
    if (start.x() < run.x)
        run.glyphs.insert(run.glyphs.begin(), std::exchange(run.x, start.x()) - start.x(), Glyph());
    run.glyphs.resize(std::max(run.glyphs.size(), start.x() - run.x + glyphs.size()));
    for (auto out = run.glyphs.begin() + (start.x() - run.x); const Glyph glyph : glyphs) {
        *out = glyph.exists() ? glyph : *out;
        ++out;
    }
}

void Cells::lay(const Cells &other, QPoint offset)
{
    for (const auto &[y, run] : other.m_rows)
        lay(QPoint(run.x, y) + offset, run.glyphs);
}

void Cells::overlay(QPoint start, std::span<Glyph> out) const
{
    const auto row = m_rows.find(start.y());
    if (row == m_rows.end())
        return;
    const Run &run = row->second;
    const int end = std::min(run.end(), start.x() + int(out.size()));
    for (int x = std::max(run.x, start.x()); x < end; ++x) {
        if (const Glyph glyph = run.glyphs[x - run.x]; glyph.exists())
            out[x - start.x()] = glyph;
    }
}

Cells Cells::translated(QPoint offset) const
{
    Cells moved;
    moved.lay(*this, offset);
    return moved;
}

Cells Cells::tiledWith(const Cells &pattern, QPoint anchor) const
{
    const QRect box = pattern.bounds();
    if (box.isEmpty())
        return {};
    if (box.size() == QSize(1, 1))
        return mapped([only = pattern.at(box.topLeft())](QPoint, Glyph) { return only; });
    const auto wrapped = [](int value, int period) { return (value % period + period) % period; };
    return mapped([&](QPoint cell, Glyph) {
        cell -= anchor;
        return pattern.at(box.topLeft()
                          + QPoint(wrapped(cell.x(), box.width()), wrapped(cell.y(), box.height())));
    });
}

Cells Cells::takenFrom(const Level &level) const
{
    return mapped([&](QPoint cell, Glyph) { return level.at(cell); });
}

QPoint CellTransform::operator()(QPoint cell) const
{
    const QPoint near = cell - box.topLeft();
    const QPoint far = box.bottomRight() - cell;
    const QPoint corner = box.topLeft() + offset;
    switch (kind) {
    case FlipAcross:
        return corner + QPoint(far.x(), near.y());
    case FlipDown:
        return corner + QPoint(near.x(), far.y());
    case TurnRight:
        return corner + QPoint(far.y(), near.x());
    case TurnLeft:
        return corner + QPoint(near.y(), far.x());
    case Move:
        break;
    }
    return corner + near;
}

Cells CellTransform::operator()(const Cells &cells, const Legend &legend) const
{
    if (kind == Move)
        return cells.translated(offset);
    const bool turns = kind == TurnRight || kind == TurnLeft;
    const QRect target(box.topLeft() + offset, turns ? box.size().transposed() : box.size());
    std::map<int, std::vector<Glyph>> rows;
    cells.forEach([&](QPoint cell, Glyph glyph) {
        const Glyph turned = turns && legend.knows(glyph) ? legend[glyph].turned : Glyph();
        const QPoint to = (*this)(cell);
        rows.try_emplace(to.y(), target.width()).first->second[to.x() - target.left()] =
            turned.exists() ? turned : glyph;
    });
    Cells result;
    for (const auto &[y, glyphs] : rows)
        result.lay({target.left(), y}, glyphs);
    return result;
}

} // namespace wj
