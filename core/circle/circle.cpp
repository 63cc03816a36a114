#include "core/circle/circle.h"

#include "core/circle/atlas_rules.h"
#include "core/circle/cell_rules.h"
#include "core/circle/combat/combat_rules.h"
#include "core/circle/edits/exits.h"
#include "core/circle/edits/fields.h"
#include "core/circle/edits/form_edits.h"
#include "core/circle/edits/indexes.h"
#include "core/circle/edits/records.h"
#include "core/circle/edits/resets.h"
#include "core/circle/edits/values.h"
#include "core/circle/files/mentions.h"
#include "core/circle/files/prose.h"
#include "core/circle/form.h"
#include "core/circle/making_rules.h"
#include "core/circle/merge_rules.h"
#include "core/circle/page_rules.h"
#include "core/circle/passages.h"
#include "core/circle/play/look.h"
#include "core/circle/play/rules.h"
#include "core/circle/rules/rules.h"
#include "core/circle/transfer_rules.h"
#include "core/circle/vetting.h"
#include "core/circle/world/dump.h"
#include "core/circle/world/fit.h"
#include "core/circle/world/folders.h"
#include "core/circle/world/learning.h"
#include "core/circle/written_fields.h"
#include "core/edits/digging.h"
#include "core/text/lists.h"
#include "core/world/use_wording.h"

#include <QDir>
#include <QDirListing>
#include <QFileInfo>
#include <QJsonDocument>

namespace wj::circle {

namespace {

constexpr std::array<std::pair<Kind, RecordKind>, 9> recordKinds{{{Kind::Zone, RecordKind::Header},
                                                                  {Kind::Trigger, RecordKind::Trigger},
                                                                  {Kind::Room, RecordKind::Location},
                                                                  {Kind::Mob, RecordKind::Mobile},
                                                                  {Kind::Object, RecordKind::Item},
                                                                  {Kind::Shop, RecordKind::Shop},
                                                                  {Kind::Quest, RecordKind::Quest},
                                                                  {Kind::Reset, RecordKind::Command},
                                                                  {Kind::Listing, RecordKind::Template}}};

quint32 tintOf(const Vocabulary &vocabulary, int sector)
{
    // Indoors has none.
    constexpr std::array<quint32, 11> tints{0,        0xb08a5a, 0x9ccc3c, 0x1f9a4a, 0xd0a424, 0x9070a8,
                                            0x35b4e6, 0x2a62e0, 0x9fe0e0, 0x10908c, 0xe060a0};
    const int meaning = vocabulary.meaningOf(List::Sector, std::max(sector, 0));
    return meaning < 0 ? tints.back() : tints[meaning];
}

QString nameOf(const World &world, RecordAddress address, const Record &record)
{
    if (record.kind() == Kind::Reset)
        return resetInWords(world, address);
    const RecordAddress keeper = record.kind() == Kind::Shop
                                     ? catalogOf(world).find(Kind::Mob, record.vnum(shop::keeper))
                                     : RecordAddress();
    if (keeper.isValid())
        return Tr::tr("Shop of %1").arg(withoutColour(recordAt(world, keeper).name()));
    return record.kind() == Kind::Listing ? QString() : withoutColour(record.name());
}

/// Whether a room has a trigger, or loads something that has, however deep inside.
bool runsScripts(const World &world, RecordAddress room)
{
    const Boot &boot = bootOf(world);
    const auto hasTrigger = [&](RecordAddress record) {
        return record.isValid() && !recordAt(world, record).blocks(Part::Trigger).empty();
    };
    // A list, as containers can be nested too deep for the stack.
    for (QList<RecordAddress> pending = boot.heldBy(room); !pending.isEmpty();) {
        const RecordAddress reset = pending.takeLast();
        if (recordAt(world, reset).letter() == 'T' || hasTrigger(boot[reset].thing))
            return true;
        pending += boot.heldBy(reset);
    }
    return hasTrigger(room);
}

class Circle : public Game, public UseWording
{
public:
    const GameTraits &traits() const override
    {
        using enum RecordKind;
        static const GameTraits traits{.id = u"tbamud"_s,
                                       .zoneFolder = u"zon"_s,
                                       .zoneSuffix = u".zon"_s,
                                       .stockFolders = {u"lib"_s, u"world"_s},
                                       .serverFile = u"../etc/config"_s,
                                       .syntax = u"CircleMUD World"_s,
                                       .nameField = QString::fromLatin1(column::name.key),
                                       .proseField = QString::fromLatin1(column::description.key),
                                       .creatable = Location | Mobile | Item | Shop | Trigger | Quest,
                                       .namesFilesByKey = true,
                                       .sharesKeysAcrossZones = true,
                                       .hasOneStart = true,
                                       .loadsCopies = true};
        return traits;
    }

