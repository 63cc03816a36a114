#include "core/circle/play/real_server.h"

#include "core/circle/world/catalog.h"

namespace wj::circle {

namespace {

class Loader : public play::ServerRules
{
public:
    Result<play::ServerSetup> setUp(const World &world, RecordAddress /*room*/,
                                    quint16 /*port*/) const override
    {
        const Catalog &catalog = catalogOf(world);
        if (!catalog.isWhole())
            return refuse(Tr::tr("The server needs a whole world. Open the game’s folder."));
        play::ServerSetup setup{.arguments = {u"-c"_s, u"-d"_s, u"lib"_s}};
        for (const DocumentId id :
             world.documents(Document::ZoneFile) + world.documents(Document::OtherFile)) {
            if (const QString path = world.relativePath(id); !path.startsWith(u".."))
                setup.files.insert(u"lib/world/"_s + path, world[id].bytes());
        }
        // Loopback too, should the program take no notice of -c.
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

    play::LogNews readLog(const QString &line, quint16 /*port*/) const override
    {
        const qsizetype complaint = line.indexOf(u"SYSERR");
        return complaint < 0 ? play::LogNews()
                             : play::LogNews{play::LogNews::Complaint, line.sliced(complaint)};
    }

    std::unique_ptr<play::Conversation> converse() const override { return nullptr; }
};

} // namespace

const play::ServerRules &serverRules()
{
    static const Loader loader;
    return loader;
}

} // namespace wj::circle
