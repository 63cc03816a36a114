#include "core/circle/world/boot.h"
#include "core/circle/written_fields.h"
#include "core/world/use_wording.h"

namespace wj::circle {

namespace {

/// A reset goes by what it loads.
QString calledBy(const World &world, RecordAddress one)
{
    one = one.isValid() && recordAt(world, one).kind() == Kind::Reset ? bootOf(world)[one].thing : one;
    if (!one.isValid())
        return Tr::tr("nothing");
    return u"%1 (%2)"_s.arg(outlineOf(world, one).name, outlineOf(world, one).key).trimmed();
}

QString resetUseInWords(const World &world, RecordAddress line, const Column &column)
{
    const Record record = recordAt(world, line);
    const RecordAddress holder = bootOf(world)[line].holder;
    const RecordAddress room = roomOf(world, line);
    const bool isWielded = vocabularyOf(world).meaningIn(record, reset::slot) == wieldSlot;
    const QHash<char, QString> phrases{{'M', Tr::tr("loads in %1")},
                                       {'O', Tr::tr("loads in %1")},
                                       {'G', Tr::tr("carried by %1")},
                                       {'P', Tr::tr("inside %1")},
                                       {'E', isWielded ? Tr::tr("wielded by %1") : Tr::tr("worn by %1")},
                                       {'T', Tr::tr("attached to %1")}};
    if (&column == &reset::room || &column == &reset::container || !phrases.contains(record.letter()))
        return Tr::tr("at each reset: %1").arg(resetInWords(world, line));
    const QString words = phrases[record.letter()].arg(calledBy(world, holder));
    return room.isValid() && room != holder ? Tr::tr("%1, in %2").arg(words, calledBy(world, room)) : words;
}

} // namespace

QString wordsForUse(const World &world, const Reference &use)
{
    const Record record = recordAt(world, use.from);
    const QString user = calledBy(world, use.from);
    if (const QByteArrayView bytes = record.bytes(); isInScript(world, use)) {
        const QByteArrayView line = lineFrom(bytes, lineStart(bytes, use.range.begin)).in(bytes);
        return (use.isGuess ? Tr::tr("perhaps meant by the trigger %1: %2")
                            : Tr::tr("named by the trigger %1: %2"))
            .arg(user, record.grammar().decode(line).simplified());
    }
    const Column &column = *std::ranges::find(record.cells(), use.range, &Cell::range)->column;
    if (record.kind() == Kind::Reset)
        return resetUseInWords(world, use.from, column);
    if (&column == &way::to || &column == &way::key)
        return (&column == &way::to ? Tr::tr("reached by going %1 from %2")
                                    : Tr::tr("unlocks the door %1 of %2"))
            .arg(use.field.section(u'.', 1, 1), user);
    const QHash<const Column *, QString> phrases{{&column::trigger, Tr::tr("attached to %1")},
                                                 {&shop::product, Tr::tr("sold in %1")},
                                                 {&shop::place, Tr::tr("houses %1")},
                                                 {&quest::prerequisite, Tr::tr("needed for %1")},
                                                 {&quest::values[5], Tr::tr("takes the object of %1")}};
    return phrases.contains(&column) ? phrases[&column].arg(user)
                                     : Tr::tr("the %1 of %2").arg(Tr::tr(column.label).toLower(), user);
}

} // namespace wj::circle