    Wording wording() const override
    {
        return {.key = Tr::tr("Vnum"),
                .renameCommand = Tr::tr("&Renumber…"),
                .renameTitle = Tr::tr("Renumber"),
                .newKey = Tr::tr("&New vnum"),
                .firstKey = Tr::tr("&First vnum"),
                .zoneKey = Tr::tr("&Number"),
                .usesOfDeleted = Tr::tr("These name it, and will be changed or removed.")};
    }

    QString worldFolderOf(const QString &path) const override
    {
        QString folder = findWorldFolder(path);
        if (!folder.isEmpty() || !QFileInfo(path).isDir())
            return folder;
        // A folder of loose files is a world when it is named, but one such file does not bring in all below
        // it.
        const QDirListing loose(path, {u"*.wld"_s});
        return loose.begin() == loose.end() ? QString() : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    }
    bool owns(const QString &path) const override { return kindOfPath(path).has_value(); }
    Document::Role roleOf(const QString &path, const QByteArray & /*bytes*/) const override
    {
        return kindOfPath(path) == Kind::Listing ? Document::OtherFile : Document::ZoneFile;
    }
    std::unique_ptr<RecordFile> read(const QString &path, const QByteArray &bytes) const override
    {
        return std::make_unique<WorldFile>(kindOfPath(path).value_or(Kind::Listing), bytes);
    }
    std::shared_ptr<const FileReader> readerFor(const World &world) const override
    {
        return circle::readerFor(world);
    }
    bool isEnabled(const World &world, DocumentId zone) const override
    {
        return !catalogOf(world).unlisted(fileOf(world, zone).kind()).contains(zone);
    }
    void prepare(World &world) const override
    {
        addMissingDocuments(world);
        if (!world.surroundings().has_value())
            readSourceBeside(world);
    }
    ZoneFiles zoneAround(const World &world, DocumentId file) const override
    {
        return zoneFilesAround(world, file);
    }
    QString dialectOf(const World &world) const override
    {
        return dialectLabel(catalogOf(world).habits().dialect());
    }
    Edit relist(const World &world, DocumentId from, DocumentId to) const override
    {
        return relistFile(world, from, to);
    }
    QJsonDocument dump(const World &world, DocumentId file) const override
    {
        return QJsonDocument(dumpWorld(world, file));
    }

    Outline outline(const World &world, RecordAddress address) const override
    {
        const Record record = recordAt(world, address);
        const bool isRoom = record.kind() == Kind::Room;
        return {recordKinds[int(record.kind())].second, world[address.document].records().key(address.record),
                nameOf(world, address, record), isRoom && record.vnum() == catalogOf(world).config().start,
                isRoom ? tintOf(vocabularyOf(world), record.number(room::sector)) : 0};
    }

    QList<Field> fields(const World &world, RecordAddress record) const override
    {
        QList<Field> fields;
        const bool isLocked = !whyReadOnly(world, record).isEmpty();
        for (const FormField &row : formOf(world, record))
            fields.emplaceBack(described(world, recordAt(world, record), row)).isLocked = isLocked;
        return fields;
    }

    std::optional<Field> field(const World &world, RecordAddress address, const QString &name) const override
    {
        const Record record = recordAt(world, address);
        if (const auto path = pathNamed(record, fieldMeant(world, address, name))) {
            // The parts of groups have labels such as Text, which say too little by themselves.
            const bool isNamed =
                catalogOf(world).habits().choice().fields.contains(ownFieldKey(record, *path));
            const bool hasLabel = isNamed || (!name.contains(u'.') && path->column && path->column->label);
            const QString group =
                path->part == Part::Main || !isNamed ? QString() : name.section(u'.', 0, 1) + u": "_s;
            return described(world, record,
                             {name, hasLabel ? group + labelIn(world, record, *path) : QString(), path->shape,
                              path->column});
        }
        // Giving a room somewhere to lead to makes the exit.
        if (const auto exit = exitFieldNamed(record, name);
            exit && exit->key == QLatin1StringView(way::to.key))
            return Field{.name = name, .type = Field::Number, .isOwn = true, .namesRecords = true};
        return std::nullopt;
    }

