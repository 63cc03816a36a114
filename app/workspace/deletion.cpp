#include "app/workspace/deletion.h"

#include "app/widgets/controls.h"
#include "core/world/placement_edits.h"
#include "core/world/references.h"

namespace wj {

namespace {

constexpr qsizetype mostListed = 12;

QString describeUse(const World &world, DocumentId home, const Usage &usage)
{
    const QString file =
        usage.from.document == home ? QString() : world[usage.from.document].fileName() + u": "_s;
    const Zone &zone = world[usage.from.document].zone();
    QString use = usage.direction ? directionLabel(*usage.direction) : usage.field;
    if (usage.direction && zone.doorOn(usage.from.record, *usage.direction) >= 0)
        use = Tr::tr("%1, and its door").arg(use);
    return u"• %1%2 (%3)"_s.arg(file, zone.title(usage.from.record), use);
}

} // namespace

void deleteAfterAsking(Workspace &workspace, QWidget *parent, DocumentId document, QList<int> records)
{
    const World &world = workspace.world();
    std::ranges::sort(records);
    QList<Usage> usages = usagesOf(world, document, records);
    usages.removeIf([&](const Usage &usage) {
        return usage.from.document == document && std::ranges::binary_search(records, usage.from.record);
    });
    QStringList detail{
        Tr::tr("These point at it and will be changed. Any that inherit from it keep a copy.")};
    for (const Usage &usage : usages.mid(0, mostListed))
        detail.append(describeUse(world, document, usage));
    if (usages.size() > mostListed)
        detail.append(u"…"_s);
    const QString question = records.size() == 1
                                 ? Tr::tr("Delete %1?").arg(world[document].zone().title(records.first()))
                                 : Tr::tr("Delete %n record(s)?", "", int(records.size()));
    if (usages.isEmpty()
        || ask(parent, question, detail.join(u'\n'), {Tr::tr("&Delete"), Tr::tr("Cancel")}) == 0)
        workspace.perform(Tr::tr("Delete Record"), deleteRecords(world, document, records));
}

} // namespace wj
