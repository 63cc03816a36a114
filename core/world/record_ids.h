#pragma once

#include "core/world/lazy.h"
#include "core/world/record_file.h"

#include <QHash>
#include <QSet>

namespace wj {

/// Ids for some records, by their index.
using NamedIds = QList<std::pair<int, RecordId>>;

/// What an edit did to records.
struct RecordChanges
{
    QSet<RecordId> added;
    QSet<RecordId> removed;
    QSet<RecordId> edited;

    /// A record that comes and goes again leaves no trace, and one that goes and returns was edited.
    void append(const RecordChanges &later);
};

/// The ids of one file's records, in order.
class RecordIds
{
public:
    /// The records that some splices may affect, noted before they are applied.
    struct Window
    {
        struct Entry
        {
            RecordId id;
            std::optional<ByteRange> lands; ///< where it will lie, if no splice touches it
            QString key;
        };
        int first = 0;
        QList<Entry> entries;
    };
    struct Followed
    {
        RecordChanges changes;
        NamedIds former; ///< for the patch that undoes this one
    };

    RecordIds() = default;
    /// `home` makes them differ from every other file's.
    RecordIds(int home, int count);
    /// The file that an id was made for, and usually still is in.
    static int homeOf(RecordId id) { return int(quint64(id) >> 32); }

    RecordId operator[](int index) const { return m_ids[index]; }
    const QList<RecordId> &all() const { return m_ids; }
    /// -1 if it is not here.
    int indexOf(RecordId id) const;

    Window windowFor(const RecordFile &before, const Splices &splices) const;
    /// Untouched records keep their ids. Others get those in `named`, or else match by key, or else by their
    /// place.
    Followed follow(const Window &window, const RecordFile &after, const NamedIds &named);

private:
    QList<RecordId> m_ids;
    quint64 m_last = 0;
    Lazy<std::vector<std::pair<RecordId, int>>> m_sorted;
};

} // namespace wj
