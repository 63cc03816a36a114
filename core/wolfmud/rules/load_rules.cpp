#include "core/text/limits.h"
#include "core/wolfmud/rules/zone_rules.h"

namespace wj::wolfmud {
namespace {

struct Blame
{
    int record;
    QStringView field;
    QString word;
};

/// The side of a placement that states it.
Blame blameFor(const Zone &zone, int holder, const Placement &placement)
{
    return placement.byInventory ? Blame{holder, u"Inventory", zone[placement.record].ref}
                                 : Blame{placement.record, u"Location", zone[holder].ref};
}

void checkHealingRoom(ZoneFindings &findings, int room)
{
    const Zone &zone = findings.zone();
    const auto number = [&](QStringView key) {
        return zone.setting(room, u"Health", key).and_then(values::integer).value_or(0);
    };
    const qint64 current = number(u"CURRENT");
    if (!zone.missingForMobile(room).isEmpty() || current == 0 || current >= number(u"MAXIMUM")
        || number(u"RESTORE") < 0)
        return;
    findings
        .addCrash({u"healing-room", Crash::InPlay,
                   Tr::tr("This room starts hurt, and heals until it is at its MAXIMUM."),
                   Tr::tr("A room has no use for Health: remove it.")},
                  room, u"Health")
        .fix = Fix{Tr::tr("Remove %1").arg(u"Health"), false, [id = findings.id(), room](const World &world) {
                       return editOf(id, removeField(world[id].jar(), room, u"Health"_s));
                   }};
}

/// A copy keeps exits that lead nowhere, and the server follows them when it saves a player's things.
void checkCarriedRoom(ZoneFindings &findings, int room)
{
    const Zone &zone = findings.zone();
    const bool hasSavedExit =
        std::ranges::any_of(values::pairList(zone.value(room, u"Exits")), [](const values::Pair &pair) {
            return directionFrom(pair.key).value_or(Direction::Down) != Direction::Down;
        });
    if (hasSavedExit && findings.fates()[room].isCopied)
        findings.addCrash(
            {u"placed-room", Crash::InPlayersCommand,
             Tr::tr("Players can carry off a copy of this location, which the game cannot save."),
             Tr::tr("Remove its Exits, or take it out of what holds it.")},
            room, u"Exits");
}

} // namespace

/// The server reads the aliases of every record, placed or not.
void checkAliasColons(ZoneFindings &findings)
{
    const Zone &zone = findings.zone();
    for (const QStringView field : {QStringView(u"Aliases"), QStringView(u"Alias")}) {
        for (const int record : findings.recordsWith({field})) {
            const QString list = zone.value(record, field);
            if (!list.contains(u':'))
                continue;
            for (const QStringView word : values::words(list)) {
                if (word.startsWith(u':') && word.count(u':') == 1)
                    findings.addCrash({u"bad-alias", Crash::AtLoad, Tr::tr("An alias starts with a colon."),
                                       Tr::tr("Write +ADJECTIVE:NOUN as one word, or drop the colon.")},
                                      findings.sourceOf(record, field, word), field, word);
            }
        }
    }
}

void checkJitters(ZoneFindings &findings)
{
    const Zone &zone = findings.zone();
    for (const QStringView field :
         std::initializer_list<QStringView>{u"Action", u"Reset", u"Cleanup", u"Health", u"Door"}) {
        for (const int record : findings.placedWith({field})) {
            const QString list = zone.value(record, field);
            if (!list.contains(u'-') || waitOf(zone, record, field).jitter.count() >= 0)
                continue;
            const QList<QStringView> words = values::words(list);
            const QStringView word = *std::ranges::find(words, u"JITTER"_s, [](QStringView one) {
                return values::keyword(values::splitPair(one).key);
            });
            const int source = findings.sourceOf(record, field, word);
            findings
                .addCrash({u"negative-jitter", Crash::InPlayersCommand, Tr::tr("This JITTER is negative."),
                           Tr::tr("Make it zero or more.")},
                          source, field, word)
                .fix = findings.respelling(source, field, word, word.toString().remove(u'-'));
        }
    }
}

void checkContainment(ZoneFindings &findings)
{
    const Zone &zone = findings.zone();
    for (const auto &[holder, placement] : findings.loaded().cycles()) {
        const Blame blame = blameFor(zone, holder, placement);
        findings.addCrash({u"containment-cycle", Crash::AtLoad,
                           Tr::tr("%1 ends up inside itself.").arg(zone[placement.record].ref),
                           Tr::tr("Break the circle.")},
                          blame.record, blame.field, blame.word);
    }
    for (const auto &[holder, placement] : findings.loaded().tooDeep()) {
        const Blame blame = blameFor(zone, holder, placement);
        findings.add({u"nested-too-deep", Severity::Warning}, blame.record, blame.field,
                     Tr::tr("Things nest more than %1 deep here, which is past what Worldjar shows or plays.")
                         .arg(limits::containmentDepth));
    }
}

void checkRoomsAsThings(ZoneFindings &findings)
{
    const Zone &zone = findings.zone();
    for (const int record : findings.placedWith({u"Health"})) {
        if (zone[record].isLocation())
            checkHealingRoom(findings, record);
    }
    for (const int room : findings.loaded().rooms()) {
        if (!zone[room].holders.isEmpty())
            checkCarriedRoom(findings, room);
    }
}

} // namespace wj::wolfmud
