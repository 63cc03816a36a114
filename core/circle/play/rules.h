#pragma once

#include "core/circle/play/stage.h"
#include "core/play/play_rules.h"

namespace wj::circle {

/// Doors, keys and things as the first reset leaves them. There are no scripts, and no fights.
class PlayRules : public play::PlayRules
{
public:
    explicit PlayRules(const World &world) : play::PlayRules(world), m_stage(world) {}

    Message look(const play::Player &player, const QStringList &company) const override;
    Result<RecordAddress> wayOut(const play::Player &player, Direction direction) const override;
    bool run(play::Turn &turn) override;
    QStringList verbs() const override;
    RecordAddress thingNamed(const play::Player &player, const QString &name) const override;
    Result<Edit> setField(const World &draft, RecordAddress record, const QString &field,
                          const QString &text) const override;
    QStringList words(const play::Player &player, bool isVerb) const override;
    /// What the player carried stays in the room.
    void forget(const play::Player &player) override;

private:
    Stage m_stage;
};

} // namespace wj::circle
