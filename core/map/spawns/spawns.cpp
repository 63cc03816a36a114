#include "core/map/spawns/spawns.h"

#include "core/map/autonomy.h"
#include "core/map/shapes.h"

#include <QRegularExpression>
#include <QResource>

#include <algorithm>

namespace wj {
namespace {

void addCreatures(const Jar &jar, Creatures &creatures)
{
    for (int index = 0; index < jar.size(); ++index) {
        const auto addTo = [&](QStringList &list, QStringView field) {
            for (const QString &name : jar[index].value(field).split(u',')) {
                if (!name.trimmed().isEmpty())
                    list.append(name.simplified().toLower());
            }
        };
        addTo(creatures.names, u"Creatures");
        addTo(creatures.professions, u"Professions");
    }
}

LevelSpawns::Item readItem(const QString &text)
{
    LevelSpawns::Item item;
    const qsizetype nameBegin = text.startsWith(u'[') ? text.indexOf(u']') + 1 : 0;
    const qsizetype opener = text.indexOf(u'(');
    const qsizetype closer = text.indexOf(u')');
    if (text.startsWith(u'[') && (nameBegin == 0 || (opener >= 0 && opener < nameBegin))) {
        item.name = text.trimmed();
        item.isBroken = true;
        return item;
    }
    item.name = text.first(opener < 0 ? text.size() : opener).sliced(nameBegin).trimmed();
    item.description = nameBegin > 0 ? text.sliced(1, nameBegin - 2) : QString();
    item.isBroken = opener >= 0 && closer < opener;
    if (opener >= 0)
        item.professions =
            text.mid(opener + 1, item.isBroken ? -1 : closer - opener - 1).split(u'|', Qt::SkipEmptyParts);
    return item;
}

QList<LevelSpawns::Item> readList(const MapFile &map, const BlockElement &list)
{
    QList<LevelSpawns::Item> items;
    const QByteArrayView written = list.content.in(map.bytes());
    qsizetype at = 0;
    for (int place = 0; const QString &piece : list.value.split(u',')) {
        while (at < written.size() && QChar::isSpace(uchar(written[at])))
            ++at;
        if (!piece.trimmed().isEmpty()) {
            items.append(readItem(piece));
            items.last().offset = list.content.begin + at;
            items.last().place = place;
        }
        at = std::max(at, written.indexOf(',', at) + 1);
        ++place;
    }
    return items;
}

QList<QPoint> readLair(const QString &text)
{
    static const QRegularExpression pair(uR"((?<![\d|])([-+]?\d{1,9})\|([-+]?\d{1,9})(?![\d|]))"_s);
    QList<QPoint> cells;
    for (const auto &match : pair.globalMatch(text))
        cells.append({match.capturedView(1).toInt(), match.capturedView(2).toInt()});
    return cells;
}

SpawnPoint readPoint(const BlockReading &reading, int index)
{
    SpawnPoint point{.isArtifact = reading.elements[index].name == u"artifact", .element = index};
    const QList<int> settings =
        point.isArtifact ? reading.elements[index].children : reading.settingsOf(index);
    const auto setting = [&](QStringView key) {
        const QList<int> found = reading.named(key, settings);
        return found.isEmpty() ? BlockElement{.content = reading.elements[index].nameRange}
                               : reading.elements[found.last()];
    };
    const BlockElement name =
        point.isArtifact ? setting(u"itemID") : reading.elements[reading.entityOf(index)];
    point.name = name.value.trimmed();
    point.nameRange = name.content;
    if (const QPoint cell(setting(u"x").value.toInt(), setting(u"y").value.toInt());
        point.isArtifact || cell.x() != 0)
        point.cell = cell;
    point.placeRange = setting(u"x").content;
    if (point.isArtifact)
        return point;
    point.radius = setting(u"spawnRadius").value.toInt();
    point.timer = setting(u"spawnTimer").value.toInt();
    point.profession = setting(u"profession").value;
    point.description = setting(u"description").value;
    point.message = setting(u"spawnMessage").value;
    point.lair = readLair(setting(u"lairCells").value);
    point.lairRange = setting(u"lairCells").content;
    return point;
}

} // namespace

Creatures Creatures::with(const Jar &legend)
{
    bool isOtherGame = false;
    for (int index = 0; index < legend.size(); ++index)
        isOtherGame = isOtherGame || legend[index].has(u"Game");
    Creatures creatures;
    if (!isOtherGame)
        addCreatures(Jar(QResource(u":/legends/dragons-spine-creatures.wrj"_s).uncompressedData()),
                     creatures);
    addCreatures(legend, creatures);
    return creatures;
}

bool Creatures::knows(const QString &name) const
{
    return names.isEmpty() || names.contains(name.trimmed().toLower()) || isBlockInteger(name);
}

bool Creatures::knowsProfession(const QString &profession) const
{
    return professions.isEmpty() || professions.contains(profession.trimmed().toLower());
}

int LevelSpawns::pointAt(QPoint cell) const
{
    auto found = std::ranges::find_if(points, [cell](const SpawnPoint &point) { return point.cell == cell; });
    if (found == points.end())
        found = std::ranges::find_if(points,
                                     [cell](const SpawnPoint &point) { return point.lair.contains(cell); });
    return found == points.end() ? -1 : int(found - points.begin());
}

bool LevelSpawns::isSpoilt(const Creatures &known) const
{
    // The game gives up on an unknown name before it comes to the parenthesis.
    return std::ranges::any_of(creatures, [&](const Item &item) {
        return item.isBroken && (item.name.startsWith(u'[') || known.knows(item.name));
    });
}

LevelSpawns spawnsOf(const MapFile &map, int z)
{
    LevelSpawns spawns;
    const AutonomyBlock *block = map.blockOf(z);
    if (!block)
        return spawns;
    spawns.fault = blockFault(map, *block).value_or(QString());
    const BlockReading reading = readBlock(map, *block);
    const auto value = [&](QStringView key) {
        const QList<int> found = reading.named(key);
        return found.isEmpty() ? QString() : reading.elements[found.last()].value.trimmed().toLower();
    };
    spawns.lowestLevel = value(u"minimumSuggestedLevel").toInt();
    spawns.highestLevel = value(u"maximumSuggestedLevel").toInt();
    spawns.intensity = value(u"spawnIntensityMod").toInt();
    spawns.isAsocial = value(u"asocial") == u"true";
    spawns.isGuardZone = value(u"guardzone") == u"true";
    spawns.allowsChaosPortal = value(u"chaosportal") != u"false";
    if (const QList<int> lists = reading.named(u"entities"); !lists.isEmpty())
        spawns.creatures = readList(map, reading.elements[lists.last()]);
    for (int index = 0; index < reading.elements.size(); ++index) {
        const QString &name = reading.elements[index].name;
        if (name == u"artifact" || (name == u"uniqueEntity" && reading.entityOf(index) >= 0))
            spawns.points.append(readPoint(reading, index));
    }
    return spawns;
}

bool canHold(const Legend &legend, Glyph glyph, bool isArtifact)
{
    return legend.isPassable(glyph) || (isArtifact && glyph.exists() && legend[glyph].is(LegendEntry::Altar));
}

qint64 spawningCells(const Level &level, const Legend &legend)
{
    using enum LegendEntry::Trait;
    if (!level.exists() || level.header().has("townlimits"))
        return 0;
    qint64 cells = 0;
    for (const auto &[glyph, count] : glyphCounts(level).asKeyValueRange())
        cells += legend[glyph].traits.testAnyFlags({Blocks, Town, Door, Fall, NoSpawn}) ? 0 : count;
    return cells;
}

qint64 population(qint64 cells, int intensity)
{
    return cells / std::max<qint64>(qint64(7) - intensity, 1);
}

QList<Inhabitant> inhabitantsOf(const MapFile &map, const Creatures &known)
{
    QList<Inhabitant> found;
    for (const AutonomyBlock &block : map.blocks()) {
        const LevelSpawns spawns = spawnsOf(map, block.z);
        if (!map.level(block.z).exists() || !spawns.fault.isEmpty() || spawns.isSpoilt(known))
            continue;
        QStringList listed;
        for (const LevelSpawns::Item &item : spawns.creatures) {
            const QString name = item.name.toLower();
            if (known.knows(name) && !listed.contains(name))
                found.append({listed.emplace_back(name), block.z, item.offset});
        }
        for (const SpawnPoint &point : spawns.points) {
            if (!point.isArtifact && known.knows(point.name))
                found.append({point.name.toLower(), block.z, point.nameRange.begin, true, point.cell});
        }
    }
    std::ranges::stable_sort(found, {}, &Inhabitant::offset);
    return found;
}

} // namespace wj
