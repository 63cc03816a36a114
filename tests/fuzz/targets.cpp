#include "tests/fuzz/targets.h"

#include "core/changes/merge/merge.h"
#include "core/check/check.h"
#include "core/circle/circle.h"
#include "core/circle/files/kinds.h"
#include "core/circle/world/naming.h"
#include "core/dice/distribution.h"
#include "core/dice/roll.h"
#include "core/dice/typing.h"
#include "core/edits/transfer.h"
#include "core/jar/values.h"
#include "core/layout/layout.h"
#include "core/map/header_edits.h"
#include "core/map/paint.h"
#include "core/store/cache.h"
#include "core/store/journal.h"
#include "core/table/exchange.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/wolfmud.h"
#include "core/world/use_wording.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <worldjar/records.h>

#include <source_location>

namespace wj::test {
namespace {

using namespace wolfmud;

void require(bool holds, std::source_location where = std::source_location::current())
{
    if (!holds)
        qFatal("A round trip failed at line %d", int(where.line()));
}

World worldOf(Document::Role role, const QByteArray &bytes)
{
    World world(u"/world"_s, wolfmud::game());
    world.add(world.read(u"/world/a"_s, role, bytes));
    const auto unpacked = cache::unpack(cache::build(cache::contentOf(world, 0)));
    require(unpacked && std::visit([](const auto &file) { return file.bytes(); }, *unpacked) == bytes);
    return world;
}

/// Applies the edit, if there is one, and requires that it reads as a fresh parse would and undoes exactly.
template <typename Holds>
void tryEdit(World world, const Result<Edit> &edit, Holds holds)
{
    if (!edit)
        return;
    const QByteArray before = world[0].bytes();
    const Edit inverse = world.apply(*edit).inverse;
    require(world[0].isMap() ? world[0].map().parts() == MapFile(world[0].bytes()).parts()
                             : world[0].jar().spans() == Jar(world[0].bytes()).spans());
    require(holds(world[0]));
    world.apply(inverse);
    require(world[0].bytes() == before);
}

void tryFixes(const World &world)
{
    for (const Problem &problem : Checker().run(world).value(0).mid(0, 8)) {
        require(problem.range.begin >= 0 && problem.range.begin <= problem.range.end
                && problem.range.end <= world[0].bytes().size());
        if (problem.fix)
            tryEdit(world, problem.fix->make(world), [](const Document &) { return true; });
    }
}

void fuzzJar(const QByteArray &input)
{
    const World world = worldOf(Document::ZoneFile, input);
    tryFixes(world);
    const int count = world[0].jar().size();
    if (count == 0)
        return;
    const int record = int(input.size() % count);
    const QString value = toText(input.right(120)).simplified();
    tryEdit(world, setValue(world, {0, record}, u"Name"_s, value), [&](const Document &after) {
        return after.jar().size() == count && after.jar()[record].value(u"Name").trimmed() == value;
    });
    tryEdit(world, setValue(world, {0, record}, u"Description"_s, value + u'.'), [&](const Document &after) {
        return after.jar().size() == count
               && values::unfold(after.jar()[record].description()) == value + u'.';
    });
}

void fuzzMap(const QByteArray &input)
{
    const World world = worldOf(Document::Map, input);
    const MapFile &map = world[0].map();
    tryFixes(world);
    if (map.parts().isEmpty())
        return;
    const Header &header = map.parts().last().header;
    const QPoint cell(header.x + int(input.size() % 7) - 2, header.y + int(input.size() % 5) - 1);
    const Glyph glyph = Glyph::fromText(toText(input.right(2)));
    tryEdit(world, editOf(0, paintCells(map, header.z, Cells(cell, glyph), world.legend())),
            [&](const Document &after) {
                return glyph == voidGlyph || after.map().level(header.z).at(cell) == glyph;
            });
    tryEdit(world, editOf(0, tidyHeaders(map)), [&](const Document &after) {
        return after.map().cellCount() == map.cellCount() && after.map().heights() == map.heights();
    });
}

/// The input holds the three versions.
void fuzzMerge(const QByteArray &input)
{
    const QByteArrayList texts = input.split('\xFE');
    const Versions<QByteArray> files{texts[0], texts.value(1, texts[0] + "x\n"),
                                     texts.value(2, texts[0].mid(input.size() % 50))};
    const auto mergeAs = [&](const Game &game, const QString &path, Document::Role role) {
        const Versions<World> worlds = files.mapped([&](const QByteArray &bytes) {
            World world(u"/world"_s, game);
            world.add(world.read(path, role, bytes));
            game.prepare(world);
            return world;
        });
        const changes::Merge merged = changes::merge(worlds);
        const changes::Merge preferred = changes::merge(worlds, {.preferred = changes::Side::Ours});
        require(preferred.clashes.isEmpty()
                && changes::differingFiles(merged.world, preferred.world).isEmpty());
        require(changes::merge(worlds, {.preferred = changes::Side::Theirs}).clashes.isEmpty());
    };
    mergeAs(wolfmud::game(), u"/world/zones/a.wrj"_s, Document::ZoneFile);
    mergeAs(wolfmud::game(), u"/world/a.txt"_s, Document::Map);
    for (const circle::Kind kind : {circle::Kind::Room, circle::Kind::Object, circle::Kind::Zone})
        mergeAs(circle::game(), u"/world/%1/30.%1"_s.arg(circle::folderOf(kind)), Document::ZoneFile);
}

/// The input is several files of one zone, in the order that the server loads them.
void fuzzRooms(const QByteArray &input)
{
    const QByteArrayList parts = input.split('\xFE');
    World world(u"/world"_s, circle::game());
    for (const circle::Kind kind : circle::fileKinds)
        world.add(world.read(u"/world/%1/30.%1"_s.arg(circle::folderOf(kind)), Document::ZoneFile,
                             parts.value(int(kind))));
    world.add(world.read(u"/world/wld/index"_s, Document::OtherFile,
                         parts.value(circle::fileKinds.size(), "30.wld\n$\n")));
    const DocumentId rooms = int(circle::Kind::Room);
    require(layOutRooms(roomGraphOf(world, rooms)).size() == world[rooms].records().size());
    require(world.game().dump(world, -1).isObject());
    for (const QList<Problem> &problems : Checker().run(world)) {
        for (const Problem &problem : problems)
            require(!problem.fix || world.fits(problem.fix->make(world).value_or(Edit())));
    }
    for (DocumentId id = 0; id < world.size(); ++id) {
        for (int record = 0; record < std::min(world[id].records().size(), 3); ++record) {
            std::ignore = world.game().preview(world, {id, record});
            for (const Field &field : world.game().fields(world, {id, record}).mid(input.size() % 16, 2))
                require(
                    world.fits(world.game().set(world, {id, record}, field.name, u"1"_s).value_or(Edit())));
        }
        const QByteArray bytes = world[id].bytes();
        const Change change = world.apply({{id, {{{bytes.size() / 3, bytes.size() / 2}, bytes.right(9)}}}});
        require(world[id].ids().all().size() == world[id].records().size());
        const QByteArray changed = world[id].bytes();
        changes::merge({world, changes::withFiles(world, {{world[id].path(), changed}}),
                        changes::withFiles(world, {{world[id].path(), bytes + "*\n"}})});
        world.apply(change.inverse);
        require(world[id].bytes() == bytes && world[id].ids().all().size() == world[id].records().size());
    }
}

/// The input is a `dialect.wrj`, a `constants.c` and a `structs.h`, and then the files of a zone. Whatever is
/// learnt comes back the same once it is stored, and the world can still be checked and edited.
void fuzzDialect(const QByteArray &input)
{
    const QByteArrayList parts = input.split('\xFE');
    const QTemporaryDir source;
    for (int part = 1; const QString &name : {u"constants.c"_s, u"structs.h"_s}) {
        QFile file(source.filePath(name));
        require(file.open(QIODevice::WriteOnly) && file.write(parts.value(part++)) >= 0);
    }
    World world(u"/world"_s, circle::game());
    for (const circle::Kind kind : circle::fileKinds)
        world.add(world.read(u"/world/%1/30.%1"_s.arg(circle::folderOf(kind)), Document::ZoneFile,
                             parts.value(3 + int(kind))));
    const DocumentId jar = world.ensureSettings(circle::dialectJarName);
    if (const auto lore = circle::learnFrom(source.path(), world.root())) {
        world.apply(circle::storeLore(world, jar, *lore).value());
        require(circle::storedLore(world) == *lore);
    }
    world.apply(replaceFile(world, jar, parts[0] + "\n%%\n" + world[jar].bytes()));
    world.followGrammar();
    std::ignore = Checker().run(world);
    for (const circle::Kind kind : circle::fileKinds) {
        const RecordAddress record{int(kind), 0};
        if (world[record.document].records().size() == 0)
            continue;
        for (const Field &field : world.game().fields(world, record).mid(input.size() % 16, 2))
            require(world.fits(world.game().set(world, record, field.name, u"1"_s).value_or(Edit())));
    }
}

/// Whatever a script holds, it can be checked, each fix fits, and its mentions follow their record.
void fuzzScript(const QByteArray &input)
{
    World world(u"/world"_s, circle::game());
    world.add(world.read(u"/world/trg/30.trg"_s, Document::ZoneFile,
                         "#3001\nA~\n" + QByteArray::number(input.size() % 3) + " cgn 100\n*~\n" + input
                             + "\n~\n$~\n"));
    world.add(
        world.read(u"/world/obj/30.obj"_s, Document::ZoneFile,
                   "#3001\na~\na~\nA~\n~\n1 0 0 0 0 a 0 0 0 0 0 0 0\n0 0 0 0\n1 1 1 0 0\nT 3001\n$~\n"));
    for (const Problem &problem : Checker().run(world).value(0)) {
        require(problem.range.begin >= 0 && problem.range.begin <= problem.range.end
                && problem.range.end <= world[0].bytes().size());
        require(!problem.fix || world.fits(problem.fix->make(world).value_or(Edit())));
    }
    const auto countUses = [&] {
        const QList<Reference> uses = world.game().referencesTo(world, 1, {0});
        for (const Reference &use : uses)
            require(!useInWords(world, use).isEmpty());
        return std::ranges::count(uses, false, &Reference::isGuess);
    };
    const auto uses = countUses();
    world.apply(transfer::rekey(world, {{{1, 0}, u"3002"_s}}).value_or(Edit()));
    require(countUses() >= uses);
}

/// Whatever is pasted, the records that are said to arrive do, they can be copied again, and it undoes
/// exactly.
void tryPasting(World world, const transfer::Clip &clip, RecordAddress near)
{
    const Result<transfer::Plan> plan = transfer::paste(world, clip, near);
    if (!plan)
        return;
    const World before = world;
    const Edit inverse = world.apply(plan->edit).inverse;
    QList<RecordAddress> arrived;
    for (const transfer::Arrival &arrival : plan->arrivals)
        require(arrived.emplace_back(world.locate(arrival.id)).isValid());
    std::ignore = transfer::copy(world, arrived);
    world.apply(inverse);
    for (DocumentId id = 0; id < world.size(); ++id)
        require(world[id].state() == before[id].state());
}

void fuzzClipboard(const QByteArray &input)
{
    World jars(u"/world"_s, wolfmud::game());
    jars.add(
        jars.read(u"/world/a.wrj"_s, Document::ZoneFile,
                  "Ref: A\nDisabled: FALSE\n%%\nRef: T\nArmour: 1\n%%\nRef: L1\nStart:\nExits: E=L2\n%%\n"));
    World rooms(u"/world"_s, circle::game());
    rooms.add(rooms.read(u"/world/zon/30.zon"_s, Document::ZoneFile, "#30\nA~\nB~\n3000 3099 1 2\nS\n$\n"));
    rooms.add(rooms.read(u"/world/wld/30.wld"_s, Document::ZoneFile, "#3001\nA~\n~\n30 0 0 0 0 0\nS\n$~\n"));
    rooms.game().prepare(rooms);
    for (const auto &[world, near] :
         {std::pair(jars, RecordAddress{0, 2}), std::pair(rooms, RecordAddress{1, 0})}) {
        for (const QString &origin : {QString(), world[0].path(), u"/elsewhere"_s})
            tryPasting(world, {input, origin}, input.size() % 3 == 0 ? RecordAddress{0} : near);
    }
}

void fuzzDice(const QByteArray &input)
{
    const dice::Scope scope{{{u"n"_s, 3}, {u"low"_s, -2}, {u"zero"_s, 0}},
                            {{u"hit"_s, u"let @r=d4; if(@r>=@n,@r,0)"_s}, {u"loop"_s, u"1+@loop"_s}}};
    const QString text = toText(input);
    for (const dice::Token &token : dice::tokensIn(text))
        require(token.span.begin < token.span.end && token.span.end <= text.size());
    require(dice::completionsAt(text, text.size() / 2, scope).replaced.end <= text.size());
    const auto expression = dice::parse(text, scope);
    if (!expression) {
        require(expression.error().suggestion.isEmpty() || dice::parse(expression.error().suggestion, scope));
        return;
    }
    for (const dice::Note &note : dice::notesOn(text, scope))
        require(note.suggestion.isEmpty() || dice::parse(note.suggestion, scope));
    const QString canonical = dice::canonicalText(*expression);
    require(canonical.size() > dice::maxLength || dice::parse(canonical, scope) == *expression);
    require(!dice::inWords(*expression).isEmpty());
    if (dice::estimateWork(*expression).value_or(0) > 1e5)
        return;
    if (const auto odds = dice::distributionOf(*expression)) {
        require(std::abs(odds->chanceThat({dice::Operator::AtLeast, odds->min()}) - 1) < 1e-6);
        require(std::ranges::binary_search(
            odds->chances(), dice::Roller(input.size()).roll(*expression).total, {}, &dice::Chance::outcome));
    }
}

/// The input as record bodies under valid checksums, which a fuzzer would never find by itself.
QByteArray sealed(const QByteArray &kind, const QByteArray &input)
{
    QByteArray file = records::encodeHeader({kind});
    for (const QByteArray &body : input.split('\xFE')) {
        if (const auto record = records::Record::decode(body))
            file += records::encodeRecord(*record, file.size());
    }
    return file;
}

void fuzzRecords(const QByteArray &input)
{
    for (const QByteArray &file : {input, sealed("WJC ", input)}) {
        std::ignore = cache::unpack(file);
        std::ignore = cache::readWith(file, input, input.size() % 2 == 0);
    }
    if (auto record = records::Record::decode(input)) {
        for (const QByteArray &name : record->names().mid(0, 20))
            std::ignore = record->get<records::Record>(name);
        require(record->encoded() == input);
        record->put("fuzz", input);
        require(records::Record::decode(record->encoded())->count("fuzz") > 0);
    }
}

void fuzzJournal(const QByteArray &input)
{
    std::ignore = readJournal(input);
    const QByteArray file = sealed("WJJ ", input);
    const auto work = readJournal(file);
    const auto torn = readJournal(file + input.right(11));
    require(work && torn
            && std::ranges::equal(work->files, torn->files, {}, &UnsavedFile::bytes, &UnsavedFile::bytes));
}

/// Whatever a sheet changes, a table exported afterwards comes back as no change.
void fuzzSheet(const QByteArray &input)
{
    const QString text = toText(input).remove(u'\r');
    require(table::cellsOnClipboard(table::clipboardText({{text, text}}))
            == QList<QStringList>{{text, text}});
    std::ignore = table::cellsOnClipboard(text);
    World world =
        worldOf(Document::ZoneFile, "Ref: L1\nName: Hall\nExits: E→L2\n\nA hall.\n%%\nRef: L2\nExits:\n%%\n"
                                    "Ref: M1\nName: a rat\nHealth: MAXIMUM→3 RESTORE→1 AFTER→1m\n%%\n");
    world.apply(table::importSheet(world, {0}, input).edit);
    require(world[0].records().size() == 3);
    for (const RecordKind kind : table::rowKinds) {
        const table::Rows rows = table::rowsOf(world, QList<DocumentId>{0}, kind);
        const table::Import again =
            table::importSheet(world, {0}, table::csvOf(world, rows, table::fieldsFor(world, rows)).toUtf8());
        require(again.edit.isEmpty() && again.faults.isEmpty());
    }
}

} // namespace

void fuzz(QByteArrayView target, const QByteArray &input)
{
    static const QHash<QByteArrayView, void (*)(const QByteArray &)> targets{
        {"jar", fuzzJar},         {"map", fuzzMap},
        {"merge", fuzzMerge},     {"rooms", fuzzRooms},
        {"dice", fuzzDice},       {"records", fuzzRecords},
        {"journal", fuzzJournal}, {"clipboard", fuzzClipboard},
        {"sheet", fuzzSheet},     {"script", fuzzScript},
        {"dialect", fuzzDialect}};
    require(targets.contains(target));
    targets[target](input);
}

} // namespace wj::test
