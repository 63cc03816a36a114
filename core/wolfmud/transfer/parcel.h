#pragma once

#include "core/wolfmud/zone/links.h"

namespace wj::wolfmud {

/// Some records on their way to a zone.
struct Parcel
{
    enum Source {
        Moved,
        Copied,  ///< in this world
        Foreign, ///< copied in another
        Typed,   ///< any other text, which means what it says in the zone that it is pasted into
    };

    Zone zone;          ///< that holds them, and their prototypes
    QList<int> records; ///< in order
    Source source = Moved;
    DocumentId home = -1;     ///< the zone that their other Refs are of
    QHash<int, RecordId> ids; ///< of those that leave it
};

/// With all that they hold, at any depth, in order.
QList<int> withContents(const Zone &zone, const QList<int> &records);
/// The same, but for the contents that some other record holds too.
QList<int> withOwnContents(const Zone &zone, const QList<int> &records);

/// Every field that may have an `@REF`, the description included.
QStringList inheritingFields(const Record &record);
bool isWaysField(const QString &field);
/// Inventory, Location or equipment.
bool isRefList(const QString &field);
/// The new value of a field, or nothing for an emptied list that serves no purpose.
std::optional<QString> unlessIdle(const Zone &zone, int record, const QString &field, const QString &value);

/// With its comments, and always with a `%%` line.
QByteArray wholeRecord(const Jar &jar, int record);
/// The records and their contents and then, under a comment, the other records that they inherit from.
QByteArray clipTextOf(const Zone &zone, const QList<int> &records);
/// Reads that, or any records. A header serves only as a prototype.
Result<Parcel> parcelFrom(const QByteArray &text);

} // namespace wj::wolfmud
