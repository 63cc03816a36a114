#pragma once

#include "core/page/rules.h"

#include <stop_token>

/// What a page says of a record that none of its fields does.
namespace wj::page {

/// Each once. Those of its own zone come first.
QList<RecordAddress> roomsOf(const World &world, RecordAddress record);

/// Of a typical player without gear.
struct Odds
{
    QString player; ///< of the mobile's own level, if the game has levels
    double win = 0;
    std::optional<int> evenLevel; ///< the lowest that wins half the time, or 0 if none does
};
Result<Odds> oddsAgainst(const World &world, RecordAddress mobile, const std::stop_token &stop = {});

} // namespace wj::page
