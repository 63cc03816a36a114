#pragma once

#include "core/atlas/atlas_rules.h"
#include "core/circle/world/boot.h"

namespace wj::circle {

/// Where players can get a world's objects: from resets, shops, quests, and scripts that load them by number.
class Supply
{
public:
    /// `world` must outlive it.
    Supply(const World &world, std::function<bool(RecordAddress mobile)> canBeKilled);

    Result<QString> whereHad(RecordAddress object) const;

private:
    Result<QString> hadBy(RecordAddress reset) const;

    const World &m_world;
    std::function<bool(RecordAddress)> m_canBeKilled;
    std::shared_ptr<const AtlasRules> m_rooms;
    QSet<RecordAddress> m_keepers;
    QHash<RecordAddress, QList<Result<QString>>> m_gifts; ///< of quests and scripts
};

} // namespace wj::circle
