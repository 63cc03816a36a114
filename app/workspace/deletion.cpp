#include "app/workspace/deletion.h"

#include "app/widgets/controls.h"
#include "core/world/placement_edits.h"
#include "core/world/references.h"

namespace wj {

void deleteAfterAsking(Workspace &workspace, QWidget *parent, DocumentId document, QList<int> records)
{
    constexpr qsizetype mostListed = 12;
    const World &world = workspace.world();
    QStringList names;
    QStringList users;
    for (const int record : std::as_const(records)) {
        names.append(world[document].zone().title(record));
        for (const Usage &usage : usagesOf(world, {document, record})) {
            const QString file =
                usage.from.document == document ? QString() : world[usage.from.document].fileName() + u": "_s;
            const Zone &zone = world[usage.from.document].zone();
            const QString use = !usage.direction ? usage.field
                                : zone.doorOn(usage.from.record, *usage.direction) < 0
                                    ? directionLabel(*usage.direction)
                                    : Tr::tr("%1, and its door").arg(directionLabel(*usage.direction));
            if (usage.from.document != document || !records.contains(usage.from.record))
                users.append(u"• %1%2 (%3)"_s.arg(file, zone.title(usage.from.record), use));
        }
    }
    const auto listed = [](const QStringList &list, QChar separator) {
        return (list.mid(0, mostListed) + QStringList(list.size() > mostListed ? 1 : 0, u"…"_s))
            .join(separator);
    };
    const QString detail =
        Tr::tr("These point at it and will be changed. Any that inherit from it keep a copy.") + u'\n'
        + listed(users, u'\n');
    if (!users.isEmpty()
        && ask(parent, Tr::tr("Delete %1?").arg(listed(names, u';')), detail,
               {Tr::tr("&Delete"), Tr::tr("Cancel")})
               != 0)
        return;
    Draft draft(world);
    std::ranges::sort(records, std::greater());
    for (const int record : std::as_const(records))
        draft.apply(deleteRecord(draft.world(), {document, record}));
    workspace.perform(Tr::tr("Delete Record"), draft.result());
}

} // namespace wj
