#include "core/changes/records/identities.h"

#include "core/changes/records/carrying.h"
#include "core/changes/versions.h"
#include "core/edits/transfer.h"
#include "core/world/rooms.h"

namespace wj::changes {
namespace {

struct Address
{
    QString path;
    QString key;

    bool operator==(const Address &) const = default;
};

bool movesAway(const Matching &matching, RecordAddress old)
{
    const RecordAddress now = old.isValid() ? matching.partnerOf(old) : old;
    return now.isValid() && matching.after()[now.document].path() != matching.before()[old.document].path();
}

/// Those of the `lost` records that, once moved to that file, read much as one of its new records does.
QList<RecordId> arrivedIn(const QString &path, const QList<RecordId> &lost, const Matching &matching)
{
    World moved = matching.before();
    carryMove(moved, lost, path, matching.after());
    const Matching trial(moved, matching.after());
    QList<RecordId> arrived = lost;
    arrived.removeIf([&](RecordId id) {
        const RecordAddress old = moved.locate(id);
        const RecordAddress now = old.isValid() ? trial.partnerOf(old) : old;
        if (!now.isValid() || trial.after()[now.document].path() != path || matching.originOf(now).isValid())
            return true;
        // A file that the trial made just as the side did has no candidates.
        const auto was = std::ranges::find(trial.oldRecords(), old, &Candidate::address);
        const auto is = std::ranges::find(trial.newRecords(), now, &Candidate::address);
        return was != trial.oldRecords().end() && likenessOf(*was, *is) < 0.5;
    });
    return arrived;
}

/// The deleted records of which an heir seems to have been replaced, under its own key.
QList<RecordId> deletedAncestors(const Matching &matching)
{
    QList<RecordId> deleted;
    for (const Candidate &heir : matching.oldRecords()) {
        if (!heir.portrait.inherits
            || (matching.partnerOf(heir.address).isValid() && !matching.isDoubtful(heir.address)))
            continue;
        const auto namesake = std::ranges::find(matching.newRecords(), heir.place, &Candidate::place);
        for (const Tie &tie : heir.ties) {
            if (tie.other < 0 || namesake == matching.newRecords().end())
                continue;
            const RecordAddress old = matching.oldRecords()[tie.other].address;
            if (const RecordAddress now = matching.partnerOf(old); !now.isValid() || now == namesake->address)
                deleted.append(matching.before().idOf(old));
        }
    }
    return deleted;
}

/// A move or a deletion writes out what things inherit, which can leave too little to know them by. So where
/// some seem to be gone, it makes those edits in the base, and sees what becomes of them there.
Matching matchingOf(const World &base, const World &side)
{
    Matching first(base, side);
    QMap<QString, QList<RecordId>> moves;
    QList<RecordId> lostHeirs;
    bool losesAny = false;
    for (const Candidate &old : first.oldRecords()) {
        const RecordAddress now = first.partnerOf(old.address);
        losesAny = losesAny || !now.isValid() || first.isDoubtful(old.address);
        if (movesAway(first, old.address))
            moves[side[now.document].path()].append(base.idOf(old.address));
        else if (!now.isValid() && old.portrait.inherits)
            lostHeirs.append(base.idOf(old.address));
    }
    // One that went alone has no room to show where.
    QSet<QString> tried;
    for (const Candidate &fresh : first.newRecords()) {
        const QString &path = side[fresh.address.document].path();
        if (lostHeirs.isEmpty() || first.originOf(fresh.address).isValid() || tried.contains(path))
            continue;
        tried.insert(path);
        if (const QList<RecordId> arrived = arrivedIn(path, lostHeirs, first); !arrived.isEmpty())
            moves[path] += arrived;
    }
    const QList<RecordId> deleted = deletedAncestors(first);
    if (!losesAny || (moves.isEmpty() && deleted.isEmpty()))
        return first;
    World moved = base;
    carryRemoval(moved, deleted, transfer::WaysIn::Removed);
    for (const auto &[path, records] : moves.asKeyValueRange())
        carryMove(moved, records, path, side);
    const Matching afresh(moved, side);
    return {base, side, &afresh};
}

/// A guess is good enough until the other side's work would rest on it.
void dropDoubtfulPairs(Matchings &matchings)
{
    for (const RecordAddress old : matchings.records()) {
        // Where both rewrote it, their fields will clash anyway.
        if (matchings.ours.isDoubtful(old) && matchings.theirs.isDoubtful(old) && matchings.ours.addsTo(old)
            && matchings.theirs.addsTo(old))
            continue;
        if (matchings.ours.isDoubtful(old) && matchings.theirs.addsTo(old))
            matchings.ours.separate(old);
        else if (matchings.theirs.isDoubtful(old) && matchings.ours.addsTo(old))
            matchings.theirs.separate(old);
    }
}

/// Decides the file and the key of each record that all three versions have.
class Placer
{
public:
    Placer(const Matchings &matchings, Arbiter &arbiter) : m_matchings(matchings), m_arbiter(arbiter)
    {
        for (const Side side : {Side::Ours, Side::Theirs}) {
            for (const Link &link : matchings.of(side).newLinks()) {
                if (link.isLocal)
                    m_newHolders[int(side)].insert(matchings.of(side).originOf(link.to),
                                                   matchings.of(side).originOf(link.from));
            }
        }
        QList<RecordAddress> records = matchings.records();
        // What a room holds goes where the room does.
        std::ranges::stable_partition(records,
                                      [&](RecordAddress old) { return isRoom(matchings.base(), old); });
        for (const RecordAddress old : std::as_const(records))
            place(old);
    }

