#include "core/wolfmud/wolfmud.h"

#include "core/edits/kits.h"
#include "core/edits/marks.h"
#include "core/text/lists.h"
#include "core/wolfmud/atlas_rules.h"
#include "core/wolfmud/cell_rules.h"
#include "core/wolfmud/edits/cell_edits.h"
#include "core/wolfmud/edits/field_batch.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/edits/references.h"
#include "core/wolfmud/making_rules.h"
#include "core/wolfmud/merge_rules.h"
#include "core/wolfmud/page_rules.h"
#include "core/wolfmud/play/combat_rules.h"
#include "core/wolfmud/play/look.h"
#include "core/wolfmud/play/rules.h"
#include "core/wolfmud/rules/wolfmud_rules.h"
#include "core/wolfmud/transfer/transfer_rules.h"
#include "core/wolfmud/zone/combat.h"
#include "core/wolfmud/zone/config.h"
#include "core/wolfmud/zone/passages.h"
#include "core/world/jar_game.h"
#include "core/world/use_wording.h"

namespace wj::wolfmud {
namespace {

Field::Type typeOf(const FieldInfo &info, const SubKey *key)
{
    if (key)
        return key->type == SubKey::Boolean   ? Field::Choice
               : key->type == SubKey::Integer ? Field::Number
                                              : Field::Line;
    switch (info.type) {
    case FieldInfo::Ref:
        return Field::Key;
    case FieldInfo::Prose:
        return Field::Prose;
    case FieldInfo::Integer:
        return Field::Number;
    case FieldInfo::Flag:
    case FieldInfo::Gender:
        return Field::Choice;
    default:
        return Field::Line;
    }
}

/// With a `key`, that one setting of the field's list.
Field described(const FieldInfo &info, const SubKey *key = nullptr)
{
    const bool isWay = info.type == FieldInfo::Exits || info.type == FieldInfo::ZoneLinks;
    Field field{.name = info.name.toString(),
                .type = typeOf(info, key),
                .help = info.helpText(),
                .isWide = info.type == FieldInfo::Prose || info.isStringList(),
                .isOwn = isWay || info.type == FieldInfo::MapCell,
                .namesRecords =
                    isWay || info.type == FieldInfo::Contents || info.type == FieldInfo::Equipment};
    if (field.type == Field::Choice)
        field.choices = info.type == FieldInfo::Gender ? genders() : QStringList{u"yes"_s, u"no"_s};
    if (key) {
        field.name += u'.' + key->name.toString();
        field.label = u"%1: %2"_s.arg(info.name, Tr::tr(key->label));
    }
    return field;
}

Field formField(const FieldInfo *info, const QString &name)
{
    if (info)
        return described(*info);
    if (name.startsWith(u"Cmd_", Qt::CaseInsensitive))
        return {name, Field::Unknown,
                Tr::tr("What the playtest answers to this verb. Dice in braces, such as {2d6}, are rolled. "
                       "The game ignores it.")};
    return {name};
}

/// A new thing goes into what is selected or, if that holds nothing, beside it.
int holderForNew(const Document &document, int near, RecordKind kind)
{
    if (!document.isZone() || near < 0 || kind == RecordKind::Location || kind == RecordKind::Template)
        return -1;
    const Zone &zone = zoneOf(document);
    const bool takesItems =
        kind == RecordKind::Item && (zone[near].kind == RecordKind::Mobile || zone.isContainer(near));
    return zone[near].isLocation() || takesItems ? near : zone[near].holders.value(0, -1);
}

class WolfMud : public JarGame, public UseWording
{
public:
    const GameTraits &traits() const override
    {
        using enum RecordKind;
        static const GameTraits traits{.id = u"wolfmud"_s,
                                       .zoneFolder = u"zones"_s,
                                       .zoneSuffix = u".wrj"_s,
                                       .syntax = u"Record Jar"_s,
                                       .nameField = u"Name"_s,
                                       .proseField = u"Description"_s,
                                       .creatable = Location | Mobile | Item | Narrative | Template,
                                       .wrapsProse = true,
                                       .takesAnyField = true,
                                       .secretFolder = u"players"_s,
                                       .secretField = u"Password"_s};
        return traits;
    }

    Document::Role roleOf(const QString &path, const QByteArray &bytes) const override
    {
        return roleOfJar(path, bytes);
    }
    std::unique_ptr<RecordFile> readJar(const Jar &jar) const override
    {
        return std::make_unique<ZoneFile>(jar);
    }
    bool isEnabled(const World &world, DocumentId zone) const override
    {
        return !zoneOf(world[zone]).isDisabled();
    }

    Outline outline(const World &world, RecordAddress record) const override
    {
        const Zone &zone = zoneOf(world[record.document]);
        const Thing &thing = zone[record.record];
        // The game keeps only the last of several rooms with one Ref.
        const bool isStart = zone.has(record.record, u"Start") && zone.findRoom(thing.ref) == record.record;
        return {thing.kind, thing.ref, zone.name(record.record), isStart};
    }

