#include "core/wolfmud/rules/wolfmud_rules.h"

#include "core/check/rules.h"
#include "core/wolfmud/rules/zone_rules.h"

#include <QFileInfo>

#include <deque>

namespace wj::wolfmud {

const QList<Check<ZoneFindings>> &zoneChecks()
{
    using enum Input;
    static const QList<Check<ZoneFindings>> checks{
        {Text, checkRecordSyntax},

        {Values, checkHeader},         {Values, checkRefs},      {Values, checkValues},
        {Values, checkExitArrows},

        {References, checkPrototypes}, {References, checkExits}, {References, checkThings},

        {Uses, checkUnused},

        {Loaded, checkAliasColons},    {Loaded, checkJitters},   {Loaded, checkContainment},
        {Loaded, checkRoomsAsThings},  {Loaded, checkDoors},     {Loaded, checkActions},
        {Loaded, checkResets},
    };
    return checks;
}

namespace {

class Checks : public GameChecks
{
public:
    FileReport checkFile(const World &world, DocumentId id, int limit) const override;
    QList<Problem> checkWorld(const World &world, const QHash<DocumentId, const FileReport *> &reports,
                              int limit) const override;
};

FileReport Checks::checkFile(const World &world, DocumentId id, int limit) const
{
    if (!world[id].isZone()) {
        Findings findings(world, id, limit);
        if (checkEncoding(findings))
            checkConfig(findings);
        return {findings.take()};
    }
    ZoneFindings findings(world, id, limit);
    if (!checkEncoding(findings) || !checkZoneFile(findings))
        return {findings.take(), ZoneOutline()};
    runChecks(findings, zoneChecks());
    return {findings.take(), findings.outline()};
}

QList<Problem> Checks::checkWorld(const World &world, const QHash<DocumentId, const FileReport *> &reports,
                                  int limit) const
{
    std::deque<ZoneFindings> zones;
    QMap<QString, QList<OutlinedZone>> folders;
    for (const DocumentId id : world.documents(Document::ZoneFile))
        folders[QFileInfo(world[id].path()).path()].append(
            {&zones.emplace_back(world, id, limit), std::any_cast<ZoneOutline>(&reports[id]->outline)});
    for (const QList<OutlinedZone> &folder : std::as_const(folders))
        checkAcrossZones(folder);

    QList<Problem> problems;
    for (ZoneFindings &findings : zones)
        problems += findings.take();
    for (const DocumentId id : world.documents(Document::OtherFile)) {
        Findings findings(world, id, limit);
        checkServersFolders(findings);
        problems += findings.take();
    }
    return problems;
}

} // namespace

const GameChecks &checks()
{
    static const Checks all;
    return all;
}

} // namespace wj::wolfmud