    QList<Field> addableFields(const World &world, RecordAddress record) const override
    {
        QList<Field> fields;
        for (const auto &[name, label] : circle::addableFields(world, record))
            fields.append({.name = name, .type = Field::Line, .label = label});
        return fields;
    }

    QString value(const World &world, RecordAddress record, const QString &field) const override
    {
        return fieldText(world, record, fieldMeant(world, record, field));
    }

    QString remark(const World &world, RecordAddress address) const override
    {
        if (QString reason = whyReadOnly(world, address); !reason.isEmpty())
            return reason;
        return recordAt(world, address).kind() == Kind::Reset ? resetInWords(world, address) : QString();
    }

    QList<Way> ways(const World &world, RecordAddress address) const override
    {
        QList<Way> ways;
        const Vocabulary &vocabulary = vocabularyOf(world);
        for (int number = 0; number < vocabulary.terms(List::Direction).size(); ++number) {
            const auto direction = vocabulary.directionAt(number);
            const Values exit = exitValues(world, {address, number});
            // An exit to nowhere is only a view.
            if (const int vnum = exit.vnum(way::to); direction && vnum >= 0) {
                const RecordAddress target = catalogOf(world).find(Kind::Room, vnum);
                ways.append({*direction, QString::number(vnum), target,
                             target.isValid() && target.document != address.document,
                             exit.number(way::door) != 0});
            }
        }
        return ways;
    }

    QList<Direction> stubs(const World &world, RecordAddress room) const override
    {
        QList<Direction> stubs;
        const Vocabulary &vocabulary = vocabularyOf(world);
        for (int number = 0; number < vocabulary.terms(List::Direction).size(); ++number) {
            const auto direction = vocabulary.directionAt(number);
            if (const Values exit = exitValues(world, {room, number});
                direction && !exit.cells().empty() && exit.vnum(way::to) < 0)
                stubs.append(*direction);
        }
        return stubs;
    }

    QList<Holding> contents(const World &world, RecordAddress holder) const override
    {
        const Boot &boot = bootOf(world);
        QList<Holding> contents;
        for (const RecordAddress held : boot.heldBy(holder)) {
            const Record reset = recordAt(world, held);
            QStringList notes;
            if (reset.letter() == 'E')
                notes.append(vocabularyOf(world).nameOf(List::Slot, reset.number(reset::slot)));
            if (boot[held].outcome != Step::Ran)
                notes.append(Tr::tr("does not load at first"));
            if (boot[held].thing.isValid())
                contents.append({held, boot[held].thing, commaList(notes)});
        }
        return contents;
    }

    RecordKinds life(const World &world, RecordAddress room) const override
    {
        RecordKinds kinds = Game::life(world, room);
        return kinds.setFlag(RecordKind::Shop, bootOf(world).hasShop(room))
            .setFlag(RecordKind::Trigger, runsScripts(world, room));
    }

    RecordAddress holderOf(const World &world, RecordAddress thing) const override
    {
        const Record record = recordAt(world, thing);
        if (record.kind() == Kind::Shop)
            return catalogOf(world).find(Kind::Room, record.vnum(shop::place));
        return record.kind() == Kind::Reset ? bootOf(world)[thing].holder
                                            : bootOf(world).loadsOf(thing).value(0);
    }

    QList<Reference> referencesTo(const World &world, DocumentId file,
                                  const QList<int> &records) const override
    {
        return circle::referencesTo(world, file, records);
    }
    QString wordsFor(const World &world, const Reference &use) const override
    {
        return wordsForUse(world, use);
    }
    QList<DocumentId> filesNamedBy(const World &world, RecordAddress record) const override
    {
        QList<DocumentId> files;
        for (const Cell &cell : cellsAndMentions(recordAt(world, record))) {
            if (cell.column->type == Column::Vnum)
                files.append(catalogOf(world).find(cell.column->target, vnumIn(cell)).document);
        }
        return files;
    }
    Message preview(const World &world, RecordAddress record) const override
    {
        return previewOf(world, record);
    }
    RecordDice dice(const World &world, RecordAddress record) const override { return diceOf(world, record); }
    QList<WrittenField> writtenFields(const World &world, const RecordFile &file, int record) const override
    {
        return writtenFieldsOf(world, dynamic_cast<const WorldFile &>(file)[record]);
    }

