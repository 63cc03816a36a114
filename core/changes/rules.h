#pragma once

#include "core/changes/piece.h"
#include "core/world/world.h"

namespace wj::changes {

/// What a record says, apart from its key, the keys that it names and the way that it is laid out.
struct Portrait
{
    size_t name = 0;       ///< hashOfWords()
    QByteArrayView prose;  ///< in the world's own bytes
    QList<size_t> traits;  ///< one for each other value
    bool inherits = false; ///< so a move to another file would change all of these
};
/// Zero if there are none, and the same however they are spaced or wrapped.
size_t hashOfWords(QByteArrayView text);

/// One record names another: an exit, a key, a load.
struct Link
{
    RecordAddress from;
    RecordAddress to;
    size_t label = 0;     ///< which kind it is, such as north
    size_t detail = 0;    ///< what else it says, such as that it has a door
    bool isLocal = false; ///< it cannot lead into another file
};

/// A use of something that the file does not hold.
struct Mention
{
    QString name;   ///< in words
    int family = 0; ///< those that are numbered together. Negative for what can move and keep its name.
    QString beside; ///< what tells this use from others of the same thing

    auto operator<=>(const Mention &) const = default;
};

/// One game's part in matching and merging. As it stands, it serves any record jar.
class Rules
{
public:
    virtual ~Rules() = default;

    /// False if the file's records may not be where they were read to be. It then merges by lines.
    virtual bool isUnderstood(const Document &file) const;
    /// False if the merged bytes of a file hold a record that is understood worse than on either side.
    virtual bool readsBack(const Versions<World> &worlds, const QString &path,
                           const QByteArray &merged) const;
    /// The whole file. `file` must outlive every piece of it.
    virtual Piece cut(const World &world, const Document &file) const;

    // For zones, whose records are followed through other keys and other files.

    virtual Portrait portraitOf(const World &world, RecordAddress record) const;
    /// At least those that are written in these files or that lead into them.
    virtual QList<Link> links(const World &world, const QSet<DocumentId> &files) const;
    /// For a file that is seen without the rest of its world.
    virtual QList<Mention> outwardMentions(const World &world, DocumentId file) const;
    /// Records can move only between files of one family.
    virtual QString familyOf(const Document &file) const;
    /// Records of files with one scope cannot share a key.
    virtual QString scopeOf(const Document &file) const { return file.path(); }
    /// Keys for new records of this file, one like each of `models`, and fewer if they run out.
    virtual QStringList spareKeys(const World &world, DocumentId file, const QStringList &models,
                                  const QSet<QString> &taken) const;
    /// Has the game load a zone's file that was made for records to move into.
    virtual Edit enlist(const World &world, DocumentId file) const;

    /// Merges the files with `mergeFiles`, and keeps true whatever holds across them.
    virtual World mergeWith(const Versions<World> &worlds,
                            const std::function<World(const Versions<World> &)> &mergeFiles) const;

protected:
    /// One appearance of a jar's field, with its name and its text filled in.
    virtual void shapeField(Piece &field, const Document &file, int record) const;
};

const Rules &rulesOf(const World &world, DocumentId file);
const Rules &rulesOf(const World &world);

} // namespace wj::changes
