#include "core/map/spawns/spawn_edits.h"

#include "core/map/spawns/block_editor.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <ranges>

namespace wj {
namespace {

QString unlessZero(int number)
{
    return number == 0 ? QString() : QString::number(number);
}

QString lairText(const QList<QPoint> &cells)
{
    return mapped(cells, [](QPoint cell) { return u"%1|%2"_s.arg(cell.x()).arg(cell.y()); }).join(u' ');
}

bool holdsListMarks(const QString &text)
{
    static const QRegularExpression marks(uR"([][(),|\r\n])"_s);
    return text.contains(marks);
}

Result<void> checkCreatureName(const QString &name, const Creatures &known)
{
    if (name.isEmpty() || holdsListMarks(name))
        return refuse(Tr::tr("Give one creature’s name, without brackets or commas."));
    if (!known.knows(name))
        return refuse(
            Tr::tr("The game knows no creature “%1”. If yours does, add the name to the world’s legend.")
                .arg(name));
    return {};
}

Result<void> checkProfessionName(const QString &name, const Creatures &known)
{
    if (holdsListMarks(name) || !known.knowsProfession(name))
        return refuse(
            Tr::tr("The game knows no profession “%1”. If yours does, add the name to the world’s legend.")
                .arg(name));
    return {};
}

/// What was written already is let through, so that one slip does not lock the rest of an item.
Result<void> checkListed(const ListedCreature &wanted, const ListedCreature &old, const Creatures &known)
{
    if (holdsListMarks(wanted.description))
        return refuse(Tr::tr("In the list, a description cannot hold a comma, a bar or brackets."));
    for (const QString &profession : wanted.professions) {
        if (auto checked = checkProfessionName(profession, known);
            !checked && !old.professions.contains(profession))
            return checked;
    }
    return wanted.name == old.name && !old.name.isEmpty() ? Result<void>()
                                                          : checkCreatureName(wanted.name, known);
}

QString listedText(const ListedCreature &creature)
{
    return (creature.description.isEmpty() ? QString() : u'[' + creature.description + u']') + creature.name
           + (creature.professions.isEmpty() ? QString() : u'(' + creature.professions.join(u'|') + u')');
}

/// The list's pieces between commas, as written if they can be told apart there.
QByteArrayList piecesOf(const MapFile &map, const BlockElement &list)
{
    const QByteArray written = list.content.in(map.bytes()).toByteArray();
    const bool isPlain = !written.contains('<') && written.count(',') == list.value.count(u',');
    return (isPlain ? written : BlockEditor::escaped(list.value)).split(',');
}

/// Keeps the line breaks round a piece. A mere space ahead of a description would hide it from the game.
void rewritePiece(QByteArray &piece, const QByteArray &text)
{
    const QByteArray old = piece.trimmed();
    const qsizetype begin = piece.indexOf(old);
    const bool dropsLead = text.startsWith('[') && !piece.first(begin).contains('\n');
    piece = (dropsLead ? QByteArray() : piece.first(begin)) + text + piece.sliced(begin + old.size());
}

QString columnZero(const QString &boss)
{
    return aboutBoss(
        boss, Tr::tr("The game takes an x of 0 to mean anywhere on the level. Choose another column."));
}

Result<void> checkPoint(const SpawnPoint &wanted, const SpawnPoint &old, const Level &level,
                        const Legend &legend, const Creatures &known)
{
    if (wanted.cell && wanted.cell != old.cell) {
        if (!canHold(legend, level.at(*wanted.cell), wanted.isArtifact))
            return refuse(Tr::tr("Nothing can stand at %1, %2. Choose open ground.")
                              .arg(wanted.cell->x())
                              .arg(wanted.cell->y()));
        if (!wanted.isArtifact && wanted.cell->x() == 0)
            return refuse(columnZero(wanted.name));
    }
    if (wanted.isArtifact)
        return isBlockInteger(wanted.name) ? Result<void>()
                                           : refuse(Tr::tr("Give the item’s number in the game’s database."));
    if (wanted.profession != old.profession && !wanted.profession.isEmpty()) {
        if (auto checked = checkProfessionName(wanted.profession, known); !checked)
            return checked;
    }
    return wanted.name == old.name && !old.name.isEmpty() ? Result<void>()
                                                          : checkCreatureName(wanted.name, known);
}

QList<std::pair<QString, QString>> keysOf(const SpawnPoint &point)
{
    return {{point.isArtifact ? u"itemID"_s : u"entity"_s, point.name},
            {u"profession"_s, point.profession},
            {u"spawnTimer"_s, unlessZero(point.timer)},
            {u"spawnMessage"_s, point.message},
            {u"x"_s, point.cell ? QString::number(point.cell->x()) : QString()},
            {u"y"_s, point.cell ? QString::number(point.cell->y()) : QString()},
            {u"spawnRadius"_s, unlessZero(point.radius)},
            {u"lairCells"_s, lairText(point.lair)},
            {u"description"_s, point.description}};
}

QList<std::pair<QString, QString>> keysOf(const LevelSpawns &spawns)
{
    return {{u"minimumSuggestedLevel"_s, unlessZero(spawns.lowestLevel)},
            {u"maximumSuggestedLevel"_s, unlessZero(spawns.highestLevel)},
            {u"spawnIntensityMod"_s, unlessZero(spawns.intensity)},
            {u"asocial"_s, spawns.isAsocial ? u"true"_s : QString()},
            {u"guardzone"_s, spawns.isGuardZone ? u"true"_s : QString()},
            {u"chaosportal"_s, spawns.allowsChaosPortal ? QString() : u"false"_s}};
}

template <typename Settings>
void setDifferences(BlockEditor &editor, int parent, const Settings &old, const Settings &wanted)
{
    const auto before = keysOf(old);
    for (const auto &pair : keysOf(wanted)) {
        if (!before.contains(pair))
            editor.set(parent, pair.first, pair.second);
    }
}

QString noSuchSpawn()
{
    return Tr::tr("Choose a creature, a boss or an artifact first.");
}

} // namespace

Result<Splices> setSpawnSettings(const MapFile &map, int z, const LevelSpawns &wanted)
{
    BlockEditor editor(map, z);
    setDifferences(editor, BlockEditor::root, spawnsOf(map, z), wanted);
    return editor.result();
}

Result<Splices> setCreature(const MapFile &map, int z, int index, const std::optional<ListedCreature> &wanted,
                            const Creatures &known)
{
    const QList<LevelSpawns::Item> items = spawnsOf(map, z).creatures;
    const bool isNew = index >= items.size();
    if (index < 0 || (isNew && !wanted))
        return refuse(noSuchSpawn());
    const LevelSpawns::Item old = items.value(index);
    if (const auto checked = wanted ? checkListed(*wanted, old, known) : Result<void>(); !checked)
        return refuse(checked.error());
    BlockEditor editor(map, z);
    const QList<int> lists = editor.reading().named(u"entities");
    // Taking away the last of several lists would bring an earlier one to life, so that one is only emptied.
    if (items.isEmpty() || (!wanted && items.size() == 1 && lists.size() == 1)) {
        editor.set(BlockEditor::root, u"entities"_s, wanted ? listedText(*wanted) : QString());
        return editor.result();
    }
    if (lists.isEmpty())
        return editor.result();
    QByteArrayList pieces = piecesOf(map, editor.reading().elements[lists.last()]);
    if (!wanted) {
        pieces.removeAt(old.place);
    } else if (const QByteArray text = BlockEditor::escaped(listedText(*wanted)); isNew) {
        QByteArray &last = pieces[items.last().place];
        last.insert(trimmedEnd(last).size(), ',' + text);
    } else if (*wanted != static_cast<const ListedCreature &>(old) || old.isBroken) {
        rewritePiece(pieces[old.place], text);
    }
    editor.setContent(lists.last(), pieces.join(','));
    return editor.result();
}

Result<Splices> setSpawnPoint(const MapFile &map, int z, int point, const SpawnPoint &wanted,
                              const Legend &legend, const Creatures &known)
{
    if (point < 0)
        return refuse(noSuchSpawn());
    const SpawnPoint old = spawnsOf(map, z).points.value(point);
    if (const auto checked = checkPoint(wanted, old, map.level(z), legend, known); !checked)
        return refuse(checked.error());
    BlockEditor editor(map, z);
    if (old.element >= 0) {
        setDifferences(editor, old.element, old, wanted);
        return editor.result();
    }
    const QByteArray group = wanted.isArtifact ? "artifact" : "uniqueEntity";
    QByteArray text = '<' + group + ">\n";
    for (const auto &[key, value] : keysOf(wanted)) {
        if (!value.isEmpty())
            text += "\t<" + key.toUtf8() + '>' + BlockEditor::escaped(value.simplified()) + "</"
                    + key.toUtf8() + ">\n";
    }
    editor.append(BlockEditor::root, text + "</" + group + '>');
    return editor.result();
}

Result<Splices> removeSpawnPoint(const MapFile &map, int z, int point)
{
    const int element = spawnsOf(map, z).points.value(point).element;
    if (element < 0)
        return refuse(noSuchSpawn());
    BlockEditor editor(map, z);
    editor.remove(element);
    return editor.result();
}

QByteArray spawnPointText(const MapFile &map, int z, int point)
{
    const ByteRange whole =
        readBlock(map, *map.blockOf(z)).elements[spawnsOf(map, z).points[point].element].whole;
    QByteArrayList lines = whole.in(map.bytes()).toByteArray().split('\n');
    for (qsizetype line = 0; line < lines.size(); ++line)
        lines[line] = (line == 0 || line == lines.size() - 1 ? "" : "\t") + lines[line].trimmed();
    return lines.join('\n');
}

Result<Splices> addSpawnPointText(const MapFile &map, int z, const QByteArray &text)
{
    BlockEditor editor(map, z);
    editor.append(BlockEditor::root, text);
    return editor.result();
}

QList<QPoint> lairIn(const Level &level, const Legend &legend, const Cells &cells)
{
    QList<QPoint> lair;
    cells.takenFrom(level).forEach([&](QPoint cell, Glyph glyph) {
        if (legend.isPassable(glyph)
            && !legend[glyph].traits.testAnyFlags({LegendEntry::Fall, LegendEntry::Door}))
            lair.append(cell);
    });
    std::ranges::stable_sort(lair, {}, [middle = cells.bounds().center()](QPoint cell) {
        return (cell - middle).manhattanLength();
    });
    return lair;
}

Result<Splices> closeLairs(const MapFile &map, int z, Qt::Orientation way, const QList<int> &lines)
{
    const QPoint step = way == Qt::Horizontal ? QPoint(1, 0) : QPoint(0, 1);
    const QList<SpawnPoint> points = lines.isEmpty() ? QList<SpawnPoint>() : spawnsOf(map, z).points;
    const QSet<int> isNew(lines.begin(), lines.end());
    std::optional<BlockEditor> editor;
    for (const SpawnPoint &old : points | std::views::reverse) {
        SpawnPoint grown = old;
        for (const QPoint cell : old.lair) {
            QList<QPoint> gap;
            QPoint next = cell + step;
            for (; isNew.contains(QPoint::dotProduct(next, step)) && !old.lair.contains(next); next += step)
                gap.append(next);
            if (!gap.isEmpty() && old.lair.contains(next))
                grown.lair += gap;
        }
        if (grown.lair != old.lair)
            setDifferences(editor ? *editor : editor.emplace(map, z), old.element, old, grown);
    }
    return editor ? editor->result() : Splices();
}

Result<Splices> moveSpawns(const MapFile &map, int z, const CellMove &move)
{
    const LevelSpawns spawns = spawnsOf(map, z);
    const QList<SpawnPoint> &points = spawns.points;
    if (points.isEmpty())
        return Splices();
    // Each step reads its map again, so the editor is given one that holds nothing but the block.
    const ByteRange block = map.linesRange(map.blockOf(z)->firstLine, map.blockOf(z)->lastLine);
    const QByteArray header = "<z>" + QByteArray::number(z) + "</z>\n";
    BlockEditor editor(MapFile(header + block.in(map.bytes()).toByteArray()), z);
    bool hasMoved = false;
    // Backwards, as a change may renumber the elements after it.
    for (const SpawnPoint &old : points | std::views::reverse) {
        SpawnPoint moved = old;
        moved.cell = old.cell.and_then(move);
        if (old.cell && !moved.cell)
            return refuse((old.isArtifact
                               ? Tr::tr("Artifact %1 lies on a cell that would be removed. Move it first.")
                               : Tr::tr("Boss “%1” stands on a cell that would be removed. Move it first."))
                              .arg(old.name));
        if (moved.cell && !moved.isArtifact && moved.cell->x() == 0)
            return refuse(columnZero(moved.name));
        moved.lair.clear();
        for (const QPoint cell : old.lair) {
            if (const std::optional<QPoint> to = move(cell))
                moved.lair.append(*to);
        }
        hasMoved = hasMoved || moved.cell != old.cell || moved.lair != old.lair;
        setDifferences(editor, old.element, old, moved);
    }
    if (!hasMoved)
        return Splices();
    if (!spawns.fault.isEmpty())
        return refuse(spawns.fault);
    return editor.result().transform([&](const Splices &) {
        return spliceDifference(map.bytes(), block, editor.map().bytes().sliced(header.size()));
    });
}

} // namespace wj
