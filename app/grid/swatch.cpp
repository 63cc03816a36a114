#include "app/grid/swatch.h"

#include "app/drawing/map_painter.h"
#include "app/widgets/controls.h"

#include <QPainter>

namespace wj {

QIcon swatchOf(const Cells &cells, const Legend &legend, const QFont &font, const QWidget &widget, int size)
{
    const int side = qRound(size * widget.devicePixelRatio());
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const MapPainter drawer(font, widget.palette());
    const int across = std::max(cells.bounds().width(), cells.bounds().height());
    const int samples = std::min(across, side);
    const double step = double(side) / samples;
    for (int index = 0; index < samples * samples; ++index) {
        const QPoint sample(index % samples, index / samples);
        if (const Glyph glyph = cells.at({sample.x() * across / samples, sample.y() * across / samples});
            glyph.exists())
            drawer.drawCell(painter, {QPointF(sample) * step, QSizeF(step, step)}, glyph, legend);
    }
    painter.end();
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

QComboBox *glyphBox(const QString &name, const Legend &legend, const QFont &font, Glyph chosen)
{
    QComboBox *box = comboBox(name);
    box->setMaxVisibleItems(20);
    for (const LegendEntry &entry : legend.entries()) {
        if (entry.glyph.exists() && entry.glyph != voidGlyph
            && (!entry.is(LegendEntry::Unlisted) || entry.glyph == chosen))
            box->addItem(swatchOf({{}, entry.glyph}, legend, font, *box), entry.name, entry.glyph.text());
    }
    box->setCurrentIndex(std::max(box->findData(chosen.text()), 0));
    return box;
}

Glyph glyphIn(const QComboBox *box)
{
    return Glyph::fromText(box->currentData().toString());
}

} // namespace wj
