#pragma once

#include "core/world/world.h"

#include <QStringList>

namespace wj {

/// Implemented, beside Game, by a game that writes numbers where people use names.
class ValueNames
{
public:
    virtual ~ValueNames() = default;
    /// The name of a field's choice, or of each flag that it sets. Nothing if its text speaks for itself.
    virtual std::optional<QStringList> valueNames(const World &world, RecordAddress record,
                                                  const QString &field) const = 0;
};

} // namespace wj
