#pragma once

#include "core/world/direction.h"
#include "core/world/message.h"
#include "core/world/world.h"

namespace wj {

namespace balance {
class CombatRules;
}
namespace check {
class GameChecks;
}
namespace play {
class PlayRules;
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
    int record = 0;
    bool isOutOfPlay = false;
};

/// One place where a record is named.
struct Reference
{
    RecordAddress from;
    QString field;
    ByteRange range;
    std::optional<Direction> way;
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

    /// From the path, the folders round it and the bytes, and never from what was opened.
    virtual Document::Role roleOf(const QString &path, const QByteArray &bytes) const;
    virtual std::unique_ptr<RecordFile> read(const QByteArray &bytes) const = 0;
    /// For a game whose files are jars, which caches can supply ready read. Otherwise null.
    virtual std::unique_ptr<RecordFile> readCached(const Jar &jar) const;
    /// False for a zone that the game skips.
    virtual bool isEnabled(const World &world, DocumentId zone) const;

    // Reading

    virtual Outline outline(const World &world, RecordAddress record) const = 0;
    /// In the order of the form, with those that every such record needs even while they are missing.
    virtual QList<Field> fields(const World &world, RecordAddress record) const = 0;
    virtual QList<Field> addableFields(const World &world, RecordAddress record) const;
    /// A field's text as the game uses it, which may be more than is written there.
    virtual QString value(const World &world, RecordAddress record, const QString &field) const;
    /// What the form says above the fields, if anything.
    virtual QString remark(const World &world, RecordAddress record) const;
    /// In the game's order.
    virtual QList<Way> ways(const World &world, RecordAddress room) const;
    virtual QList<Holding> contents(const World &world, RecordAddress holder) const;
    /// The first record that holds this one, in the same file, or -1.
    virtual int holderOf(const World &world, RecordAddress thing) const;
    /// In file order. Look-alike prose is never a reference.
    virtual QList<Reference> referencesTo(const World &world, DocumentId file,
                                          const QList<int> &records) const;
    /// What a player reads, when nobody has moved anything.
    virtual Message preview(const World &world, RecordAddress record) const;
    virtual RecordDice dice(const World &world, RecordAddress record) const;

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
    virtual Result<void> canHold(const World &world, RecordAddress holder, int thing) const;
    /// Takes a thing out of `from` and puts it in `to`; either may be -1.
    virtual Result<Edit> place(const World &world, RecordAddress thing, int from, int to) const;
    /// One way only. A target that is not valid removes the exit.
    virtual Result<Edit> setExit(const World &world, RecordAddress room, Direction direction,
                                 RecordAddress target) const;
    /// A new room, with both exits.
    virtual Result<Created> dig(const World &world, RecordAddress room, Direction direction) const;
    virtual Result<Created> addDoor(const World &world, RecordAddress room, Direction direction) const;
    /// Fills a document that does not exist yet with a zone that loads.
    virtual Result<Edit> createZone(const World &world, DocumentId file, const QString &key,
                                    const QString &title, const QString &author) const;

    // Engines

    /// Null if Worldjar cannot check this game.
    virtual const check::GameChecks *checks() const;
    /// For one session in `world`. With null, players only look and walk.
    virtual std::shared_ptr<play::PlayRules> makePlayRules(const World &world) const;
    /// For this snapshot of the world. Null if Worldjar does not know how the game fights.
    virtual std::shared_ptr<const balance::CombatRules> makeCombatRules(const World &world) const;
};

} // namespace wj
