#include "core/play/session.h"

#include "core/play/turn.h"
#include "core/world/rooms.h"

#include <QRegularExpression>

namespace wj::play {
namespace {

std::shared_ptr<PlayRules> rulesFor(const World &world)
{
    const std::shared_ptr<PlayRules> own = world.game().makePlayRules(world);
    return own ? own : std::make_shared<PlayRules>(world);
}

} // namespace

void tell(const Player &player, const QString &text, Phrase::Colour colour)
{
    player.hear({{fold(text, player.columns) + u'\n', colour}});
}

Session::Session(const World &world, quint64 seed, std::function<bool(const QString &, const Edit &)> build)
    : m_world(world), m_rules(rulesFor(world)), m_roller(seed), m_build(std::move(build))
{
}

RecordAddress Session::startRoom()
{
    if (!m_start)
        m_start = wj::startRoom(m_world);
    return *m_start;
}

Result<Player *> Session::join(const QString &name, std::function<void(const Message &)> hear,
                               RecordAddress room, int columns)
{
    static const QRegularExpression fit(uR"(^\p{L}[\p{L}\p{M}\p{N} _'-]{0,23}$)"_s);
    if (!fit.match(name).hasMatch())
        return refuse(u"A name is up to 24 letters or digits, and starts with a letter."_s);
    if (std::ranges::any_of(m_players, [&](const Player &other) {
            return other.name.compare(name, Qt::CaseInsensitive) == 0;
        }))
        return refuse(u"Someone here has that name."_s);
    room = isRoom(m_world, room) ? room : startRoom();
    if (!room.isValid())
        return refuse(Tr::tr("This world has no rooms yet."));
    Player &player = m_players.emplace_back(name, std::move(hear), columns);
    moveTo(player, room);
    tellOthers(player, name + u" arrives."_s);
    return &player;
}

void Session::leave(Player &player)
{
    tellOthers(player, player.name + u" leaves the game."_s);
    m_rules->forget(player);
    m_players.remove_if([&](const Player &other) { return &other == &player; });
    m_onMove();
}

void Session::run(Player &player, const QString &line)
{
    Turn(*this, player, line.trimmed()).run();
}

void Session::moveTo(Player &player, RecordAddress room)
{
    player.room = m_world.idOf(isRoom(m_world, room) ? room : startRoom());
    showRoom(player);
    m_onMove();
}

void Session::followWorld()
{
    m_start.reset();
    m_rules->followWorld();
    for (Player &player : m_players) {
        if (isRoom(m_world, m_world.locate(player.room))
            || (player.room == RecordId::None && !startRoom().isValid()))
            continue;
        tell(player, u"The room around you is gone."_s);
        moveTo(player, {});
    }
    if (!m_players.empty())
        m_onMove();
}

void Session::reset()
{
    m_rules = rulesFor(m_world);
    m_start.reset();
    for (Player &player : m_players)
        player.room = m_world.idOf(startRoom());
    for (const Player &player : m_players) {
        tell(player, u"Everything is put back as it was."_s);
        showRoom(player);
    }
    m_onMove();
}

void Session::showRoom(const Player &player) const
{
    if (player.room == RecordId::None)
        return tell(player, u"There are no rooms at all just now."_s);
    QStringList company;
    for (const Player &other : m_players) {
        if (&other != &player && other.room == player.room)
            company.append(other.name);
    }
    player.hear(m_rules->look(player, company) << Phrase{u"\n"_s});
}

void Session::tellOthers(const Player &player, const QString &text, bool isSpeech) const
{
    if (!isSpeech && std::ranges::count(m_players, player.room, &Player::room) >= crowdSize)
        return;
    QHash<int, Message> byWidth;
    for (const Player &other : m_players) {
        if (&other == &player || other.room != player.room)
            continue;
        Message &message = byWidth[other.columns];
        if (message.isEmpty())
            message = {{fold(text, other.columns) + u'\n', Phrase::Yellow}};
        other.hear(message);
    }
}

QStringList Session::completions(const Player &player, const QString &line) const
{
    const bool isVerb = !line.contains(u' ');
    QStringList words = m_rules->words(player, isVerb);
    if (isVerb)
        words += Turn::verbs(*m_rules, player.mayBuild && m_build);
    words.removeIf([typed = line.section(u' ', -1)](const QString &word) {
        return !word.startsWith(typed, Qt::CaseInsensitive);
    });
    words.sort();
    words.removeDuplicates();
    return words;
}

} // namespace wj::play
