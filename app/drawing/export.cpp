#include "app/drawing/export.h"

#include "app/drawing/graph_picture.h"
#include "app/widgets/theme.h"
#include "core/layout/stored_layout.h"
#include "core/store/exports.h"

#include <QBuffer>
#include <QFileDialog>
#include <QPainter>
#include <QSvgGenerator>

namespace wj {
namespace {

constexpr double mostPixels = 64e6;
constexpr double longestSide = 32000;

} // namespace

bool isSvg(const QString &path)
{
    return path.endsWith(u".svg", Qt::CaseInsensitive);
}

double roomToGrow(QSizeF size)
{
    return std::min({std::sqrt(mostPixels / (size.width() * size.height())), longestSide / size.width(),
                     longestSide / size.height()});
}

Result<void> exportPicture(const World &world, const QString &path, QSize size, double density,
                           const std::function<void(QPainter &, bool isVector)> &draw)
{
    if (!isSvg(path) && !path.endsWith(u".png", Qt::CaseInsensitive))
        return refuse(Tr::tr("%1: the name must end in .png or .svg.").arg(path));
    QBuffer output;
    if (isSvg(path)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&output);
        svg.setSize(size);
        svg.setViewBox(QRect(QPoint(), size));
        svg.setTitle(u"Worldjar"_s);
        svg.setDescription({});
        QPainter painter(&svg);
        draw(painter, true);
    } else {
        density = std::min(density, roomToGrow(size));
        QImage image((size * density).expandedTo({1, 1}), QImage::Format_RGB32);
        QPainter painter(&image);
        painter.scale(density, density);
        draw(painter, false);
        painter.end();
        if (!image.save(&output, "png"))
            return refuse(Tr::tr("%1: there is not enough memory for the picture.").arg(path));
    }
    return writeExport(world, path, output.data());
}

Result<void> exportGraph(const World &world, DocumentId zone, const QString &path)
{
    const RoomGraph graph = roomGraphOf(world, zone);
    const GraphPicture picture(graph, layOutRooms(graph, arrangement(world, zone)));
    if (picture.rooms().isEmpty())
        return refuse(Tr::tr("%1 has no locations to draw.").arg(world[zone].fileName()));
    return exportScene(world, path, picture.bounds(), [&](QPainter &painter, const QPalette &palette) {
        picture.draw(painter, picture.bounds(), palette, {});
    });
}

Result<void> exportScene(const World &world, const QString &path, const QRectF &bounds,
                         const std::function<void(QPainter &, const QPalette &)> &draw)
{
    const QPalette palette = paletteOf(Qt::ColorScheme::Light);
    return exportPicture(world, path, bounds.size().toSize(), 1.5, [&](QPainter &painter, bool) {
        painter.translate(-bounds.topLeft());
        painter.fillRect(bounds.adjusted(-2, -2, 2, 2), palette.base());
        draw(painter, palette);
    });
}

QString askPicturePath(QWidget *parent, const QString &suggestion)
{
    QFileDialog dialog(parent, Tr::tr("Export Picture"), suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({Tr::tr("PNG picture (*.png)"), Tr::tr("SVG drawing (*.svg)")});
    dialog.setDefaultSuffix(u"png"_s);
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString &filter) {
        dialog.setDefaultSuffix(filter.contains(u"*.svg") ? u"svg"_s : u"png"_s);
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace wj
