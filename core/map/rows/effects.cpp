#include "core/map/rows/effects.h"

#include "core/text/lists.h"

namespace wj::rows {

Effect Effect::of(const Row &row, MapNumber number)
{
    const std::optional<Link> link = Link::read(row.values[Row::Segue]);
    return {row.position,
            row.values[Row::Description],
            Lock(row.values[Row::Lock]),
            link,
            link && !link->leadsTo(number, true),
            row.is(Row::Teleport),
            row.is(Row::Portal)};
}

Effect::Gate Effect::gateOn(const LegendEntry &entry) const
{
    QList<Lock::Kind> kinds = lock.kinds();
    if (kinds.isEmpty())
        return Open;
    if (kinds.contains(Lock::ByDoor))
        return entry.is(LegendEntry::Locked) ? Locked : Shut;
    if (kinds.contains(Lock::ByClass) && lock.chosen(Lock::Classes).isEmpty())
        return Shut;
    if (!(lock[Lock::IsHeld] + lock[Lock::IsWorn]).contains(u"true", Qt::CaseInsensitive))
        kinds.removeAll(Lock::ByKey);
    return kinds.isEmpty() && !entry.is(LegendEntry::Blocks) ? Open : Locked;
}

QString Effect::demands() const
{
    const auto oneOf = [this](Lock::Field field) {
        return lock.chosen(field).join(u'/').replace(u'_', u' ');
    };
    const auto bound = [this](Lock::Field field) {
        return lock[field].toInt() > 0 ? lock[field] : QString();
    };
    const auto wordsFor = [&](Lock::Kind kind) {
        return QStringList{{},
                           Tr::tr("the key “%1”").arg(lock[Lock::Key]),
                           oneOf(Lock::Classes),
                           oneOf(Lock::Times),
                           Tr::tr("moon: %1").arg(oneOf(Lock::Moons)),
                           Tr::tr("level %1–%2").arg(bound(Lock::LowestLevel), bound(Lock::HighestLevel)),
                           Tr::tr("the item “%1”").arg(lock[Lock::Key]),
                           Tr::tr("the flag “%1”").arg(lock[Lock::Key]),
                           oneOf(Lock::Alignments)}[kind];
    };
    const QList<Lock::Kind> kinds = lock.kinds();
    return kinds.contains(Lock::ByDoor) ? wordsFor(Lock::ByDoor) : commaList(mapped(kinds, wordsFor));
}

bool Effect::isExitOn(const LegendEntry &entry) const
{
    return link
           && (isPortal || entry.is(LegendEntry::Up) || entry.is(LegendEntry::Down)
               || wayOfLinkedStairs(entry.glyph) != 0);
}

Effects::Effects(const Book &book, const QString &file)
{
    const MapNumber number = book.numberOf(file);
    for (const Row &row : book.rows) {
        if (row.file != file || row.isHidden())
            continue;
        m_areDiscarded = m_areDiscarded || row.fault();
        // Of two rows on one cell, the descriptions join, and the later sets the rest.
        qsizetype &place = m_places[keyOf(row.position)];
        if (place == 0) {
            m_effects.emplaceBack();
            place = m_effects.size();
        }
        Effect &effect = m_effects[place - 1];
        const QString earlier = std::exchange(effect, Effect::of(row, number)).description;
        if (!earlier.isEmpty())
            effect.description.prepend(earlier + u' ');
    }
}

const Effect *Effects::at(MapPosition position) const
{
    const qsizetype place = m_places.value(keyOf(position));
    return place == 0 ? nullptr : &m_effects[place - 1];
}

int wayOfLinkedStairs(Glyph glyph)
{
    const auto is = [glyph](QStringView text) { return glyph == Glyph::fromText(text); };
    return is(u"ZZ") || is(u"RU") ? 1 : is(u"XX") || is(u"RD") ? -1 : 0;
}

} // namespace wj::rows
