#pragma once

#include "core/check/findings.h"

/// The groups of rules, in the order that they run. resources/manual/checks.md has a row for each rule.
namespace wj::check {

/// These two say whether the rest of the file is worth checking.
bool checkEncoding(Findings &findings);
bool checkZoneFile(Findings &findings);
void checkRecordSyntax(Findings &findings);
void checkHeader(Findings &findings);
void checkRefs(Findings &findings);
/// Each field by its type, as written: a fault in a prototype is reported there, and not in its heirs.
void checkValues(Findings &findings);
void checkMessages(Findings &findings, int record, const FieldInfo &field, const QString &written);
/// One pair that the game cannot read, with the safe fix that writes it as `mended`.
void reportArrow(Findings &findings, int record, QStringView field, QStringView written,
                 const QString &mended, const QString &consequence = {});
/// Mends to offer for a list of pairs whose arrows the game misreads. True if there were any.
bool checkArrows(Findings &findings, int record, QStringView field, const QString &written);

/// What the rules across zones need of one zone, so that it need not be read again.
struct ZoneOutline
{
    struct Link
    {
        int room;
        Exit exit;
        QString word;
    };
    QString id;
    bool isEnabled = false;
    bool mayHideStart = true; ///< an error keeps some record from being read
    bool isReadable = false;  ///< every record reads as it was meant
    bool isWhole = false;     ///< and no exit is lost
    bool hasLostLink = false;
    std::vector<int> starts;
    std::vector<int> pinned;
    std::vector<std::pair<int, int>> exits; ///< from room to room, in order of the first
    QList<Link> links;
};
ZoneOutline checkExits(Findings &findings);
void checkThings(Findings &findings);

struct OutlinedZone
{
    Findings *findings;
    const ZoneOutline *outline;
};
/// For the zones that load together.
void checkAcrossZones(const QList<OutlinedZone> &zones);

/// Says whether the cells are what was meant, and so worth checking.
bool checkMapText(Findings &findings);
void checkMapCells(Findings &findings);

/// The zone's Refs of these kinds, for guessing what was meant.
QString nearestRef(const Zone &zone, const QString &ref, RecordKinds kinds);

} // namespace wj::check