    const QHash<RecordId, QString> &keys() const { return m_keys; }

    /// False if there were none. One that some version refuses, as a full zone does, is a clash.
    bool carryMoves(Versions<World> &worlds)
    {
        Versions<World> moved = withMoves(worlds);
        for (const bool mayAsk : {true, false}) {
            bool isAnyTakenBack = false;
            QHash<QString, Side> winners; // one for each file, as its moves compete
            for (Move &move : m_moves) {
                const Address &home = move.addresses.base;
                if (move.path == home.path || hasArrived(move, moved))
                    continue;
                const Side mover = move.addresses.ours.path == move.path ? Side::Ours : Side::Theirs;
                const QString cause =
                    Tr::tr("After the other side’s changes, %1 cannot take %2.")
                        .arg(move.path.section(u'/', -1), titleOf(m_matchings.base(), move.old));
                if (mayAsk && !winners.contains(move.path))
                    winners.insert(move.path, winnerFor(move.old, move.addresses, cause));
                if (mayAsk && winners[move.path] == mover)
                    continue;
                if (!mayAsk)
                    m_arbiter.note(cause + u' ' + Tr::tr("It stays where it was."));
                move.path = home.path;
                m_keys.insert(move.ids.base, home.key);
                isAnyTakenBack = true;
            }
            if (isAnyTakenBack)
                moved = withMoves(worlds);
        }
        worlds = moved;
        return !m_moves.isEmpty();
    }

private:
    struct Move
    {
        RecordAddress old;
        Versions<RecordId> ids;
        Versions<Address> addresses;
        QString path; ///< where it is to be
    };

    Versions<World> withMoves(Versions<World> worlds) const
    {
        // Those that go home come first, as they may make room.
        QMap<std::pair<bool, QString>, Versions<QList<RecordId>>> groups;
        for (const Move &move : m_moves) {
            auto &group = groups[{move.path != move.addresses.base.path, move.path}];
            group.base.append(move.ids.base);
            group.ours.append(move.ids.ours);
            group.theirs.append(move.ids.theirs);
        }
        for (const auto &[key, records] : groups.asKeyValueRange()) {
            const QString &path = key.second;
            const World &model = stateAt(m_matchings.ours.after(), path) ? m_matchings.ours.after()
                                                                         : m_matchings.theirs.after();
            carryMove(worlds.base, records.base, path, model);
            carryMove(worlds.ours, records.ours, path, model);
            carryMove(worlds.theirs, records.theirs, path, model);
        }
        return worlds;
    }

    static bool hasArrived(const Move &move, const Versions<World> &worlds)
    {
        const auto isThere = [&](const World &world, RecordId id) {
            const RecordAddress record = world.locate(id);
            return !record.isValid() || world[record.document].path() == move.path;
        };
        return isThere(worlds.base, move.ids.base) && isThere(worlds.ours, move.ids.ours)
               && isThere(worlds.theirs, move.ids.theirs);
    }

    static Address addressIn(const World &world, RecordAddress record)
    {
        return {world[record.document].path(), writtenKey(world, record)};
    }

    bool isMovedBy(Side side, RecordAddress old) const { return movesAway(m_matchings.of(side), old); }

    /// Whether one side took it out of the zone where the other gave it a new place.
    bool isPulledApart(RecordAddress old) const
    {
        return std::ranges::any_of(std::array{Side::Ours, Side::Theirs}, [&](Side mover) {
            const Side other = mover == Side::Ours ? Side::Theirs : Side::Ours;
            return isMovedBy(mover, old) && !isMovedBy(other, old)
                   && std::ranges::any_of(m_newHolders[int(other)].values(old),
                                          [&](RecordAddress holder) { return !isMovedBy(mover, holder); });
        });
    }

    Side winnerFor(RecordAddress old, const Versions<Address> &addresses,
                   const QString &cause = Tr::tr("Each side gave this another number, name or place."))
    {
        if (m_bound.contains(old))
            return m_bound[old];
        Clash clash = m_matchings.clashAbout(old, u"place"_s);
        clash.cause = cause;
        clash.texts = addresses.mapped([](const Address &address) {
            return Tr::tr("%1 in %2").arg(address.key, address.path.section(u'/', -1));
        });
        const Side winner = m_arbiter.decide(clash);
        for (const RecordAddress belonging : transfer::withBelongings(m_matchings.base(), {old}))
            m_bound.insert(belonging, winner);
        return winner;
    }

