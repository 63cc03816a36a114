#include "app/window/zone_commands.h"

#include "app/forms/transfer_notice.h"
#include "app/widgets/controls.h"
#include "app/widgets/path_input.h"
#include "core/games/games.h"
#include "core/store/files.h"
#include "core/store/new_world.h"

namespace wj {

namespace {

using MadePlan = Result<transfer::Plan>;

/// Asks for a number until `make` gives a plan, and then shows that. Nothing unless the user goes ahead.
std::optional<transfer::Plan> agreedPlan(Workspace &workspace, FormDialog &dialog, const QString &hint,
                                         const QString &verb,
                                         const std::function<MadePlan(World &, const QString &key)> &make)
{
    emit workspace.flushRequested();
    const Game &game = workspace.world().game();
    QLineEdit *number = dialog.addLine(game.wording().zoneKey);
    number->setText(game.suggestZoneKey(workspace.world(), {}));
    number->selectAll();
    dialog.addHint(hint);
    MadePlan plan;
    const bool isAccepted = dialog.run([&] {
        plan = workspace.prepare([&](World &lent) { return make(lent, number->text()); });
        return plan.error_or(QString());
    });
    if (!isAccepted || plan->arrivals.isEmpty())
        return std::nullopt;
    const Outline &header = plan->arrivals.first().outline;
    const QString question = Tr::tr("Make %1 zone %2?").arg(header.name, header.key);
    return agreesToPlan(dialog.parentWidget(), dialog.windowTitle(), question, verb, *plan)
               ? std::optional(*plan)
               : std::nullopt;
}

void performAndShow(Workspace &workspace, const QString &title, const std::optional<transfer::Plan> &plan)
{
    if (plan && workspace.perform(title, plan->edit))
        emit workspace.reveal({workspace.world().locate(plan->arrivals.first().id).document});
}

} // namespace

void renumberZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file)
{
    FormDialog dialog(parent, Tr::tr("Renumber Zone"));
    const auto make = [&](World &world, const QString &key) {
        return transfer::renumberZone(world, file, key);
    };
    const QString hint = Tr::tr("Each record keeps its place in the range. Its uses and its files follow.");
    performAndShow(workspace, dialog.windowTitle(),
                   agreedPlan(workspace, dialog, hint, Tr::tr("&Renumber"), make));
}

void exportZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file)
{
    FormDialog dialog(parent, Tr::tr("Export Zone"));
    const auto *folder = dialog.add(Tr::tr("&To"), new PathInput(PathInput::Folder, Tr::tr("Folder")));
    Result<World> other;
    const auto make = [&](const World &world, const QString &key) {
        other = openOrBeginWorld(world.game(), folder->path());
        if (other && realPath(other->root()) == realPath(world.root()))
            other = refuse(Tr::tr("That is this world. To copy a zone within it, use Import Zone."));
        return other.and_then([&](World &to) { return transfer::copyZone(world, file, to, key); });
    };
    const QString hint =
        Tr::tr("Choose another world or an empty folder. It is saved at once, with no undo.");
    if (const auto plan = agreedPlan(workspace, dialog, hint, Tr::tr("&Export"), make)) {
        other->apply(plan->edit);
        const SaveReport report = saveFiles(*other, ownTargets(*other, other->modifiedDocuments()));
        report.error ? emit workspace.refused(report.error->message)
                     : emit workspace.informed(Tr::tr("Exported %1.").arg(other->root()));
    }
}

void importZoneAfterAsking(Workspace &workspace, QWidget *parent)
{
    FormDialog dialog(parent, Tr::tr("Import Zone"));
    const auto *source = dialog.add(Tr::tr("&From"), new PathInput(PathInput::File, Tr::tr("Zone file")));
    const auto make = [&](World &world, const QString &key) {
        // One of this world's own is copied as it is now, saved or not.
        const DocumentId own = world.find(source->path());
        return (own >= 0 ? OpenedWorld{world, own} : openWorld(source->path()))
            .and_then([&](const OpenedWorld &from) {
                return transfer::copyZone(from.world, from.named, world, key);
            });
    };
    const QString hint = Tr::tr("Choose any file of the zone, in its own world. That world is only read.");
    performAndShow(workspace, dialog.windowTitle(),
                   agreedPlan(workspace, dialog, hint, Tr::tr("&Import"), make));
}

} // namespace wj
