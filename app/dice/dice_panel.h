#pragma once

#include "app/dice/chart.h"
#include "app/dice/expression_edit.h"
#include "app/dice/odds_table.h"
#include "app/dice/roll_pane.h"
#include "app/widgets/banner.h"
#include "app/workspace/actions.h"

#include <QCheckBox>
#include <QTabWidget>

namespace wj {

/// Exact odds for what the designer types, beside those of the selected record or the dice at the text
/// cursor.
class DicePanel : public QWidget
{
    Q_OBJECT
public:
    explicit DicePanel(const Context &context);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Input
    {
        QString label;
        QString text;
        int colour = 0;
    };
    using Outcomes = QList<dice::Outcome<Series>>;

    QWidget *makeInputs();
    QWidget *makeChart();
    void addEdit(const QString &text);
    void followSelection();
    void link(const RecordDice &dice);
    void compute();
    void showOutcomes(const Outcomes &outcomes);
    void showCurrent();
    void showAdvice();
    QString figuresOf(const Series &series) const;
    std::optional<Series> current() const;
    void fillSavedMenu(QMenu *menu);
    void saveNamed();

    Workspace &m_workspace;
    QList<ExpressionEdit *> m_edits;
    QBoxLayout *m_editColumn = columnOf({});
    int m_current = 0;
    RecordDice m_linked;
    Outcomes m_outcomes; ///< one for each box, then the linked ones
    QList<Series> m_series;
    Banner *m_advice = new Banner;
    QLabel *m_reading = plainLabel({}, QPalette::PlaceholderText);
    QLabel *m_figures = plainLabel();
    QComboBox *m_mode = comboBox(tr("What the chart shows"));
    QLineEdit *m_target = lineEdit(tr("Target"), tr("Target"));
    QLabel *m_targetChance = plainLabel();
    Chart *m_chart = new Chart;
    QCheckBox *m_chartsLinked = new QCheckBox(tr("Chart the selected record’s dice"));
    QLabel *m_tableTitle = oneLineLabel();
    OddsTable *m_table = new OddsTable;
    RollPane *m_rolls = new RollPane;
    QTabWidget *m_tabs = new QTabWidget;
    LatestJob m_computing;
};

} // namespace wj
