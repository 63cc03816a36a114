#include "core/world/world.h"

#include "core/text/diff.h"

#include <QDir>

#include <algorithm>
#include <numeric>
#include <stdexcept>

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

QList<DocumentId> World::documents(Document::Role role) const
{
    QList<DocumentId> ids = m_byPath.get([this] {
        QList<DocumentId> all(size());
        std::iota(all.begin(), all.end(), 0);
        std::ranges::sort(all, {},
                          [this](DocumentId id) -> const QString & { return m_documents[id].path(); });
        return all;
    });
    ids.removeIf([&](DocumentId id) { return m_documents[id].role() != role || !m_documents[id].exists(); });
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
    m_ids.insert(document.path(), size());
    m_byPath = {};
    m_documents.append(std::move(document));
    return size() - 1;
}

void World::setSaved(DocumentId id, const FileState &bytes)
{
    Document &document = m_documents[id];
    // Sharing equal bytes saves memory, and every later comparison.
    document.m_saved = document.m_onDisk = isSameState(bytes, document.state()) ? document.state() : bytes;
}

void World::setPath(DocumentId id, const QString &path)
{
    m_ids.remove(std::exchange(m_documents[id].m_path, path));
    m_ids.insert(path, id);
    m_byPath = {};
}

void World::setRoot(const QString &root)
{
    const QString old = std::exchange(m_root, root) + u'/';
    m_ids.clear();
    m_byPath = {};
    for (DocumentId id = 0; id < size(); ++id) {
        QString &path = m_documents[id].m_path;
        if (path.startsWith(old))
            path = QDir(root).filePath(path.sliced(old.size()));
        m_ids.insert(path, id);
    }
}

bool World::fits(const Edit &edit) const
{
    QHash<DocumentId, qsizetype> growth;
    for (const Patch &patch : edit) {
        if (patch.document < 0 || patch.document >= size())
            return false;
        const qsizetype oldSize = m_documents[patch.document].bytes().size();
        const qsizetype end = oldSize + growth[patch.document];
        qsizetype reached = 0;
        for (const auto &[range, bytes] : patch.splices) {
            if (range.begin < reached || range.end < range.begin || range.end > end)
                return false;
            reached = range.end;
            growth[patch.document] += bytes.size() - range.size();
        }
        if (patch.deletesFile && oldSize + growth[patch.document] != 0)
            return false;
    }
    return true;
}

Edit World::apply(const Edit &edit)
{
    if (!fits(edit))
        throw std::out_of_range("An edit does not fit its world");
    Edit inverse;
    for (const Patch &patch : edit) {
        Document &document = m_documents[patch.document];
        const bool existed = std::exchange(document.m_exists, !patch.deletesFile);
        inverse.prepend({patch.document, document.apply(patch.splices), !existed});
        if (document.role() == Document::Settings && document.path() == settingsPath(legendName))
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

Edit replaceFile(const World &world, DocumentId id, const FileState &wanted)
{
    if (isSameState(world[id].state(), wanted))
        return {};
    return {{id, diffLines(world[id].bytes(), wanted.value_or(QByteArray())), !wanted}};
}

QList<DocumentId> documentsOf(const Edit &edit)
{
    QList<DocumentId> ids;
    QSet<DocumentId> seen;
    for (const Patch &patch : edit) {
        if (!seen.contains(patch.document))
            ids.append(*seen.insert(patch.document));
    }
    return ids;
}

void Draft::apply(const Result<Edit> &edit)
{
    if (isRefused())
        return;
    if (!edit) {
        m_edit = edit;
    } else if (!m_world.fits(*edit)) {
        m_edit = refuse(Tr::tr("The text has changed since this edit was worked out. Try again."));
    } else {
        m_world.apply(*edit);
        *m_edit += *edit;
    }
}

} // namespace wj
