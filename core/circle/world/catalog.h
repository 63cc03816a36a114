#pragma once

#include "core/circle/world/dialect.h"

namespace wj::circle {

/// What the server's `etc/config` says that bears on loading.
struct ServerConfig
{
    int start = 3001;
    int immortalStart = 1204;
    int frozenStart = 1202;
    bool allowsDiagonals = false;
};

struct Numbered
{
    int vnum = -1;
    RecordAddress address;
};

struct ZoneRange
{
    int number = 0;
    int bottom = 0;
    int top = 0;
    DocumentId file = -1;

    bool contains(int vnum) const { return bottom <= vnum && vnum <= top; }
};

class Boot;

/// A world's files in the order that the server loads them, and its records by vnum. It holds until the
/// world's structure changes.
class Catalog
{
public:
    explicit Catalog(const World &world);

    /// False for files that lie loose, outside the game's folders.
    bool isWhole() const { return m_isWhole; }
    const ServerConfig &config() const { return m_config; }
    const Habits &habits() const { return m_habits; }

    /// -1 if there is none.
    DocumentId index(Kind kind) const { return shelf(kind).index; }
    /// Those that load. Without an index, all of them by number.
    const QList<DocumentId> &files(Kind kind) const { return shelf(kind).files; }
    const QList<DocumentId> &unlisted(Kind kind) const { return shelf(kind).unlisted; }
    /// Those that load, and then the others.
    const QList<DocumentId> &allFiles() const { return m_allFiles; }
    const QList<Numbered> &loaded(Kind kind) const { return shelf(kind).loaded; }

    /// The record that the server finds, which it may not if vnums are out of order.
    RecordAddress resolve(Kind kind, int vnum) const;
    /// The record that is meant, wherever it is.
    RecordAddress find(Kind kind, int vnum) const;
    /// How often a vnum is no higher than the one before.
    int disorder(Kind kind) const { return shelf(kind).disorder; }

    /// Those that load, in order.
    const QList<ZoneRange> &zones() const { return m_zones; }
    /// Null if no zone's range holds it.
    const ZoneRange *zoneOf(int vnum) const;

    /// `world` is the one that this was made from.
    const Boot &boot(const World &world) const;

private:
    struct Shelf
    {
        DocumentId index = -1;
        QList<DocumentId> files;
        QList<DocumentId> unlisted;
        QList<Numbered> loaded;
        QHash<int, RecordAddress> strays; ///< those that the server does not find
        int disorder = 0;
    };
    const Shelf &shelf(Kind kind) const { return m_shelves[int(kind)]; }
    void fill(const World &world, Kind kind, QList<DocumentId> present);

    std::array<Shelf, fileKinds.size()> m_shelves;
    QList<DocumentId> m_allFiles;
    QList<ZoneRange> m_zones;
    ServerConfig m_config;
    Habits m_habits;
    bool m_isWhole = false;
    Lazy<std::shared_ptr<const Boot>> m_boot;
};

const Catalog &catalogOf(const World &world);
inline const Vocabulary &vocabularyOf(const World &world)
{
    return catalogOf(world).habits().vocabulary();
}
ZoneRange rangeOfZone(const World &world, DocumentId file);

/// One vnum, where it is written.
struct Use
{
    RecordAddress from;
    const Cell *cell = nullptr;
    const Block *block = nullptr;
};
/// Every place that names one of these records, mentions in scripts included.
QList<Use> usesOf(const World &world, Kind kind, const std::function<bool(int vnum)> &isWanted);

/// Its name without colour codes, and its vnum. Only the vnum if there is no such record.
QString nameAndVnum(const World &world, Kind kind, int vnum);

} // namespace wj::circle
