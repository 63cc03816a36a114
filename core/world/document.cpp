#include "core/world/document.h"

#include "core/world/jar_file.h"

namespace wj {

bool isSameState(const FileState &a, const FileState &b)
{
    return (a && b && a->isSharedWith(*b) && a->size() == b->size()) || a == b;
}

Document::Document(QString path, MapFile map)
    : m_path(std::move(path)), m_role(Map), m_map(std::move(map)),
      m_records(std::make_shared<JarFile>(Jar())), m_saved(bytes()), m_onDisk(m_saved)
{
}

Document::Document(QString path, Role role, std::unique_ptr<RecordFile> records)
    : m_path(std::move(path)), m_role(role), m_records(std::move(records)), m_saved(bytes()),
      m_onDisk(m_saved)
{
}

const Jar &Document::jar() const
{
    return dynamic_cast<const JarFile &>(*m_records).jar();
}

RecordFile::Applied Document::apply(const Splices &splices)
{
    static std::atomic<quint64> lastRevision = 1;
    m_revision = ++lastRevision;
    if (isMap())
        return {m_map.apply(splices), Effect::Text};
    // Letting go first spares a copy of the bytes, unless a snapshot holds them too.
    const std::shared_ptr<RecordFile> changed = m_records->clone();
    m_records = changed;
    return changed->apply(splices);
}

} // namespace wj
