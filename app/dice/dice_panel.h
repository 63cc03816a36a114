#pragma once

#include "app/dice/chart.h"
#include "app/dice/expression_edit.h"
#include "app/dice/odds_table.h"
#include "app/dice/range_views.h"
#include "app/dice/roll_pane.h"
#include "app/dice/variable_rows.h"
#include "app/widgets/banner.h"
#include "app/widgets/delay.h"
#include "app/workspace/actions.h"

#include <QCheckBox>
#include <QStackedWidget>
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
    QWidget *makeTabs();
    QWidget *makeExamples(QMenu *menu);
    void addEdit();
    void compareAnother();
    void tryExample(const dice::Example &example);
    void updateScope();
    void followSelection();
    void link(const RecordDice &dice);
    void compute();
    void showOutcomes(const Outcomes &outcomes);
    void showCurrent();
    void showRange();
    bool showsRange() const;
    std::optional<qint64> target() const;
    QString csv() const;
    void showAdvice();
    QString figuresOf(const Series &series) const;
    std::optional<Series> current() const;

    Workspace &m_workspace;
    QList<ExpressionEdit *> m_edits;
    QBoxLayout *m_editColumn = columnOf({});
    int m_current = 0;
    dice::Scope m_scope;
    VariableRows *m_variables = new VariableRows;
    QWidget *m_examples = nullptr;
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
    RangeViews m_range;
    QStackedWidget *m_charts = new QStackedWidget;
    QStackedWidget *m_tables = new QStackedWidget;
    QCheckBox *m_chartsLinked = new QCheckBox(tr("Chart the selected record’s dice"));
    QLabel *m_tableTitle = oneLineLabel();
    OddsTable *m_table = new OddsTable;
    RollPane *m_rolls = new RollPane;
    QTabWidget *m_tabs = new QTabWidget;
    LatestJob m_computing;
    Delay m_patience{400, [this] { showAdvice(); }}; ///< before work is slow enough to offer to stop it
};

} // namespace wj
