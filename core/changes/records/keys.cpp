#include "core/changes/records/carrying.h"
#include "core/changes/records/identities.h"
#include "core/changes/versions.h"
#include "core/text/lists.h"
#include "core/world/rooms.h"

namespace wj::changes {
namespace {

/// One record in each version that still has it, and the key that it is to have.
struct Holder
{
    Versions<RecordId> ids{};
    QString key;
};

/// A key, in the one spelling that compares equal, after its scope.
using Claim = std::pair<QString, QString>;

/// Finds the records that both sides added, as when each took in the same work. They have one key, say much
/// the same, and one has no link that the other lacks.
class SharedAdditions
{
public:
    explicit SharedAdditions(const Matchings &matchings) : m_matchings(matchings)
    {
        QHash<size_t, const Candidate *> theirs;
        for (const Candidate &fresh : matchings.theirs.newRecords()) {
            if (!matchings.theirs.originOf(fresh.address).isValid())
                theirs.insert(fresh.place, &fresh);
        }
        for (const Candidate &ours : matchings.ours.newRecords()) {
            const Candidate *like = theirs.value(ours.place);
            if (like && !matchings.ours.originOf(ours.address).isValid()
                && like->portrait.name == ours.portrait.name && likenessOf(ours, *like) >= 0.7)
                m_pairs.insert(like->address, ours.address);
            if (like && like->content == ours.content
                && outlineOf(matchings.ours.after(), ours.address).kind == RecordKind::Template) {
                m_equalTemplates[Side::Ours].insert(ours.address);
                m_equalTemplates[Side::Theirs].insert(like->address);
            }
        }
        // Parting two may part their neighbours.
        for (qsizetype size = -1; size != m_pairs.size() && !m_pairs.isEmpty();) {
            size = m_pairs.size();
            const auto ourLinks = linksOf(Side::Ours);
            const auto theirLinks = linksOf(Side::Theirs);
            m_pairs.removeIf([&](const auto &pair) {
                const QSet<size_t> a = ourLinks.value(pair.value());
                const QSet<size_t> b = theirLinks.value(pair.key());
                return a.isEmpty() != b.isEmpty() || !(a.contains(b) || b.contains(a));
            });
        }
    }

    /// Not valid if it is theirs alone.
    RecordAddress oursFor(RecordAddress theirs) const { return m_pairs.value(theirs); }

private:
    QHash<RecordAddress, QSet<size_t>> linksOf(Side side) const
    {
        const Matching &matching = m_matchings.of(side);
        const auto nameOf = [&](RecordAddress record) {
            if (const RecordAddress origin = matching.originOf(record); origin.isValid())
                return qHashMulti(0, origin);
            const bool isOurs = side == Side::Ours || m_pairs.contains(record);
            return qHashMulti(isOurs ? 1 : 2, side == Side::Ours ? record : m_pairs.value(record, record));
        };
        QHash<RecordAddress, QSet<size_t>> links;
        for (const Link &link : matching.newLinks()) {
            links[link.from].insert(qHashMulti(0, link.label, nameOf(link.to)));
            if (!m_equalTemplates[side].contains(link.to))
                links[link.to].insert(qHashMulti(1, link.label, nameOf(link.from)));
        }
        return links;
    }

    const Matchings &m_matchings;
    QHash<RecordAddress, RecordAddress> m_pairs;
    QMap<Side, QSet<RecordAddress>> m_equalTemplates; ///< one serves the heirs of both sides
};

class KeyGiver
{
public:
    KeyGiver(Versions<World> &worlds, Arbiter &arbiter) : m_worlds(worlds), m_arbiter(arbiter) {}

    void gather(const Matchings &matchings, const QHash<RecordId, QString> &wanted)
    {
        const World &ours = matchings.ours.after();
        const World &theirs = matchings.theirs.after();
        for (const RecordAddress old : matchings.records()) {
            const RecordId id = matchings.base().idOf(old);
            add({id, ours.idOf(matchings.ours.partnerOf(old)), theirs.idOf(matchings.theirs.partnerOf(old))},
                wanted.value(id));
        }
        const SharedAdditions shared(matchings);
        QHash<RecordAddress, RecordId> alsoTheirs;
        for (const Candidate &fresh : matchings.theirs.newRecords()) {
            if (const RecordAddress same = shared.oursFor(fresh.address); same.isValid())
                alsoTheirs.insert(same, theirs.idOf(fresh.address));
            else if (!matchings.theirs.originOf(fresh.address).isValid() && !isHeader(theirs, fresh.address))
                add({.theirs = theirs.idOf(fresh.address)});
        }
        for (const Candidate &fresh : matchings.ours.newRecords()) {
            if (!matchings.ours.originOf(fresh.address).isValid() && !isHeader(ours, fresh.address))
                add({.ours = ours.idOf(fresh.address), .theirs = alsoTheirs.value(fresh.address)});
        }
    }

