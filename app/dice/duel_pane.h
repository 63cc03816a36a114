#pragma once

#include "app/widgets/fighter_button.h"
#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"

#include <QLabel>

namespace wj {

/// The exact odds of one fight. Selecting a mobile makes it the second fighter.
class DuelPane : public QWidget
{
    Q_OBJECT
public:
    explicit DuelPane(Workspace &workspace);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Side
    {
        FighterButton *button = nullptr;
        QLabel *figures = nullptr;
    };

    void followSelection();
    void refresh();

    Workspace &m_workspace;
    std::array<Side, 2> m_sides;
    RecordId m_selected = RecordId::None;
    QLabel *m_verdict;
    LatestJob m_fighting;
};

} // namespace wj
