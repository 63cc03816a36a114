#pragma once

#include "core/world/world.h"

/// What the games' real servers make of a world.
///
/// The servers are no part of Worldjar, so their verdicts on the worlds that the tests make from our own
/// samples are kept in tests/fixtures/verdicts: a file for each test function, and a line for each world,
/// under a hash of its files. `tests/record-verdicts` writes them. Such a test must make the same worlds with
/// every compiler, so it never draws two random numbers among the arguments of one call.
namespace wj::test {

struct Verdict
{
    bool loads = false;
    QByteArray words; ///< why it stopped; for WolfMUD also its warnings and its count of rooms
};

/// From the server itself, if WORLDJAR_TBAMUD or WORLDJAR_WOLFMUD names it, or else from the record. The test
/// fails if that lacks this world.
Verdict verdictOn(const World &world);

/// For worlds whose verdicts are not ours to keep. It needs NEEDS_SERVER.
Verdict liveVerdictOn(const World &world);

} // namespace wj::test