    Result<Edit> set(const World &world, RecordAddress record, const QString &field,
                     const std::optional<QString> &text) const override
    {
        return vetted(world, text ? editField(world, record, fieldMeant(world, record, field), *text)
                                  : removeField(world, record, field));
    }
    Result<Edit> setExactly(const World &world, const QList<NewText> &texts) const override
    {
        QList<NewText> meant = texts;
        for (NewText &text : meant)
            text.field = fieldMeant(world, text.record, text.field);
        return vetted(world, setFields(world, meant));
    }
    Result<Edit> addField(const World &world, RecordAddress record, const QString &field) const override
    {
        return vetted(world, circle::addField(world, record, field));
    }

    Result<Created> create(const World &world, RecordAddress near, RecordKind kind) const override
    {
        if (!traits().creatable.testFlag(kind))
            return unsupported();
        return vetted(
            world,
            createRecord(world, near,
                         std::ranges::find(recordKinds, kind, &std::pair<Kind, RecordKind>::second)->first));
    }

    Result<Created> duplicate(const World &world, RecordAddress record) const override
    {
        return vetted(world, duplicateRecord(world, record));
    }
    Result<Edit> remove(const World &world, DocumentId file, const QList<int> &records) const override
    {
        return vetted(world, removeRecords(world, file, records));
    }
    Result<void> canHold(const World &world, RecordAddress holder, RecordAddress thing) const override
    {
        return circle::canHold(world, holder, thing);
    }
    Result<Edit> place(const World &world, RecordAddress thing, RecordAddress /*from*/,
                       RecordAddress to) const override
    {
        return vetted(world, placeThings(world, {thing}, to));
    }

    Result<Edit> setExit(const World &world, RecordAddress room, Direction direction,
                         RecordAddress target) const override
    {
        const ExitAddress exit{room, vocabularyOf(world).numberOf(direction)};
        return vetted(world, target.isValid() ? leadTo(world, exit, recordAt(world, target).vnum())
                                              : removeExit(world, exit));
    }

    Result<Created> dig(const World &world, RecordAddress room, Direction direction) const override
    {
        return checkWayIsFree(world, room, direction).and_then([&] {
            return vetted(world, digRoom(world, room, direction));
        });
    }

    Result<Created> addDoor(const World &world, RecordAddress room, Direction direction) const override
    {
        return vetted(world, circle::addDoor(world, {room, vocabularyOf(world).numberOf(direction)}))
            .transform([&](const Edit &edit) { return Created{edit, room.record}; });
    }

    QString suggestZoneKey(const World &world, const QString & /*title*/) const override
    {
        return QString::number(freeZoneNumber(world));
    }
    Result<Edit> createZone(const World &world, DocumentId file, const QString &key, const QString &title,
                            const QString &author) const override
    {
        return vetted(world, circle::createZone(world, file, key, title, author));
    }

    std::shared_ptr<const AtlasRules> makeAtlasRules(const World &world) const override
    {
        return atlasRulesOf(world);
    }
    const check::GameChecks *checks() const override { return &circle::checks(); }
    const making::Rules *makingRules() const override { return &circle::makingRules(); }
    const changes::Rules *mergeRules() const override { return &circle::mergeRules(); }
    const transfer::Rules *transferRules() const override { return &circle::transferRules(); }
    const proof::TextRules *textRules() const override { return &circle::textRules(); }
    std::shared_ptr<const balance::CombatRules> makeCombatRules(const World &world) const override
    {
        return circle::makeCombatRules(world);
    }
    const table::CellRules *cellRules() const override { return &circle::cellRules(); }
    const page::Rules *pageRules() const override { return &circle::pageRules(); }
    std::shared_ptr<play::PlayRules> makePlayRules(const World &world) const override
    {
        return std::make_shared<PlayRules>(world);
    }
};

} // namespace

const Game &game()
{
    static const Circle circle;
    return circle;
}

bool isWorld(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return kindOfPath(QFileInfo(path).absoluteFilePath()).has_value();
    return !game().worldFolderOf(path).isEmpty();
}

} // namespace wj::circle
