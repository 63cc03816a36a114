#pragma once

#include "core/changes/pairing.h"

namespace wj::changes {

/// Which record of one version of a world is which in another. It knows the records of zones that have keys,
/// and goes by what they are: a key only breaks ties.
class Matching
{
public:
    /// `earlier` matched the worlds that edits made these from, and its pairs stand.
    Matching(World before, World after, const Matching *earlier = nullptr);

    const World &before() const { return m_before; }
    const World &after() const { return m_after; }

    /// The records of the files that differ, in file order.
    const QList<Candidate> &oldRecords() const { return m_was; }
    const QList<Candidate> &newRecords() const { return m_now; }

    /// False for a file of the old version that changed, and that one version cannot be sure of reading.
    bool follows(DocumentId old) const { return !m_unfollowed.contains(old); }
    /// Not valid if it is gone.
    RecordAddress partnerOf(RecordAddress old) const;
    /// Not valid if it is new.
    RecordAddress originOf(RecordAddress fresh) const;
    /// Whether its partner may just as well be a stranger.
    bool isDoubtful(RecordAddress old) const { return m_doubtful.contains(old); }
    /// Takes the record for gone, and its partner for new.
    void separate(RecordAddress old);

    /// Those that the old version lacks, or has otherwise.
    const QList<Link> &newLinks() const { return m_newLinks; }
    /// Whether the new version adds to the record or to its uses, which deleting it would throw away.
    bool addsTo(RecordAddress old) const { return m_addedTo.contains(old); }

private:
    void recall(const Matching &earlier);
    void findAdditions(const QList<Link> &oldLinks, const QList<Link> &newLinks);

    World m_before;
    World m_after;
    QSet<DocumentId> m_oldFiles; ///< that differ
    QSet<DocumentId> m_newFiles;
    QSet<DocumentId> m_unfollowed;
    QList<Candidate> m_was;
    QList<Candidate> m_now;
    QHash<RecordAddress, RecordAddress> m_partners;
    QHash<RecordAddress, RecordAddress> m_origins;
    QSet<RecordAddress> m_doubtful;
    QSet<RecordAddress> m_addedTo;
    QList<Link> m_newLinks;
};

} // namespace wj::changes
