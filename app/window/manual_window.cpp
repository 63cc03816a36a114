#include "app/window/manual_window.h"

#include "app/widgets/controls.h"

#include <QTextBrowser>

using namespace Qt::StringLiterals;

namespace wj {
namespace {

constexpr int pictureWidth = 820;

class ManualPage : public QTextBrowser
{
public:
    /// Screenshots are wider than the page.
    QVariant loadResource(int type, const QUrl &name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage picture =
            QImage::fromData(resource.toByteArray())
                .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Worldjar Manual"));
    resize(pictureWidth + 70, 680);
    auto *page = new ManualPage;
    page->setAccessibleName(tr("Manual page"));
    page->document()->setDocumentMargin(20);
    page->setSource(QUrl(u"qrc:/manual/README.md"_s));
    setLayout(
        columnOf({widgetOf(rowOf({toolButton("go-previous", tr("Back"), [page] { page->backward(); }),
                                  toolButton("go-home", tr("Contents"), [page] { page->home(); }), nullptr})),
                  page}));
    page->setFocus();
}

} // namespace wj
