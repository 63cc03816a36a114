#pragma once

#include "app/dice/series.h"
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

private:
    void reseed();

    std::optional<Series> m_series;
    dice::Roller m_roller{0};
    QLineEdit *m_seed;
    QPushButton *m_roll = new QPushButton(tr("Roll"));
    QTextEdit *m_history = new QTextEdit;
};

} // namespace wj
