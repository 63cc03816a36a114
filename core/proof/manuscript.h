#pragma once

#include "core/proof/text_rules.h"

#include <stop_token>

namespace wj::proof {

enum class Extent {
    Rooms,     ///< their titles and descriptions
    Everything ///< that players read
};

/// The rooms of a zone as a player might walk them: from its start, by the shortest way to each, and at every
/// fork into the smaller part first. With Everything, the other records that players read follow in file
/// order.
QList<RecordAddress> readingOrder(const World &world, DocumentId zone, Extent extent,
                                  const std::stop_token &stop = {});
QList<Passage> passagesOf(const World &world, RecordAddress record, Extent extent);

/// A zone as one text.
struct Manuscript
{
    Extent extent = Extent::Rooms;
    QList<RecordId> records; ///< in reading order
    QList<int> words;        ///< of each record
    int rooms = 0;

    /// After a stop, it is incomplete.
    static Manuscript of(const World &world, DocumentId zone, Extent extent,
                         const std::stop_token &stop = {});
    void recount(const World &world, const QSet<RecordId> &edited);
    int totalWords() const;
};

} // namespace wj::proof
