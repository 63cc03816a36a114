#pragma once

#include "core/jar/jar.h"
#include "core/map/map_file.h"
#include "core/world/record_ids.h"

namespace wj {

/// A file's bytes, or nothing if there is no file.
using FileState = std::optional<QByteArray>;
/// Takes no time when the two share their bytes.
bool isSameState(const FileState &a, const FileState &b);

/// The exact bytes of one file, with their reading. Copies are cheap and independent.
class Document
{
public:
    enum Role {
        ZoneFile,
        OtherFile, ///< any other of the game's, such as its settings or an index
        Map,
        Settings,   ///< one of Worldjar's own jars under .worldjar
        Folder,     ///< has no bytes. Only folders that are empty, made or deleted need one.
        ServerFile, ///< lies outside the world and bears on it. It is read and watched, and no more.
    };

    /// Each holds what the disk holds.
    Document(QString path, MapFile map);
    Document(QString path, Role role, std::unique_ptr<RecordFile> records);

    /// Absolute.
    const QString &path() const { return m_path; }
    QString fileName() const { return m_path.section(u'/', -1); }
    Role role() const { return m_role; }
    bool isMap() const { return m_role == Map; }
    bool isZone() const { return m_role == ZoneFile; }
    /// Whether its bytes are part of a version of the world, to be shown, compared, merged and kept.
    bool isVersioned() const { return m_role != Folder && m_role != ServerFile; }

    const QByteArray &bytes() const { return isMap() ? m_map.bytes() : m_records->bytes(); }
    const MapFile &map() const { return m_map; }
    /// A map has none.
    const RecordFile &records() const { return *m_records; }
    /// Throws std::bad_cast for a file of another format.
    const Jar &jar() const;
    const RecordIds &ids() const { return m_ids; }

    bool exists() const { return m_exists; }
    /// The bytes, or nothing if there is to be no such file.
    FileState state() const { return m_exists ? FileState(bytes()) : std::nullopt; }
    /// What the unsaved changes began from.
    const FileState &savedBytes() const { return m_saved; }
    /// What the disk was last seen to hold.
    const FileState &bytesOnDisk() const { return m_onDisk; }
    bool isModified() const { return m_role != ServerFile && !isSameState(state(), m_saved); }
    /// Whether another program made changes that this document does not have.
    bool isBehindDisk() const { return !isSameState(m_onDisk, m_saved); }
    /// The path that it had before any renaming. A new file takes the owner and mode of the one of the same
    /// origin that it replaces.
    const QString &origin() const { return m_origin.isEmpty() ? m_path : m_origin; }

private:
    friend class World;
    RecordFile::Applied apply(const Splices &splices);

    QString m_path;
    Role m_role;
    MapFile m_map;
    std::shared_ptr<const RecordFile> m_records;
    RecordIds m_ids;
    quint64 m_revision = 1; ///< shared only by copies that no edit has touched since
    bool m_exists = true;
    FileState m_saved;
    FileState m_onDisk;
    QString m_origin;
};

} // namespace wj
