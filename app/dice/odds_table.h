#pragma once

#include "app/dice/series.h"

#include <QTreeView>

namespace wj {

/// Every outcome of one distribution, with its chances.
class OddsTable : public QTreeView
{
    Q_OBJECT
public:
    OddsTable();
    void setDistribution(const std::optional<dice::Distribution> &distribution);

signals:
    void copyRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    Model *m_model;
};

} // namespace wj
