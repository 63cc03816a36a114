#include "core/wolfmud/new_world.h"

#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/wolfmud.h"
#include "core/wolfmud/zone/config.h"

namespace wj::wolfmud {

Result<WorldFiles> newWorld()
{
    const QString zonePath = u"zones/start.wrj"_s;
    World empty({}, game());
    const DocumentId zone = empty.ensure(zonePath, Document::ZoneFile);
    Draft draft(empty);
    draft.apply(createZone(empty, zone, u"START"_s, u"The first zone"_s, {}));
    if (draft.isRefused())
        return refuse(draft.result().error());

    QList<NewField> settings;
    for (const QStringView name : std::initializer_list<QStringView>{
             u"Server.Host", u"Server.Port", u"Server.IdleTimeout", u"Server.MaxPlayers"})
        settings.append({name.toString(), configField(name)->initial.toString()});
    return insertRecord(Jar(), 0, settings, u"Welcome, traveller."_s).transform([&](const Splices &record) {
        QByteArray config;
        applySplices(config, record);
        // Without the folder the server saves nobody, and git keeps no empty folder.
        return WorldFiles{{configName, config},
                          {u"players/.gitignore"_s, "# Player files hold password hashes.\n*\n!.gitignore\n"},
                          {zonePath, draft.world()[zone].bytes()}};
    });
}

} // namespace wj::wolfmud
