#pragma once

#include "core/page/rules.h"

#include <stop_token>

/// What a page says of a record that none of its fields does.
namespace wj::page {

/// Each once. Those of its own zone come first.
QList<RecordAddress> roomsOf(const World &world, RecordAddress record);

struct Odds
{
    QString player;
    double win = 0;
};
/// For typical players without gear: of its own level, if the game has levels.
Result<QList<Odds>> oddsAgainst(const World &world, RecordAddress mobile, const std::stop_token &stop = {});

} // namespace wj::page
