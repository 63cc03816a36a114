#include "core/proof/words.h"
#include "core/wolfmud/play/look.h"
#include "core/wolfmud/play/turn.h"

namespace wj::wolfmud {

QList<Object> Turn::here() const
{
    QList<Object> things = m_stage.contents(m_room);
    for (const auto &[direction, door] : m_stage.doors(m_room)) {
        if (!things.contains(door))
            things.append(door);
    }
    return things;
}

QList<Object> Turn::named(const QList<Object> &candidates, const QString &whereNot)
{
    if (m_words.isEmpty())
        reply((m_verb.size() == 1 ? u"Examine"_s : proof::capitalised(m_verb.toLower())) + u" what?"_s);
    QList<Object> found;
    QStringList unknown;
    while (!m_words.isEmpty()) {
        const QString word = m_words.last();
        const QList<Object> things = takeNamed(m_stage, m_words, candidates);
        if (things.isEmpty())
            unknown.prepend(word.toLower());
        found.removeIf([&](const Object &thing) { return things.contains(thing); });
        found = things + found;
    }
    if (!unknown.isEmpty())
        reply(u"There is no '%1' %2."_s.arg(unknown.join(u' '), whereNot));
    return found;
}

bool Turn::isVetoed(const Object &object, QStringView command) const
{
    const auto text = m_stage.veto(object, command);
    if (text)
        reply(*text);
    return text.has_value();
}

bool Turn::isMobile(const Object &thing) const
{
    const RecordAddress id = m_stage.recordOf(thing);
    return zoneOf(m_stage.world()[id.document])[id.record].kind == RecordKind::Mobile;
}

bool Turn::isFixed(const Object &thing) const
{
    const bool isScenery = m_stage.has(thing, u"Narrative");
    if (isScenery)
        reply(u"You cannot take %1."_s.arg(m_stage.theName(thing)));
    return isScenery;
}

QString Turn::listOf(const QList<Object> &things) const
{
    QString text;
    for (const Object &thing : things)
        text += u"\n  "_s + m_stage.name(thing);
    return text;
}

QString Turn::contentsText(const Object &container) const
{
    const QList<Object> inside = m_stage.contents(container);
    QList<Object> loose = inside;
    loose.removeIf([this](const Object &held) { return m_stage.has(held, u"Narrative"); });
    if (loose.isEmpty())
        return m_stage.has(container, u"Narrative") ? QString() : u" It is empty."_s;
    // Once it makes a list, the game includes scenery.
    return loose.size() == 1 ? u" It contains %1."_s.arg(m_stage.name(loose.first()))
                             : u" It contains:"_s + listOf(inside);
}

void Turn::examine()
{
    const auto other = std::ranges::find_if(m_turn.players(), [this](const play::Player &player) {
        return player.room == m_turn.player().room
               && player.name.compare(m_turn.rest(), Qt::CaseInsensitive) == 0;
    });
    if (other != m_turn.players().end())
        return reply(other->name + u" is here to try out the world."_s);
    const QList<Object> things = named(here() + carried(), u"here"_s);
    if (things.size() > 1)
        return reply(u"Name just one thing to examine."_s);
    for (const Object &thing : things) {
        const RecordAddress id = m_stage.recordOf(thing);
        const Zone &zone = zoneOf(m_stage.world()[id.document]);
        QString text = u"You examine %1.\n%2"_s.arg(m_stage.theName(thing), zone.description(id.record));
        if (m_stage.has(thing, u"Door"))
            text += m_stage.isOpen(thing) ? u" It is open."_s : u" It is closed."_s;
        if (zone.isContainer(id.record))
            text += contentsText(thing);
        reply((text + equipmentText(zone, id.record)).trimmed());
    }
}

void Turn::read()
{
    for (const Object &thing : named(here() + carried(), u"here"_s)) {
        const QString writing = m_stage.value(thing, u"Writing").trimmed();
        if (writing.isEmpty())
            reply(u"There is nothing to read on %1."_s.arg(m_stage.theName(thing)));
        else if (!isVetoed(thing, u"READ"))
            reply(u"You read %1. %2"_s.arg(m_stage.theName(thing), writing));
    }
}

void Turn::get()
{
    for (const Object &thing : named(here(), u"here"_s)) {
        if (isVetoed(thing, u"GET") || isFixed(thing))
            continue;
        if (isMobile(thing) && m_stage.value(thing, u"Holdable").trimmed().isEmpty()) {
            reply(proof::capitalised(m_stage.theName(thing)) + u" does not want to be taken."_s);
        } else {
            m_stage.move(thing, m_body);
            m_turn.act(u"get"_s, m_stage.theName(thing));
        }
    }
}

void Turn::drop()
{
    for (const Object &thing : named(carried(), u"among what you carry"_s)) {
        if (isVetoed(thing, u"DROP"))
            continue;
        m_stage.move(thing, m_room);
        m_turn.act(u"drop"_s, m_stage.theName(thing));
    }
}

std::optional<Object> Turn::namedContainer()
{
    if (m_words.size() < 2) {
        reply(m_verb == u"PUT" ? u"Put what into what?"_s
                               : u"Take what from what? To pick something up, use get."_s);
        return std::nullopt;
    }
    const QString word = m_words.last().toLower();
    const QList<Object> found = takeNamed(m_stage, m_words, carried() + here());
    const RecordAddress id = m_stage.recordOf(found.value(0));
    if (found.size() != 1)
        reply(found.isEmpty() ? u"There is no '%1' here."_s.arg(word) : u"Name just one container."_s);
    else if (isMobile(found.first()))
        reply(m_verb == u"PUT" ? u"Taxidermist are we?"_s
                               : proof::capitalised(m_stage.theName(found.first()))
                                     + u" does not want you taking anything of theirs!"_s);
    else if (!zoneOf(m_stage.world()[id.document]).isContainer(id.record))
        reply(proof::capitalised(m_stage.theName(found.first())) + u" is not a container."_s);
    else if (!isVetoed(found.first(), m_verb == u"PUT" ? QStringView(u"PUTIN") : QStringView(u"TAKEOUT")))
        return found.first();
    return std::nullopt;
}

void Turn::put()
{
    const std::optional<Object> container = namedContainer();
    if (!container)
        return;
    for (const Object &thing : named(carried(), u"among what you carry"_s)) {
        if (thing == *container) {
            reply(u"You cannot put something inside itself."_s);
        } else if (isMobile(thing)) {
            reply(u"%1 does not want to be put into %2."_s.arg(proof::capitalised(m_stage.theName(thing)),
                                                               m_stage.theName(*container)));
        } else if (!isVetoed(thing, u"PUT")) {
            m_stage.move(thing, *container);
            m_turn.act(u"put"_s, u"%1 into %2"_s.arg(m_stage.theName(thing), m_stage.theName(*container)));
        }
    }
}

void Turn::take()
{
    const std::optional<Object> container = namedContainer();
    if (!container)
        return;
    for (const Object &thing : named(m_stage.contents(*container), u"in "_s + m_stage.theName(*container))) {
        if (isVetoed(thing, u"TAKE") || isFixed(thing))
            continue;
        m_stage.move(thing, m_body);
        m_turn.act(u"take"_s, u"%1 from %2"_s.arg(m_stage.theName(thing), m_stage.theName(*container)));
    }
}

void Turn::inventory()
{
    reply(carried().isEmpty() ? u"You are carrying nothing."_s
                              : u"You currently have:"_s + listOf(carried()));
}

void Turn::setDoors(bool isOpening)
{
    const QString verb = m_verb.toLower();
    const auto doors = m_stage.doors(m_room);
    for (const Object &thing : named(here(), u"here"_s)) {
        const QString subject = proof::capitalised(m_stage.theName(thing));
        if (!std::ranges::contains(doors, thing, &std::pair<Direction, Object>::second)) {
            reply(u"%1 is not something you can %2."_s.arg(subject, verb));
        } else if (m_stage.isOpen(thing) == isOpening) {
            reply(subject + (isOpening ? u" is already open."_s : u" is already closed."_s));
        } else if (!isVetoed(thing, m_verb)) {
            m_stage.setOpen(thing, isOpening);
            m_turn.act(verb, m_stage.theName(thing));
        }
    }
}

} // namespace wj::wolfmud
