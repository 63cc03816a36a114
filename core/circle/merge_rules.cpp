#include "core/circle/merge_rules.h"

#include "core/changes/versions.h"
#include "core/circle/edits/indexes.h"
#include "core/circle/edits/patches.h"
#include "core/circle/edits/records.h"
#include "core/circle/edits/shelving.h"
#include "core/circle/merge_pieces.h"
#include "core/circle/world/fit.h"
#include "core/text/merge.h"

namespace wj::circle {
namespace {

using changes::hashOfWords;
using changes::Link;

/// Flags go by their bits, which the server's own editor spells its own way.
size_t hashOfValue(const Record &record, const Cell &cell)
{
    if (cell.column->type == Column::Flags)
        return qHash(Values(record.bytes(), {&cell, 1}).flags(*cell.column));
    return hashOfWords(cell.range().in(record.bytes()));
}

/// Gathers the links that are written in some files or that lead into them.
class LinkFinder
{
public:
    LinkFinder(const World &world, const QSet<DocumentId> &files)
        : m_catalog(catalogOf(world)), m_files(files)
    {
        for (const DocumentId id : m_catalog.allFiles()) {
            const WorldFile &file = fileOf(world, id);
            m_isWanted = files.contains(id);
            m_room = m_mobile = {};
            for (int index = 0; index < file.size(); ++index) {
                if (const Record record = file[index]; record.kind() == Kind::Reset)
                    addReset(record);
                else
                    addRecord(record, {id, index});
            }
        }
    }

    const QList<Link> &links() const { return m_links; }

private:
    RecordAddress targetOf(const Cell *cell) const
    {
        return cell ? m_catalog.find(cell->column->target, vnumIn(*cell)) : RecordAddress();
    }

    void add(RecordAddress from, RecordAddress to, size_t label, size_t detail = 0)
    {
        if (from.isValid() && to.isValid()
            && (m_isWanted || m_files.contains(from.document) || m_files.contains(to.document)))
            m_links.append({from, to, label, detail});
    }

    void addRecord(const Record &record, RecordAddress from)
    {
        for (const Block &block : record.blocks()) {
            for (const Cell &cell : record.cellsIn(block)) {
                if (cell.column->type != Column::Vnum)
                    continue;
                const Values exit = record.in(block);
                const size_t door =
                    cell.column != &way::to
                        ? 0
                        : qHashMulti(0, exit.number(way::door), hashOfWords(exit.written(way::view)),
                                     hashOfWords(exit.written(way::doorWords)));
                add(from, targetOf(&cell), qHashMulti(0, cell.column, block.number), door);
            }
        }
    }

    /// A reset has no key, so it counts as links from its room, and from the mobile that it equips.
    void addReset(const Record &reset)
    {
        if (const Cell *room = reset.find(reset::room))
            m_room = targetOf(room);
        if (reset.letter() == 'M')
            m_mobile = targetOf(reset.find(reset::mob));
        if (reset.letter() == 'D')
            add(m_room, m_room, qHashMulti(0, 'D', reset.number(reset::direction)),
                reset.number(reset::state));
        if (reset.letter() == 'G' || reset.letter() == 'E')
            add(m_mobile, targetOf(reset.find(reset::object)), 'G');
        for (const Column *column : {&reset::mob, &reset::object, &reset::script})
            add(m_room, targetOf(reset.find(*column)), ::qHash(column));
    }

