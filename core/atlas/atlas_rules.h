#pragma once

#include "core/edits/marks.h"
#include "core/world/game.h"

namespace wj {

/// One of a record's fields, in words.
struct Fact
{
    enum Shape { Short, Prose, Code };

    QString label;
    QString text;
    Shape shape = Short;
};

/// What an atlas says of one snapshot of a world, and which of it players may know. Any thread may use it.
/// By default they may know nothing, so a game that forgets a rule gives no secret away.
class AtlasRules
{
public:
    /// How players may come to be in a room.
    enum class Access { Never, ByExit, Start };

    /// `world` must outlive the rules.
    explicit AtlasRules(const World &world) : m_world(world) {}
    virtual ~AtlasRules() = default;
    /// The game's own, or else these.
    static std::shared_ptr<const AtlasRules> of(const World &world);

    // For everyone

    /// What a player reads on looking at it.
    virtual Message prose(RecordAddress record) const;
    /// What a player reads on looking that way.
    virtual Message view(RecordAddress room, Direction direction) const;

    // What players may know

    virtual Access accessTo(RecordAddress room) const;
    /// True for an exit that players are not shown, or may never take.
    virtual bool isSecret(RecordAddress room, const Way &way) const;
    /// Those of Game::contents() that show to anyone who looks at the holder.
    virtual QList<Holding> inSight(RecordAddress holder) const;

    // For reviewers alone

    /// Its fields, apart from its key, name, prose and exits.
    virtual QList<Fact> facts(RecordAddress record) const;
    /// Such as a door's state and key.
    virtual QString wayNote(RecordAddress room, const Way &way) const;

protected:
    const World &world() const { return m_world; }

private:
    const World &m_world;
};

/// Whether players are shown a room, or why not.
enum class Secrecy { Known, Spoiler, Closed, BehindSecret, NoWayIn };

/// For every room. Players know those that they can walk to from a start, the game's or a marked one, without
/// passing a secret or a spoiler. No way in is ever guessed.
QHash<RecordAddress, Secrecy> secrecyOfRooms(const World &world, const AtlasRules &rules,
                                             const QList<marks::Mark> &marks);

} // namespace wj
