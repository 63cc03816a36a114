#include "app/drawing/share_button.h"

#include "app/drawing/export.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/store/exports.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>

namespace wj {

QToolButton *shareButton(const Shared &shared)
{
    static constexpr QSize chartSize(900, 450);
    const auto drawChart = [shared](QPainter &painter, bool = false) {
        shared.draw(painter, QRect(QPoint(), chartSize), paletteOf(Qt::ColorScheme::Light));
    };
    QToolButton *button = menuButton("document-export", Tr::tr("Copy or Export"));
    QMenu *menu = button->menu();
    menu->addAction(Tr::tr("Copy Table as &CSV"), button,
                    [shared] { QGuiApplication::clipboard()->setText(shared.csv()); });
    menu->addAction(Tr::tr("&Save Table as CSV…"), button, [button, shared] {
        const QString path = QFileDialog::getSaveFileName(
            button, Tr::tr("Save Table"), shared.fileName + u".csv"_s, Tr::tr("Tables (*.csv)"));
        if (const auto done =
                path.isEmpty() ? Result<void>() : writeExport(*shared.world, path, shared.csv().toUtf8());
            !done)
            shared.refuse(done.error());
    });
    if (!shared.draw)
        return button;
    menu->addAction(Tr::tr("Copy Chart as &Image"), button, [drawChart] {
        QImage image(chartSize, QImage::Format_RGB32);
        QPainter painter(&image);
        drawChart(painter);
        painter.end();
        QGuiApplication::clipboard()->setImage(image);
    });
    menu->addAction(Tr::tr("&Export Chart…"), button, [button, shared, drawChart] {
        const QString path = askPicturePath(button, shared.fileName);
        if (const auto done =
                path.isEmpty() ? Result<void>() : exportPicture(*shared.world, path, chartSize, 2, drawChart);
            !done)
            shared.refuse(done.error());
    });
    return button;
}

} // namespace wj
