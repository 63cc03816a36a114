#include "core/circle/files/field_path.h"

#include "core/circle/files/prose.h"

#include <QHash>

#include <algorithm>

namespace wj::circle {

namespace {

QString keyOf(const Column &column)
{
    return QString::fromLatin1(column.key);
}

bool isNamedValue(const Cell &cell)
{
    return cell.column->isOwn || (cell.column->label && cell.column->type != Column::Raw);
}

FieldPath valuePath(const Record &record, const Column &column)
{
    return {keyOf(column), FieldPath::Value, &column, record.find(column)};
}

FieldPath listPath(const Column &column, Part part)
{
    return {.name = keyOf(column), .shape = FieldPath::Vnums, .column = &column, .part = part};
}

/// Values that may be left out, but that the record's line has a place for.
Columns absentColumns(const Record &record)
{
    Columns columns;
    if (record.grammar().hasOwnLines(record.kind()))
        return columns;
    if (record.find(object::rent))
        columns = {&object::level, &object::timer};
    else if (record.kind() == Kind::Trigger && record.find(script::attach))
        columns = {&script::amount};
    else if (record.find(zone::builders) && record.find(zone::bottom) && !record.find(column::rest))
        columns = {&zone::bits, &zone::minLevel, &zone::maxLevel};
    columns.removeIf([&](const Column *column) { return record.find(*column); });
    return columns;
}

void appendGroups(QList<FieldPath> &paths, const Record &record, Part part, const QString &key)
{
    int count = 0;
    QHash<int, const Block *> lastExits;
    for (const Block &block : record.blocks(Part::Exit))
        lastExits.insert(block.number, &block);
    for (const Block &block : record.blocks(part)) {
        if (part == Part::Exit && lastExits[block.number] != &block)
            continue; // the later one counts
        paths.append({.name = part == Part::Exit ? exitName(record.numbering(), block.number)
                                                 : key + u'.' + QString::number(++count),
                      .shape = FieldPath::Group,
                      .block = &block,
                      .part = part});
    }
}

void appendUnknown(QList<FieldPath> &paths, const Record &record, const Column &column)
{
    int count = 0;
    for (const Block &block : record.blocks()) {
        const bool isInGroup = block.part == Part::Exit || block.part == Part::Apply;
        for (const Cell &cell : record.cellsIn(block)) {
            if (cell.column == &column && !isInGroup)
                paths.append({keyOf(column) + u'.' + QString::number(++count), FieldPath::Value, &column,
                              &cell, &block});
        }
    }
}

QString joined(const QList<int> &numbers)
{
    QStringList words;
    for (const int number : numbers)
        words.append(QString::number(number));
    return words.join(u' ');
}

QString textOfValue(const Record &record, const FieldPath &path)
{
    const Column &column = *path.column;
    if (!path.cell)
        return column.isString() || column.type == Column::Flags ? QString() : QString::number(column.usual);
    const Values value = record.only(*path.cell);
    switch (column.type) {
    case Column::Prose:
        return unwrapped(value.text(column));
    case Column::Script:
        return withoutFinalBreaks(value.text(column));
    case Column::Flags:
        return joined(value.flags(column));
    case Column::Choice:
        return QString::number(path.cell->value);
    case Column::Dice:
        return value.text(column).replace(u"+-"_s, u"-"_s);
    default:
        return value.text(column);
    }
}

} // namespace

QString exitName(const Vocabulary &numbering, int direction)
{
    return u"exits."_s + numbering.nameOf(List::Direction, direction);
}

QList<FieldPath> pathsOf(const Record &record)
{
    const Kind kind = record.kind();
    QList<FieldPath> paths;
    for (const Block &block : record.blocks(Part::Main)) {
        for (const Cell &cell : record.cellsIn(block)) {
            if (isNamedValue(cell))
                paths.append({keyOf(*cell.column), FieldPath::Value, cell.column, &cell});
        }
    }
    // A name comes before the words that are typed for it.
    const auto keywords = std::ranges::find(paths, &column::keywords, &FieldPath::column);
    if (paths.end() - keywords > 1)
        std::iter_swap(keywords, keywords + 1);
    for (const Column *column : absentColumns(record))
        paths.append(valuePath(record, *column));
    for (const mob::Spec &spec : mob::specs) {
        if (record.find(spec.column))
            paths.append(valuePath(record, spec.column));
    }
    if (kind == Kind::Shop) {
        paths.insert(std::min<qsizetype>(1, paths.size()), listPath(shop::product, Part::Product));
        paths.insert(std::min<qsizetype>(1, paths.size()), listPath(shop::place, Part::Place));
        if (const auto keeper = std::ranges::find(paths, &shop::keeper, &FieldPath::column);
            keeper != paths.end())
            paths.move(keeper - paths.begin(), 1);
    }
    appendGroups(paths, record, Part::Trade, u"buys"_s);
    appendGroups(paths, record, Part::Exit, {});
    appendGroups(paths, record, Part::Apply, u"applies"_s);
    appendGroups(paths, record, Part::Extra, u"extras"_s);
    if (kind == Kind::Room || kind == Kind::Mob || kind == Kind::Object)
        paths.append(listPath(column::trigger, Part::Trigger));
    appendUnknown(paths, record, column::rest);
    appendUnknown(paths, record, column::unknown);
    return paths;
}

QList<FieldPath> pathsIn(const Record &record, const FieldPath &group)
{
    static const QHash<Part, Columns> columns{
        {Part::Exit, {&way::to, &way::door, &way::key, &way::doorWords, &way::view, &column::rest}},
        {Part::Extra, {&extra::words, &extra::text}},
        {Part::Apply, {&object::location, &object::modifier, &column::rest}},
        {Part::Trade, {&shop::buys, &shop::buyWords}}};
    QList<FieldPath> paths;
    for (const Column *column : columns.value(group.part)) {
        const Cell *cell = record.in(*group.block).find(*column);
        if (cell || column == &shop::buyWords)
            paths.append({group.name + u'.' + keyOf(*column), FieldPath::Value, column, cell, group.block,
                          group.part});
    }
    for (const Cell &cell : record.cellsIn(*group.block)) {
        if (cell.column->isOwn)
            paths.append({group.name + u'.' + keyOf(*cell.column), FieldPath::Value, cell.column, &cell,
                          group.block, group.part});
    }
    return paths;
}

QList<FieldPath> valuePathsOf(const Record &record)
{
    QList<FieldPath> paths;
    for (const FieldPath &path : pathsOf(record))
        paths += path.shape == FieldPath::Group ? pathsIn(record, path) : QList{path};
    return paths;
}

QList<FieldPath> arrayOf(const Record &record, QLatin1StringView key)
{
    const auto isInArray = [&](const Column &column) {
        return column.array && key == QLatin1StringView(column.array);
    };
    QList<FieldPath> paths;
    for (const mob::Spec &spec : mob::specs) {
        if (record.kind() == Kind::Mob && isInArray(spec.column))
            paths.append(valuePath(record, spec.column));
    }
    for (const Cell &cell : record.cells()) {
        if (record.kind() != Kind::Mob && isInArray(*cell.column))
            paths.append({keyOf(*cell.column), FieldPath::Value, cell.column, &cell});
    }
    return paths;
}

std::optional<FieldPath> pathNamed(const Record &record, const QString &name)
{
    const QString wanted = name.trimmed().toLower();
    // Most are values of the main block, which need no list of all the paths.
    for (const Block &block : record.blocks(Part::Main)) {
        for (const Cell &cell : record.cellsIn(block)) {
            if (isNamedValue(cell) && wanted == QLatin1StringView(cell.column->key))
                return FieldPath{wanted, FieldPath::Value, cell.column, &cell};
        }
    }
    for (const FieldPath &path : pathsOf(record)) {
        if (path.name == wanted)
            return path;
        if (path.shape != FieldPath::Group || !wanted.startsWith(path.name + u'.'))
            continue;
        const QList<FieldPath> inner = pathsIn(record, path);
        if (const auto found = std::ranges::find(inner, wanted, &FieldPath::name); found != inner.end())
            return *found;
    }
    for (const mob::Spec &spec : mob::specs) {
        if (record.find(mob::form) && wanted == keyOf(spec.column))
            return valuePath(record, spec.column);
    }
    const QList<FieldPath> array = arrayOf(record, QLatin1StringView(wanted.section(u'.', 0, 0).toLatin1()));
    if (!array.isEmpty() && !wanted.contains(u'.'))
        return FieldPath{wanted, FieldPath::Array, array.first().column};
    const int place = wanted.section(u'.', 1).toInt();
    return place >= 1 && place <= array.size() ? std::optional(array[place - 1]) : std::nullopt;
}

QString rowAt(const Record &record, qsizetype offset)
{
    // Each of a record's problems asks, and a record may have a problem in each of thousands of blocks.
    constexpr size_t mostBlocks = 200;
    if (record.blocks().size() > mostBlocks)
        return {};
    for (const FieldPath &path : pathsOf(record)) {
        const bool isInList = path.shape == FieldPath::Vnums
                              && std::ranges::any_of(record.blocks(path.part), [&](const Block &block) {
                                     return block.range().contains(offset);
                                 });
        if (isInList
            || (path.cell ? path.cell->begin <= offset && offset <= path.cell->end
                          : path.block && path.block->range().contains(offset)))
            return path.name;
    }
    return {};
}

QString textOf(const Record &record, const FieldPath &path)
{
    QStringList texts;
    switch (path.shape) {
    case FieldPath::Value:
        return textOfValue(record, path);
    case FieldPath::Group:
        return record.grammar().decode(path.block->range().in(record.bytes())).remove(u'\r').trimmed();
    case FieldPath::Vnums:
        for (const Block &block : record.blocks(path.part))
            texts.append(record.in(block).text(*path.column));
        break;
    case FieldPath::Array:
        for (const FieldPath &one : arrayOf(record, QLatin1StringView(path.column->array)))
            texts.append(one.cell && !one.column->isString() ? QString::number(one.cell->value)
                                                             : textOfValue(record, one));
    }
    return texts.join(u' ');
}

} // namespace wj::circle
