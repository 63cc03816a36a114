#pragma once

#include "core/map/legend.h"
#include "core/world/document.h"

#include <any>

namespace wj {

class Game;

/// An index into a world's documents. Documents are never removed, so it stays valid.
using DocumentId = int;

/// A change to one file. The file exists afterwards, unless the patch deletes it.
struct Patch
{
    DocumentId document = 0;
    Splices splices;
    bool deletesFile = false; ///< the splices must then leave no bytes
    NamedIds ids;             ///< for records that come back, or come from another file
    quint64 revision = 0;     ///< of the document that it was made for, if World::stamped() noted that
};

/// Every change to a world: patches that apply one after another, and undo as one.
using Edit = QList<Patch>;

/// The edit that makes these splices, or the same refusal.
Result<Edit> editOf(DocumentId document, const Result<Splices> &splices);

/// Where a record is just now. It holds only until the next edit: keep a RecordId for longer.
struct RecordAddress
{
    DocumentId document = -1;
    int record = -1;

    bool isValid() const { return document >= 0 && record >= 0; }
    bool operator==(const RecordAddress &) const = default;
};
inline size_t qHash(RecordAddress address, size_t seed = 0)
{
    return qHashMulti(seed, address.document, address.record);
}

/// The one notice of an edit that was applied.
struct Change
{
    Edit edit;
    Edit inverse;
    RecordChanges records;
    Effect effect = Effect::Text;
    bool rereadsAll = false; ///< the same bytes now read another way

    bool touches(DocumentId id) const
    {
        return rereadsAll || std::ranges::contains(edit, id, &Patch::document);
    }
    void append(const Change &later);
};

/// Reads a game's files in the way that one world writes them, where its worlds differ in that.
class FileReader
{
public:
    virtual ~FileReader() = default;
    virtual std::unique_ptr<RecordFile> read(const QString &path, const QByteArray &bytes) const = 0;
};

/// The settings jar that holds a world's own glyphs.
constexpr QLatin1StringView legendName("legend.wrj");

/// The open documents. A copy is a cheap snapshot that another thread may read.
class World
{
public:
    /// With no game of rooms.
    explicit World(QString root = {});
    World(QString root, const Game &game) : m_root(std::move(root)), m_game(&game) {}

    const Game &game() const { return *m_game; }
    /// What gives a document's records their meaning. Worldjar's own settings are plain jars in any world.
    const Game &gameOf(DocumentId id) const;

    /// The folder that holds `.worldjar`. Empty when nothing is open.
    const QString &root() const { return m_root; }
    int size() const { return int(m_documents.size()); }
    const Document &operator[](DocumentId id) const { return m_documents[id]; }
    /// -1 if it is not open.
    DocumentId find(const QString &path) const { return m_ids.value(path, -1); }
    /// The documents that exist in this role, in order of path.
    QList<DocumentId> documents(Document::Role role) const;
    QList<DocumentId> modifiedDocuments() const;
    QString relativePath(DocumentId id) const;

    /// None for an address that is not valid.
    RecordId idOf(RecordAddress address) const;
    /// Not valid once the record is gone.
    RecordAddress locate(RecordId id) const;

    /// Reads what the disk holds. It changes nothing, so several threads may read at once.
    Document read(const QString &path, Document::Role role, const QByteArray &bytes) const;
    /// Null while the game's usual way of reading serves.
    const std::shared_ptr<const FileReader> &reader() const { return m_reader; }
    /// Reads the game's files again, keeping the ids of records, if it now has another reader for this world.
    /// No edit does so by itself, so all the versions that are made from one world read alike.
    Change followGrammar();
    DocumentId add(Document document);
    /// The document at this path. One that is not known yet is added, and exists once an edit touches it.
    DocumentId ensure(const QString &path, Document::Role role);
    void setOrigin(DocumentId id, const QString &path) { m_documents[id].m_origin = path; }
    /// Notes that the disk holds this, and that the document's changes now count from it.
    void setSaved(DocumentId id, const FileState &bytes);
    /// Notes what another program left on the disk.
    void setOnDisk(DocumentId id, const FileState &bytes) { m_documents[id].m_onDisk = bytes; }
    void setPath(DocumentId id, const QString &path);
    /// For when the whole folder was moved.
    void setRoot(const QString &root);
    /// For an edit that must wait, as for a dialog: it then fits only while its files stay as they are now.
    Edit stamped(Edit edit) const;
    /// Whether it was made for this revision of its files, and every range lies inside them, in order.
    bool fits(const Edit &edit) const;
    /// An edit that does not fit changes nothing, and throws std::out_of_range.
    Change apply(const Edit &edit);

    QString settingsPath(const QString &name) const;
    /// The jar `.worldjar/NAME`, or an empty one.
    Jar settings(const QString &name) const;
    /// Makes room for that jar, so that edits can name it. Nothing is written until it has content.
    DocumentId ensureSettings(const QString &name) { return ensure(settingsPath(name), Document::Settings); }
    const Legend &legend() const;

    /// What the game read beside the world's own files, such as its server's source. It is part of the
    /// snapshot.
    const std::any &surroundings() const { return m_surroundings; }
    void setSurroundings(std::any read)
    {
        m_surroundings = std::move(read);
        m_survey = {};
    }

    /// What the game works out across files, made from the world on first use. It is kept until the world's
    /// structure or settings change. A world has only one type of survey, its game's.
    template <typename Survey>
    const Survey &survey() const
    {
        return *std::any_cast<Survey>(&m_survey.get([this] { return std::make_any<Survey>(*this); }));
    }

private:
    QString m_root;
    const Game *m_game;
    std::shared_ptr<const FileReader> m_reader;
    QList<Document> m_documents;
    QHash<QString, DocumentId> m_ids;
    std::any m_surroundings;
    Lazy<QList<DocumentId>> m_byPath;
    Lazy<Legend> m_legend;
    Lazy<std::any> m_survey;
};

/// The edit that leaves a file in this state, changing as few lines as it can.
Edit replaceFile(const World &world, DocumentId id, const FileState &wanted);
/// Each once, in the order first touched.
QList<DocumentId> documentsOf(const Edit &edit);

/// An edit that makes a record, and the index that the record will have.
struct Created
{
    Edit edit;
    int record = -1;
    DocumentId document = -1; ///< if that may not be the file that was asked about

    RecordAddress addressIn(DocumentId asked) const { return {document < 0 ? asked : document, record}; }
};
inline Edit editIn(const Created &created)
{
    return created.edit;
}

/// Builds one edit out of several steps, each of which sees the ones before it.
/// After a refusal, later steps are ignored and the refusal is the result.
class Draft
{
public:
    explicit Draft(World world) : m_world(std::move(world)) {}

    const World &world() const { return m_world; }
    const Jar &jar(DocumentId id) const { return m_world[id].jar(); }
    bool isRefused() const { return !m_edit; }
    const Result<Edit> &result() const { return m_edit; }

    void apply(const Result<Edit> &edit);
    void apply(DocumentId id, const Result<Splices> &splices) { apply(editOf(id, splices)); }

private:
    World m_world;
    Result<Edit> m_edit;
};

} // namespace wj
