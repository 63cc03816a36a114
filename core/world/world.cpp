#include "core/world/world.h"

#include <QDir>

#include <algorithm>

namespace wj {
namespace {

QStringView folderOf(const Document &document)
{
    return QStringView(document.path()).first(document.path().lastIndexOf(u'/') + 1);
}

} // namespace

Result<Edit> editOf(DocumentId document, const Result<Splices> &splices)
{
    return splices.transform(
        [document](const Splices &made) { return made.isEmpty() ? Edit() : Edit{{document, made}}; });
}

DocumentId World::find(const QString &path) const
{
    const auto found = std::ranges::find(m_documents, path, &Document::path);
    return found == m_documents.end() ? -1 : DocumentId(found - m_documents.begin());
}

QList<DocumentId> World::documents(Document::Role role) const
{
    QList<DocumentId> ids;
    for (DocumentId id = 0; id < size(); ++id) {
        if (m_documents[id].role() == role && m_documents[id].exists())
            ids.append(id);
    }
    std::ranges::sort(ids, {}, [this](DocumentId id) -> const QString & { return m_documents[id].path(); });
    return ids;
}

QList<DocumentId> World::modifiedDocuments() const
{
    QList<DocumentId> ids;
    for (DocumentId id = 0; id < size(); ++id) {
        if (m_documents[id].isModified())
            ids.append(id);
    }
    return ids;
}

QString World::relativePath(DocumentId id) const
{
    return QDir(m_root).relativeFilePath(m_documents[id].path());
}

DocumentId World::add(Document document)
{
    if (document.role() == Document::Settings)
        m_legend = {};
    m_documents.append(std::move(document));
    return size() - 1;
}

void World::setSaved(DocumentId id, const QString &path, const std::optional<QByteArray> &bytes)
{
    m_documents[id].setSaved(path, bytes);
}

Edit World::apply(const Edit &edit)
{
    Edit inverse;
    for (const auto &[id, splices] : edit) {
        inverse.prepend({id, m_documents[id].apply(splices)});
        if (m_documents.at(id).path() == settingsPath(legendName))
            m_legend = {};
    }
    return inverse;
}

QString World::settingsPath(const QString &name) const
{
    return QDir(m_root).filePath(u".worldjar/"_s + name);
}

Jar World::settings(const QString &name) const
{
    const DocumentId id = find(settingsPath(name));
    return id < 0 ? Jar() : m_documents[id].jar();
}

DocumentId World::ensureSettings(const QString &name)
{
    const DocumentId id = find(settingsPath(name));
    return id >= 0 ? id : add({settingsPath(name), Document::Settings});
}

const Legend &World::legend() const
{
    return m_legend.get([this] {
        const Jar overrides = settings(legendName);
        return Legend(&overrides);
    });
}

QList<DocumentId> World::zonesBeside(DocumentId id) const
{
    QList<DocumentId> zones = documents(Document::ZoneFile);
    zones.removeIf(
        [&](DocumentId other) { return folderOf(m_documents[other]) != folderOf(m_documents[id]); });
    return zones;
}

RecordId World::follow(DocumentId from, const Exit &exit) const
{
    if (!exit.isZoneLink)
        return {from, exit.room};
    RecordId found;
    for (const DocumentId id : zonesBeside(from)) {
        if (exit.zone.isEmpty() || zoneId(m_documents[id].jar()) != exit.zone)
            continue;
        // Among zones that share an id, the game keeps the last one that it loads.
        const Zone &zone = m_documents[id].zone();
        if (const int room = zone.findRoom(exit.ref); room >= 0 && (!found.isValid() || !zone.isDisabled()))
            found = {id, room};
    }
    return found;
}

void Draft::apply(const Result<Edit> &edit)
{
    if (isRefused())
        return;
    if (!edit) {
        m_edit = edit;
        return;
    }
    m_world.apply(*edit);
    *m_edit += *edit;
}

} // namespace wj
