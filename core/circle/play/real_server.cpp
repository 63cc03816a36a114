#include "core/circle/play/real_server.h"

#include "core/circle/world/catalog.h"
#include "core/play/terminal_codes.h"
#include "core/system/posix.h"

#include <QDirListing>
#include <QFileInfo>
#include <QRegularExpression>

namespace wj::circle {

namespace {

using play::LogNews;

constexpr qsizetype longestAwaited = 1 << 16;

/// Shows all that comes after the server's word that the character is in.
class Console : public play::Conversation
{
public:
    Heard receive(QByteArrayView bytes) override
    {
        constexpr QByteArrayView arrival = "recovery complete.\n\r";
        static const QRegularExpression unfinished(
            uR"((\x1b(\[[0-9;]*)?|\xff[\xfb-\xfe]?|[\xc2-\xf4][\x80-\xbf]{0,2})\z)"_s);
        static const QRegularExpression telnetOption(uR"(\xff[\xfb-\xfe][\s\S])"_s);
        m_pending += bytes;
        if (!m_isInWorld) {
            const qsizetype found = m_pending.indexOf(arrival);
            m_isInWorld = found >= 0;
            m_pending =
                m_isInWorld ? m_pending.sliced(found + arrival.size()) : m_pending.right(arrival.size());
            if (!m_isInWorld)
                return {};
        }
        const QString whole = QString::fromLatin1(m_pending).remove(telnetOption);
        m_pending = unfinished.match(whole).captured().toLatin1();
        return {.text = m_codes.read(whole.chopped(m_pending.size()).toLatin1())};
    }
    bool isInWorld() const override { return m_isInWorld; }
    bool echoesCommands() const override { return false; }

private:
    QByteArray m_pending;
    bool m_isInWorld = false;
    play::TerminalCodes m_codes{{{31, Phrase::Red},
                                 {32, Phrase::Green},
                                 {33, Phrase::Yellow},
                                 {34, Phrase::Blue},
                                 {35, Phrase::Magenta},
                                 {36, Phrase::Cyan}}};
};

/// Keeps asking where the mortal is, whose own screen does not tell in the dark, or after a script has moved
/// it.
class Watcher : public play::Conversation
{
public:
    Heard receive(QByteArrayView bytes) override
    {
        static const QRegularExpression whereabouts(uR"((?m)^Builder +\[ *(\d+)\])"_s);
        m_pending = m_pending.append(bytes).right(longestAwaited);
        if (!m_pending.endsWith("> "))
            return {};
        const QString reply = QString::fromLatin1(std::exchange(m_pending, {}));
        Heard heard;
        if (const auto match = whereabouts.match(reply); match.hasMatch())
            heard.room = match.captured(1).toInt();
        // Whatever else it hears ends in a prompt too, and must not pile up more questions.
        if (!std::exchange(m_hasAsked, true) || reply.contains(u"Players  Room"))
            heard.answer = encode(u"where"_s);
        return heard;
    }
    bool isInWorld() const override { return m_hasAsked; }

private:
    QByteArray m_pending;
    bool m_hasAsked = false;
};

class Loader : public play::ServerRules
{
public:
    Result<play::ServerSetup> setUp(const World &world, const play::Visit & /*visit*/) const override
    {
        const Catalog &catalog = catalogOf(world);
        if (!catalog.isWhole())
            return refuse(Tr::tr("The server needs a whole world. Open the game’s folder."));
        play::ServerSetup setup{.arguments = {u"-c"_s, u"-d"_s, u"lib"_s}, .isSealed = true};
        for (const DocumentId id :
             world.documents(Document::ZoneFile) + world.documents(Document::OtherFile)) {
            if (const QString path = world.relativePath(id); !path.startsWith(u".."))
                setup.files.insert(u"lib/world/"_s + path, world[id].bytes());
        }
        const ServerConfig &config = catalog.config();
        setup.files.insert(
            u"lib/etc/config"_s,
            u"dflt_ip = 127.0.0.1\nmortal_start_room = %1\nimmort_start_room = %2\nfrozen_start_room = %3\ndiagonal_dirs = %4\n"_s
                .arg(config.start)
                .arg(config.immortalStart)
                .arg(config.frozenStart)
                .arg(config.allowsDiagonals ? 1 : 0)
                .toUtf8());
        return setup;
    }

