#pragma once

#include "app/workspace/actions.h"

#include <QWidget>

namespace wj {

class Canvas;

/// What the middle of the window shows for one kind of document. There is one of each kind, which turns to
/// whichever tab is current.
class Editor : public QWidget
{
    Q_OBJECT
public:
    /// A widget for the window to dock while this editor is current.
    struct Panel
    {
        const char *id;
        QString title;
        QWidget *widget;
        Qt::DockWidgetArea side;
        int width = 236;
    };

    virtual QList<Panel> panels() const = 0;
    /// -1 lets go of the document. `view` is what viewState() gave last time, or empty.
    virtual void open(DocumentId id, const QVariantMap &view) = 0;
    virtual QVariantMap viewState() const = 0;
    virtual void goTo(const Place &place) = 0;
    /// Null while it shows nothing that zooms.
    virtual Canvas *canvas() const = 0;
    /// Asks what a picture is to show, if there is a choice. False if the user cancels.
    virtual bool choosePicture() { return true; }
    /// Tells this picture from others of the same file, as the end of a file name.
    virtual QString pictureSuffix() const { return {}; }
    /// Work that draws what is shown into a PNG or SVG file, on any thread.
    virtual std::function<Result<void>()> pictureJob(const QString &path) const = 0;

signals:
    void statusChanged(const QString &text);
};

} // namespace wj