    void place(RecordAddress old)
    {
        const RecordAddress ours = m_matchings.ours.partnerOf(old);
        const RecordAddress theirs = m_matchings.theirs.partnerOf(old);
        if (!ours.isValid() || !theirs.isValid())
            return;
        const Versions<Address> addresses{addressIn(m_matchings.base(), old),
                                          addressIn(m_matchings.ours.after(), ours),
                                          addressIn(m_matchings.theirs.after(), theirs)};
        const auto path = m_arbiter.agreed(addresses.mapped(&Address::path));
        const auto key = m_arbiter.agreed(addresses.mapped(&Address::key));
        const bool isMoved = isMovedBy(Side::Ours, old) || isMovedBy(Side::Theirs, old);
        const bool restsOnGuess = (m_matchings.ours.isDoubtful(old) && addresses.theirs != addresses.base)
                                  || (m_matchings.theirs.isDoubtful(old) && addresses.ours != addresses.base);
        const bool isFree = path && key && !(restsOnGuess && addresses.ours != addresses.theirs)
                            && !(isMoved && (m_bound.contains(old) || isPulledApart(old)));
        const Address wanted = isFree                                    ? Address{*path, *key}
                               : winnerFor(old, addresses) == Side::Ours ? addresses.ours
                                                                         : addresses.theirs;
        const RecordId id = m_matchings.base().idOf(old);
        m_keys.insert(id, wanted.key);
        if (isMoved)
            m_moves.append(
                {old,
                 {id, m_matchings.ours.after().idOf(ours), m_matchings.theirs.after().idOf(theirs)},
                 addresses,
                 wanted.path});
    }

    const Matchings &m_matchings;
    Arbiter &m_arbiter;
    std::array<QMultiHash<RecordAddress, RecordAddress>, 2> m_newHolders;
    QHash<RecordAddress, Side> m_bound;
    QHash<RecordId, QString> m_keys;
    QList<Move> m_moves;
};

/// A record whose move could neither be made again nor taken back counts as deleted here and new there.
void dropPairsAcrossFiles(Matching &matching, const Matching &other, Arbiter &arbiter)
{
    for (const Candidate &old : matching.oldRecords()) {
        if (!movesAway(matching, old.address) || !other.partnerOf(old.address).isValid())
            continue;
        const RecordAddress now = matching.partnerOf(old.address);
        arbiter.note(Tr::tr("%1 could not be moved in both versions, so look for it in %2.")
                         .arg(titleOf(matching.after(), now), matching.after()[now.document].fileName()));
        matching.separate(old.address);
    }
}

} // namespace

QList<RecordAddress> Matchings::records() const
{
    QList<RecordAddress> all;
    for (const Matching *side : {&ours, &theirs})
        std::ranges::transform(side->oldRecords(), std::back_inserter(all), &Candidate::address);
    all.removeIf(
        [this](RecordAddress old) { return !ours.follows(old.document) || !theirs.follows(old.document); });
    std::ranges::sort(all, {}, [](RecordAddress one) { return std::pair(one.document, one.record); });
    all.erase(std::unique(all.begin(), all.end()), all.end());
    return all;
}

Clash Matchings::clashAbout(RecordAddress old, const QString &aspect) const
{
    const RecordAddress own = ours.partnerOf(old);
    const World &world = own.isValid() ? ours.after() : base();
    const RecordAddress record = own.isValid() ? own : old;
    return {.subject = Clash::Record,
            .path = world[record.document].path(),
            .title = titleOf(world, record),
            .ownRecord = ours.after().idOf(own),
            .id = u"%1/%2/%3"_s.arg(base().relativePath(old.document),
                                    base()[old.document].records().key(old.record), aspect)};
}

void alignRecords(Versions<World> &worlds, Arbiter &arbiter)
{
    Matchings matchings{matchingOf(worlds.base, worlds.ours), matchingOf(worlds.base, worlds.theirs)};
    dropDoubtfulPairs(matchings);
    Placer placer(matchings, arbiter);
    if (placer.carryMoves(worlds)) {
        // A move can bring copies with it, such as templates, and those need matching too.
        matchings = {{worlds.base, worlds.ours, &matchings.ours},
                     {worlds.base, worlds.theirs, &matchings.theirs}};
        dropDoubtfulPairs(matchings);
        dropPairsAcrossFiles(matchings.ours, matchings.theirs, arbiter);
        dropPairsAcrossFiles(matchings.theirs, matchings.ours, arbiter);
    }
    carryDeletions(worlds, matchings, arbiter);
    alignKeys(worlds, matchings, placer.keys(), arbiter);
}

} // namespace wj::changes
