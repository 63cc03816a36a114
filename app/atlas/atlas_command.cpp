#include "app/atlas/atlas_command.h"

#include "app/atlas/atlas.h"
#include "app/forms/players_dialog.h"
#include "app/widgets/controls.h"
#include "app/widgets/path_input.h"
#include "app/widgets/progress.h"
#include "app/workspace/workspace.h"

#include <QCheckBox>
#include <QDir>

namespace wj {
namespace {

bool askAboutAtlas(QWidget *parent, const World &world, DocumentId current, AtlasOptions &options)
{
    FormDialog dialog(parent, Tr::tr("Export Atlas"));
    QComboBox *scope = dialog.add(Tr::tr("&Covers"), comboBox(Tr::tr("Covers")));
    scope->addItem(Tr::tr("The whole world"), -1);
    if (current >= 0 && (world[current].isZone() || world[current].isMap()))
        scope->addItem(Tr::tr("Only %1").arg(printable(zoneTitle(world, current).left(60))), current);
    QLineEdit *title = dialog.add(Tr::tr("&Title"), lineEdit(Tr::tr("Title"), atlasTitle(world, -1)));
    QObject::connect(scope, &QComboBox::currentIndexChanged, title,
                     [&] { title->setPlaceholderText(atlasTitle(world, scope->currentData().toInt())); });
    const QCheckBox *players = dialog.addCheck(Tr::tr("For &players"));
    dialog.addHint(Tr::tr("An atlas is one web page. Reviewers get everything. Players get only the "
                          "places that they can reach without finding a secret, and what is in plain "
                          "sight there. The next step shows what is left out."));
    return dialog.run([&] {
        options = {scope->currentData().toInt(), players->isChecked(), title->text().trimmed()};
        return QString();
    });
}

QString askAtlasPath(QWidget *parent, const World &world, const AtlasOptions &options)
{
    // The two editions have different names, so that one is not published in mistake for the other.
    const QString stem =
        options.only < 0 ? u"atlas"_s : QFileInfo(world[options.only].path()).completeBaseName();
    const QString name = stem + (options.isForPlayers ? u"-players.html"_s : u"-reviewers.html"_s);
    return askSavePath(parent, Tr::tr("Export Atlas"), QDir(world.root()).filePath(name),
                       Tr::tr("Web page (*.html)"), u"html"_s);
}

} // namespace

void askAndExportAtlas(Workspace &workspace, QWidget *parent)
{
    if (!workspace.isOpen()) {
        emit workspace.refused(Tr::tr("Open a world first."));
        return;
    }
    emit workspace.flushRequested();
    AtlasOptions options;
    if (!askAboutAtlas(parent, workspace.world(), workspace.selection().document, options)
        || (options.isForPlayers
            && !reviewForPlayers(workspace, parent, options.only, PlayersPurpose::Exporting)))
        return;
    const World world = workspace.world();
    const QString path = askAtlasPath(parent, world, options);
    if (path.isEmpty())
        return;
    Result<void> done;
    bool isCancelled = false;
    runWithProgress(parent, Tr::tr("Writing the atlas…"), [&](Progress &progress) {
        options.progress = reporterTo(progress);
        done = exportAtlas(world, options, path);
        isCancelled = progress.isCanceled();
    });
    if (done)
        emit workspace.informed(Tr::tr("Exported %1.").arg(path));
    else if (isCancelled)
        emit workspace.informed(done.error());
    else
        emit workspace.refused(done.error());
}

} // namespace wj