    QList<Field> fields(const World &world, RecordAddress record) const override
    {
        const Document &document = world[record.document];
        const bool isHeader = zoneOf(document)[record.record].kind == RecordKind::Header;
        QStringList above;
        if (document.isZone())
            above = isHeader ? QStringList{u"Ref"_s, u"Zone"_s}
                             : QStringList{u"Ref"_s, u"Name"_s, u"Description"_s};
        QStringList others = document.jar()[record.record].names();
        others.removeIf([&](const QString &name) {
            return isTextField(name) || above.contains(name, Qt::CaseInsensitive);
        });
        if (!above.contains(u"Description"))
            others.append(u"Description"_s);
        return mapped(above + others,
                      [&](const QString &name) { return formField(fieldInfoIn(document, name), name); });
    }

    std::optional<Field> field(const World &world, RecordAddress record, const QString &name) const override
    {
        const Document &document = world[record.document];
        const Record written = document.jar()[record.record];
        const auto [info, key] = cellNamed(document, name);
        if (!info)
            return Field{.name = name, .suits = written.has(name)};
        const RecordKind kind = zoneOf(document)[record.record].kind;
        Field field = described(*info, key);
        field.suits = info->suits.testFlag(kind) || kind == RecordKind::Template || written.has(info->name);
        return field;
    }

    QList<Field> addableFields(const World &world, RecordAddress record) const override
    {
        return mapped(fieldsToOffer(world[record.document], record.record),
                      [&](const FieldInfo *info) { return described(*info); });
    }

    QString value(const World &world, RecordAddress record, const QString &field) const override
    {
        const Zone &zone = zoneOf(world[record.document]);
        return isTextField(field) ? zone.description(record.record)
                                  : zone.value(record.record, field).trimmed();
    }

    QString remark(const World &world, RecordAddress record) const override
    {
        const Zone &zone = zoneOf(world[record.document]);
        const bool isNearlyMobile =
            world[record.document].isZone() && zone[record.record].kind == RecordKind::Item
            && (zone.has(record.record, u"Health") || zone.has(record.record, u"Body"));
        return isNearlyMobile ? Tr::tr("Nearly a mobile: its Health still needs %1.")
                                    .arg(commaList(zone.missingForMobile(record.record)))
                              : QString();
    }

    QList<Way> ways(const World &world, RecordAddress room) const override
    {
        const Zone &zone = zoneOf(world[room.document]);
        QList<Way> ways;
        for (const Exit &exit : zone.exits(room.record)) {
            const int door = zone.doorOn(room.record, exit.direction);
            ways.append({exit.direction, exit.target(), follow(world, room.document, exit), exit.isZoneLink,
                         door >= 0, door});
        }
        return ways;
    }

    QList<Direction> stubs(const World &world, RecordAddress room) const override
    {
        QList<Direction> stubs;
        for (const auto &[key, target] :
             values::pairList(zoneOf(world[room.document]).value(room.record, u"Exits"))) {
            if (const auto direction = target.isEmpty() ? directionFrom(key) : std::nullopt)
                stubs.append(*direction);
        }
        return stubs;
    }

    QList<Holding> contents(const World &world, RecordAddress holder) const override
    {
        QList<Holding> contents;
        for (const Placement &placement : zoneOf(world[holder.document])[holder.record].contents) {
            const RecordAddress thing{holder.document, placement.record};
            contents.append({thing, thing, placement.isOutOfPlay ? Tr::tr("out of play") : QString()});
        }
        return contents;
    }

    RecordAddress holderOf(const World &world, RecordAddress thing) const override
    {
        return {thing.document, zoneOf(world[thing.document])[thing.record].holders.value(0, -1)};
    }

    QList<Reference> referencesTo(const World &world, DocumentId file,
                                  const QList<int> &records) const override
    {
        return mapped(usagesOf(world, file, records), [](const Usage &usage) {
            return Reference{usage.from, usage.field, usage.range, usage.direction};
        });
    }

    QString wordsFor(const World &world, const Reference &use) const override
    {
        const QString user = titleOf(world, use.from);
        if (QByteArrayView(world[use.from.document].bytes()).first(use.range.begin).endsWith('@')) {
            const QString ref = outline(world, use.from).key;
            return Tr::tr("%1 inherits its %2").arg(ref.isEmpty() ? user : ref, use.field);
        }
        return use.way ? Tr::tr("reached by going %1 from %2").arg(directionLabel(*use.way).toLower(), user)
                       : Tr::tr("in the %1 of %2").arg(use.field, user);
    }

    Message preview(const World &world, RecordAddress record) const override
    {
        const Zone &zone = zoneOf(world[record.document]);
        return zone[record.record].isLocation() ? look(world, record) : describe(zone, record.record);
    }

    RecordDice dice(const World &world, RecordAddress record) const override
    {
        return diceOf(zoneOf(world[record.document]), record.record);
    }

