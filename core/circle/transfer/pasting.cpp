#include "core/circle/transfer/pasting.h"

#include "core/circle/edits/records.h"
#include "core/circle/edits/resets.h"
#include "core/circle/edits/shelving.h"
#include "core/circle/files/mentions.h"
#include "core/circle/files/prose.h"
#include "core/circle/transfer/clip_text.h"
#include "core/circle/transfer/legend.h"
#include "core/circle/world/boot.h"
#include "core/circle/world/learning.h"
#include "core/text/lists.h"
#include "core/world/rooms.h"

#include <map>

namespace wj::circle {

namespace {

/// Whether it names its room for a reason. The others add to the one before.
bool startsFamily(const Record &reset)
{
    return reset.find(reset::room) && (!reset.find(reset::attach) || reset.number(reset::attach) == ToRoom);
}

QString lineOf(const Record &reset)
{
    return toText(reset.heading().in(reset.bytes())).simplified();
}

/// A limit counts copies across the world, so the new ones would take the old ones' places, or never load.
QStringList raiseLimits(Draft &draft, const QList<RecordId> &resets)
{
    if (resets.isEmpty())
        return {};
    const World world = draft.world();
    const QSet<RecordId> isNew(resets.begin(), resets.end());
    QHash<RecordAddress, int> added;
    for (const RecordId id : resets)
        ++added[bootOf(world)[world.locate(id)].thing];
    Patches patches(world);
    QStringList names;
    for (const auto &[thing, count] : added.asKeyValueRange()) {
        const QList<RecordAddress> loads = bootOf(world).loadsOf(thing);
        const int total = int(loads.size());
        for (const RecordAddress load : loads) {
            const Cell &limit = *recordAt(world, load).find(reset::limit);
            if (total == count || limit.value <= 0 || limit.value >= total)
                continue;
            const int wanted =
                isNew.contains(world.idOf(load)) ? total : std::min(limit.value + count, total);
            patches.replace(load.document, limit.range(), QByteArray::number(wanted));
            names.append(titleOf(world, thing));
        }
    }
    draft.apply(patches.edit());
    names.sort();
    if (names.isEmpty())
        return {};
    return {Tr::tr("The limits of these rise wherever they load, so that the copies load too: %1.")
                .arg(someOf(names))};
}

class Paster
{
public:
    Paster(const World &world, const QList<ClipSection> &sections, const QString &origin, RecordAddress near,
           const ZoneShift *shift)
        : m_world(world), m_zone(near.document), m_range(rangeAround(world, near.document)),
          m_room(transfer::holderNear(world, near, RecordKind::Mobile)), m_isTyped(origin.isEmpty()),
          m_isForeign(!origin.isEmpty() && world.find(origin) < 0), m_shift(shift)
    {
        QList<Record> resets;
        for (const auto &[file, isSpare] : sections) {
            for (int index = 0; index < file.size(); ++index) {
                const Record record = file[index];
                if (record.kind() == Kind::Reset)
                    resets.append(record);
                else if (isSpare)
                    m_spares.insert({{record.kind(), record.vnum()}, record});
                else if (record.kind() != Kind::Zone)
                    take(record);
            }
        }
        m_chosen = m_records.size();
        takeResets(resets);
        for (const Record &reset : std::as_const(m_resets))
            takeSparesOf(reset);
        for (qsizetype next = 0; next < m_records.size();)
            takeSparesOf(Record(m_records[next++]));
    }

    Result<transfer::Plan> plan()
    {
        if (const Result<void> numbered = chooseAllVnums(); !numbered)
            return refuse(numbered.error());
        Draft draft(m_world);
        const QList<RecordId> ids = shelveAll(draft);
        addResets(draft);
        loadTheRest(draft);
        return draft.result().transform([&](const Edit &edit) {
            transfer::Plan made{edit, {}, m_notes};
            for (qsizetype count = 0; count < ids.size(); ++count)
                made.arrivals.append({ids[count], QString::number(m_records[count].writtenVnum()),
                                      outlineOf(draft.world(), draft.world().locate(ids[count])),
                                      count < m_chosen});
            return made;
        });
    }

private:
    using Key = std::pair<Kind, int>;

    void take(const Record &record)
    {
        m_places.insert({{record.kind(), record.vnum()}, m_records.size()});
        m_records.append(record);
    }

    /// Whether it loads a copied thing where the original does, so that it needs another room.
    bool isHomeless(const Record &reset) const
    {
        const auto isPasted = [&](const Column &column) {
            return m_places.contains({column.target, reset.vnum(column)});
        };
        return !m_isTyped && reset.find(reset::room) && !isPasted(reset::room)
               && (m_isForeign || m_shift || !startsFamily(reset) || isPasted(reset::mob)
                   || isPasted(reset::object));
    }

