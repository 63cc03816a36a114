#include "core/circle/edits/templates.h"

#include "core/circle/files/flags.h"
#include "core/circle/world/folders.h"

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
        return {{"name", "A New Room"}};
    case Kind::Mob:
        return {{"keywords", "new mobile"},
                {"short", "a new mobile"},
                {"long", presenceOf(kind, u"a new mobile"_s).toUtf8() + '\n'},
                {"flags", "1 3"},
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
                {"type", "12"},
                {"wear", "0"},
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
        return {{"name", "A New Quest"}, {"max_level", "30"}, {"time", "-1"}, {"quantity", "1"}};
    }
}

std::optional<int> soundRecordIn(const WorldFile &file, Kind kind)
{
    for (int index = 0; index < file.size() && file[index].kind() == kind; ++index) {
        const auto spoils = [index](const Slip &slip) {
            return slip.record == index && (slip.derails() || slip.type == Slip::LooseTilde);
        };
        if (std::ranges::none_of(file.reading().slips, spoils))
            return index;
    }
    return std::nullopt;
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
        const bool isMoreNumbers =
            block.part == Part::Unknown && isDigit(model.bytes()[block.begin]) && bytes.size() > 0;
        if (isFixedList)
            bytes += "-1\n";
        if (block.part != Part::Main && block.part != Part::End && !isMoreNumbers)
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
    Defaults all = defaultsOf(kind);
    all.insert(values);
    all.insert(column::own.key, QByteArray::number(vnum));
    const auto inFile = [&](const Record &model) {
        return imitate(model, all).replace('\n', endingFor(world, file));
    };
    // Each file of shops says for itself how its lists end.
    const QList<DocumentId> others = kind == Kind::Shop ? QList<DocumentId>() : catalogOf(world).files(kind);
    for (const DocumentId id : QList{file} + others) {
        const WorldFile &neighbours = fileOf(world, id);
        const auto index = soundRecordIn(neighbours, kind);
        const bool isFaulty =
            index && std::ranges::any_of(neighbours.reading().slips, [&](const Slip &slip) {
                return slip.record == *index
                       && catalogOf(world).habits().severityOf(neighbours, slip) == Severity::Error;
            });
        if (index && !isFaulty)
            return inFile(neighbours[*index]);
    }
    return inFile(WorldFile(kind, stockRecord(kind))[0]);
}

QByteArray emptyFileBytes(const World &world, DocumentId file)
{
    const Kind kind = fileOf(world, file).kind();
    QByteArray bytes = kind == Kind::Mob ? "$\n" : "$~\n";
    if (kind == Kind::Shop)
        bytes.prepend("CircleMUD v3.0 Shop File~\n");
    else if (kind == Kind::Zone)
        bytes = "S\n$\n";
    return bytes.replace('\n', endingFor(world, file));
}

QString presenceOf(Kind kind, const QString &name)
{
    return name.left(1).toUpper() + name.mid(1) + (kind == Kind::Mob ? u" stands here."_s : u" lies here."_s);
}

} // namespace wj::circle
