#pragma once

#include "core/wolfmud/transfer/parcel.h"
#include "core/wolfmud/transfer/refs.h"
#include "core/wolfmud/transfer/rewiring.h"

namespace wj::wolfmud {

/// Rewrites a parcel's records so that in another zone they mean what they did. It changes only the fields
/// that must change.
class Unpacker
{
public:
    /// `world` and `parcel` must outlive it, unchanged.
    Unpacker(const World &world, const Parcel &parcel, DocumentId destination);

    /// The parcel's, and then the templates that come along.
    const QList<int> &records() const { return m_records; }
    QString refOf(int record) const { return m_refs.value(record); }
    /// Whether another of the records holds it.
    bool isHeld(int record) const;
    /// With LF for line endings.
    Result<QByteArray> textOf(int record);
    /// Complete once every record's text has been asked for.
    QStringList notes() const;

private:
    bool isHome() const { return m_parcel.home == m_destination; }
    bool meansTheSameThere(int source, const QString &field) const;
    void gatherTemplates();
    void reserveLooseNames(int record, TakenRefs &taken) const;
    void chooseRefs();
    Lead leadOf(int room, const Exit &exit);
    Lead leadOutside(int room, const Exit &exit);
    QString withPrototypes(const QString &written, const QString &field, bool writesAllOut);
    QString withRefs(int record, const QString &field, const QString &list) const;
    NewValues changesOf(int record);

    const World &m_world;
    const Parcel &m_parcel;
    const Zone &m_zone;
    DocumentId m_destination;
    const Zone &m_there;

    QList<int> m_records;
    QSet<int> m_isComing;
    QHash<int, QString> m_refs; ///< also of templates that the destination has already
    QHash<int, NewValues> m_ways;
    QSet<std::pair<int, int>> m_looseDoors; ///< each after the room that it no longer stands in
    QSet<int> m_unhinged;                   ///< both of those
    QStringList m_writtenOut;
    QStringList m_notes;
    QString m_refusal;
};

} // namespace wj::wolfmud