    LogNews readLog(const QString &line, quint16 /*port*/) const override
    {
        const qsizetype complaint = line.indexOf(u"SYSERR");
        return complaint < 0 ? LogNews() : LogNews{LogNews::Complaint, line.sliced(complaint)};
    }

    std::unique_ptr<play::Conversation> converse(play::Seat /*seat*/) const override { return nullptr; }
};

/// The help, socials and combat messages that lie beside the world, or else those of the server's own game.
Result<void> addTexts(WorldFiles &files, const World &world, const QString &program)
{
    using Flag = QDirListing::IteratorFlag;
    for (const QString &name : {u"text"_s, u"misc"_s}) {
        QDir folder(world.root() + u"/../"_s + name);
        if (!folder.exists())
            folder.setPath(QFileInfo(QFileInfo(program).canonicalFilePath()).path() + u"/../lib/"_s + name);
        if (!folder.exists())
            return refuse(
                Tr::tr("The server needs the folder %1 of a game’s lib, and there is none beside the "
                       "world or the server.")
                    .arg(name));
        // Links are left out, as they could lead to players' files.
        for (const auto &entry : QDirListing(folder.path(), Flag::Recursive | Flag::FilesOnly)) {
            QFile file(entry.filePath());
            if (!file.open(QIODevice::ReadOnly))
                return refuse(u"%1: %2."_s.arg(entry.filePath(), file.errorString()));
            files.insert(u"lib/%1/%2"_s.arg(name, folder.relativeFilePath(entry.filePath())), file.readAll());
        }
    }
    return {};
}

class Copyover : public Loader
{
public:
    Result<play::ServerSetup> setUp(const World &world, const play::Visit &visit) const override
    {
        Result<play::ServerSetup> setup = Loader::setUp(world, visit);
        if (!setup)
            return setup;
        // The spare connection stands in for the socket that it would listen on.
        setup->arguments.first() = u"-C%1"_s.arg(posix::firstHandedOver + play::seatCount);
        setup->files[u"lib/etc/config"_s] += "use_autowiz = 0\nidle_void = 1000000\n";
        const Catalog &catalog = catalogOf(world);
        for (const auto &[vnum, address] : catalog.loaded(Kind::Room))
            setup->rooms.insert(vnum, world.idOf(address));
        int room = visit.room.isValid() ? recordAt(world, visit.room).vnum() : catalog.config().start;
        if (visit.room.isValid() && catalog.resolve(Kind::Room, room) != visit.room) {
            setup->note =
                Tr::tr("The server cannot find the selected room, so you arrive at the start. See Problems.");
            room = catalog.config().start;
        }
        setup->files.insert(playerFiles(visit, room));
        return addTexts(setup->files, world, visit.program).transform([&] { return *setup; });
    }

    LogNews readLog(const QString &line, quint16 /*port*/) const override
    {
        static const QRegularExpression keptFromPort(u"^(SYSERR: )?bind: "_s);
        if (!line.contains(keptFromPort))
            return {};
        return {LogNews::Unusable,
                Tr::tr("This server wants a port of its own, which other computers might reach.")};
    }

    std::unique_ptr<play::Conversation> converse(play::Seat seat) const override
    {
        if (seat == play::Seat::Watcher)
            return std::make_unique<Watcher>();
        return std::make_unique<Console>();
    }
    const play::ServerRules *fallback() const override { return &loaderRules(); }
    play::CharacterChoices characterChoices() const override { return mortalChoices(); }
    QList<play::LogSource> sourcesOf(const World &world, const QString &line) const override
    {
        return scriptLinesBehind(world, line);
    }
};

} // namespace

const play::ServerRules &serverRules()
{
    static const Copyover copyover;
    return copyover;
}

const play::ServerRules &loaderRules()
{
    static const Loader loader;
    return loader;
}

} // namespace wj::circle
