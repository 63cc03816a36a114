#pragma once

#include "core/text/merge.h"
#include "core/world/direction.h"
#include "core/world/message.h"
#include "core/world/world.h"

#include <QJsonObject>

namespace wj {

class AtlasRules;
struct WrittenField;
namespace balance {
class CombatRules;
}
namespace changes {
class Rules;
}
namespace check {
class GameChecks;
}
namespace play {
class PlayRules;
}
namespace transfer {
class Rules;
}
namespace proof {
class TextRules;
}
namespace table {
class CellRules;
}

/// The plain facts about a game.
struct GameTraits
{
    QString id; ///< as the command line and the preferences spell it
    QString zoneFolder;
    QString zoneSuffix; ///< with its dot
    QString syntax;     ///< the name of its highlighting definition
    QString nameField;
    QString proseField;
    RecordKinds creatable;
    /// A zone has a number, which names its several files, and records name each other across all zones.
    bool isNumbered = false;
    /// Placing a mobile or an item loads one more copy of it, and leaves the others where they are.
    bool loadsCopies = false;
    /// Files in this folder, or that start with this field, hold passwords and are never cached.
    QString secretFolder;
    QString secretField;
};

struct Outline
{
    RecordKind kind = RecordKind::Template;
    QString key;
    QString name;
    bool isStart = false;
    quint32 tint = 0; ///< a room's terrain as 0xRRGGBB, or zero
};

/// The files that make one zone, and that share a tab.
struct ZoneFiles
{
    DocumentId lead = -1;  ///< stands for them all
    DocumentId rooms = -1; ///< need not exist yet
    QList<DocumentId> files;
    QString title; ///< empty for a zone that goes by its one file's name
};

/// One row of a record's form.
struct Field
{
    enum Shape {
        Unknown, ///< the game ignores it
        Key,
        Line,
        Lines, ///< needs the form's whole width
        Prose,
    };
    QString name;
    Shape shape = Unknown;
    QString help;
    QString label; ///< if that is not its name
};

/// An exit from a room.
struct Way
{
    Direction direction = Direction::North;
    QString label;        ///< its target, as written
    RecordAddress target; ///< not valid if it leads nowhere
    bool leavesZone = false;
    bool hasDoor = false;
    int door = -1; ///< in the room's own file, where a door is a record
};

/// One record inside another.
struct Holding
{
    RecordAddress record;
    RecordAddress thing; ///< the record itself, or what it loads a copy of
    QString note;        ///< how it is held, such as out of play
};

/// One place where a record is named.
struct Reference
{
    RecordAddress from;
    QString field;
    ByteRange range;
    std::optional<Direction> way;
    bool isGuess = false; ///< it only looks like one, so edits leave it alone
};

struct NewText
{
    RecordAddress record;
    QString field;
    QString text;
};

/// What becomes of the places that name a record when it is renamed.
enum class Uses { Follow, Stay };

/// What a record rolls, for previewing.
struct RecordDice
{
    struct Labelled
    {
        QString label;
        QString dice;
        bool operator==(const Labelled &) const = default;
    };
    QList<Labelled> rolls;
    QStringList timers; ///< each as a sentence
    bool operator==(const RecordDice &) const = default;
};

/// All that the rest of Worldjar knows of a game of rooms. It holds no state, so any thread may use it.
///
/// A game must read its files. The rest is optional: by default there is nothing more to read, and edits are
/// refused.
class Game
{
public:
    virtual ~Game() = default;
    virtual const GameTraits &traits() const = 0;

    // Files

    /// The root of the world that a file or folder is part of, if the game's layout gives one.
    virtual QString worldFolderOf(const QString &path) const;
    /// By its name alone.
    virtual bool owns(const QString &path) const;
    /// From the path, the folders round it and the bytes, and never from what was opened.
    virtual Document::Role roleOf(const QString &path, const QByteArray &bytes) const;
    virtual std::unique_ptr<RecordFile> read(const QString &path, const QByteArray &bytes) const = 0;
    /// For a game whose files are jars, which caches can supply ready read. Otherwise null.
    virtual std::unique_ptr<RecordFile> readCached(const Jar &jar) const;
    /// False for a zone that the game skips.
    virtual bool isEnabled(const World &world, DocumentId zone) const;
    /// Adds the documents that its edits may have to create.
    virtual void prepare(World &world) const;
    virtual ZoneFiles zoneAround(const World &world, DocumentId file) const;
    /// Which kind of this game the world is, where there are several.
    virtual QString dialectOf(const World &world) const;
    /// Has any list of files follow one that is renamed or, with -1, deleted.
    virtual Edit relist(const World &world, DocumentId from, DocumentId to) const;
    /// What its server would load from one file or, with -1, from all. Nothing for a game whose files are
    /// jars.
    virtual std::optional<QJsonObject> dump(const World &world, DocumentId file) const;

    // Reading