    const Catalog &m_catalog;
    const QSet<DocumentId> &m_files;
    bool m_isWanted = false;
    RecordAddress m_room;
    RecordAddress m_mobile;
    QList<Link> m_links;
};

/// A mobile or an object, by its column in a reset and its vnum.
using Thing = std::pair<const Column *, int>;
using Counts = QHash<Thing, int>;

template <typename Visit>
void forEachLoad(const World &world, Visit visit)
{
    for (const DocumentId id : catalogOf(world).files(Kind::Zone)) {
        const WorldFile &file = fileOf(world, id);
        for (int index = 1; index < file.size(); ++index) {
            if (const Cell *thing = thingLoadedBy(file[index]))
                visit(id, Thing{thing->column, thing->value}, *file[index].find(reset::limit));
        }
    }
}

Counts loadsIn(const World &world)
{
    Counts counts;
    forEachLoad(world, [&](DocumentId, Thing thing, const Cell &) { ++counts[thing]; });
    return counts;
}

/// For each thing, the limits that allow fewer copies than load. Each is given as its shortfall, in order.
QHash<Thing, QList<int>> shortfallsIn(const World &world, const Counts &loads)
{
    QHash<Thing, QList<int>> shortfalls;
    forEachLoad(world, [&](DocumentId, Thing thing, const Cell &limit) {
        if (limit.value > 0 && limit.value < loads[thing])
            shortfalls[thing].append(loads[thing] - limit.value);
    });
    for (QList<int> &list : shortfalls)
        std::ranges::sort(list);
    return shortfalls;
}

/// The limits that are as `from` says become as `to` says. The short limits of `rising` rise by as much.
World withLimits(World world, const Counts &from, const Counts &to, const QSet<Thing> &rising = {})
{
    Patches patches(world);
    forEachLoad(world, [&](DocumentId file, Thing thing, const Cell &limit) {
        if (!to.contains(thing) || !from.contains(thing) || from[thing] == to[thing])
            return;
        if (limit.value == from[thing]
            || (rising.contains(thing) && limit.value > 0 && limit.value < from[thing]))
            patches.replace(file, limit.range(), QByteArray::number(limit.value + to[thing] - from[thing]));
    });
    world.apply(patches.edit());
    return world;
}

/// An `R` clears a room of a container before it loads afresh. If one side added those while the other took
/// a container away, this drops the ones that have nothing left to clear.
World withoutSpareSweeps(World merged, const Versions<World> &worlds)
{
    using Spares = QHash<std::pair<int, int>, int>;
    const auto spotOf = [](const Record &reset) {
        return std::pair(reset.vnum(reset::room), reset.vnum(reset::object));
    };
    const auto sparesIn = [&](const World &world, const QString &path) {
        Spares spares;
        const WorldFile *file =
            changes::stateAt(world, path) ? asWorldFile(world[world.find(path)]) : nullptr;
        for (int index = 1; file && index < file->size(); ++index) {
            if (const Record reset = (*file)[index]; reset.letter() == 'R' || reset.letter() == 'O')
                spares[spotOf(reset)] += reset.letter() == 'R' ? 1 : -1;
        }
        return spares;
    };
    Patches patches(merged);
    for (const DocumentId id : catalogOf(merged).files(Kind::Zone)) {
        const QString &path = merged[id].path();
        if (worlds.mapped([&](const World &world) { return changes::stateAt(world, path); }).agreed())
            continue;
        const auto [base, ours, theirs] =
            worlds.mapped([&](const World &world) { return sparesIn(world, path); });
        Spares spares = sparesIn(merged, path);
        const WorldFile &file = fileOf(merged, id);
        for (int index = 1; index + 1 < file.size(); ++index) {
            if (file[index].letter() != 'R' || file[index + 1].number(reset::chained) != 0)
                continue;
            const auto spot = spotOf(file[index]);
            if (spares[spot]-- > std::max({0, base[spot], ours[spot], theirs[spot]}))
                patches.remove(id, file.range(index));
        }
    }
    merged.apply(patches.edit());
    return merged;
}

/// The vnums of the records that do not fit a world's dialect, in order.
QList<int> misfitsIn(const World &world, const Document &document)
{
    const WorldFile *file = asWorldFile(document);
    QList<int> vnums;
    for (int index = 0; file && index < file->size(); ++index) {
        if (misfitOf(catalogOf(world).habits(), *file, index))
            vnums.append((*file)[index].writtenVnum());
    }
    std::ranges::sort(vnums);
    return vnums;
}

class MergeRules : public changes::Rules
{
public:
    bool isUnderstood(const Document &document) const override
    {
        const WorldFile *file = asWorldFile(document);
        return file && Rules::isUnderstood(document)
               && (document.bytes().isEmpty() || std::ranges::none_of(file->reading().slips, &Slip::garbles));
    }

    bool readsBack(const Versions<World> &worlds, const QString &path,
                   const QByteArray &merged) const override
    {
        const auto misfitsBy = [&](const World &side) {
            return misfitsIn(side, side.read(path, side[side.find(path)].role(), merged));
        };
        if (misfitsBy(worlds.ours).isEmpty())
            return true;
        // Either side may have changed how the game writes its files.
        std::array sides{worlds.ours, worlds.theirs};
        QList<int> known;
        for (World &side : sides) {
            side.followGrammar();
            known += misfitsIn(side, side[side.find(path)]);
        }
        std::ranges::sort(known);
        return std::ranges::any_of(
            sides, [&](const World &side) { return std::ranges::includes(known, misfitsBy(side)); });
    }

    changes::Piece cut(const World &world, const Document &file) const override
    {
        return cutFile(world, *asWorldFile(file));
    }

