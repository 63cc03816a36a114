#pragma once

#include "core/map/glyph.h"
#include "core/text/result.h"

#include <array>
#include <optional>

/// The rows of the game's Cell table: what its database says about single cells of a map.
///
/// A world keeps them in one jar (book.h), and in another what the database held at the last import. sql.h
/// writes the difference, and effects.h says what they do to a player. A *link* is the game's segue.
namespace wj::rows {

struct Row
{
    enum Column {
        Description,
        Segue,
        Lock,
        Notes,
        Teleport,
        Portal,
        SingleCustomer,
        PvpEnabled,
        Mailbox,
        Columns
    };
    /// As the database spells it.
    static QString nameOf(int column);
    static bool isFlag(int column) { return column >= Teleport; }

    QString file; ///< the map's path in its world
    MapPosition position;
    std::array<QString, Columns> values; ///< a flag is empty, `1` or `NULL`
    QString id;                          ///< the database's cellID, which only imported rows keep
    QString ref;                         ///< names it through moves, merges and imports
    int record = -1;                     ///< in the jar that it was read from

    bool is(Column flag) const { return values[flag] == u"1"; }
    bool isBlank() const { return values == decltype(values)(); }
    /// The game passes over a row until its first note has been changed.
    bool isHidden() const { return values[Notes] == u"Default Cell"; }
    bool saysTheSame(const Row &other) const { return position == other.position && values == other.values; }
    /// Why the game would discard every row of this one's map, and in which column.
    std::optional<std::pair<Column, QString>> fault() const;
    bool operator==(const Row &) const = default;
};

/// `x,y,z`.
QString placeText(MapPosition position);
/// For hashes.
using PlaceKey = std::pair<QPoint, int>;
inline PlaceKey keyOf(MapPosition position)
{
    return {position.cell, position.z};
}

/// What links call a map. Only its Map row says, so either half may be unknown, and is then negative.
struct MapNumber
{
    int land = -1;
    int map = -1;

    bool isKnown() const { return land >= 0 && map >= 0; }
    bool operator==(const MapNumber &) const = default;
};

struct Link
{
    MapNumber number; ///< with no map, it leads within its own row's map
    MapPosition target;
    int height = 0;

    /// Nothing if the game could not read it.
    static std::optional<Link> read(const QString &text);
    QString text() const;
    /// `isOwn` says whether the link's row is on that map.
    bool leadsTo(MapNumber map, bool isOwn) const;
};

class Lock
{
public:
    enum Field {
        Kinds,
        Classes,
        Times,
        Moons,
        LowestLevel,
        HighestLevel,
        Key,
        IsHeld,
        IsWorn,
        Success,
        Failure,
        RefusalX,
        RefusalY,
        Effect,
        Alignments,
        RefusalZ,
        Fields
    };
    /// What it can go by, in the order of choices(Kinds).
    enum Kind { ByNothing, ByDoor, ByClass, ByTime, ByMoon, ByLevel, ByKey, ByFlag, ByAlignment };
    /// The names that a field lists. Empty for a field of another type.
    static QStringList choices(Field field);

    explicit Lock(const QString &text) : m_fields(text.isEmpty() ? QStringList() : text.split(u'|')) {}
    QString text() const { return m_fields.join(u'|'); }
    /// A field that is left out reads as the value that means nothing.
    QString operator[](Field field) const;
    /// Empty text stands for that value.
    void set(Field field, const QString &text);
    /// Those of choices() that the field lists.
    QStringList chosen(Field field) const;
    /// Empty if ByNothing is among them, which cancels all.
    QList<Kind> kinds() const;
    /// Where a teleport sends whoever fails this.
    std::optional<MapPosition> refusal() const;
    void setRefusal(std::optional<MapPosition> position);
    /// Empty if the game can read it.
    QString fault() const;

private:
    QStringList m_fields;
};

} // namespace wj::rows
