#pragma once

#include "core/map/map_file.h"
#include "core/zone/zone.h"

#include <memory>
#include <mutex>
#include <variant>

namespace wj {

/// Works a value out on first use, once, however many threads and copies ask.
template <typename T>
class Lazy
{
public:
    template <typename Make>
    const T &get(Make make) const
    {
        std::call_once(m_state->once, [&] { m_state->value.emplace(make()); });
        return *m_state->value;
    }

private:
    struct State
    {
        std::once_flag once;
        std::optional<T> value;
    };
    std::shared_ptr<State> m_state = std::make_shared<State>();
};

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
        PlainJar, ///< config.wrj, a player file
        Map,
        Settings, ///< one of Worldjar's own jars under .worldjar
    };
    using Content = std::variant<Jar, MapFile>;

    /// `content` is what the disk holds.
    Document(QString path, Role role, Content content);
    /// A file that is not on disk yet. It exists once an edit touches it.
    Document(QString path, Role role);
    static Content read(Role role, QByteArray bytes);

    /// Absolute.
    const QString &path() const { return m_path; }
    QString fileName() const { return m_path.section(u'/', -1); }
    Role role() const { return m_role; }
    bool isMap() const { return m_role == Map; }
    bool isZone() const { return m_role == ZoneFile; }

    const QByteArray &bytes() const;
    const Content &content() const { return m_content; }
    const Jar &jar() const { return std::get<Jar>(m_content); }
    const MapFile &map() const { return std::get<MapFile>(m_content); }
    /// For any jar. Valid until the document changes.
    const Zone &zone() const;

    bool exists() const { return m_exists; }
    /// The bytes, or nothing if there is to be no such file.
    FileState state() const { return m_exists ? FileState(bytes()) : std::nullopt; }
    /// What the unsaved changes began from.
    const FileState &savedBytes() const { return m_saved; }
    /// What the disk was last seen to hold.
    const FileState &bytesOnDisk() const { return m_onDisk; }
    bool isModified() const { return !isSameState(state(), m_saved); }
    /// Whether another program made changes that this document does not have.
    bool isBehindDisk() const { return !isSameState(m_onDisk, m_saved); }

private:
    friend class World;
    /// Returns the splices that undo these.
    Splices apply(const Splices &splices);

    QString m_path;
    Role m_role;
    Content m_content;
    bool m_exists = false;
    FileState m_saved;
    FileState m_onDisk;
    Lazy<Zone> m_zone;
};

} // namespace wj
