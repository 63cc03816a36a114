#pragma once

#include "core/world/game.h"

namespace wj::page {

struct Card
{
    QString title;
    int lane = 0;
    QStringView words; ///< README.md has their meanings
    bool folds = false;
};

struct Layout
{
    QString noun; ///< the game's own word for the kind
    QList<Card> cards;
};

/// One place where a mobile, a container or a shop has a thing, or could have one.
struct Slot
{
    static constexpr int anywhere = -2;

    QString label;
    int place = anywhere; ///< in the game's own numbers
    RecordAddress thing;  ///< not valid while it is empty
    QString note;         ///< what the thing adds or costs, or why it is not in use
    RecordAddress entry;  ///< the record that puts it there, if that is not the holder
};

/// How one game lays out its things. It holds no state.
class Rules
{
public:
    virtual ~Rules() = default;

    /// It has no cards for a record that keeps the flat form.
    virtual Layout layoutOf(const World &world, RecordAddress record) const = 0;
    /// What a page calls this field, if not what the table does.
    virtual QString labelOf(const Field &field) const { return field.label; }
    /// What its value comes to, in a few words. Asked at each key, so it must be quick.
    virtual QString caption(const World &world, RecordAddress record, const QString &field) const = 0;

    /// The rooms, or records in rooms, where it is to be found.
    virtual QList<RecordAddress> placesOf(const World &world, RecordAddress record) const = 0;
    virtual int levelOf(const World & /*world*/, RecordAddress /*mobile*/) const { return 1; }

    /// Those that have this record's gear: itself, or each place where it loads.
    virtual QList<RecordAddress> holders(const World & /*world*/, RecordAddress record) const
    {
        return {record};
    }
    /// The full ones, the usual ones even while empty, and last an empty one that takes anything.
    virtual QList<Slot> slotsOf(const World &world, RecordAddress holder) const = 0;
    /// The first few things that suit a slot and answer to `typed`, each in the slot that it would take.
    virtual QList<Slot> choicesFor(const World &world, RecordAddress holder, const Slot &slot,
                                   const QString &typed) const = 0;
    /// Takes away the thing of `old`, and gives that of `wanted`. Either may be empty.
    virtual Result<Edit> refill(const World &world, RecordAddress holder, const Slot &old,
                                const Slot &wanted) const = 0;

protected:
    static constexpr qsizetype mostChoices = 60;
};

} // namespace wj::page