    virtual Outline outline(const World &world, RecordAddress record) const = 0;
    /// In the order of the form, with those that every such record needs even while they are missing.
    virtual QList<Field> fields(const World &world, RecordAddress record) const = 0;
    virtual QList<Field> addableFields(const World &world, RecordAddress record) const;
    /// A field's text as the game uses it, which may be more than is written there.
    virtual QString value(const World &world, RecordAddress record, const QString &field) const;
    /// Where a game writes numbers for names: the name of a field's choice, or of each flag that it sets.
    /// Nothing if its text speaks for itself.
    virtual std::optional<QStringList> valueNames(const World &world, RecordAddress record,
                                                  const QString &field) const;
    /// What the form says above the fields, if anything.
    virtual QString remark(const World &world, RecordAddress record) const;
    /// In the game's order.
    virtual QList<Way> ways(const World &world, RecordAddress room) const;
    /// Exits that are written down, and lead nowhere yet. They are not among the ways.
    virtual QList<Direction> stubs(const World &world, RecordAddress room) const;
    virtual QList<Holding> contents(const World &world, RecordAddress holder) const;
    /// The first record that holds this one. Not valid if there is none.
    virtual RecordAddress holderOf(const World &world, RecordAddress thing) const;
    /// In file order. Look-alike prose is never a reference.
    virtual QList<Reference> referencesTo(const World &world, DocumentId file,
                                          const QList<int> &records) const;
    /// The files that hold what a record names. By default, the rooms that it leads to and its map.
    virtual QList<DocumentId> filesNamedBy(const World &world, RecordAddress record) const;
    /// What a player reads, when nobody has moved anything.
    virtual Message preview(const World &world, RecordAddress record) const;
    virtual RecordDice dice(const World &world, RecordAddress record) const;
    /// In file order. `file` may be another version of one of the world's. By default it is read as a jar.
    virtual QList<WrittenField> writtenFields(const World &world, const RecordFile &file, int record) const;

    // Editing

    /// As a form does, with whatever must follow from it. No text removes the field.
    virtual Result<Edit> set(const World &world, RecordAddress record, const QString &field,
                             const std::optional<QString> &text) const;
    /// Changes these fields and no other, in time that grows only with their number.
    virtual Result<Edit> setExactly(const World &world, const QList<NewText> &texts) const;
    virtual Result<Edit> addField(const World &world, RecordAddress record, const QString &field) const;
    virtual Result<Edit> rename(const World &world, RecordAddress record, const QString &key,
                                Uses uses) const;
    /// A thing goes into or beside the record at `near`, if that has an index.
    virtual Result<Created> create(const World &world, RecordAddress near, RecordKind kind) const;
    virtual Result<Created> duplicate(const World &world, RecordAddress record) const;
    /// Also removes the exits and placements that name them.
    virtual Result<Edit> remove(const World &world, DocumentId file, const QList<int> &records) const;
    virtual Result<void> canHold(const World &world, RecordAddress holder, RecordAddress thing) const;
    /// Takes a thing out of `from` and puts it in `to`; either may be no record.
    virtual Result<Edit> place(const World &world, RecordAddress thing, RecordAddress from,
                               RecordAddress to) const;
    /// One way only. A target that is not valid removes the exit.
    virtual Result<Edit> setExit(const World &world, RecordAddress room, Direction direction,
                                 RecordAddress target) const;
    /// A new room, with both exits.
    virtual Result<Created> dig(const World &world, RecordAddress room, Direction direction) const;
    virtual Result<Created> addDoor(const World &world, RecordAddress room, Direction direction) const;
    /// A key for a new zone of this title.
    virtual QString suggestZoneKey(const World &world, const QString &title) const;
    /// Fills a document that does not exist yet with a zone that loads.
    virtual Result<Edit> createZone(const World &world, DocumentId file, const QString &key,
                                    const QString &title, const QString &author) const;

    // Engines

    /// For this snapshot of the world. By default, an atlas shows players nothing.
    virtual std::shared_ptr<const AtlasRules> makeAtlasRules(const World &world) const;
    /// Null if Worldjar cannot check this game.
    virtual const check::GameChecks *checks() const;
    /// Null if its records cannot be copied or moved.
    virtual const transfer::Rules *transferRules() const { return nullptr; }
    /// With null, its files merge as plain jars.
    virtual const changes::Rules *mergeRules() const { return nullptr; }
    /// With null, players are taken to read only names and descriptions.
    virtual const proof::TextRules *textRules() const { return nullptr; }
    /// With null, every cell of a table is plain text.
    virtual const table::CellRules *cellRules() const;
    /// For one session in `world`. With null, players only look and walk.
    virtual std::shared_ptr<play::PlayRules> makePlayRules(const World &world) const;
    /// For this snapshot of the world. Null if Worldjar does not know how the game fights.
    virtual std::shared_ptr<const balance::CombatRules> makeCombatRules(const World &world) const;
};

} // namespace wj
