#pragma once

#include "core/world/world.h"

class QJsonDocument;

namespace wj {

/// The plain facts about a game. Each says one thing, which another game could share without the rest.
struct GameTraits
{
    QString id; ///< as the command line and the preferences spell it
    QString zoneFolder;
    QString zoneSuffix; ///< with its dot
    /// Folders whose names the game chooses, and which therefore do not name a world.
    QStringList stockFolders;
    /// The server's own settings, if they bear on the world and lie outside it. A path from its root.
    QString serverFile;
    QString syntax; ///< the name of its highlighting definition
    QString nameField;
    QString proseField;
    RecordKinds creatable;
    /// A zone's files are named for its key, which is a number, and lie where the game expects them.
    bool namesFilesByKey = false;
    /// Any record can be named from any file. Otherwise only rooms and zones can, from the same folder.
    bool sharesKeysAcrossZones = false;
    /// Players start in one room of the whole world, so its zone is the one to show first.
    bool hasOneStart = false;
    /// Placing a mobile or an item loads one more copy of it, and leaves the others where they are.
    bool loadsCopies = false;
    /// The game runs the lines of a description together, and wraps them itself.
    bool wrapsProse = false;
    /// A record may be given a field of any name.
    bool takesAnyField = false;
    /// Files in this folder, or that start with this field, hold passwords and are never cached.
    QString secretFolder;
    QString secretField;
};

/// The files that make one zone, and that share a tab.
struct ZoneFiles
{
    DocumentId lead = -1;  ///< stands for them all
    DocumentId rooms = -1; ///< need not exist yet
    QList<DocumentId> files;
    QString title; ///< empty for a zone that goes by its one file's name
};

/// The half of a Game that knows which files are its own, and how they make a world. Every game answers all
/// of it, though JarGame does so for most of a game of jars.
class GameFiles
{
public:
    virtual ~GameFiles() = default;
    virtual const GameTraits &traits() const = 0;

    /// The root of the world that a file or folder is part of. Empty if the game's layout gives none.
    virtual QString worldFolderOf(const QString &path) const = 0;
    /// By its name alone.
    virtual bool owns(const QString &path) const = 0;
    /// ZoneFile or OtherFile: from the path, the folders round it and the bytes, never from what was opened.
    virtual Document::Role roleOf(const QString &path, const QByteArray &bytes) const = 0;
    virtual std::unique_ptr<RecordFile> read(const QString &path, const QByteArray &bytes) const = 0;
    /// The world's own reader if that still serves, and otherwise a new one.
    virtual std::shared_ptr<const FileReader> readerFor(const World &world) const { return world.reader(); }
    /// Adds the documents that its edits may have to create.
    virtual void prepare(World &world) const = 0;
    virtual ZoneFiles zoneAround(const World &world, DocumentId file) const = 0;
    /// False for a zone that the game skips.
    virtual bool isEnabled(const World &world, DocumentId zone) const = 0;
    /// Which kind of this game the world is. Empty if there is only one.
    virtual QString dialectOf(const World &world) const = 0;
    /// Has any list of files follow one that is renamed or, with -1, deleted.
    virtual Edit relist(const World &world, DocumentId from, DocumentId to) const = 0;
    /// What its server would load from one file. With -1, from all of a world that has a worldFolderOf().
    virtual QJsonDocument dump(const World &world, DocumentId file) const = 0;
};

} // namespace wj
