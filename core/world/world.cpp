#include "core/world/world.h"

#include "core/text/diff.h"
#include "core/world/parallel.h"
#include "core/world/plain_jars.h"

#include <QDir>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace wj {

Result<Edit> editOf(DocumentId document, const Result<Splices> &splices)
{
    return splices.transform(
        [document](const Splices &made) { return made.isEmpty() ? Edit() : Edit{{document, made}}; });
}

void Change::append(const Change &later)
{
    edit += later.edit;
    inverse = later.inverse + inverse;
    records.append(later.records);
    rereadsAll = rereadsAll || later.rereadsAll;
    if (later.effect == Effect::Structure)
        effect = Effect::Structure;
}

World::World(QString root) : World(std::move(root), plainJars()) {}

const Game &World::gameOf(DocumentId id) const
{
    const Document::Role role = m_documents[id].role();
    return role == Document::Settings || role == Document::ServerFile ? plainJars() : *m_game;
}

RecordId World::idOf(RecordAddress address) const
{
    return address.isValid() ? m_documents[address.document].ids().all().value(address.record)
                             : RecordId::None;
}

RecordAddress World::locate(RecordId id) const
{
    const DocumentId home = RecordIds::homeOf(id);
    for (int step = 0; id != RecordId::None && step < size(); ++step) {
        const DocumentId document = (home + step) % size();
        if (const int index = m_documents[document].ids().indexOf(id); index >= 0)
            return {document, index};
    }
    return {};
}

Document World::read(const QString &path, Document::Role role, const QByteArray &bytes) const
{
    if (role == Document::Map)
        return {path, MapFile(bytes)};
    const bool isTheGames = role == Document::ZoneFile || role == Document::OtherFile;
    if (isTheGames && m_reader)
        return {path, role, m_reader->read(path, bytes)};
    return {path, role, (isTheGames ? *m_game : plainJars()).read(path, bytes)};
}

Change World::followGrammar()
{
    if (const auto wanted = m_game->readerFor(*this); std::exchange(m_reader, wanted) == wanted)
        return {};
    Change change{.effect = Effect::Structure, .rereadsAll = true};
    const QList<Document> fresh = mapOnAllCores(m_documents, [this](const Document &old) {
        return old.isZone() ? read(old.path(), old.role(), old.bytes()) : old;
    });
    for (DocumentId id = 0; id < size(); ++id) {
        Document &document = m_documents[id];
        if (!document.isZone())
            continue;
        // Splices that change nothing, at both ends, put every record in the window.
        const qsizetype end = document.bytes().size();
        const auto window = document.m_ids.windowFor(document.records(), {{{0, 0}, {}}, {{end, end}, {}}});
        document.m_records = fresh[id].m_records;
        change.records.append(document.m_ids.follow(window, document.records(), {}).changes);
    }
    m_survey = {};
    return change;
}

DocumentId World::ensure(const QString &path, Document::Role role)
{
    if (const DocumentId known = find(path); known >= 0)
        return known;
    const DocumentId id = add(read(path, role, {}));
    m_documents[id].m_exists = false;
    setSaved(id, std::nullopt);
    return id;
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
    document.m_ids = RecordIds(size(), document.records().size());
    m_ids.insert(document.path(), size());
    m_byPath = {};
    if (document.exists())
        m_survey = {};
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
    m_survey = {};
}

void World::setRoot(const QString &root)
{
    const QString old = std::exchange(m_root, root) + u'/';
    m_ids.clear();
    m_survey = {};
    m_byPath = {};
    for (DocumentId id = 0; id < size(); ++id) {
        QString &path = m_documents[id].m_path;
        if (path.startsWith(old))
            path = QDir(root).filePath(path.sliced(old.size()));
        m_ids.insert(path, id);
    }
}

Edit World::stamped(Edit edit) const
{
    for (Patch &patch : edit)
        patch.revision = m_documents[patch.document].m_revision;
    return edit;
}

bool World::fits(const Edit &edit) const
{
    QHash<DocumentId, qsizetype> growth;
    for (const Patch &patch : edit) {
        if (patch.document < 0 || patch.document >= size()
            || (patch.revision != 0 && patch.revision != m_documents[patch.document].m_revision))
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

Change World::apply(const Edit &edit)
{
    if (!fits(edit))
        throw std::out_of_range("An edit does not fit its world");
    Change change{edit};
    for (const Patch &patch : edit) {
        Document &document = m_documents[patch.document];
        const bool existed = std::exchange(document.m_exists, !patch.deletesFile);
        const RecordIds::Window window = document.m_ids.windowFor(document.records(), patch.splices);
        const RecordFile::Applied applied = document.apply(patch.splices);
        const RecordIds::Followed followed = document.m_ids.follow(window, document.records(), patch.ids);
        change.inverse.prepend({patch.document, applied.inverse, !existed, followed.former});
        change.records.append(followed.changes);
        if (applied.effect == Effect::Structure || existed != document.exists())
            change.effect = Effect::Structure;
        if (change.effect == Effect::Structure || document.role() == Document::Settings)
            m_survey = {};
        if (document.role() == Document::Settings && document.path() == settingsPath(legendName))
            m_legend = {};
    }
    return change;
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

const Legend &World::legend() const
{
    return m_legend.get([this] {
        const Jar overrides = settings(legendName);
        return Legend(&overrides);
    });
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
