#pragma once

#include "core/circle/world/boot.h"

namespace wj::circle {

/// The vnums of a shop's products, or of its rooms.
QList<int> listedIn(const Record &shop, const Column &list);
/// The resets that load its keeper.
QList<RecordAddress> keeperLoads(const World &world, const Record &shop);
/// The resets that hand this object to that load of a mobile. A keeper sells only what it carries.
QList<RecordAddress> giftsOf(const World &world, RecordAddress mobLoad, int object);
/// The first that names it, as the server looks no further. Not valid if there is none.
RecordAddress shopKeptBy(const World &world, int mob);

} // namespace wj::circle