    void renumberRivals()
    {
        QHash<Claim, const Holder *> ourClaims;
        for (const Holder &holder : std::as_const(m_holders)) {
            if (hasItsKey(m_worlds.ours, holder.ids.ours, holder.key))
                ourClaims.insert(claimOf(holder), &holder);
        }
        QMap<DocumentId, QList<Holder *>> rivals;
        for (Holder &holder : m_holders) {
            const Holder *rival = ourClaims.value(claimOf(holder));
            // Two that share a key on one side are that side's own affair.
            if (rival && !hasItsKey(m_worlds.ours, holder.ids.ours, holder.key)
                && !(hasItsKey(m_worlds.theirs, rival->ids.theirs, holder.key)
                     && hasItsKey(m_worlds.theirs, holder.ids.theirs, holder.key)))
                rivals[m_worlds.theirs.locate(holder.ids.theirs).document].append(&holder);
        }
        rivals.remove(-1);
        for (const auto &[file, holders] : rivals.asKeyValueRange())
            renumber(file, holders);
    }

    void carry()
    {
        Versions<Keys> keys;
        for (const Holder &holder : std::as_const(m_holders)) {
            keys.base.emplaceBack(holder.ids.base, holder.key);
            keys.ours.emplaceBack(holder.ids.ours, holder.key);
            keys.theirs.emplaceBack(holder.ids.theirs, holder.key);
        }
        Versions<World> carried = m_worlds;
        const Result<void> done = carryKeys(carried.base, keys.base)
                                      .and_then([&] { return carryKeys(carried.ours, keys.ours); })
                                      .and_then([&] { return carryKeys(carried.theirs, keys.theirs); });
        if (!done)
            return m_arbiter.doubtBase(
                Tr::tr("One side’s numbers cannot be given to the other’s records, so every "
                       "difference is shown as a clash.")
                + u' ' + done.error());
        tellOfStaleUses(carried);
        m_worlds = carried;
    }

private:
    /// Whoever renumbered may have meant them to stay, so they do.
    void tellOfStaleUses(const Versions<World> &carried)
    {
        QStringList names;
        for (const DocumentId id : m_worlds.base.documents(Document::ZoneFile)) {
            const Document &old = m_worlds.base[id];
            const auto isStale = carried.mapped(
                [&](const World &world) { return isSameState(stateAt(world, old.path()), old.state()); });
            if (!isStale.base && isStale.ours != isStale.theirs)
                names.append(m_worlds.base.relativePath(id));
        }
        if (!names.isEmpty())
            m_arbiter.note(
                Tr::tr(
                    "One side renumbered records, but left the old numbers in %1. Check what those now name.")
                    .arg(someOf(names)));
    }

    static bool isHeader(const World &world, RecordAddress record)
    {
        return outlineOf(world, record).kind == RecordKind::Header;
    }

    static QString keyIn(const World &world, RecordId id)
    {
        const RecordAddress record = world.locate(id);
        return record.isValid() ? writtenKey(world, record) : QString();
    }

    static bool hasItsKey(const World &world, RecordId id, const QString &key)
    {
        const RecordAddress record = world.locate(id);
        return record.isValid()
               && world[record.document].records().key(record.record).compare(key, Qt::CaseInsensitive) == 0;
    }

    void add(const Versions<RecordId> &ids, const QString &decided = {})
    {
        const Versions<QString> keys{keyIn(m_worlds.base, ids.base), keyIn(m_worlds.ours, ids.ours),
                                     keyIn(m_worlds.theirs, ids.theirs)};
        if (keys.ours.isEmpty() && keys.theirs.isEmpty())
            return;
        const bool isOnBothSides = !keys.ours.isEmpty() && !keys.theirs.isEmpty();
        const QString own = keys.ours.isEmpty() ? keys.theirs : keys.ours;
        m_holders.append({ids, !isOnBothSides       ? own
                               : !decided.isEmpty() ? decided
                                                    : keys.agreed().value_or(own)});
    }

    Claim claimOf(const Holder &holder) const
    {
        const bool isOurs = m_worlds.ours.locate(holder.ids.ours).isValid();
        const World &world = isOurs ? m_worlds.ours : m_worlds.theirs;
        const DocumentId file = world.locate(isOurs ? holder.ids.ours : holder.ids.theirs).document;
        return {rulesOf(world).scopeOf(world[file]), holder.key.toUpper()};
    }

    void renumber(DocumentId file, const QList<Holder *> &rivals)
    {
        World &theirs = m_worlds.theirs;
        const Rules &rules = rulesOf(theirs);
        QSet<QString> taken;
        for (const Holder &holder : std::as_const(m_holders)) {
            if (const auto [scope, key] = claimOf(holder); scope == rules.scopeOf(theirs[file]))
                taken.insert(key);
        }
        QStringList models;
        for (const Holder *rival : rivals)
            models.append(rival->key);
        QStringList spare = rules.spareKeys(theirs, file, models, taken);
        for (Holder *rival : rivals) {
            if (spare.isEmpty())
                return m_arbiter.doubtBase(
                    Tr::tr("Both sides took %1, and %2 has no other number free, so every difference is "
                           "shown as a "
                           "clash. Widen the zone’s range and merge again to keep both.")
                        .arg(rival->key, zoneTitle(theirs, file)));
            m_arbiter.note(Tr::tr("Their %1 is now %2.").arg(rival->key, spare.first()));
            rival->key = spare.takeFirst();
        }
    }

    Versions<World> &m_worlds;
    Arbiter &m_arbiter;
    QList<Holder> m_holders;
};

} // namespace

void alignKeys(Versions<World> &worlds, const Matchings &matchings, const QHash<RecordId, QString> &wanted,
               Arbiter &arbiter)
{
    KeyGiver giver(worlds, arbiter);
    giver.gather(matchings, wanted);
    giver.renumberRivals();
    giver.carry();
}

} // namespace wj::changes