    Result<Edit> set(const World &world, RecordAddress record, const QString &field,
                     const std::optional<QString> &text) const override
    {
        if (isTextField(field))
            return setValue(world, record, field, values::withSeparatorsIndented(text.value_or(QString())));
        const Result<Edit> edit =
            text ? editValue(world, record, field, *text) : removeValue(world, record, field);
        return field.compare(u"Ref", Qt::CaseInsensitive) == 0
                   ? kits::followRecords(world, marks::followRecords(world, edit))
                   : edit;
    }

    Result<Edit> setExactly(const World &world, const QList<NewText> &texts) const override
    {
        FieldBatch batch(world);
        for (const NewText &text : texts)
            batch.set(text.record, text.field, text.text);
        return batch.edit();
    }

    Result<Edit> addField(const World &world, RecordAddress record, const QString &field) const override
    {
        return wolfmud::addField(world, record, field);
    }

    Result<Created> create(const World &world, RecordAddress near, RecordKind kind) const override
    {
        return createRecord(world, near.document, kind,
                            holderForNew(world[near.document], near.record, kind));
    }

    Result<Created> duplicate(const World &world, RecordAddress record) const override
    {
        return duplicateRecord(world, record);
    }
    Result<Edit> remove(const World &world, DocumentId file, const QList<int> &records) const override
    {
        return deleteRecords(world, file, records);
    }
    Result<void> canHold(const World &world, RecordAddress holder, RecordAddress thing) const override
    {
        if (holder.document != thing.document)
            return refuse(Tr::tr("A thing can go only into a record of its own zone."));
        return wolfmud::canHold(zoneOf(world[holder.document]), holder.record, thing.record);
    }
    Result<Edit> place(const World &world, RecordAddress thing, RecordAddress from,
                       RecordAddress to) const override
    {
        return (to.isValid() ? canHold(world, to, thing) : Result<void>()).and_then([&] {
            return moveThing(world, thing, from.record, to.record);
        });
    }

    Result<Edit> setExit(const World &world, RecordAddress room, Direction direction,
                         RecordAddress target) const override
    {
        return target.isValid() ? wolfmud::setExit(world, room, direction, target)
                                : removeExit(world, room, direction);
    }

    Result<Created> dig(const World &world, RecordAddress room, Direction direction) const override
    {
        return digRoom(world, room, direction);
    }
    Result<Created> addDoor(const World &world, RecordAddress room, Direction direction) const override
    {
        return createDoor(world, room, direction);
    }

    Result<Edit> createZone(const World &world, DocumentId file, const QString &key, const QString &title,
                            const QString &author) const override
    {
        return wolfmud::createZone(world, file, key, title, author);
    }

    std::shared_ptr<const AtlasRules> makeAtlasRules(const World &world) const override
    {
        return atlasRulesOf(world);
    }
    const check::GameChecks *checks() const override { return &wolfmud::checks(); }
    const making::Rules *makingRules() const override { return &wolfmud::makingRules(); }
    const changes::Rules *mergeRules() const override { return &wolfmud::mergeRules(); }
    const transfer::Rules *transferRules() const override { return &wolfmud::transferRules(); }
    const proof::TextRules *textRules() const override { return &wolfmud::textRules(); }
    std::shared_ptr<play::PlayRules> makePlayRules(const World &world) const override
    {
        return std::make_shared<PlayRules>(world);
    }
    const table::CellRules *cellRules() const override { return &wolfmud::cellRules(); }
    const page::Rules *pageRules() const override { return &wolfmud::pageRules(); }
    std::shared_ptr<const balance::CombatRules> makeCombatRules(const World &world) const override
    {
        return wolfmud::makeCombatRules(world);
    }
};

} // namespace

const Game &game()
{
    static const WolfMud wolfMud;
    return wolfMud;
}

Result<WorldFiles> newWorld()
{
    const QString zonePath = u"zones/start.wrj"_s;
    World empty({}, game());
    const DocumentId zone = empty.ensure(zonePath, Document::ZoneFile);
    Draft draft(empty);
    draft.apply(createZone(empty, zone, u"START"_s, u"The first zone"_s, {}));
    if (draft.isRefused())
        return refuse(draft.result().error());

    QList<NewField> settings;
    for (const QStringView name : std::initializer_list<QStringView>{
             u"Server.Host", u"Server.Port", u"Server.IdleTimeout", u"Server.MaxPlayers"})
        settings.append({name.toString(), configField(name)->initial.toString()});
    return insertRecord(Jar(), 0, settings, u"Welcome, traveller."_s).transform([&](const Splices &record) {
        QByteArray config;
        applySplices(config, record);
        // Without the folder the server saves nobody, and git keeps no empty folder.
        return WorldFiles{{configName, config},
                          {u"players/.gitignore"_s, "# Player files hold password hashes.\n*\n!.gitignore\n"},
                          {zonePath, draft.world()[zone].bytes()}};
    });
}

} // namespace wj::wolfmud
