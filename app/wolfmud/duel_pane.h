#pragma once

#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"
#include "core/wolfmud/zone/combat.h"

#include <QComboBox>
#include <QLabel>

namespace wj::wolfmud {

/// The exact odds of a fight between two mobiles, or a mobile and a new player.
class DuelPane : public QWidget
{
    Q_OBJECT
public:
    explicit DuelPane(Workspace &workspace);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// A mobile by its Ref, which outlasts edits. No Ref means a new player.
    struct Side
    {
        DocumentId document = -1;
        QString ref;
        QComboBox *box = nullptr;
        QLabel *figures = nullptr;
    };

    void offerMobiles(Side &side);
    std::optional<Fighter> fighterOf(const Side &side) const;
    void refresh();

    Workspace &m_workspace;
    std::array<Side, 2> m_sides;
    QLabel *m_verdict;
    LatestJob m_fighting;
};

} // namespace wj::wolfmud
