#include "tests/support/catalogue.h"

#include "core/changes/versions.h"
#include "core/edits/digging.h"
#include "core/edits/file_edits.h"
#include "core/edits/transfer.h"
#include "core/layout/stored_layout.h"
#include "core/making/making.h"
#include "core/page/rules.h"
#include "core/world/rooms.h"
#include "tests/support/fixtures.h"

#include <ranges>

namespace wj::test {
namespace {

/// What was chosen for an edit, as it lies in the world that the edit is made in.
struct Chosen
{
    World &world;
    RecordAddress first;
    RecordAddress second;
    QList<RecordAddress> all; ///< the first, and those of its kind that followed it
    Direction direction;
    int number;
    QString word;
    QString freeKey;
    QString freeField;

    /// Those that are still in one file with the first.
    QList<RecordAddress> run() const
    {
        QList<RecordAddress> near = all;
        near.removeIf([this](RecordAddress one) { return one.document != first.document; });
        return near;
    }
    const Game &game() const { return world.game(); }
    bool isJar() const { return game().traits().takesAnyField; }
    QString text(const QString &field) const
    {
        return world[first.document].records().text(first.record, field);
    }
    Result<Edit> set(const QString &field, const std::optional<QString> &text) const
    {
        return game().set(world, first, field, text);
    }
};

struct KindOfEdit
{
    const char *name;
    RecordKinds first;
    RecordKinds second;
    std::function<Result<Edit>(const Chosen &)> make;
};

Edit editOfPlan(const transfer::Plan &plan)
{
    return plan.edit;
}

Result<Edit> reword(const Chosen &it)
{
    const QString field = it.game().traits().proseField;
    QStringList words = it.text(field).split(u' ');
    // It goes before the same word, whatever another edit has put in.
    const auto isOriginal = [](const QString &word) { return !word.endsWith(u"word"); };
    auto originals = words | std::views::filter(isOriginal);
    if (const auto count = std::ranges::distance(originals); count > 0)
        std::ranges::next(originals.begin(), it.number % count)->prepend(it.word + u' ');
    return it.set(field, words.join(u' '));
}

Result<Edit> flag(const Chosen &it)
{
    if (it.isJar())
        return it.set(u"Vetoes"_s,
                      it.text(u"Vetoes"_s) + (it.number % 2 ? u" : GET→"_s : u" : DROP→"_s) + it.word);
    const QString bit = QString::number(it.number % 8);
    QStringList bits = it.text(u"flags"_s).split(u' ', Qt::SkipEmptyParts);
    if (bits.removeAll(bit) == 0)
        bits.append(bit);
    return it.set(u"flags"_s, bits.join(u' '));
}

Result<Edit> addField(const Chosen &it)
{
    return std::ranges::contains(it.game().addableFields(it.world, it.first), it.freeField, &Field::name)
               ? it.game().addField(it.world, it.first, it.freeField)
               : refuse({});
}

Result<Edit> describeExtra(const Chosen &it)
{
    return it.isJar() ? it.set(u"Aliases"_s, it.text(u"Aliases"_s) + u' ' + it.word)
                      : it.set(it.number % 2 ? u"extras.1.keywords"_s : u"extras.1.description"_s, it.word);
}

/// Adds a line to a script that names the second record by its vnum.
Result<Edit> mentionInScript(const Chosen &it)
{
    const Outline named = outlineOf(it.world, it.second);
    const QString line = named.kind == RecordKind::Location ? u"%teleport% all "_s
                         : named.kind == RecordKind::Mobile ? u"%load% mob "_s
                                                            : u"%load% obj "_s;
    const QString script = it.text(u"commands"_s);
    return it.set(u"commands"_s,
                  it.number % 2 ? line + named.key + u'\n' + script : script + u'\n' + line + named.key);
}

Result<Edit> disconnect(const Chosen &it)
{
    return wayOf(it.world, it.first, it.direction) ? disconnectRooms(it.world, it.first, it.direction)
                                                   : refuse({});
}

Result<Edit> moveToZone(const Chosen &it, DocumentId zone, qsizetype count)
{
    // Another edit may have moved some there already.
    QList<RecordAddress> left = it.all.mid(0, count);
    left.removeIf([&](RecordAddress one) {
        return !one.isValid() || zoneAround(it.world, zone).files.contains(one.document);
    });
    return left.isEmpty() ? Edit() : transfer::move(it.world, left, {zone}).transform(editOfPlan);
}

Result<Edit> moveToNewZone(const Chosen &it)
{
    const Game &game = it.game();
    const QString folder = it.world[zoneAround(it.world, it.first.document).lead].path().section(u'/', 0, -2);
    const QString key = it.isJar() ? it.word.toUpper() : QString::number(500 + it.word.size());
    const DocumentId zone =
        it.world.ensure(folder + u'/' + key + game.traits().zoneSuffix, Document::ZoneFile);
    game.prepare(it.world);
    Draft draft(it.world);
    draft.apply(game.createZone(it.world, zone, key, it.word, {}));
    if (!draft.isRefused())
        draft.apply(transfer::move(draft.world(), {it.first}, {zone}).transform(editOfPlan));
    return draft.result();
}

Result<Edit> arrange(const Chosen &it)
{
    const DocumentId layout = it.world.ensureSettings(layoutName(it.world, it.first.document));
    const auto arranged = arrangement(it.world, it.first.document);
    RoomCells cells;
    for (const int room : recordsOf(it.world, it.first.document, RecordKind::Location)) {
        if (const QString key = it.world[it.first.document].records().key(room); arranged.contains(key))
            cells.insert(it.world.idOf({it.first.document, room}), arranged[key]);
    }
    cells.insert(it.world.idOf(it.first), {it.number, int(it.word.size())});
    return arrangeRooms(it.world, layout, cells);
}

/// As on the first record's page: empties one of its slots, or puts the second in one or in the box that
/// adds.
Result<Edit> refill(const Chosen &it, bool isEmptied)
{
    const page::Rules &rules = *it.game().pageRules();
    const page::Layout layout = rules.layoutOf(it.world, it.first);
    const RecordAddress holder = rules.holders(it.world, it.first).value(0);
    if (!holder.isValid() || std::ranges::none_of(layout.cards, [](const page::Card &card) {
            return card.words.contains(u"#gear");
        }))
        return refuse({});
    const page::Slot old = rules.slotsOf(it.world, holder).value(it.number % (isEmptied ? 3 : 5));
    if (isEmptied)
        return old.thing.isValid() ? rules.refill(it.world, holder, old, {}) : refuse({});
    const QList<page::Slot> choices =
        rules.choicesFor(it.world, holder, old, outlineOf(it.world, it.second).key);
    const auto wanted = std::ranges::find(choices, it.second, &page::Slot::thing);
    return wanted == choices.end() ? refuse({}) : rules.refill(it.world, holder, old, *wanted);
}

const QList<KindOfEdit> &catalogue()
{
    using enum RecordKind;
    using transfer::WaysIn;
    constexpr RecordKinds things = Mobile | Item | Narrative;
    constexpr RecordKinds keyed = things | Location | Template | Shop | Trigger | Quest;
    // clang-format off
    static const QList<KindOfEdit> kinds{
        {"name", things | Location, {}, [](const Chosen &it) {
            return it.set(it.isJar() || isRoom(it.world, it.first) ? it.game().traits().nameField : u"short"_s, it.word); }},
        {"reword", Location | Mobile, {}, reword},
        {"flag", things | Location, {}, flag},
        {"add a field", things | Location, {}, addField},
        {"change an extra", Location | Item, {}, describeExtra},
        {"remove a field", Location | Item, {}, [](const Chosen &it) {
            return it.set(it.isJar() ? u"Aliases"_s : u"extras.1"_s, std::nullopt); }},
        {"change a limit", Command, {}, [](const Chosen &it) {
            return it.set(u"limit"_s, QString::number(200 + it.number)); }},
        {"mention in a script", Trigger, Location | Mobile | Item, mentionInScript},
        {"dig", Location, {}, [](const Chosen &it) {
            return digNamedRoom(it.world, it.first, it.direction, it.number % 2 ? it.word : QString()).transform(editIn); }},
        {"connect", Location, Location, [](const Chosen &it) {
            return connectRooms(it.world, it.first, it.direction, it.second); }},
        {"disconnect", Location, {}, disconnect},
        {"add a door", Location, {}, [](const Chosen &it) {
            return it.game().addDoor(it.world, it.first, it.direction).transform(editIn); }},
        {"create", Location, {}, [](const Chosen &it) {
            return it.game().create(it.world, it.first, it.number % 2 ? Mobile : Item).transform(editIn); }},
        {"make", Location | Mobile, {}, [](const Chosen &it) {
            const QStringList recipes = making::recipesOf(it.game());
            return making::make(it.world, {recipes[it.number % recipes.size()], it.first, {}, it.word}).transform(editIn); }},
        {"equip", Item, Mobile, [](const Chosen &it) { return making::equip(it.world, it.first, it.second); }},
        {"roll", Mobile, {}, [](const Chosen &it) { return making::rollForLevel(it.world, it.first); }},
        {"duplicate", keyed | Command, {}, [](const Chosen &it) {
            return it.game().duplicate(it.world, it.first).transform(editIn); }},
        {"paste", things | Location, Location, [](const Chosen &it) {
            return transfer::copy(it.world, it.run().mid(0, 2)).and_then([&](const transfer::Clip &clip) {
                return transfer::paste(it.world, clip, it.second).transform(editOfPlan); }); }},
        {"place", things | Command, Location, [](const Chosen &it) {
            return transfer::place(it.world, {it.first}, it.second); }},
        {"give", Item | Command, Mobile | Command, [](const Chosen &it) {
            return transfer::place(it.world, {it.first}, it.second); }},
        {"take out", things | Command, {}, [](const Chosen &it) { return transfer::place(it.world, {it.first}, {}); }},
        {"delete", keyed | Command, {}, [](const Chosen &it) {
            return transfer::remove(it.world, {it.first}, it.number % 2 ? WaysIn::Removed : WaysIn::KeptAsStubs); }},
        {"rename", keyed, {}, [](const Chosen &it) {
            return transfer::setKey(it.world, it.first, it.freeKey); }},
        {"renumber", keyed, {}, [](const Chosen &it) {
            const QString from = it.number % 3 ? outlineOf(it.world, it.run().value(1, it.first)).key : it.freeKey;
            return transfer::renumber(it.world, it.run(), from).transform(editOfPlan); }},
        {"move", keyed, Header, [](const Chosen &it) { return moveToZone(it, it.second.document, 1 + it.number % 2); }},
        {"move to a new zone", Location, {}, moveToNewZone},
        {"rename a file", Location, {}, [](const Chosen &it) {
            const QString path = it.world[it.first.document].path();
            return it.isJar() ? renamePath(it.world, path, it.word + u".wrj"_s) : refuse({}); }},
        {"renumber a zone", Header, {}, [](const Chosen &it) {
            return transfer::renumberZone(it.world, it.first.document, QString::number(600 + it.word.size())).transform(editOfPlan); }},
        {"arrange", Location, {}, arrange},
        {"fill a slot", Mobile | Item | Shop, Item, [](const Chosen &it) { return refill(it, false); }},
        {"empty a slot", Mobile | Item | Shop, {}, [](const Chosen &it) { return refill(it, true); }}};
    // clang-format on
    return kinds;
}

QList<RecordId> recordsOfKinds(const World &world, RecordKinds kinds)
{
    QList<RecordId> records;
    for (const DocumentId file : world.documents(Document::ZoneFile)) {
        for (const int record : recordsOf(world, file, kinds))
            records.append(world.idOf({file, record}));
    }
    return records;
}

/// One that differs from the record's own by a little, so that both sides may come on the same.
QString keyNear(const World &world, RecordAddress record, int step)
{
    const RecordFile &file = world[record.document].records();
    return world.game().traits().namesFilesByKey
               ? QString::number(file.key(file.size() - 1).toInt() + 1 + step)
               : u"K%1"_s.arg(step);
}

} // namespace

QStringList kindsOfEdit()
{
    QStringList names;
    for (const KindOfEdit &kind : catalogue())
        names.append(QString::fromLatin1(kind.name));
    return names;
}

std::optional<Intent> pickIntent(const QString &kind, const World &world, QRandomGenerator &random,
                                 const QString &word, const QList<RecordId> &favourites)
{
    const KindOfEdit &entry = catalogue()[kindsOfEdit().indexOf(kind)];
    const QList<RecordId> firsts = recordsOfKinds(world, entry.first);
    const QList<RecordId> seconds = entry.second ? recordsOfKinds(world, entry.second) : firsts;
    const auto choose = [&](const QList<RecordId> &suitable) {
        QList<RecordId> liked = favourites;
        liked.removeIf([&](RecordId id) { return !suitable.contains(id); });
        return pick(random, liked.isEmpty() || random.bounded(4) == 0 ? suitable : liked);
    };
    for (int tries = 0; tries < 12 && !firsts.isEmpty() && !seconds.isEmpty(); ++tries) {
        QList<RecordId> run{choose(firsts)};
        const RecordId second = choose(seconds);
        const RecordAddress first = world.locate(run.first());
        const QList<int> alike = recordsOf(world, first.document, outlineOf(world, first).kind);
        for (const int record : alike.mid(alike.indexOf(first.record) + 1, random.bounded(1, 6)))
            run.append(world.idOf({first.document, record}));
        const Direction direction =
            pick(random, std::array{Direction::North, Direction::East, Direction::South, Direction::West,
                                    Direction::Up});
        const int number = random.bounded(60);
        const QString freeKey = keyNear(world, first, random.bounded(3));
        const QList<Field> fields = world.game().addableFields(world, first);
        const QString freeField = fields.isEmpty() ? QString() : fields[number % fields.size()].name;
        const auto makeFor = [=, &entry](RecordId subject) {
            return [=, &entry](World &now) -> Result<Edit> {
                Chosen chosen{
                    now,      now.locate(subject), now.locate(second), {}, direction, number, word, freeKey,
                    freeField};
                for (const RecordId id : QList{subject} + run.mid(1))
                    chosen.all.append(now.locate(id));
                const bool isThere = chosen.first.isValid() && (!entry.second || chosen.second.isValid());
                return isThere ? entry.make(chosen) : refuse(u"It is gone."_s);
            };
        };
        const auto make = makeFor(run.first());
        const auto twins = [=](const World &base) {
            const World made = *after(base, {.make = make});
            QList<Intent> same;
            for (const int record : recordsOf(base, first.document, RecordKind::Command)) {
                const Intent twin{.make = makeFor(base.idOf({first.document, record}))};
                if (const auto other = after(base, twin);
                    other && changes::differingFiles(made, *other).isEmpty())
                    same.append(twin);
            }
            return same;
        };
        World trial = world;
        const Edit edit = make(trial).value_or(Edit());
        trial.apply(edit);
        if (!changes::differingFiles(world, trial).isEmpty())
            return Intent{u"%1 %2:%3 (%4; %5, %6, %7)"_s
                              .arg(kind, world[first.document].fileName(), titleOf(world, first),
                                   entry.second ? titleOf(world, world.locate(second)) : freeKey,
                                   directionLabel(direction))
                              .arg(number)
                              .arg(run.size()),
                          make, twins};
    }
    return std::nullopt;
}

std::optional<World> after(World world, const Intent &intent)
{
    const Result<Edit> edit = intent.make(world);
    if (!edit)
        return std::nullopt;
    world.apply(*edit);
    return world;
}

World freshlyRead(const World &world)
{
    World fresh(world.root(), world.game());
    for (DocumentId id = 0; id < world.size(); ++id) {
        if (world[id].exists())
            fresh.add(fresh.read(world[id].path(), world[id].role(), world[id].bytes()));
    }
    fresh.game().prepare(fresh);
    return fresh;
}

} // namespace wj::test
