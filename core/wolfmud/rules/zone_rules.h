#pragma once

#include "core/wolfmud/rules/zone_findings.h"

/// WolfMUD's checks. zoneChecks() states what each one reads.
namespace wj::wolfmud {

const QList<Check<ZoneFindings>> &zoneChecks();

// file_rules.cpp
/// Says whether the file has records that are worth checking.
bool checkZoneFile(ZoneFindings &findings);
void checkHeader(ZoneFindings &findings);
void checkRefs(ZoneFindings &findings);

// syntax_rules.cpp
void checkRecordSyntax(ZoneFindings &findings);

// value_rules.cpp
/// Each field by its type, as written: a fault in a prototype is reported there, and not in its heirs.
void checkValues(ZoneFindings &findings);
void checkPrototypes(ZoneFindings &findings);
/// One pair that the game cannot read, with the safe fix that writes it as `mended`.
void reportArrow(ZoneFindings &findings, int record, QStringView field, QStringView written,
                 const QString &mended);
/// Mends to offer for a list of pairs whose arrows the game misreads. True if there were any.
bool checkArrows(ZoneFindings &findings, int record, QStringView field, const QString &written);
/// `5min` as `5m`. Empty if that is no duration either.
QString withShortUnits(QStringView duration);
/// `yes` as `TRUE`. Empty if it could mean either.
QString booleanMeant(QStringView word);

// message_rules.cpp
void checkMessages(ZoneFindings &findings, int record, const FieldInfo &field, const QString &written);

// exit_rules.cpp
void checkExitArrows(ZoneFindings &findings);
void checkExits(ZoneFindings &findings);

// thing_rules.cpp
void checkThings(ZoneFindings &findings);
void checkUnused(ZoneFindings &findings);

// load_rules.cpp
void checkAliasColons(ZoneFindings &findings);
void checkJitters(ZoneFindings &findings);
void checkContainment(ZoneFindings &findings);
void checkRoomsAsThings(ZoneFindings &findings);

// door_rules.cpp, action_rules.cpp, reset_rules.cpp
void checkDoors(ZoneFindings &findings);
void checkActions(ZoneFindings &findings);
void checkResets(ZoneFindings &findings);

// config_rules.cpp. Both pass over any other jar.
void checkConfig(Findings &findings);
void checkServersFolders(Findings &findings);

// world_rules.cpp
struct OutlinedZone
{
    ZoneFindings *findings;
    const ZoneOutline *outline;
};
/// Those of a zone's tellings that are made in the open, and that its own listeners do not make fatal.
QList<ZoneOutline::Telling> tellingsAbroad(ZoneFindings &findings);
/// `isJoined` says whether exits lead between this zone and another, by however many more.
void checkListenersAbroad(const OutlinedZone &zone, const QList<OutlinedZone> &all,
                          const std::function<bool(const OutlinedZone &)> &isJoined);
/// For the zones that load together.
void checkAcrossZones(const QList<OutlinedZone> &zones);

} // namespace wj::wolfmud
