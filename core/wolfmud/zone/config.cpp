#include "core/wolfmud/zone/config.h"

namespace wj::wolfmud {
namespace {

QList<FieldInfo> makeConfigFields()
{
    using F = FieldInfo;
    const auto setting = [](QStringView name, F::Type type, QStringView initial, const char *help) {
        return FieldInfo{name, type, {}, help, initial};
    };
    return {
        setting(u"Server.Host", F::Address, u"127.0.0.1",
                QT_TRANSLATE_NOOP("wj::Tr", "The address to listen on. 127.0.0.1 admits only this computer, "
                                            "and 0.0.0.0 admits everyone.")),
        setting(u"Server.Port", F::Port, u"4001",
                QT_TRANSLATE_NOOP("wj::Tr", "The port that players connect to.")),
        setting(u"Server.IdleTimeout", F::Duration, u"10m",
                QT_TRANSLATE_NOOP("wj::Tr", "How long a player may type nothing before being dropped.")),
        setting(u"Server.MaxPlayers", F::Count, u"1024",
                QT_TRANSLATE_NOOP("wj::Tr", "How many may be connected at once.")),
        setting(u"Server.LogClient", F::Boolean, u"false",
                QT_TRANSLATE_NOOP("wj::Tr", "Writes players’ addresses to the log.")),
        setting(u"Quota.Slots", F::Count, u"0",
                QT_TRANSLATE_NOOP("wj::Tr", "How many connections one address may make within Quota.Window, "
                                            "up to 63. 0 sets no limit.")),
        setting(u"Quota.Window", F::Duration, u"0s",
                QT_TRANSLATE_NOOP("wj::Tr", "The time over which Quota.Slots counts. 0s sets no limit.")),
        setting(u"Stats.Rate", F::Duration, u"10s",
                QT_TRANSLATE_NOOP("wj::Tr", "How often statistics are logged. 0s turns them off.")),
        setting(u"Stats.GC", F::Boolean, u"false",
                QT_TRANSLATE_NOOP("wj::Tr", "Frees unused memory first, for exact statistics.")),
        setting(u"Inventory.CrowdSize", F::Count, u"11",
                QT_TRANSLATE_NOOP("wj::Tr", "With this many players in it, a room is too crowded to see.")),
        setting(u"Login.AccountLength", F::Count, u"10",
                QT_TRANSLATE_NOOP("wj::Tr", "The fewest characters in a new account’s ID.")),
        setting(u"Login.PasswordLength", F::Count, u"10",
                QT_TRANSLATE_NOOP("wj::Tr", "The fewest characters in a new password.")),
        setting(u"Login.SaltLength", F::Count, u"32",
                QT_TRANSLATE_NOOP("wj::Tr", "How many random bytes are hashed with each password.")),
        setting(u"Login.Timeout", F::Duration, u"1m",
                QT_TRANSLATE_NOOP("wj::Tr", "How long each question of the login waits for its answer.")),
        setting(u"Debug.LongLog", F::Boolean, u"false",
                QT_TRANSLATE_NOOP("wj::Tr", "Adds microseconds and source lines to the log.")),
        setting(u"Debug.Panic", F::Boolean, u"false",
                QT_TRANSLATE_NOOP("wj::Tr", "A fault in one player’s command ends the whole server.")),
        setting(u"Debug.Events", F::Boolean, u"false",
                QT_TRANSLATE_NOOP("wj::Tr", "Logs every timer, such as resets and actions.")),
        setting(u"Debug.Things", F::Boolean, u"false",
                QT_TRANSLATE_NOOP("wj::Tr", "Logs every thing that is made or freed.")),
        setting(u"Debug.Quota", F::Boolean, u"false",
                QT_TRANSLATE_NOOP("wj::Tr", "Logs how the quota treats each connection.")),
        setting(u"Description", F::Prose, {},
                QT_TRANSLATE_NOOP("wj::Tr", "The greeting that players read before they log in. Tags such as "
                                            "[GREEN] and [RESET] colour it.")),
    };
}

} // namespace

bool isConfig(const Document &document)
{
    return document.role() == Document::OtherFile
           && document.fileName().compare(configName, Qt::CaseInsensitive) == 0;
}

const QList<FieldInfo> &configFields()
{
    static const QList<FieldInfo> table = makeConfigFields();
    return table;
}

const FieldInfo *configField(QStringView name)
{
    const auto found = std::ranges::find_if(configFields(), [name](const FieldInfo &info) {
        return info.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == configFields().end() ? nullptr : &*found;
}

} // namespace wj::wolfmud
