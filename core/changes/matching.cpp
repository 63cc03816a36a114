#include "core/changes/matching.h"

#include "core/changes/versions.h"
#include "core/world/rooms.h"

namespace wj::changes {
namespace {

bool hasHeader(const World &world, DocumentId file)
{
    return world[file].records().size() > 0 && outlineOf(world, {file, 0}).kind == RecordKind::Header;
}

QList<Candidate> candidatesIn(const World &world, const QSet<DocumentId> &files)
{
    const Rules &rules = rulesOf(world);
    QList<Candidate> candidates;
    for (const DocumentId id : world.documents(Document::ZoneFile)) {
        if (!files.contains(id))
            continue;
        const RecordFile &file = world[id].records();
        const QString scope = rules.scopeOf(world[id]);
        const size_t family = qHash(rules.familyOf(world[id]));
        // A header is known by its file alone.
        if (const size_t own = qHash(world[id].path()); hasHeader(world, id))
            candidates.append({.address = {id, 0}, .family = own, .place = own, .content = own});
        for (int record = hasHeader(world, id) ? 1 : 0; record < file.size(); ++record) {
            const QString key = file.key(record);
            if (key.isEmpty())
                continue;
            Portrait portrait = rules.portraitOf(world, {id, record});
            std::ranges::sort(portrait.traits);
            const size_t prose = hashOfWords(portrait.prose);
            candidates.append({{id, record},
                               family,
                               qHashMulti(0, scope, key),
                               portrait,
                               prose,
                               qHashMulti(family, portrait.name, prose, portrait.traits)});
        }
    }
    return candidates;
}

/// `shared` numbers the records of the files that did not change.
void tieUp(QList<Candidate> &candidates, const World &world, const QList<Link> &links,
           QHash<std::pair<QString, int>, int> &shared)
{
    QHash<RecordAddress, int> indexes;
    for (int index = 0; index < candidates.size(); ++index)
        indexes.insert(candidates[index].address, index);
    const auto tie = [&](RecordAddress own, RecordAddress other, size_t label) {
        const auto found = indexes.constFind(own);
        if (found == indexes.cend())
            return;
        int number = indexes.value(other, -1);
        if (number < 0) {
            int &known = shared[{world[other.document].path(), other.record}];
            number = known = known < 0 ? known : -int(shared.size());
        }
        candidates[*found].ties.append({label, number});
    };
    for (const Link &link : links) {
        tie(link.from, link.to, link.label);
        tie(link.to, link.from, ~link.label);
    }
    for (Candidate &candidate : candidates)
        std::ranges::sort(candidate.ties);
}

bool saysMore(const Candidate &now, const Candidate &was)
{
    return now.portrait.name != was.portrait.name || now.prose != was.prose
           || !std::ranges::includes(was.portrait.traits, now.portrait.traits);
}

RecordAddress sameIn(const World &other, const World &world, RecordAddress record)
{
    return {other.find(world[record.document].path()), record.record};
}

} // namespace

Matching::Matching(World before, World after, const Matching *earlier)
    : m_before(std::move(before)), m_after(std::move(after))
{
    const auto isFollowed = [](const World &world, DocumentId id) {
        return id < 0 || !world[id].exists()
               || (world[id].isZone() && rulesOf(world).isUnderstood(world[id]));
    };
    for (const QString &path : differingFiles(m_before, m_after).keys()) {
        m_oldFiles.insert(m_before.find(path));
        m_newFiles.insert(m_after.find(path));
    }
    QSet<DocumentId> oldFiles = m_oldFiles;
    QSet<DocumentId> newFiles = m_newFiles;
    oldFiles.removeIf([&](DocumentId id) {
        return id < 0 || !isFollowed(m_before, id) || !isFollowed(m_after, m_after.find(m_before[id].path()));
    });
    newFiles.removeIf([&](DocumentId id) {
        return id < 0 || !isFollowed(m_after, id) || !isFollowed(m_before, m_before.find(m_after[id].path()));
    });
    m_unfollowed = m_oldFiles - oldFiles;
    m_was = candidatesIn(m_before, oldFiles);
    m_now = candidatesIn(m_after, newFiles);
    if (m_was.isEmpty() && m_now.isEmpty())
        return;
    const QList<Link> oldLinks = rulesOf(m_before).links(m_before, oldFiles);
    const QList<Link> newLinks = rulesOf(m_after).links(m_after, newFiles);
    QHash<std::pair<QString, int>, int> shared;
    tieUp(m_was, m_before, oldLinks, shared);
    tieUp(m_now, m_after, newLinks, shared);
    if (earlier)
        recall(*earlier);

    const QList<Partner> partners = pairUp(m_was, m_now);
    for (int old = 0; old < m_was.size(); ++old) {
        if (partners[old].index < 0)
            continue;
        const Candidate &was = m_was[old];
        const Candidate &now = m_now[partners[old].index];
        m_partners.insert(was.address, now.address);
        m_origins.insert(now.address, was.address);
        if (partners[old].isDoubtful)
            m_doubtful.insert(was.address);
        if (was.content != now.content && saysMore(now, was))
            m_addedTo.insert(was.address);
    }
    findAdditions(oldLinks, newLinks);
}

void Matching::recall(const Matching &earlier)
{
    QHash<RecordId, int> indexes;
    for (int fresh = 0; fresh < m_now.size(); ++fresh)
        indexes.insert(m_after.idOf(m_now[fresh].address), fresh);
    for (Candidate &old : m_was) {
        if (const RecordAddress then = earlier.before().locate(m_before.idOf(old.address)); then.isValid())
            old.known = {indexes.value(earlier.after().idOf(earlier.partnerOf(then)), -1),
                         earlier.isDoubtful(then)};
    }
}

void Matching::findAdditions(const QList<Link> &oldLinks, const QList<Link> &newLinks)
{
    QHash<size_t, int> known;
    for (const Link &link : oldLinks)
        ++known[qHashMulti(0, link.from, link.to, link.label, link.detail)];
    for (const Link &link : newLinks) {
        const RecordAddress from = originOf(link.from);
        const RecordAddress to = originOf(link.to);
        if (--known[qHashMulti(0, from, to, link.label, link.detail)] >= 0)
            continue;
        m_newLinks.append(link);
        m_addedTo << from << to;
    }
    m_addedTo.remove({});
}

RecordAddress Matching::partnerOf(RecordAddress old) const
{
    return m_oldFiles.contains(old.document) ? m_partners.value(old) : sameIn(m_after, m_before, old);
}

RecordAddress Matching::originOf(RecordAddress fresh) const
{
    return m_newFiles.contains(fresh.document) ? m_origins.value(fresh) : sameIn(m_before, m_after, fresh);
}

void Matching::separate(RecordAddress old)
{
    m_origins.remove(m_partners.take(old));
}

} // namespace wj::changes