    void takeResets(const QList<Record> &resets)
    {
        bool isLeftOut = false;
        for (const Record &reset : resets) {
            if (startsFamily(reset))
                isLeftOut = isHomeless(reset) && !m_room.isValid();
            if (!isLeftOut)
                m_resets.append(reset);
            else if (m_shift)
                m_notes.append(Tr::tr("This reset is left out, as it acts on no room of the zone: %1")
                                   .arg(lineOf(reset)));
            else if (reset.letter() == 'M' || reset.letter() == 'O')
                m_notes.append(
                    Tr::tr("The copy of %1 loads nowhere and holds nothing yet. Paste it into a room to "
                           "bring what it holds.")
                        .arg(reset.letter() == 'M' ? mention(Kind::Mob, reset.vnum(reset::mob))
                                                   : mention(Kind::Object, reset.vnum(reset::object))));
        }
    }

    /// In another world, a vnum means the same record only if that has the same name.
    void takeSparesOf(const Record &record)
    {
        for (const Cell &cell : cellsAndMentions(record)) {
            const Key key(cell.column->target, vnumIn(cell));
            const auto spare = cell.column->type == Column::Vnum ? m_spares.find(key) : m_spares.end();
            if (spare == m_spares.end() || m_places.contains(key))
                continue;
            const RecordAddress known = catalogOf(m_world).find(key.first, key.second);
            if (!known.isValid()
                || ((m_isForeign || m_isTyped) && recordAt(m_world, known).name() != spare->second.name()))
                take(spare->second);
        }
    }

    std::optional<int> shifted(int vnum) const
    {
        return m_shift && m_shift->from.contains(vnum) ? std::optional((*m_shift)(vnum)) : std::nullopt;
    }

    Result<void> chooseAllVnums()
    {
        m_vnums.resize(m_records.size(), -1);
        for (const Kind kind : fileKinds) {
            if (!std::ranges::contains(m_records, kind, &Record::kind))
                continue;
            QList<int> vacant = vacantVnums(m_world, m_range, kind);
            QList<qsizetype> clashing;
            for (qsizetype count = 0; count < m_records.size(); ++count) {
                const int vnum = shifted(m_records[count].vnum()).value_or(m_records[count].vnum());
                if (m_records[count].kind() != kind)
                    continue;
                // Typed text may well supply the very record that the zone lacks.
                const bool isAwaited = m_isTyped && vnum > 0 && m_range.contains(vnum)
                                       && m_places[{kind, vnum}] == count
                                       && !catalogOf(m_world).find(kind, vnum).isValid();
                if (vacant.removeOne(vnum) || isAwaited || shifted(m_records[count].vnum()))
                    m_vnums[count] = vnum;
                else
                    clashing.append(count);
            }
            const Result<QList<int>> vnums = chooseVnums(vacant, clashing.size(), m_range, kind);
            if (!vnums)
                return refuse(vnums.error());
            for (qsizetype count = 0; count < clashing.size(); ++count)
                m_vnums[clashing[count]] = (*vnums)[count];
        }
        return {};
    }

    /// What a cell that names another record is to say.
    std::optional<int> namedBy(const Record &record, const Cell &cell)
    {
        const Key key(cell.column->target, vnumIn(cell));
        if (cell.column->type != Column::Vnum || key.second < 0)
            return std::nullopt;
        if (const auto pasted = m_places.find(key); pasted != m_places.end())
            return m_vnums[pasted->second];
        if (record.kind() == Kind::Reset && cell.column == &reset::room && isHomeless(record))
            return m_room.isValid() && (startsFamily(record) || m_lastRoom < 0)
                       ? recordAt(m_world, m_room).vnum()
                       : m_lastRoom;
        const bool isKnown = m_spares.contains(key)
                             || (!m_isForeign && catalogOf(m_world).find(key.first, key.second).isValid());
        if (isKnown || (record.kind() == Kind::Reset && !m_shift) || !catalogOf(m_world).isWhole())
            return std::nullopt;
        const bool isExit = cell.column == &way::to;
        const QString title =
            record.kind() == Kind::Reset
                ? lineOf(record)
                : (QString::number(record.vnum()) + u' ' + withoutColour(record.name())).trimmed();
        m_notes.append((isExit ? Tr::tr("%1: the exit to %2 cannot lead there, and becomes a stub.")
                               : Tr::tr("%1 names %2, which does not come along."))
                           .arg(title, mention(key.first, key.second)));
        // In a zone it must not come to mean a stranger. In a list or a script, -1 is not none.
        const bool isCleared = m_shift && record.kind() != Kind::Shop && record.kind() != Kind::Trigger;
        return isExit || isCleared ? std::optional(-1) : shifted(key.second);
    }

