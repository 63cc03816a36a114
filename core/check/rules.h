#pragma once

#include "core/check/findings.h"

/// The checks that belong to no game of rooms. resources/manual/checks.md has a row for each rule.
namespace wj::check {

/// Says whether the file can be read well enough for other checks.
bool checkText(Findings &findings);
void checkUtf8(Findings &findings, Severity severity);
/// Both of those, and for a game's jar its byte-order mark.
bool checkEncoding(Findings &findings);

const QList<Check<Findings>> &mapChecks();
void checkMapText(Findings &findings);
void checkSpawns(Findings &findings);
void checkMapCells(Findings &findings);

/// Adds what is wrong with Cell rows, and drops what their links explain. It reads several files.
void checkRows(const World &world, int limit, QMap<DocumentId, QList<Problem>> &problems);

/// The topic of a fault that turns other text into cells.
constexpr QLatin1StringView strayCellsTopic("stray cells");

} // namespace wj::check
