#include "core/world/document.h"

namespace wj {

bool isSameState(const FileState &a, const FileState &b)
{
    return (a && b && a->isSharedWith(*b) && a->size() == b->size()) || a == b;
}

Document::Document(QString path, Role role, Content content)
    : m_path(std::move(path)), m_role(role), m_content(std::move(content))
{
    m_exists = true;
    m_saved = m_onDisk = bytes();
}

Document::Document(QString path, Role role) : m_path(std::move(path)), m_role(role), m_content(read(role, {}))
{
}

Document::Content Document::read(Role role, QByteArray bytes)
{
    return role == Map ? Content(MapFile(std::move(bytes))) : Content(Jar(std::move(bytes)));
}

const QByteArray &Document::bytes() const
{
    return isMap() ? map().bytes() : jar().bytes();
}

const Zone &Document::zone() const
{
    return m_zone.get([this] { return Zone(jar()); });
}

Splices Document::apply(const Splices &splices)
{
    m_zone = {};
    return std::visit([&](auto &content) { return content.apply(splices); }, m_content);
}

} // namespace wj
