#include "app/safety/proposal.h"

#include "app/widgets/changes_view.h"
#include "app/widgets/controls.h"

#include <QListWidget>
#include <QSplitter>

namespace wj {

void performAfterShowing(Workspace &workspace, QWidget *parent, const QString &title, const Edit &edit)
{
    const Edit shown = workspace.world().stamped(edit);
    World after = workspace.world();
    after.apply(edit);
    FormDialog dialog(parent, title);
    dialog.add({}, plainLabel(Tr::tr("These lines will change. Check that they read as they should.")));
    const QList<DocumentId> ids = documentsOf(edit);
    auto *files = new QListWidget;
    QSplitter *panes = dialog.add({}, splitterOf({files, new QWidget}, {200, 520}));
    panes->setMinimumSize(720, 320);
    files->setAccessibleName(Tr::tr("Files"));
    for (const DocumentId id : ids)
        files->addItem(printable(after.relativePath(id)));
    panes->setFocusProxy(files);
    panes->setFocusPolicy(Qt::TabFocus);
    // One at a time, as there may be hundreds.
    QObject::connect(files, &QListWidget::currentRowChanged, panes, [&](int row) {
        if (row < 0)
            return;
        QWidget *view =
            changesView(Tr::tr("Changes"), workspace.world()[ids[row]].bytes(), after[ids[row]].bytes());
        delete panes->replaceWidget(1, view);
        QWidget::setTabOrder(files, view);
    });
    files->setCurrentRow(0);
    if (dialog.run())
        workspace.perform(title, shown);
}

} // namespace wj
