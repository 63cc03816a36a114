#include "core/play/turn.h"

#include "core/dice/distribution.h"
#include "core/jar/values.h"
#include "core/world/rooms.h"

namespace wj::play {

Turn::Turn(Session &session, Player &player, const QString &line) : m_session(session), m_player(player)
{
    const qsizetype verbLength =
        line.startsWith(u'"') || line.startsWith(u'\'') ? 1 : values::words(line).value(0).size();
    m_verb = values::keyword(line.first(verbLength));
    m_rest = line.sliced(verbLength).trimmed();
}

const QList<Turn::Command> &Turn::commands()
{
    static const QList<Command> table{{u"SAY \" '", &Turn::say}, {u"POSE EMOTE ME", &Turn::pose},
                                      {u"WHO", &Turn::who},      {u"ROLL", &Turn::roll},
                                      {u"HELP ?", &Turn::help},  {u"QUIT", &Turn::quit},
                                      {u"@DIG", &Turn::dig},     {u"@DESCRIBE", &Turn::describe},
                                      {u"@SET", &Turn::set},     {u"@CREATE", &Turn::create}};
    return table;
}

QStringList Turn::verbs(const PlayRules &rules, bool withBuilding)
{
    QStringList verbs = QStringList{u"look"_s} + rules.verbs();
    for (const Command &command : commands())
        verbs.append(values::words(command.names).first().toString().toLower());
    verbs.removeIf([&](const QString &verb) { return !withBuilding && verb.startsWith(u'@'); });
    for (const Direction direction : allDirections)
        verbs.append(longName(direction));
    verbs.removeDuplicates();
    return verbs;
}

void Turn::run()
{
    if (m_verb.isEmpty())
        return;
    const auto command = std::ranges::find_if(
        commands(), [this](const Command &one) { return values::words(one.names).contains(m_verb); });
    const bool isLooking = (m_verb == u"LOOK" || m_verb == u"L") && m_rest.isEmpty();
    if (isLooking || (m_player.room == RecordId::None && m_verb != u"QUIT"))
        showRoom();
    else if (m_verb.startsWith(u'@') && (!m_player.mayBuild || !m_session.m_build))
        reply(u"You may not build here unless the host allows it."_s);
    else if (command != commands().end())
        (this->*command->run)();
    else if (const auto direction = directionFrom(m_verb))
        go(*direction);
    else if (!m_session.m_rules->run(*this))
        reply(u"Eh? Type help for the commands."_s);
}

void Turn::act(const QString &verb, const QString &rest) const
{
    reply(u"You %1 %2."_s.arg(verb, rest));
    m_session.tellOthers(m_player, u"%1 %2s %3."_s.arg(m_player.name, verb, rest));
}

void Turn::go(Direction direction)
{
    const Result<RecordAddress> target = m_session.m_rules->wayOut(m_player, direction);
    if (!target)
        return reply(target.error());
    m_session.tellOthers(m_player, u"%1 leaves %2."_s.arg(m_player.name, longName(direction)));
    m_session.moveTo(m_player, *target);
    m_session.tellOthers(m_player, m_player.name + u" arrives."_s);
}

void Turn::say()
{
    if (m_rest.isEmpty())
        return reply(u"Say what?"_s);
    reply(u"You say: "_s + m_rest);
    m_session.tellOthers(m_player, m_player.name + u" says: "_s + m_rest, true);
}

void Turn::pose()
{
    if (m_rest.isEmpty())
        return reply(u"Pose how? For example: pose waves."_s);
    reply(m_player.name + u' ' + m_rest);
    m_session.tellOthers(m_player, m_player.name + u' ' + m_rest, true);
}

void Turn::who()
{
    QStringList lines;
    const World &world = m_session.world();
    for (const Player &player : players())
        lines.append(u"%1, at %2"_s.arg(player.name, outlineOf(world, world.locate(player.room)).name));
    reply(lines.join(u'\n'));
}

Result<dice::Roll> Turn::rolled(const QString &text)
{
    const auto expression = dice::parse(text);
    if (expression && !dice::isQuick(*expression))
        return refuse(u"Those dice are too many to roll here."_s);
    return expression.and_then([](const dice::Expression &read) { return dice::distributionOf(read); })
        .transform([&](const dice::Distribution &) { return m_session.m_roller.roll(*expression); })
        .transform_error([](const dice::Error &error) { return error.message; });
}

void Turn::roll()
{
    constexpr qsizetype longestShown = 400;
    const auto roll = rolled(m_rest);
    if (!roll)
        return reply(roll.error());
    const QString dice = dice::rollText(*roll);
    act(u"roll"_s, m_rest + u": "_s + (dice.size() > longestShown ? QString::number(roll->total) : dice));
}

void Turn::help()
{
    reply(
        u"Commands: %1. Rooms and things may add verbs of their own.\nThis is a rehearsal: there is no combat, and nothing happens on a timer."_s
            .arg(verbs(*m_session.m_rules, false).join(u", ")));
    if (m_player.mayBuild && m_session.m_build)
        reply(
            u"Building: @dig DIRECTION [NAME], @describe [THING =] TEXT, @set [THING] FIELD = VALUE, @create NAME."_s);
}

void Turn::quit()
{
    reply(u"Goodbye."_s);
    m_player.hasQuit = true;
}

} // namespace wj::play