    changes::Portrait portraitOf(const World &world, RecordAddress address) const override
    {
        const Record record = recordAt(world, address);
        changes::Portrait portrait;
        for (const Block &block : record.blocks()) {
            // An exit that leads somewhere is a link, which comes and goes with the room beyond.
            if (block.part == Part::Exit && record.in(block).vnum(way::to) >= 0)
                continue;
            for (const Cell &cell : record.cellsIn(block)) {
                const Column *column = cell.column;
                if (column == &column::name || column == &column::shortName)
                    portrait.name = hashOfValue(record, cell);
                else if (column == &column::description || column == &script::commands
                         || column == &object::longName)
                    portrait.prose = cell.range().in(record.bytes());
                else if (column != &column::own && column != &room::zoneNumber && column->type != Column::Vnum
                         && cell.end > cell.begin)
                    portrait.traits.append(qHashMulti(0, column, block.number, hashOfValue(record, cell)));
            }
        }
        return portrait;
    }

    QList<Link> links(const World &world, const QSet<DocumentId> &files) const override
    {
        return LinkFinder(world, files).links();
    }

    QList<changes::Mention> outwardMentions(const World &world, DocumentId file) const override
    {
        QList<changes::Mention> mentions;
        for (const Kind kind : {Kind::Room, Kind::Mob, Kind::Object, Kind::Trigger, Kind::Quest}) {
            const auto isElsewhere = [&](int vnum) {
                return vnum >= 0 && !catalogOf(world).find(kind, vnum).isValid();
            };
            for (const Use &use : usesOf(world, kind, isElsewhere)) {
                // It goes by the vnums beside it, so that a changed limit makes no new use.
                QString beside = QString::number(use.block->number);
                const Record record = recordAt(world, use.from);
                for (const Cell &cell : record.cellsIn(*use.block)) {
                    if (cell.column->type == Column::Vnum)
                        beside += u' ' + QString::number(cell.value);
                }
                if (use.from.document == file)
                    mentions.append({mention(kind, vnumIn(*use.cell)), int(kind), beside});
            }
        }
        return mentions;
    }

    QString familyOf(const Document &file) const override { return folderOf(asWorldFile(file)->kind()); }
    QString scopeOf(const Document &file) const override { return familyOf(file); }

    QStringList spareKeys(const World &world, DocumentId file, const QStringList &models,
                          const QSet<QString> &taken) const override
    {
        QList<int> vacant = vacantVnums(world, rangeAround(world, file), fileOf(world, file).kind());
        vacant.removeIf([&](int vnum) { return taken.contains(QString::number(vnum)); });
        QStringList spare;
        for (const QString &model : models.first(std::min(models.size(), vacant.size()))) {
            const qsizetype next = std::ranges::upper_bound(vacant, model.toInt()) - vacant.begin();
            spare.append(QString::number(vacant.takeAt(next % vacant.size())));
        }
        return spare;
    }

    Edit enlist(const World &world, DocumentId file) const override { return listFile(world, file); }

    /// A limit that allows exactly the copies that load goes on doing so, whoever adds or removes them. So
    /// each version first gets the limit that is expected, and no side seems to have changed it.
    World mergeWith(const Versions<World> &worlds,
                    const std::function<World(const Versions<World> &)> &mergeFiles) const override
    {
        const Versions<Counts> loads = worlds.mapped(loadsIn);
        Counts expected;
        QSet<Thing> rising;
        for (const Thing &thing : loads.ours.keys() + loads.theirs.keys()) {
            const auto [base, ours, theirs] =
                loads.mapped([&](const Counts &counts) { return counts.value(thing); });
            if (ours != base || theirs != base)
                expected.insert(thing, std::max(ours + theirs - base, 1));
            if (ours > base && theirs > base)
                rising.insert(thing);
        }
        if (expected.isEmpty())
            return mergeFiles(worlds);
        if (!rising.isEmpty()) {
            // Pasting raises a short limit by the loads that it adds, which leaves it just as short.
            const auto base = shortfallsIn(worlds.base, loads.base);
            const auto ours = shortfallsIn(worlds.ours, loads.ours);
            const auto theirs = shortfallsIn(worlds.theirs, loads.theirs);
            rising.removeIf(
                [&](Thing thing) { return ours[thing] != base[thing] || theirs[thing] != base[thing]; });
        }
        const World merged = mergeFiles({withLimits(worlds.base, loads.base, expected, rising),
                                         withLimits(worlds.ours, loads.ours, expected, rising),
                                         withLimits(worlds.theirs, loads.theirs, expected, rising)});
        return withoutSpareSweeps(withLimits(merged, expected, loadsIn(merged)), worlds);
    }
};

} // namespace

const changes::Rules &mergeRules()
{
    static const MergeRules rules;
    return rules;
}

} // namespace wj::circle
