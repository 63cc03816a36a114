#include "core/wolfmud/play/real_server.h"

#include "core/play/terminal_codes.h"
#include "core/wolfmud/zone/config.h"
#include "core/wolfmud/zone/links.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

constexpr QByteArrayView sizeQuestion = "\x1b[6n";
constexpr QByteArrayView sizeAnswer = "\x1b[25;80R";
// Every update moves the cursor to one of these rows, writes, and puts the cursor back.
constexpr QByteArrayView toOutputRow = "\x1b[22;1H";
constexpr QByteArrayView toStatusRow = "\x1b[23;1H";
constexpr QByteArrayView restoreCursor = "\0338";
constexpr qsizetype longestUpdate = 1 << 20;

/// No account yet; an account; its password, twice; a name; a gender. The server drops any that come early.
constexpr std::array<QStringView, 6> loginAnswers{
    u"", u"throw-away account", u"throw-away password", u"throw-away password", u"Builder", u"N"};

/// The game shows good news in green, bad news in red, and echoes commands in magenta.
Message phrasesIn(QByteArrayView bytes)
{
    return play::TerminalCodes({{31, Phrase::Yellow},
                                {32, Phrase::Green},
                                {33, Phrase::Yellow},
                                {35, Phrase::Green},
                                {36, Phrase::Cyan}})
        .read(bytes);
}

/// Stands in for the 80x25 terminal that the server draws on, and answers its questions for a new character.
/// It goes by where the server writes, never by its words, so a translated server works too.
class Terminal : public play::Conversation
{
public:
    Heard receive(QByteArrayView bytes) override;
    bool isInWorld() const override;

private:
    void takeUpdate(const QByteArray &update, Heard &heard);

    QByteArray m_pending;
    bool m_hasGivenSize = false;
    qsizetype m_messages = 0;
};

play::Conversation::Heard Terminal::receive(QByteArrayView bytes)
{
    Heard heard;
    m_pending += bytes;
    if (!m_hasGivenSize && m_pending.contains(sizeQuestion)) {
        m_hasGivenSize = true;
        heard.answer += sizeAnswer;
    }
    for (qsizetype end = 0; (end = m_pending.indexOf(restoreCursor)) >= 0;) {
        takeUpdate(m_pending.first(end), heard);
        m_pending.remove(0, end + restoreCursor.size());
    }
    if (m_pending.size() > longestUpdate)
        m_pending.clear();
    return heard;
}

void Terminal::takeUpdate(const QByteArray &update, Heard &heard)
{
    if (const qsizetype status = update.indexOf(toStatusRow); status >= 0) {
        if (isInWorld())
            heard.status = terminalText(phrasesIn(update.sliced(status)), false).simplified();
        return;
    }
    const qsizetype output = update.indexOf(toOutputRow);
    if (output < 0)
        return;
    if (isInWorld())
        heard.text += phrasesIn(update.sliced(output));
    else if (m_messages < std::ssize(loginAnswers))
        heard.answer += encode(loginAnswers[m_messages].toString());
    ++m_messages;
}

bool Terminal::isInWorld() const
{
    return m_messages > std::ssize(loginAnswers); // the last answer has had its reply
}

using play::LogNews;

constexpr QLatin1StringView loopback("127.0.0.1");

/// Given a host or port that it cannot read, the server listens on every interface. So nothing here comes
/// from the world.
QByteArray scratchConfig(quint16 port)
{
    return u"Server.Host: %1\nServer.Port: %2\nServer.IdleTimeout: 1000h\nStats.Rate: 0s\n%%\n"_s
        .arg(loopback, QString::number(port))
        .toUtf8();
}

Result<void> change(Jar &jar, const Result<Splices> &splices)
{
    return splices.transform([&](const Splices &made) { jar.apply(made); });
}

/// Players arrive at a random Start, so the chosen room must be the only one. It is -1 in the other zones.
Result<void> startOnlyAt(Jar &jar, int room)
{
    Result<void> done;
    for (int record = jar.size() - 1; record >= 0 && done; --record) {
        if (record == room && !jar[record].has(u"Start"))
            done = change(jar, setField(jar, record, u"Start"_s, {}));
        else if (record != room && jar[record].has(u"Start") && isLocation(jar[record]))
            done = change(jar, removeField(jar, record, u"Start"_s));
    }
    return done;
}

class RealServerRules : public play::ServerRules
{
public:
    Result<play::ServerSetup> setUp(const World &world, const play::Visit &visit) const override
    {
        RecordAddress room = visit.room;
        const QList<DocumentId> zones = world.documents(Document::ZoneFile);
        if (zones.isEmpty())
            return refuse(Tr::tr("This world has no zones to run."));
        // The path is relative because the server takes its data folder for a pattern.
        play::ServerSetup setup{{{configName, scratchConfig(visit.port)}, {u"players/.keep"_s, {}}},
                                {{u"WOLFMUD_DIR"_s, u"./"_s}}};
        // Of two rooms with one Ref, the game has only the last.
        if (room.isValid()) {
            const Zone &zone = zoneOf(world[room.document]);
            room.record = zone.findRoom(zone[room.record].ref);
        }
        const DocumentId home = room.document >= 0 ? room.document : zones.first();
        for (const DocumentId id : zonesBeside(world, home)) {
            Jar jar = world[id].jar();
            const bool isChosen = room.isValid() && id == room.document;
            Result<void> done =
                room.isValid() ? startOnlyAt(jar, isChosen ? room.record : -1) : Result<void>();
            if (done && isChosen && hasHeader(jar) && zoneOf(world[id]).isDisabled()) {
                done = change(jar, setField(jar, 0, u"Disabled"_s, u"FALSE"_s));
                setup.note =
                    Tr::tr("%1 is disabled. It is enabled for this run only.").arg(world[id].fileName());
            }
            if (!done)
                return refuse(done.error());
            setup.files.insert(u"zones/"_s + world[id].fileName(), jar.bytes());
        }
        return setup;
    }

    LogNews readLog(const QString &line, quint16 port) const override
    {
        // Anchored after the time stamp, as the log also quotes names from the world.
        static const QRegularExpression listening(uR"(^[\d/:. ]*Accepting connections on: (\S*))"_s);
        static const QRegularExpression noStart(uR"(^[\d/:. ]*Total world .* starting locations: 0$)"_s);
        static const QRegularExpression fault(
            uR"(^(?:panic|fatal error|[\d/:. ]*\[\S+\] client panicked): (.+))"_s);
        if (const auto match = listening.match(line); match.hasMatch()) {
            if (match.captured(1) == u"%1:%2"_s.arg(loopback).arg(port))
                return {LogNews::Listening};
            return {LogNews::Unusable,
                    Tr::tr("The server did not take the address that it was given, so it was stopped.")};
        }
        if (noStart.match(line).hasMatch())
            return {LogNews::Unusable,
                    Tr::tr("The server loaded no room to start in, so nobody can log in. See Problems.")};
        const auto match = fault.match(line);
        return match.hasMatch() ? LogNews{LogNews::Fault, match.captured(1)} : LogNews();
    }

    std::unique_ptr<play::Conversation> converse(play::Seat seat) const override
    {
        return seat == play::Seat::Player ? std::make_unique<Terminal>() : nullptr;
    }
};

} // namespace

const play::ServerRules &serverRules()
{
    static const RealServerRules rules;
    return rules;
}

} // namespace wj::wolfmud
