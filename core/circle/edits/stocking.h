#pragma once

#include "core/circle/world/catalog.h"

/// A shop's list of products only keeps goods from running out. Resets must give them to the keeper first.
namespace wj::circle {

/// Gives each load of the keeper the products that it lacks.
Result<Edit> stockShop(const World &world, RecordAddress shop);
/// `edit` changes a shop's products or its keeper. This adds the resets that must come and go with it.
Result<Edit> withStock(const World &world, RecordAddress shop, const Edit &edit);

} // namespace wj::circle
