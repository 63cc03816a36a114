#include "core/changes/merge/whereabouts.h"

#include "core/changes/maps/alignment.h"
#include "core/changes/maps/match_levels.h"
#include "core/changes/matching.h"
#include "core/map/shapes.h"
#include "core/text/diff.h"
#include "core/world/game.h"
#include "core/world/written_field.h"

namespace wj::changes {
namespace {

QString fieldTextIn(const World &world, RecordAddress record, const QString &name)
{
    const RecordFile &file = world[record.document].records();
    for (const WrittenField &field :
         world.gameOf(record.document).writtenFields(world, file, record.record)) {
        for (const WrittenField &one : QList{field} + field.parts) {
            if (one.name.compare(name, Qt::CaseInsensitive) == 0)
                return one.text;
        }
    }
    return file.text(record.record, name);
}

/// Records that no matching knows, such as resets, are found by their bytes.
RecordAddress partnerIn(const Matching &matching, RecordAddress then)
{
    const Document &was = matching.before()[then.document];
    if (!was.records().key(then.record).isEmpty() && matching.follows(then.document) && was.isZone())
        return matching.partnerOf(then);
    const DocumentId id = matching.after().find(was.path());
    if (id < 0)
        return {};
    const Document &now = matching.after()[id];
    const qsizetype begin = was.records().range(then.record).begin;
    return {id, now.records().indexAt(offsetAfter(diffLines(was.bytes(), now.bytes()), begin))};
}

void followRecord(OpenClash &open, const Matching &matching)
{
    const World &merged = matching.before();
    const World &world = matching.after();
    Clash &clash = open.clash;
    const RecordAddress then{merged.find(clash.path), clash.record};
    const RecordAddress now = partnerIn(matching, then);
    clash.record = now.record;
    if (!now.isValid())
        return;
    const RecordFile &file = world[now.document].records();
    clash.path = world[now.document].path();
    if (file.key(now.record) != merged[then.document].records().key(then.record))
        clash.title = file.label(now.record);
    if (clash.subject != Clash::Field)
        return;
    const QString text = fieldTextIn(world, now, clash.field);
    open.isEdited = text != fieldTextIn(merged, then, clash.field);
    if (open.isEdited)
        clash.texts.ours = text;
}

/// Where the levels and cells of one version of a map are in a later one.
class MapFollower
{
public:
    MapFollower(MapFile was, MapFile now)
        : m_was(std::move(was)), m_now(std::move(now)), m_heights(maps::matchLevels(m_was, m_now))
    {
    }

    void follow(OpenClash &open)
    {
        Clash &clash = open.clash;
        const int z = *clash.z;
        const Cells cells = std::exchange(clash.cells, {});
        clash.z = m_heights.contains(z) ? std::optional(m_heights[z]) : std::nullopt;
        if (!clash.z)
            return;
        const Level was = m_was.level(z);
        const Level now = m_now.level(*clash.z);
        if (!m_alignments.contains(z))
            m_alignments.insert(z, maps::align(was, now));
        const maps::Alignment &alignment = m_alignments[z];
        cells.forEach([&](QPoint cell, Glyph glyph) {
            clash.cells.set(alignment.placeOf(cell), glyph);
            open.isEdited = open.isEdited || was.at(cell) != now.at(alignment.placeOf(cell));
        });
        if (open.isEdited)
            clash.texts.ours = cellsIn(now, maps::pictureBoxOf(clash.cells) & now.bounds()).toText();
    }

private:
    MapFile m_was;
    MapFile m_now;
    QMap<int, int> m_heights;
    QHash<int, maps::Alignment> m_alignments;
};

} // namespace

QList<OpenClash> openClashes(const World &world, const QList<Unsettled> &merges)
{
    QList<OpenClash> all;
    for (const Unsettled &one : merges) {
        const World &merged = one.merged.world;
        std::optional<Matching> matching;
        std::map<QString, MapFollower> followers;
        for (const Clash &clash : one.merged.clashes) {
            OpenClash &open = all.emplace_back(ClashKey{one.name, clash.id}, clash, one.other);
            if (isSameState(stateAt(merged, clash.path), stateAt(world, clash.path)))
                continue;
            if (clash.record >= 0)
                followRecord(open, matching ? *matching : matching.emplace(merged, world));
            const DocumentId was = merged.find(clash.path);
            if (const DocumentId now = world.find(clash.path); clash.z && was >= 0 && now >= 0)
                followers.try_emplace(clash.path, merged[was].map(), world[now].map())
                    .first->second.follow(open);
        }
    }
    return all;
}

Edit keepingIds(const World &world, Edit edit)
{
    World after = world;
    if (after.apply(edit).effect == Effect::Text)
        return edit;
    QHash<DocumentId, Patch *> lastPatches;
    for (Patch &patch : edit)
        lastPatches.insert(patch.document, &patch);
    const Matching matching(world, after);
    // All are named, or a stranger would get the id of the record whose key or place it took.
    for (const Candidate &fresh : matching.newRecords()) {
        const RecordAddress origin = matching.originOf(fresh.address);
        const RecordId id = world.idOf(origin);
        const bool isSame = !matching.isDoubtful(origin) || id == after.idOf(fresh.address);
        if (Patch *patch = lastPatches.value(fresh.address.document))
            patch->ids.append({fresh.address.record, isSame ? id : RecordId::None});
    }
    return edit;
}

} // namespace wj::changes
