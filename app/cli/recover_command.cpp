#include "app/cli/command.h"
#include "core/store/journal.h"
#include "core/store/save_journal.h"

#include <QFileInfo>

namespace wj::cli {
namespace {

QString progressOf(const SaveStep &step)
{
    const FileState state = diskState(step.path);
    if (!step.isUnknown && state == step.after)
        return Tr::tr("saved");
    if (!step.isUnknown && state == step.before)
        return Tr::tr("not saved");
    return state && step.isTorn(*state) ? Tr::tr("half written") : Tr::tr("changed since");
}

Status recoverSaves(const Call &call)
{
    QList<Settlement> chosen;
    for (const auto &[name, settlement] : {std::pair(u"finish"_s, Settlement::Finish),
                                           {u"take-back"_s, Settlement::TakeBack},
                                           {u"keep"_s, Settlement::KeepAsItIs}}) {
        if (call.options.isSet(name))
            chosen.append(settlement);
    }
    if (chosen.size() > 1)
        return fail(Tr::tr("Give only one of --finish, --take-back and --keep."), WrongUsage);
    QList<SaveJournal> saves = interruptedSaves(Journal::usualFolder());
    for (const QString &path : call.arguments) {
        if (!QFileInfo::exists(path))
            return fail(Tr::tr("%1: there is no such file or folder. Check the name.").arg(path));
        saves.removeIf([&](const SaveJournal &save) { return !save.concerns(path); });
    }
    if (saves.isEmpty()) {
        warn(Tr::tr("No save was cut short."));
        return Done;
    }
    for (const SaveJournal &save : std::as_const(saves)) {
        if (const auto settled = chosen.isEmpty() ? Result<void>() : settle(save, chosen.first()); !settled)
            return fail(settled.error());
        for (const SaveStep &step : save.steps)
            print(u"%1: %2"_s.arg(step.path, progressOf(step)));
    }
    return chosen.isEmpty() ? fail(Tr::tr("Add --finish, --take-back or --keep.")) : Done;
}

} // namespace

void warnOfInterruptedSaves(const QStringList &arguments)
{
    for (const SaveJournal &save : interruptedSaves(Journal::usualFolder())) {
        if (std::ranges::any_of(arguments, [&](const QString &path) { return save.concerns(path); }))
            warn(Tr::tr(
                     "A save in %1 was cut short. To finish it or take it back, run “worldjar-cli recover”.")
                     .arg(save.roots.value(0)));
    }
}

QList<Command> recoverCommands()
{
    return {{u"recover"_s,
             u"[PATH]"_s,
             Tr::tr("Lists the files of a save that was cut short, or settles it."),
             {{u"finish"_s, Tr::tr("Writes the files that are left.")},
              {u"take-back"_s, Tr::tr("Puts back those that were written.")},
              {u"keep"_s, Tr::tr("Leaves the files as they are, and forgets the save.")}},
             recoverSaves}};
}

} // namespace wj::cli
