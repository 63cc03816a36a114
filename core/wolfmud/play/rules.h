#pragma once

#include "core/play/play_rules.h"
#include "core/wolfmud/play/stage.h"

namespace wj::wolfmud {

/// Doors, barriers, vetoes and things that can be carried.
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
    void forget(const play::Player &player) override { m_stage.empty(Object::body(player.name)); }
    void followWorld() override { m_stage.followWorld(); }

private:
    Stage m_stage;
};

} // namespace wj::wolfmud
