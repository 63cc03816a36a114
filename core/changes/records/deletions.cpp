#include "core/changes/records/carrying.h"
#include "core/changes/records/identities.h"
#include "core/changes/versions.h"
#include "core/edits/file_edits.h"
#include "core/world/rooms.h"

namespace wj::changes {
namespace {

/// Records that one side deleted and that stay or go together: one alone, or all of a zone's deleted files.
struct Loss
{
    QList<RecordAddress> records;
    QStringList paths;
    bool isKept = false;
};

/// One side's deletions, against what the other side did.
class Deletions
{
public:
    Deletions(const Matchings &matchings, Side deleter)
        : m_matchings(matchings), m_deleter(deleter), m_own(matchings.of(deleter)),
          m_other(matchings.of(deleter == Side::Ours ? Side::Theirs : Side::Ours)), m_base(matchings.base())
    {
        QHash<DocumentId, qsizetype> zones;
        const auto lossOfFile = [&](DocumentId file) -> Loss & {
            const DocumentId lead = zoneAround(m_base, file).lead;
            if (!zones.contains(lead)) {
                zones.insert(lead, m_losses.size());
                m_losses.emplaceBack();
            }
            return m_losses[zones[lead]];
        };
        const auto isDeleted = [this](DocumentId file) {
            return !stateAt(m_own.after(), m_base[file].path());
        };
        for (const DocumentId file : m_base.documents(Document::ZoneFile)) {
            if (isDeleted(file))
                lossOfFile(file).paths.append(m_base[file].path());
        }
        for (const RecordAddress old : matchings.records()) {
            // A header goes only with its file.
            if (!m_own.partnerOf(old).isValid() && outlineOf(m_base, old).kind != RecordKind::Header)
                (isDeleted(old.document) ? lossOfFile(old.document) : m_losses.emplaceBack())
                    .records.append(old);
        }
    }

    void settle(Arbiter &arbiter)
    {
        for (Loss &loss : m_losses) {
            if (isWanted(loss, arbiter.doubtsBase()))
                loss.isKept = arbiter.decide(clashAbout(loss)) != m_deleter;
        }
        keepBelongings();
    }

    /// What is kept leaves the base too, and so counts as the other side's own addition, uses and all.
    void carry(World &base, World &other) const
    {
        const QSet<RecordAddress> stubbed = m_losses.isEmpty() ? QSet<RecordAddress>() : leftAsStubs();
        for (const transfer::WaysIn waysIn : {transfer::WaysIn::KeptAsStubs, transfer::WaysIn::Removed}) {
            QList<RecordId> fromBase;
            QList<RecordId> fromOther;
            for (const Loss &loss : m_losses) {
                for (const RecordAddress old : loss.records) {
                    if (stubbed.contains(old) == (waysIn == transfer::WaysIn::Removed))
                        continue;
                    fromBase.append(m_base.idOf(old));
                    if (!loss.isKept)
                        fromOther.append(m_other.after().idOf(m_other.partnerOf(old)));
                }
            }
            carryRemoval(base, fromBase, waysIn);
            carryRemoval(other, fromOther, waysIn);
        }
        for (const Loss &loss : m_losses) {
            deleteAll(base, loss.paths);
            if (!loss.isKept)
                deleteAll(other, loss.paths);
        }
    }

private:
    /// The base's rooms, to which some exit led that the deleter has as a stub.
    QSet<RecordAddress> leftAsStubs() const
    {
        QSet<RecordAddress> rooms;
        for (const Candidate &old : m_own.oldRecords()) {
            const RecordAddress now = m_own.partnerOf(old.address);
            if (!now.isValid() || !isRoom(m_own.after(), now) || !isRoom(m_base, old.address))
                continue;
            for (const Direction stub : m_base.game().stubs(m_own.after(), now))
                rooms.insert(wayOf(m_base, old.address, stub).value_or(Way()).target);
        }
        return rooms;
    }

    static void deleteAll(World &world, const QStringList &paths)
    {
        for (const QString &path : paths) {
            if (stateAt(world, path))
                world.apply(deleteFiles(world, {world.find(path)}));
        }
    }

    bool isWanted(const Loss &loss, bool doubtsBase) const
    {
        const auto wantsRecord = [&](RecordAddress old) {
            return m_other.partnerOf(old).isValid()
                   && (doubtsBase || m_other.addsTo(old) || m_other.isDoubtful(old));
        };
        const auto wantsFile = [&](const QString &path) {
            const FileState state = stateAt(m_other.after(), path);
            return state && (doubtsBase || hashOfWords(*state) != hashOfWords(*stateAt(m_base, path)));
        };
        return std::ranges::any_of(loss.records, wantsRecord) || std::ranges::any_of(loss.paths, wantsFile);
    }

    Clash clashAbout(const Loss &loss) const
    {
        Clash clash;
        QString kept;
        if (loss.paths.isEmpty()) {
            const RecordAddress old = loss.records.first();
            const RecordAddress now = m_other.partnerOf(old);
            const RecordFile &file = m_other.after()[now.document].records();
            clash = m_matchings.clashAbout(old, u"deleted"_s);
            kept = titleOf(m_other.after(), now) + u'\n'
                   + file.text(now.record, m_base.game().traits().proseField);
        } else {
            const DocumentId file = m_base.find(loss.paths.first());
            clash = {.path = loss.paths.first(),
                     .title = zoneTitle(m_base, file),
                     .id = m_base.relativePath(file)};
            kept = clash.title;
        }
        clash.cause = m_deleter == Side::Ours
                          ? Tr::tr("You deleted or replaced this, and they changed or used it.")
                          : Tr::tr("They deleted or replaced this, and you changed or used it.");
        clash.texts.base = clash.title;
        (m_deleter == Side::Ours ? clash.texts.theirs : clash.texts.ours) = kept.trimmed();
        return clash;
    }

    /// A room that stays keeps the things in it, and those keep their templates.
    void keepBelongings()
    {
        QHash<RecordAddress, Loss *> losses;
        QList<RecordAddress> kept;
        QSet<DocumentId> files;
        for (Loss &loss : m_losses) {
            for (const RecordAddress old : std::as_const(loss.records)) {
                const RecordAddress now = m_other.partnerOf(old);
                losses.insert(now, &loss);
                if (loss.isKept && now.isValid())
                    files.insert(kept.emplaceBack(now).document);
            }
        }
        if (kept.isEmpty())
            return;
        QMultiHash<RecordAddress, RecordAddress> held;
        for (const Link &link : rulesOf(m_base).links(m_other.after(), files)) {
            if (link.isLocal)
                held.insert(link.from, link.to);
        }
        while (!kept.isEmpty()) {
            for (const RecordAddress thing : held.values(kept.takeLast())) {
                if (Loss *loss = losses.value(thing); loss && !std::exchange(loss->isKept, true))
                    kept.append(thing);
            }
        }
    }

    const Matchings &m_matchings;
    Side m_deleter;
    const Matching &m_own;
    const Matching &m_other;
    const World &m_base;
    QList<Loss> m_losses;
};

} // namespace

void carryDeletions(Versions<World> &worlds, const Matchings &matchings, Arbiter &arbiter)
{
    for (const Side side : {Side::Ours, Side::Theirs}) {
        Deletions deletions(matchings, side);
        deletions.settle(arbiter);
        deletions.carry(worlds.base, side == Side::Ours ? worlds.theirs : worlds.ours);
    }
}

} // namespace wj::changes
