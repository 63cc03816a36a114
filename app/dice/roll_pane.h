#pragma once

#include "app/dice/series.h"
#include "app/workspace/latest_job.h"
#include "core/dice/roll.h"

#include <QLineEdit>
#include <QPushButton>
#include <QTextEdit>

namespace wj {

/// Rolls the current expression, and keeps a history that shows every die.
class RollPane : public QWidget
{
    Q_OBJECT
public:
    RollPane();
    void setSeries(const std::optional<Series> &series);
    void roll();

signals:
    void sampled(const std::optional<wj::dice::Distribution> &totals);

private:
    void reseed();
    void rollMany();
    QTextCursor newEntry();

    std::optional<Series> m_series;
    dice::Roller m_roller{0};
    QLineEdit *m_seed;
    QPushButton *m_roll = new QPushButton(tr("Roll"));
    QPushButton *m_rollMany = new QPushButton(tr("Roll 1,000"));
    QTextEdit *m_history = new QTextEdit;
    LatestJob m_sampling;
};

} // namespace wj
