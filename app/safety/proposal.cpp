#include "app/safety/proposal.h"

#include "app/widgets/changes_view.h"
#include "app/widgets/controls.h"

#include <QTabWidget>

namespace wj {

void performAfterShowing(Workspace &workspace, QWidget *parent, const QString &title, const Edit &edit)
{
    World after = workspace.world();
    after.apply(edit);
    FormDialog dialog(parent, title);
    dialog.add({}, plainLabel(Tr::tr("These lines will change. Check that they read as they should.")));
    auto *files = dialog.add({}, new QTabWidget);
    files->setAccessibleName(Tr::tr("Files"));
    files->setMinimumSize(720, 320);
    for (const DocumentId id : documentsOf(edit))
        files->addTab(changesView(Tr::tr("Changes"), workspace.world()[id].bytes(), after[id].bytes()),
                      withoutMnemonic(printable(after[id].fileName())));
    if (dialog.run([] { return QString(); }))
        workspace.perform(title, edit);
}

} // namespace wj
