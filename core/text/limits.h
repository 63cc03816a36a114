#pragma once

#include <QtGlobal>

/// What Worldjar refuses to go beyond. resources/manual/formats.md states the same figures.
namespace wj::limits {

constexpr qsizetype fileBytes = qsizetype(256) << 20; // also keeps every offset inside 32 bits
constexpr qint64 levelCells = 64'000'000;             // of the box round a level
constexpr qint64 generatedCells = 16'000'000;
constexpr int checkedLevels = 1000; // each stair and fall searches them all
constexpr int expansionDepth = 64;
constexpr qsizetype expansionLength = 100'000;        // characters that @ adds to one field
constexpr qsizetype zoneExpansionLength = 32'000'000; // and to one zone
constexpr int containmentDepth = 64;
constexpr qsizetype cachedSaveBytes = 4 << 20; // a cache is over twice its source, and gains little
constexpr qsizetype formFieldBytes = 100'000;  // a text box lays out all of its text at each key

} // namespace wj::limits
