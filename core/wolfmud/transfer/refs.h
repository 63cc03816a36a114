#pragma once

#include "core/edits/transfer.h"
#include "core/wolfmud/zone/links.h"

#include <QMap>

namespace wj::wolfmud {

/// The Refs that no new record of a zone may have: those in use, and those that only a broken exit, link or
/// list names, which it would join up with.
class TakenRefs
{
public:
    TakenRefs(const World &world, DocumentId id);

    bool contains(const QString &ref) const { return m_refs.contains(ref); }
    /// False if it was taken already.
    bool take(const QString &ref);
    void release(const QString &ref) { m_refs.remove(ref); }
    /// Takes the Ref that has the same letters as `like`, and the next number.
    QString takeNext(const QString &like);

private:
    QSet<QString> m_refs;
    QHash<QString, qint64> m_highest;
};

/// All at once, with their uses.
void giveRefs(Draft &draft, DocumentId id, const QMap<int, QString> &refs);
/// Changes a Ref and the places that name it, and no other byte: lines are not wrapped again.
Result<Edit> renameRecord(const World &world, RecordAddress id, const QString &newRef,
                          Uses uses = Uses::Follow);
Result<transfer::Plan> renumberRecords(const World &world, DocumentId id, const QList<int> &records,
                                       const QString &firstRef);

} // namespace wj::wolfmud
