#pragma once

#include "core/world/world.h"

#include <QPushButton>

#include <functional>

namespace wj {

/// Shows who fights: a new player, or a mobile from anywhere in the world. Pressing it chooses another.
class FighterButton : public QPushButton
{
    Q_OBJECT
public:
    /// `world` must outlast it.
    FighterButton(const QString &name, const World &world);

    /// None for a new player, also once the mobile is gone.
    RecordId mobile() const;
    void setMobile(RecordId mobile);
    /// After the world has changed.
    void refresh();

signals:
    void chosen();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void choose();

    const World &m_world;
    RecordId m_mobile = RecordId::None;
};

bool isMobile(const World &world, RecordAddress record);
/// Offers all that can be worn or wielded.
void pickGear(QWidget *parent, const World &world, const std::function<void(RecordId)> &take);

} // namespace wj
