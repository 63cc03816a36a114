#include "core/play/game.h"

#include "core/jar/values.h"
#include "core/play/turn.h"

#include <QRegularExpression>

namespace wj::play {
namespace {
constexpr qsizetype crowdSize = 11;
}

void tell(const Player &player, const QString &text, Phrase::Colour colour)
{
    player.hear({{fold(text, player.columns) + u'\n', colour}});
}

Game::Game(const World &world, quint64 seed, std::function<bool(const QString &, const Edit &)> build)
    : m_stage(world), m_roller(seed), m_build(std::move(build))
{
}

RecordId Game::startRoom()
{
    if (m_start)
        return *m_start;
    const World &world = m_stage.world();
    m_start.emplace();
    for (const DocumentId id : world.documents(Document::ZoneFile)) {
        const Zone &zone = world[id].zone();
        for (const int room : zone.recordsOf(RecordKind::Location)) {
            const bool isStart = zone.has(room, u"Start") && !zone.isDisabled();
            if ((isStart || !m_start->isValid()) && zone.findRoom(zone[room].ref) == room)
                m_start = {id, room};
            if (isStart && m_start == RecordId{id, room})
                return *m_start;
        }
    }
    return *m_start;
}

Result<Player *> Game::join(const QString &name, std::function<void(const Message &)> hear, RecordId room,
                            int columns)
{
    static const QRegularExpression fit(uR"(^\p{L}[\p{L}\p{M}\p{N} _'-]{0,23}$)"_s);
    if (!fit.match(name).hasMatch())
        return refuse(u"A name is up to 24 letters or digits, and starts with a letter."_s);
    if (std::ranges::any_of(m_players, [&](const Player &other) {
            return other.name.compare(name, Qt::CaseInsensitive) == 0;
        }))
        return refuse(u"Someone here has that name."_s);
    room = room.isValid() && m_stage.recordOf(m_stage.roomAt(room)) == room ? room : startRoom();
    if (!room.isValid())
        return refuse(Tr::tr("This world has no rooms yet."));
    Player &player = m_players.emplace_back(name, std::move(hear), columns);
    moveTo(player, room);
    tellOthers(player, name + u" arrives."_s);
    return &player;
}

void Game::leave(Player &player)
{
    tellOthers(player, player.name + u" leaves the game."_s);
    m_stage.empty(player.body());
    m_players.remove_if([&](const Player &other) { return &other == &player; });
    m_onMove();
}

void Game::run(Player &player, const QString &line)
{
    Turn(*this, player, line.trimmed()).run();
}

void Game::place(Player &player, RecordId room)
{
    player.record = room;
    if (!room.isValid())
        return;
    player.room = m_stage.roomAt(room);
    m_sizes.insert(room.document, m_stage.world()[room.document].jar().size());
}

void Game::moveTo(Player &player, RecordId room)
{
    place(player, room.isValid() && m_stage.recordOf(m_stage.roomAt(room)) == room ? room : startRoom());
    showRoom(player);
    m_onMove();
}

void Game::followWorld()
{
    const World &world = m_stage.world();
    const QHash<DocumentId, int> sizes = m_sizes;
    m_start.reset();
    m_stage.followWorld();
    for (Player &player : m_players) {
        const RecordId old = player.record;
        const RecordId found = m_stage.recordOf(player.room);
        const bool wasRenamed = old.isValid() && world[old.document].jar().size() == sizes[old.document]
                                && m_stage.recordOf(m_stage.roomAt(old)) == old;
        if (found.isValid() || wasRenamed) {
            place(player, found.isValid() ? found : old);
        } else if (old.isValid() || startRoom().isValid()) {
            tell(player, u"The room around you is gone."_s);
            moveTo(player, {});
        }
    }
    if (!m_players.empty())
        m_onMove();
}

void Game::reset()
{
    m_stage.reset();
    for (Player &player : m_players)
        place(player, startRoom());
    for (const Player &player : m_players) {
        tell(player, u"Everything is put back as it was."_s);
        showRoom(player);
    }
    m_onMove();
}

void Game::showRoom(const Player &player) const
{
    if (!player.record.isValid())
        return tell(player, u"There are no rooms at all just now."_s);
    Occupants occupants;
    for (const Player &other : m_players) {
        if (&other != &player && other.record == player.record)
            occupants.players.append(other.name);
    }
    for (const Object &thing : m_stage.contents(player.room)) {
        if (!m_stage.has(thing, u"Narrative"))
            occupants.things.append(m_stage.name(thing));
    }
    if (occupants.players.size() + 1 >= crowdSize)
        occupants = {{u"a crowd"_s}};
    player.hear(look(m_stage.world(), player.record, occupants, player.columns) << Phrase{u"\n"_s});
}

void Game::tellOthers(const Player &player, const QString &text, bool isSpeech) const
{
    if (!isSpeech && std::ranges::count(m_players, player.record, &Player::record) >= crowdSize)
        return;
    QHash<int, Message> byWidth;
    for (const Player &other : m_players) {
        if (&other == &player || other.record != player.record)
            continue;
        Message &message = byWidth[other.columns];
        if (message.isEmpty())
            message = {{fold(text, other.columns) + u'\n', Phrase::Yellow}};
        other.hear(message);
    }
}

QStringList Game::completions(const Player &player, const QString &line) const
{
    const bool isVerb = !line.contains(u' ');
    QStringList words = isVerb ? Turn::verbs(player.mayBuild && m_build) : QStringList();
    for (const Object &thing :
         QList<Object>{player.room} + m_stage.contents(player.room) + m_stage.contents(player.body())) {
        const RecordId id = m_stage.recordOf(thing);
        for (const QString &field :
             isVerb &&id.isValid() ? m_stage.world()[id.document].jar()[id.record].names() : QStringList()) {
            if (field.startsWith(u"Cmd_", Qt::CaseInsensitive))
                words.append(field.sliced(4).toLower());
        }
        if (!isVerb)
            words += (m_stage.value(thing, u"Alias") + u' ' + m_stage.value(thing, u"Aliases"))
                         .toLower()
                         .split(QRegularExpression(uR"([\s+:]+)"_s), Qt::SkipEmptyParts);
    }
    words.removeIf([typed = line.section(u' ', -1)](const QString &word) {
        return !word.startsWith(typed, Qt::CaseInsensitive);
    });
    words.sort();
    words.removeDuplicates();
    return words;
}

} // namespace wj::play
