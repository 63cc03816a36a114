#pragma once

#include "core/world/direction.h"
#include "core/world/field.h"
#include "core/world/game_files.h"
#include "core/world/message.h"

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
namespace making {
class Rules;
}
namespace page {
class Rules;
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

/// A game's own words in the window, in the user's language. An ampersand marks a key.
struct Wording
{
    QString key; ///< heads a column of them
    QString renameCommand;
    QString renameTitle;
    QString newKey;
    QString firstKey;
    QString zoneKey;
    QString usesOfDeleted; ///< says what becomes of them
};

struct Outline
{
    RecordKind kind = RecordKind::Template;
    QString key;
    QString name;
    bool isStart = false;
    quint32 tint = 0; ///< a room's terrain as 0xRRGGBB, or zero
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
    bool operator==(const RecordDice &) const = default;
};

/// All that the rest of Worldjar knows of a game of rooms. It holds no state, so any thread may use it.
///
/// What has a default is optional. A default knows no game: it finds nothing more, or refuses the edit.
class Game : public GameFiles
{
public:
    virtual Wording wording() const = 0;

    // Reading

    virtual Outline outline(const World &world, RecordAddress record) const = 0;
    /// In the order of the form, with those that every such record needs even while they are missing.
    virtual QList<Field> fields(const World &world, RecordAddress record) const = 0;
    /// Also one that the record lacks, or a part of one. Nothing if it cannot have it. By default, of
    /// fields().
    virtual std::optional<Field> field(const World &world, RecordAddress record, const QString &name) const;
    virtual QList<Field> addableFields(const World & /*world*/, RecordAddress /*record*/) const { return {}; }
    /// A field's text as the game uses it, which may be more than is written there.
    virtual QString value(const World &world, RecordAddress record, const QString &field) const;
    /// What the form says above the fields, if anything.
    virtual QString remark(const World & /*world*/, RecordAddress /*record*/) const { return {}; }
    /// In the game's order.
    virtual QList<Way> ways(const World & /*world*/, RecordAddress /*room*/) const { return {}; }
    /// Exits that are written down, and lead nowhere yet. They are not among the ways.
    virtual QList<Direction> stubs(const World & /*world*/, RecordAddress /*room*/) const { return {}; }
    virtual QList<Holding> contents(const World & /*world*/, RecordAddress /*holder*/) const { return {}; }
    /// The kinds of record that are in a room or act there, such as a shop that is kept there.
    virtual RecordKinds life(const World &world, RecordAddress room) const;
    /// The first record that holds this one. Not valid if there is none.
    virtual RecordAddress holderOf(const World & /*world*/, RecordAddress /*thing*/) const { return {}; }
    /// In file order. Look-alike prose is never a reference.
    virtual QList<Reference> referencesTo(const World &world, DocumentId file,
                                          const QList<int> &records) const;
    /// The files that hold what a record names.
    virtual QList<DocumentId> filesNamedBy(const World &world, RecordAddress record) const = 0;
    /// What a player reads, when nobody has moved anything.
    virtual Message preview(const World &world, RecordAddress record) const;
    virtual RecordDice dice(const World & /*world*/, RecordAddress /*record*/) const { return {}; }
    /// In file order. `file` may be another version of one of the world's.
    virtual QList<WrittenField> writtenFields(const World &world, const RecordFile &file,
                                              int record) const = 0;

    // Editing

    /// As a form does, with whatever must follow from it. No text removes the field.
    virtual Result<Edit> set(const World &world, RecordAddress record, const QString &field,
                             const std::optional<QString> &text) const = 0;
    /// Changes these fields and no other, in time that grows only with their number.
    virtual Result<Edit> setExactly(const World &world, const QList<NewText> &texts) const = 0;
    virtual Result<Edit> addField(const World &world, RecordAddress record, const QString &field) const = 0;
    /// A thing goes into or beside the record at `near`, if that has an index.
    virtual Result<Created> create(const World &world, RecordAddress near, RecordKind kind) const;
    virtual Result<Created> duplicate(const World &world, RecordAddress record) const = 0;
    /// Also removes the exits and placements that name them.
    virtual Result<Edit> remove(const World &world, DocumentId file, const QList<int> &records) const = 0;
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
    virtual QString suggestZoneKey(const World &world, const QString &title) const = 0;
    /// Fills a document that does not exist yet with a zone that loads.
    virtual Result<Edit> createZone(const World &world, DocumentId file, const QString &key,
                                    const QString &title, const QString &author) const;

    // The engines lie in folders above this one, and each says what it does for a game that gives it null.

    /// Null merges record jars with no meaning given to their fields, so only a JarGame may return it.
    virtual const changes::Rules *mergeRules() const = 0;
    virtual const check::GameChecks *checks() const { return nullptr; }
    virtual const transfer::Rules *transferRules() const { return nullptr; }
    virtual const proof::TextRules *textRules() const { return nullptr; }
    virtual const table::CellRules *cellRules() const { return nullptr; }
    virtual const page::Rules *pageRules() const { return nullptr; }
    virtual const making::Rules *makingRules() const { return nullptr; }
    /// These three serve one world, which must outlive them.
    virtual std::shared_ptr<const AtlasRules> makeAtlasRules(const World & /*world*/) const { return {}; }
    virtual std::shared_ptr<play::PlayRules> makePlayRules(const World & /*world*/) const { return {}; }
    virtual std::shared_ptr<const balance::CombatRules> makeCombatRules(const World & /*world*/) const
    {
        return {};
    }

protected:
    static std::unexpected<QString> unsupported();
};

} // namespace wj
