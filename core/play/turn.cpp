#include "core/play/turn.h"

#include "core/dice/distribution.h"
#include "core/jar/values.h"
#include "core/wolfmud/aliases.h"

#include <QRegularExpression>

namespace wj::play {

Turn::Turn(Game &game, Player &player, const QString &line)
    : m_game(game), m_stage(game.m_stage), m_player(player)
{
    const qsizetype verbLength =
        line.startsWith(u'"') || line.startsWith(u'\'') ? 1 : values::words(line).value(0).size();
    m_verb = values::keyword(line.first(verbLength));
    m_rest = line.sliced(verbLength).trimmed();
    for (const QStringView word : values::words(m_rest)) {
        if (!wolfmud::isDroppedWord(values::keyword(word)))
            m_words.append(values::keyword(word));
    }
}

const QList<Turn::Command> &Turn::commands()
{
    static const QList<Command> table{{u"LOOK L", &Turn::look},  {u"EXAMINE EXAM X", &Turn::examine},
                                      {u"READ", &Turn::read},    {u"GET", &Turn::get},
                                      {u"DROP", &Turn::drop},    {u"PUT", &Turn::put},
                                      {u"TAKE", &Turn::take},    {u"INVENTORY INV I", &Turn::inventory},
                                      {u"OPEN", &Turn::open},    {u"CLOSE", &Turn::close},
                                      {u"SAY \" '", &Turn::say}, {u"POSE EMOTE ME", &Turn::pose},
                                      {u"WHO", &Turn::who},      {u"ROLL", &Turn::roll},
                                      {u"HELP ?", &Turn::help},  {u"QUIT", &Turn::quit},
                                      {u"@DIG", &Turn::dig},     {u"@DESCRIBE", &Turn::describe},
                                      {u"@SET", &Turn::set},     {u"@CREATE", &Turn::create}};
    return table;
}

QStringList Turn::verbs(bool withBuilding)
{
    QStringList verbs;
    for (const Command &command : commands()) {
        if (withBuilding || !command.names.startsWith(u'@'))
            verbs.append(values::words(command.names).first().toString().toLower());
    }
    for (const Direction direction : allDirections)
        verbs.append(longName(direction));
    return verbs;
}

void Turn::run()
{
    if (m_verb.isEmpty())
        return;
    const auto command = std::ranges::find_if(
        commands(), [this](const Command &one) { return values::words(one.names).contains(m_verb); });
    if (!m_player.record.isValid() && m_verb != u"QUIT")
        look();
    else if (m_verb.startsWith(u'@') && (!m_player.mayBuild || !m_game.m_build))
        reply(u"You may not build here unless the host allows it."_s);
    else if (command != commands().end())
        (this->*command->run)();
    else if (const auto direction = directionFrom(m_verb))
        go(*direction);
    else if (!runProperty())
        reply(u"Eh? Type help for the commands."_s);
}

void Turn::act(const QString &verb, const QString &rest) const
{
    reply(u"You %1 %2."_s.arg(verb, rest));
    m_game.tellOthers(m_player, u"%1 %2s %3."_s.arg(m_player.name, verb, rest));
}

void Turn::go(Direction direction)
{
    const auto ways = waysFrom(m_stage.world(), m_player.record);
    const auto way = std::ranges::find(ways, direction, &std::pair<Direction, RecordId>::first);
    const QString refusal = u"You can't go "_s + longName(direction);
    if (way == ways.end())
        return reply(refusal + u'.');
    const auto blockedBy = [&](const Object &blocker) {
        const bool isNameless = blocker == m_player.room || m_stage.name(blocker).isEmpty();
        reply(u"%1, %2 is blocking your way."_s.arg(refusal,
                                                    isNameless ? u"something"_s : m_stage.theName(blocker)));
    };
    if (const auto barrier = m_stage.barrier(m_player.room, direction))
        return blockedBy(*barrier);
    for (const auto &[side, door] : m_stage.doors(m_player.room)) {
        if (side == direction && !m_stage.isOpen(door))
            return blockedBy(door);
    }
    m_game.tellOthers(m_player, u"%1 leaves %2."_s.arg(m_player.name, longName(direction)));
    m_game.moveTo(m_player, way->second);
    m_game.tellOthers(m_player, m_player.name + u" arrives."_s);
}

void Turn::look()
{
    m_words.removeOne(u"AT"_s);
    m_words.isEmpty() || !m_player.record.isValid() ? m_game.showRoom(m_player) : examine();
}

void Turn::say()
{
    if (m_rest.isEmpty())
        return reply(u"Say what?"_s);
    reply(u"You say: "_s + m_rest);
    m_game.tellOthers(m_player, m_player.name + u" says: "_s + m_rest, true);
}

void Turn::pose()
{
    if (m_rest.isEmpty())
        return reply(u"Pose how? For example: pose waves."_s);
    reply(m_player.name + u' ' + m_rest);
    m_game.tellOthers(m_player, m_player.name + u' ' + m_rest, true);
}

void Turn::who()
{
    QStringList lines;
    for (const Player &player : m_game.m_players)
        lines.append(u"%1, at %2"_s.arg(player.name, m_stage.name(player.room)));
    reply(lines.join(u'\n'));
}

Result<dice::Roll> Turn::rolled(const QString &text)
{
    const auto expression = dice::parse(text);
    if (expression && !dice::isQuick(*expression))
        return refuse(u"Those dice are too many to roll here."_s);
    return expression.and_then([](const dice::Expression &read) { return dice::distributionOf(read); })
        .transform([&](const dice::Distribution &) { return m_game.m_roller.roll(*expression); })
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
    const bool builds = m_player.mayBuild && m_game.m_build;
    reply(
        u"Commands: %1. Rooms and things may add verbs of their own.\nThis is a rehearsal: there is no combat, and nothing happens on a timer."_s
            .arg(verbs(false).join(u", ")));
    if (builds)
        reply(
            u"Building: @dig DIRECTION [NAME], @describe [THING =] TEXT, @set [THING] FIELD = VALUE, @create NAME."_s);
}

void Turn::quit()
{
    reply(u"Goodbye."_s);
    m_player.hasQuit = true;
}

bool Turn::runProperty()
{
    constexpr int mostRolls = 20;
    const QString field = u"Cmd_"_s + m_verb;
    QList<Object> owners = QList<Object>{m_player.room} + carried() + here();
    owners.removeIf([&](const Object &object) { return !m_stage.has(object, field); });
    if (owners.isEmpty())
        return false;
    // A room's verb may speak of something that is only in its prose.
    const QList<Object> meant = m_words.isEmpty() ? owners : takeNamed(m_stage, m_words, owners);
    if (meant.isEmpty() && owners.first() != m_player.room) {
        reply(u"You can't %1 that."_s.arg(m_verb.toLower()));
        return true;
    }
    static const QRegularExpression braces(uR"(\{([^{}]*)\})"_s);
    const QString text = m_stage.value(meant.value(0, m_player.room), field).trimmed();
    QString shown;
    qsizetype copied = 0;
    auto matches = braces.globalMatch(text);
    for (int rolls = 0; matches.hasNext() && rolls < mostRolls; ++rolls) {
        const auto match = matches.next();
        shown += text.sliced(copied, match.capturedStart() - copied)
                 + rolled(match.captured(1))
                       .transform([](const dice::Roll &roll) { return QString::number(roll.total); })
                       .value_or(match.captured());
        copied = match.capturedEnd();
    }
    reply(shown + text.sliced(copied));
    return true;
}

} // namespace wj::play