    QList<RecordId> shelveAll(Draft &draft)
    {
        QList<RecordId> ids(m_records.size());
        for (const Kind kind : fileKinds) {
            QList<Newcomer> newcomers;
            QList<qsizetype> places;
            for (qsizetype count = 0; count < m_records.size(); ++count) {
                const Record record = m_records[count];
                if (record.kind() != kind)
                    continue;
                places.append(count);
                newcomers.append(
                    {m_vnums[count], withNumbers(record, [&](const Cell &cell) -> std::optional<int> {
                         if (cell.column == &room::zoneNumber)
                             return m_range.number;
                         return cell.column == &column::own ? m_vnums[count] : namedBy(record, cell);
                     })});
            }
            if (newcomers.isEmpty())
                continue;
            const Result<DocumentId> file = shelfFor(m_world, m_zone, kind);
            if (!file)
                draft.apply(refuse(file.error()));
            for (qsizetype count = 0;
                 const RecordId id : file ? shelve(draft, *file, newcomers) : QList<RecordId>())
                ids[places[count++]] = id;
        }
        return ids;
    }

    void addResets(Draft &draft)
    {
        const Result<DocumentId> zone = shelfFor(m_world, m_zone, Kind::Zone);
        if (m_resets.isEmpty())
            return;
        if (!zone)
            return draft.apply(refuse(zone.error()));
        QList<Newcomer> lines;
        for (const Record &reset : std::as_const(m_resets)) {
            const QByteArray comments = m_shift ? commentsAbove(reset) : QByteArray();
            lines.append({-1, comments + withNumbers(reset, [&](const Cell &cell) -> std::optional<int> {
                                  // The first would be chained to whatever ends the zone.
                                  if (cell.column == &reset::chained && lines.isEmpty()
                                      && startsFamily(reset))
                                      return 0;
                                  const std::optional<int> vnum = namedBy(reset, cell);
                                  if (cell.column == &reset::room && startsFamily(reset))
                                      m_lastRoom = vnum.value_or(cell.value);
                                  return vnum;
                              })});
        }
        m_notes += raiseLimits(draft, appendResets(draft, *zone, lines));
    }

    /// Has the mobiles and objects that came without a reset load in the selected room.
    void loadTheRest(Draft &draft) const
    {
        if (!m_room.isValid() || draft.isRefused() || m_range.file < 0)
            return;
        const World world = draft.world();
        const RecordAddress room = world.locate(m_world.idOf(m_room));
        Patches patches(world);
        for (qsizetype count = 0; count < m_chosen; ++count) {
            const Kind kind = m_records[count].kind();
            if ((kind != Kind::Mob && kind != Kind::Object)
                || !bootOf(world).loadsOf(catalogOf(world).find(kind, m_vnums[count])).isEmpty())
                continue;
            const Command load{kind == Kind::Mob ? 'M' : 'O',
                               {m_vnums[count], 1, recordAt(world, room).vnum()}};
            for (const Patch &patch : appendReset(world, room, load).value_or(Edit()))
                patches.add(patch.document, patch.splices);
        }
        draft.apply(patches.edit());
    }

    const World &m_world;
    DocumentId m_zone;
    ZoneRange m_range;
    RecordAddress m_room;
    bool m_isTyped;
    bool m_isForeign;
    const ZoneShift *m_shift;

    QList<Record> m_records; ///< those chosen, and then the spares that are needed
    qsizetype m_chosen = 0;
    QList<int> m_vnums;
    std::map<Key, qsizetype> m_places; ///< in both of those lists
    std::map<Key, Record> m_spares;
    QList<Record> m_resets;
    int m_lastRoom = -1;
    QStringList m_notes;
};

Result<QByteArray> inEncodingOf(const World &world, const transfer::Clip &clip)
{
    if (world.find(clip.origin) >= 0)
        return clip.text;
    if (clip.text.isValidUtf8())
        return grammarOf(world)->encode(toText(clip.text));
    if (grammarOf(world)->hasEncoding() || !catalogOf(world).habits().otherEncoded().isEmpty())
        return clip.text;
    return refuse(Tr::tr(
        "These records are not in UTF-8, so this world would mix two encodings. Convert their file first."));
}

} // namespace

Result<transfer::Plan> pasteRecords(const World &world, const transfer::Clip &clip, RecordAddress near,
                                    const ZoneShift *shift)
{
    return inEncodingOf(world, clip)
        .and_then(
            [&](const QByteArray &text) { return readAsMeant(world, {text, clip.origin, clip.legend}); })
        .and_then([&](const QList<ClipSection> &sections) {
            return Paster(world, sections, clip.origin, near, shift).plan();
        });
}

} // namespace wj::circle
