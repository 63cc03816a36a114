#include "core/circle/edits/templates.h"

#include "core/circle/files/flags.h"
#include "core/circle/world/fit.h"
#include "core/circle/world/folders.h"
#include "core/circle/world/learning.h"

namespace wj::circle {

namespace {

using Defaults = QHash<QByteArray, QByteArray>;

/// For a world that has no record of the kind to imitate.
QByteArray stockRecord(Kind kind)
{
    switch (kind) {
    case Kind::Zone:
        return "#0\n~\n~\n0 0 0 0\nS\n";
    case Kind::Room:
        return "#0\n~\n~\n0 0 0 0 0 0\nS\n$\n";
    case Kind::Mob:
        return "#0\n~\n~\n~\n~\n8 0 0 0 0 0 0 0 0 E\n0 0 0 0d0+0 0d0+0\n0 0\n0 0 0\nE\n$\n";
    case Kind::Object:
        return "#0\nx~\n~\n~\n~\n0 0 0 0 0 a 0 0 0 0 0 0 0\n0 0 0 0\n0 0 0 0 0\n$\n";
    case Kind::Shop:
        return "v3.0~\n#0~\n-1\n1.00\n1.00\n-1\n~\n~\n~\n~\n~\n~\n~\n0\n0\n0\n0\n-1\n0\n0\n0\n0\n$~\n";
    case Kind::Trigger:
        return "#0\n~\n0 g 0\n~\n*\n~\n$\n";
    default:
        return "#0\n~\n~\n~\n~\n~\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0\nS\n$\n";
    }
}

/// Flags are the numbers of their bits. What is not here is empty, zero, or no vnum.
Defaults defaultsOf(Kind kind)
{
    switch (kind) {
    case Kind::Zone:
        return {{"lifespan", "30"}, {"reset_mode", "2"}};
    case Kind::Room:
        return {{"name", "A New Room"}, {"description", "\n"}};
    case Kind::Mob:
        return {{"keywords", "new mobile"},
                {"short", "a new mobile"},
                {"long", presenceOf(kind, u"a new mobile"_s).toUtf8() + '\n'},
                {"level", "1"},
                {"thac0", "20"},
                {"ac", "9"},
                {"hp", "1d8+10"},
                {"damage", "1d2+0"},
                {"gold", "10"},
                {"exp", "100"},
                {"position", "8"},
                {"default_position", "8"}};
    case Kind::Object:
        return {{"keywords", "new object"},
                {"short", "a new object"},
                {"long", presenceOf(kind, u"a new object"_s).toUtf8()},
                {"weight", "1"},
                {"cost", "10"}};
    case Kind::Shop:
        return {{"buy_profit", "1.20"},
                {"sell_profit", "0.50"},
                {"not_stocked", "%s I have none of that."},
                {"not_carried", "%s You have none of that."},
                {"not_bought", "%s That is not my trade."},
                {"keeper_poor", "%s I have too little in the till."},
                {"player_poor", "%s You have too little on you."},
                {"sold", "%s That makes %d coins."},
                {"bought", "%s Take %d coins for it."},
                {"closes", "28"}};
    case Kind::Trigger:
        return {{"name", "A new trigger"},
                {"flags", "6"},
                {"number", "100"},
                {"commands", "* Write the script here.\n"}};
    default:
        return {{"name", "A New Quest"},
                {"description", "A new quest"},
                {"accept", "You take on the quest.\n"},
                {"complete", "You have completed the quest.\n"},
                {"quit", "You give up the quest.\n"},
                {"max_level", "30"},
                {"time", "-1"},
                {"quantity", "1"}};
    }
}

/// Those that each game has its own numbers for.
Defaults defaultsMeant(const Vocabulary &vocabulary, Kind kind)
{
    const auto numbersFor = [&](List list, std::initializer_list<int> meanings) {
        QByteArrayList numbers;
        for (const int meaning : meanings)
            numbers.append(QByteArray::number(vocabulary.numberFor(list, meaning)));
        numbers.removeAll("-1");
        return numbers.join(' ');
    };
    if (kind == Kind::Object)
        return {{"type", QByteArray::number(numbersFor(List::ObjectType, {Other}).toInt())},
                {"wear", numbersFor(List::Wear, {takeBit})}};
    if (kind != Kind::Mob)
        return {};
    Defaults values{{"flags", numbersFor(List::MobFlag, {sentinelBit, npcBit})}};
    // The neighbours know better than a guess.
    const int standing = vocabulary.numberFor(List::Position, standingPosition);
    if (standing >= 0 && vocabulary.terms(List::Position)[standing].origin != Term::Guess)
        values["position"] = values["default_position"] = QByteArray::number(standing);
    return values;
}

constexpr qsizetype enoughNeighbours = 40;

/// The first of those that are as common as any.
qsizetype commonestIn(const QByteArrayList &values)
{
    QHash<QByteArray, int> counts;
    for (const QByteArray &value : values)
        ++counts[value];
    return std::ranges::max_element(values, {}, [&](const QByteArray &one) { return counts[one]; })
           - values.begin();
}

/// All that comes before the first shop, which says how their lists end.
QByteArrayView headerOf(const WorldFile &shops)
{
    return QByteArrayView(shops.bytes()).first(shops.size() > 0 ? shops.range(0).begin : shops.reading().end);
}

QByteArray usualShopHeader(const World &world)
{
    QByteArrayList headers;
    for (const DocumentId id : catalogOf(world).files(Kind::Shop)) {
        if (const QByteArrayView header = headerOf(fileOf(world, id)); grammarOf(world)->endsLists(header))
            headers.append(lineFrom(header, contentStart(header)).in(header).toByteArray() + '\n');
    }
    const QByteArray usual = headers.value(commonestIn(headers));
    return grammarOf(world)->endsLists(usual) ? usual : "CircleMUD v3.0 Shop File~\n";
}

/// Sound records to imitate, the nearest first.
QList<Record> neighboursOf(const World &world, DocumentId file, Kind kind, QByteArrayView shopHeader)
{
    const Habits &habits = catalogOf(world).habits();
    QList<Record> records;
    for (const DocumentId id : QList{file} + catalogOf(world).files(kind)) {
        const WorldFile &others = fileOf(world, id);
        if (kind == Kind::Shop && id != file
            && (habits.isTba() || headerOf(others).trimmed() != shopHeader.trimmed()))
            continue;
        for (int index = 0; index < others.size() && others[index].kind() == kind; ++index) {
            const auto spoils = [&](const Slip &slip) {
                return slip.record == index
                       && (slip.type == Slip::LooseTilde
                           || habits.severityOf(others, slip) == Severity::Error);
            };
            if (!misfitOf(habits, others, index) && std::ranges::none_of(others.reading().slips, spoils))
                records.append(others[index]);
            if (records.size() >= enoughNeighbours)
                return records;
        }
    }
    return records;
}

/// A game's own numbers may depend on each other, and on its own lines, so they all come from one record.
const Record &mostTypical(const QList<Record> &records)
{
    QByteArrayList owns;
    for (const Record &record : records) {
        QByteArray &own = owns.emplaceBack();
        for (const Cell &cell : record.cells()) {
            if (cell.column->isOwn && !cell.column->isString())
                own.append(cell.range().in(record.bytes())).append(' ');
        }
    }
    return records[commonestIn(owns)];
}

/// Where a derived game may number or word things in its own way.
Defaults derivedDefaults(const QList<Record> &records, const Defaults &stock)
{
    Defaults values;
    for (const Cell &cell : records.first().cells()) {
        const Column &column = *cell.column;
        const bool isMessage = records.first().kind() == Kind::Shop && column.isString() && column.array;
        if (!isMessage && &column != &mob::position && &column != &mob::usualPosition
            && (!column.isOwn || column.type != Column::Line))
            continue;
        QByteArrayList written;
        for (const Record &record : records)
            written.append(record.written(column).toByteArray());
        const QByteArray usual = written[commonestIn(written)];
        // A text that no record leaves empty may be one that the game needs.
        if (column.isOwn && !written.contains(QByteArray()))
            values.insert(column.key, 2 * written.count(usual) > written.size() + 1
                                          ? usual
                                          : stock.value("short", stock.value("name", usual)));
        else if (!column.isOwn && !(isMessage && isSoundMessage(column, toText(usual))))
            values.insert(column.key, usual);
    }
    return values;
}

/// Lines that the loader expects of every such record, and not blocks that it may have.
QByteArrayView neededLinesIn(const Record &model, const Block &block)
{
    const QByteArrayView lines = block.range().in(model.bytes());
    if (model.kind() != Kind::Mob || model.find(mob::form))
        return Scanner(lines).number() ? lines : QByteArrayView();
    return lines.contains('~') ? lines.first(lineStart(lines, lines.indexOf('~'))) : lines;
}

QByteArray freshValue(const Cell &cell, QByteArrayView written, const Defaults &values)
{
    const Column &column = *cell.column;
    if (column.type == Column::Raw || &column == &mob::form)
        return written.toByteArray();
    const bool isTyped =
        column.array && QByteArrayView(column.array) == "values" && !values.contains(column.key);
    if (isTyped && column.type != Column::Vnum)
        return "0";
    if (column.type == Column::Flags) {
        QList<int> bits;
        for (const QByteArray &bit : values.value(column.key).split(' ')) {
            if (!bit.isEmpty())
                bits.append(bit.toInt());
        }
        return writeFlags(written, bits, true).value_or(written.toByteArray());
    }
    if (&column == &object::key)
        return "0";
    return values.value(column.key, column.isString() ? QByteArray() : QByteArray::number(column.usual));
}

QByteArray imitate(const Record &model, const Defaults &values)
{
    QByteArray bytes;
    for (const Block &block : model.blocks()) {
        const bool isFixedList = model.kind() == Kind::Shop && block.part != Part::Main
                                 && block.part != Part::Unknown && !model.block(Part::End, int(block.part))
                                 && block.part != Part::End;
        if (isFixedList)
            bytes += "-1\n";
        if (block.part == Part::Unknown)
            bytes += neededLinesIn(model, block);
        if (block.part != Part::Main && block.part != Part::End)
            continue;
        qsizetype copied = block.begin;
        for (const Cell &cell : model.cellsIn(block)) {
            bytes += ByteRange{copied, cell.begin}.in(model.bytes());
            bytes += freshValue(cell, cell.range().in(model.bytes()), values);
            copied = cell.end;
        }
        bytes += ByteRange{copied, block.end}.in(model.bytes());
    }
    return bytes.replace("\r\n", "\n");
}

QByteArray endingFor(const World &world, DocumentId file)
{
    const DocumentId model = world[file].exists() ? file : catalogOf(world).allFiles().value(0, file);
    return lineEndingNear(world[model].bytes(), 0);
}

} // namespace

QByteArray newRecordBytes(const World &world, DocumentId file, Kind kind, int vnum, const Defaults &values)
{
    const WorldFile &home = fileOf(world, file);
    // A file of no shops often has no header either.
    const bool lacksHeader = kind == Kind::Shop && home.size() == 0 && headerOf(home).isEmpty();
    const QByteArray header = lacksHeader ? usualShopHeader(world) : headerOf(home).toByteArray();
    const QList<Record> neighbours = neighboursOf(world, file, kind, header);
    Defaults all = defaultsOf(kind);
    if (!neighbours.isEmpty() && catalogOf(world).habits().dialect() == Dialect::Derived)
        all.insert(derivedDefaults(neighbours, all));
    all.insert(defaultsMeant(vocabularyOf(world), kind));
    all.insert(values);
    all.insert(column::own.key, QByteArray::number(vnum));
    QByteArray bytes = neighbours.isEmpty() ? imitate(WorldFile(kind, stockRecord(kind))[0], all)
                                            : imitate(mostTypical(neighbours), all);
    if (lacksHeader && world[file].exists())
        bytes.prepend(header);
    return bytes.replace('\n', endingFor(world, file));
}

QByteArray usualRest(const World &world, DocumentId near, Kind kind, Part part, char letter)
{
    // More than one zone has, as one builder may have made all of that load by chance.
    constexpr qsizetype enough = 400;
    QByteArrayList rests;
    for (const DocumentId id : QList{near} + catalogOf(world).files(kind)) {
        const WorldFile &file = fileOf(world, id);
        for (int index = 0; index < file.size() && rests.size() < enough; ++index) {
            const Record record = file[index];
            for (const Block &block : record.blocks(part)) {
                if (record.letter() != letter)
                    continue;
                const QByteArrayView rest = record.in(block).written(column::rest);
                QByteArray &all =
                    rests.emplaceBack(Scanner(rest).number() ? ' ' + rest.toByteArray() : QByteArray());
                if (const QByteArrayView lines = record.in(block).written(column::unknown); !lines.isEmpty())
                    all.append('\n').append(lines);
            }
        }
    }
    return rests.value(commonestIn(rests));
}

QByteArray emptyFileBytes(const World &world, DocumentId file)
{
    const Kind kind = fileOf(world, file).kind();
    QByteArray bytes = kind == Kind::Mob ? "$\n" : "$~\n";
    if (kind == Kind::Shop)
        bytes.prepend(usualShopHeader(world));
    else if (kind == Kind::Zone)
        bytes = "S\n$\n";
    return bytes.replace('\n', endingFor(world, file));
}

QString presenceOf(Kind kind, const QString &name)
{
    return name.left(1).toUpper() + name.mid(1) + (kind == Kind::Mob ? u" stands here."_s : u" lies here."_s);
}

} // namespace wj::circle
