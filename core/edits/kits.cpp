#include "core/edits/kits.h"

#include "core/edits/mark_entries.h"
#include "core/jar/jar_edits.h"

namespace wj::kits {
namespace {

bool isOfKit(const Record &entry, const QString &name)
{
    return entry.value(u"Kit").simplified().compare(name.simplified(), Qt::CaseInsensitive) == 0;
}

RecordId gearOf(const World &world, const Record &entry)
{
    const DocumentId file = world.find(marks::pathNamedBy(entry, world.root()));
    if (file < 0 || !world[file].isZone() || !entry.has(u"Ref"))
        return RecordId::None;
    const QList<int> found = world[file].records().findAll(entry.value(u"Ref").trimmed());
    return found.isEmpty() ? RecordId::None : world.idOf({file, found.last()});
}

QList<NewField> placeOf(const World &world, RecordAddress gear)
{
    return {{u"File"_s, world.relativePath(gear.document)},
            {u"Ref"_s, world[gear.document].records().key(gear.record)}};
}

} // namespace

QList<Kit> read(const World &world)
{
    const Jar jar = world.settings(jarName);
    QList<Kit> all;
    for (int index = 0; index < jar.size(); ++index) {
        const Record entry = jar[index];
        if (entry.value(u"Kit").trimmed().isEmpty())
            continue;
        const auto known =
            std::ranges::find_if(all, [&](const Kit &one) { return isOfKit(entry, one.name); });
        Kit &kit = known == all.end() ? all.emplaceBack(Kit{entry.value(u"Kit").simplified()}) : *known;
        if (const RecordId gear = gearOf(world, entry); gear != RecordId::None)
            kit.gear.append(gear);
        else if (entry.has(u"Ref"))
            kit.lost.append(entry.value(u"Ref").trimmed());
        if (entry.has(u"Player"))
            kit.player = entry.value(u"Player").trimmed();
        for (const QString &field : entry.names()) {
            if (field.startsWith(u"Own_", Qt::CaseInsensitive))
                kit.typed[field.section(u'_', 1)] = entry.value(field).trimmed();
        }
    }
    return all;
}

Result<Edit> save(const World &world, DocumentId jar, const Kit &kit)
{
    const NewField name{u"Kit"_s, kit.name.simplified()};
    if (name.value.isEmpty())
        return refuse(Tr::tr("Give it a name."));
    QList<QList<NewField>> entries{{name}};
    if (!kit.player.isEmpty())
        entries.first().append({u"Player"_s, kit.player});
    for (const auto &[key, text] : kit.typed.asKeyValueRange())
        entries.first().append({u"Own_"_s + key, text.simplified()});
    for (const RecordId gear : kit.gear)
        entries.append(QList{name} + placeOf(world, world.locate(gear)));
    int place = 0;
    while (place < world[jar].jar().size() && !isOfKit(world[jar].jar()[place], kit.name))
        ++place;
    Draft draft(world);
    draft.apply(forget(world, jar, kit.name));
    for (const QList<NewField> &fields : std::as_const(entries)) {
        if (!draft.isRefused())
            draft.apply(jar, insertRecord(draft.jar(jar), place++, fields));
    }
    return draft.result().transform(
        [&](const Edit &) { return replaceFile(world, jar, draft.world()[jar].state()); });
}

Result<Edit> forget(const World &world, DocumentId jar, const QString &name)
{
    QList<int> entries;
    for (int index = 0; index < world[jar].jar().size(); ++index) {
        if (isOfKit(world[jar].jar()[index], name))
            entries.append(index);
    }
    return entries.isEmpty() ? Edit() : editOf(jar, removeRecords(world[jar].jar(), entries));
}

Result<Edit> followRecords(const World &world, const Result<Edit> &edit)
{
    const DocumentId jar = world.find(world.settingsPath(jarName));
    if (!edit || jar < 0)
        return edit;
    World after = world;
    after.apply(*edit);
    // From the jar as it was, since steps within the edit may have followed some of them already.
    Draft draft(world);
    for (int index = world[jar].jar().size() - 1; index >= 0; --index) {
        const RecordId gear = gearOf(world, world[jar].jar()[index]);
        if (gear == RecordId::None)
            continue;
        if (!after.locate(gear).isValid()) {
            draft.apply(jar, removeRecord(draft.jar(jar), index));
            continue;
        }
        for (const NewField &field : placeOf(after, after.locate(gear))) {
            if (draft.jar(jar)[index].value(field.name).trimmed() != field.value)
                draft.apply(jar, setField(draft.jar(jar), index, field.name, field.value));
        }
    }
    return draft.result().transform(
        [&](const Edit &) { return *edit + replaceFile(after, jar, draft.world()[jar].state()); });
}

} // namespace wj::kits
