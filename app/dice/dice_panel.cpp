#include "app/dice/dice_panel.h"

#include "app/dice/readings.h"
#include "app/dice/saved_dice_menu.h"
#include "app/drawing/share_button.h"
#include "core/edits/settings.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenu>
#include <QSplitter>

#include <cmath>

namespace wj {
namespace {

constexpr int mostEdits = 4;
constexpr int rangeMode = 3; ///< follows the ChanceModes in the list, while a variable has a range

} // namespace

DicePanel::DicePanel(const Context &context) : m_workspace(context.workspace)
{
    setLayout(columnOf({splitterOf({makeInputs(), makeChart(), makeTabs()}, {440, 390, 280})}));
    layout()->setContentsMargins(4, 2, 4, 2);
    setFocusProxy(m_edits.first());
    setBaseSize(0, 300);

    connect(&m_range, &RangeViews::answered, this, &DicePanel::showAdvice);
    connect(m_variables, &VariableRows::changed, this, &DicePanel::compute);
    connect(&m_workspace, &Workspace::selected, this, &DicePanel::followSelection);
    connect(&m_workspace, &Workspace::changed, this, &DicePanel::followSelection);
    connect(&m_workspace, &Workspace::worldReplaced, this, &DicePanel::followSelection);
    connect(&m_workspace, &Workspace::worldReplaced, this, &DicePanel::compute);
    connect(&m_workspace, &Workspace::diceTextSeen, this, [this](const QString &text) {
        // The record's own dice come with more than their text.
        if (!std::ranges::contains(m_linked.rolls, text, &RecordDice::Labelled::dice))
            link({{{text, text}}});
    });
    compute();
}

QWidget *DicePanel::makeInputs()
{
    QWidget *edits = widgetOf(m_editColumn);
    addEdit();
    QToolButton *examples = menuButton("help-hint", tr("Examples"));
    m_examples = makeExamples(examples->menu());
    QWidget *buttons =
        widgetOf(rowOf({toolButton("list-add", tr("Compare with Another"), [this] { compareAnother(); }),
                        savedDiceButton(m_workspace, [this] { return m_edits[m_current]; }), examples}));
    buttons->layout()->setSpacing(0);
    QBoxLayout *top = rowOf({edits});
    top->setStretch(0, 1);
    top->addWidget(buttons, 0, Qt::AlignTop);
    m_figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_figures->setObjectName("figures");
    m_chartsLinked->setChecked(true);
    connect(m_chartsLinked, &QCheckBox::toggled, this, &DicePanel::compute);
    QBoxLayout *column =
        columnOf({widgetOf(top), scrolling(widgetOf(columnOf({m_variables, m_advice, m_figures, m_reading,
                                                              m_chartsLinked, m_examples, nullptr})))});
    column->setStretch(1, 1);
    return widgetOf(column);
}

QWidget *DicePanel::makeExamples(QMenu *menu)
{
    auto *list = new QListWidget;
    list->setAccessibleName(tr("Questions to try"));
    list->setFrameShape(QFrame::NoFrame);
    list->setSpacing(3);
    list->setCursor(Qt::PointingHandCursor);
    for (const dice::Example &example : dice::examples()) {
        menu->addAction(example.title, this, [this, example] { tryExample(example); });
        list->addItem(example.title);
        list->item(list->count() - 1)->setToolTip(plainToolTip(example.texts.join(u'\n')));
    }
    list->setFixedHeight(list->count() * (list->sizeHintForRow(0) + 2 * list->spacing()) + 4);
    const auto choose = [this](const QModelIndex &index) { tryExample(dice::examples()[index.row()]); };
    connect(list, &QListWidget::clicked, this, choose);
    connect(list, &QListWidget::activated, this, choose);
    return widgetOf(columnOf({plainLabel(tr("Or try one of these:"), QPalette::PlaceholderText), list}));
}

QWidget *DicePanel::makeChart()
{
    m_mode->addItems({tr("Exactly"), tr("At least"), tr("At most")});
    m_mode->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_target->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"(-?\d{0,15})"_s), this));
    m_target->setMaximumWidth(70);
    m_charts->addWidget(m_chart);
    m_charts->addWidget(m_range.plot());

    connect(m_mode, &QComboBox::currentIndexChanged, this, [this](int mode) {
        if (mode != rangeMode)
            m_chart->setSeries(m_series, ChanceMode(mode));
        showCurrent();
    });
    connect(m_target, &QLineEdit::textChanged, this, &DicePanel::showCurrent);
    const auto draw = [this](QPainter &painter, const QRectF &area, const QPalette &palette) {
        static_cast<const Figure *>(m_charts->currentWidget())->draw(painter, area, palette);
    };
    QToolButton *share = shareButton({&m_workspace.world(), u"dice"_s, [this] { return csv(); }, draw,
                                      [this](const QString &reason) { emit m_workspace.refused(reason); }});
    return widgetOf(
        columnOf({widgetOf(rowOf({m_mode, m_target, nullptr, share})), m_targetChance, m_charts}));
}

QWidget *DicePanel::makeTabs()
{
    m_tables->addWidget(m_table);
    m_tables->addWidget(m_range.table());
    const auto copy = [this] { QGuiApplication::clipboard()->setText(csv()); };
    connect(m_table, &OddsTable::copyRequested, this, copy);
    connect(m_range.table(), &DataTable::copyRequested, this, copy);
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Dice details"));
    m_tabs->addTab(m_rolls, tr("Rolls"));
    m_tabs->addTab(widgetOf(columnOf({m_tableTitle, m_tables})), tr("Table"));
    return m_tabs;
}

void DicePanel::compareAnother()
{
    const auto empty =
        std::ranges::find_if(m_edits.begin() + 1, m_edits.end(),
                             [](const ExpressionEdit *edit) { return edit->text().isEmpty(); });
    const qsizetype index = empty - m_edits.begin();
    if (index == mostEdits)
        return emit m_workspace.informed(tr("At most %1 expressions can be compared.").arg(mostEdits));
    if (index == m_edits.size())
        addEdit();
    compute();
    m_edits[index]->show();
    m_edits[index]->setFocus();
}

void DicePanel::tryExample(const dice::Example &example)
{
    while (m_edits.size() < example.texts.size())
        addEdit();
    for (qsizetype index = 0; index < m_edits.size(); ++index) {
        m_edits[index]->setText(example.texts.value(index));
        m_edits[index]->setCursorPosition(0);
        m_edits[index]->setVisible(index < example.texts.size());
    }
    m_variables->setVaried(example.varied);
    m_target->setText(example.target ? QString::number(*example.target) : QString());
    compute();
    m_edits.first()->setFocus();
}

void DicePanel::addEdit()
{
    const int index = int(m_edits.size());
    auto *edit = new ExpressionEdit(index);
    edit->setClearButtonEnabled(true);
    m_editColumn->addWidget(edit);
    if (index > 0)
        setTabOrder(m_edits.last(), edit);
    m_edits.append(edit);
    connect(edit, &QLineEdit::textChanged, this, &DicePanel::compute);
    connect(edit, &ExpressionEdit::entered, this, [this, index] {
        m_current = index;
        // A comparison goes away once it is emptied and left.
        for (ExpressionEdit *other : m_edits.sliced(1))
            other->setVisible(other == m_edits[index] || !other->text().isEmpty());
        setFocusProxy(m_edits[index]);
        showCurrent();
    });
    connect(edit, &QLineEdit::returnPressed, this, [this] {
        m_tabs->setCurrentWidget(m_rolls);
        m_rolls->roll();
    });
}

void DicePanel::showEvent(QShowEvent * /*event*/)
{
    followSelection();
}

void DicePanel::followSelection()
{
    const RecordAddress id = m_workspace.selectedRecord();
    if (!isVisible())
        return;
    link(id.isValid() && m_workspace.world()[id.document].isZone()
             ? m_workspace.world().game().dice(m_workspace.world(), id)
             : RecordDice());
    if (settings::savedDice(m_workspace.world()) != m_scope.saved)
        compute();
}

void DicePanel::link(const RecordDice &dice)
{
    if (isVisible() && std::exchange(m_linked, dice) != dice)
        compute();
}

void DicePanel::updateScope()
{
    m_scope = {{}, settings::savedDice(m_workspace.world())};
    QStringList names;
    for (const ExpressionEdit *edit : std::as_const(m_edits))
        names += dice::variablesIn(edit->text(), m_scope);
    names.removeDuplicates();
    m_variables->setNames(names);
    m_scope.variables = m_variables->values();
    for (ExpressionEdit *edit : std::as_const(m_edits))
        edit->setScope(m_scope);
}

void DicePanel::compute()
{
    updateScope();
    m_patience.start();
    m_examples->setVisible(
        (m_linked.rolls.isEmpty() || !m_chartsLinked->isChecked())
        && std::ranges::all_of(m_edits, [](const ExpressionEdit *edit) { return edit->text().isEmpty(); }));
    QList<Input> inputs;
    for (const ExpressionEdit *edit : std::as_const(m_edits)) {
        const QString meant = diceMeant(m_workspace.world(), edit->text());
        inputs.append(
            {meant == edit->text() ? QString() : edit->text().trimmed(), meant, int(inputs.size())});
    }
    m_chartsLinked->setVisible(!m_linked.rolls.isEmpty());
    for (const auto &[label, text] : std::as_const(m_linked.rolls)) {
        if (m_chartsLinked->isChecked())
            inputs.append({label, text, int(inputs.size())});
    }
    const auto work = [inputs, scope = m_scope](const std::stop_token &stop) {
        Outcomes outcomes;
        for (const Input &input : inputs) {
            outcomes.append(dice::parse(input.text, scope).and_then([&](const dice::Expression &expression) {
                return dice::distributionOf(expression, stop).transform([&](dice::Distribution distribution) {
                    return Series{input.label.isEmpty() ? dice::labelFor(input.text, scope) : input.label,
                                  expression, std::move(distribution), input.colour};
                });
            }));
        }
        return outcomes;
    };
    m_computing.cancel();
    if (std::ranges::all_of(inputs, [this](const Input &input) {
            return dice::parse(input.text, m_scope).transform(dice::isQuick).value_or(true);
        }))
        return showOutcomes(work({}));
    m_computing.start(work, [this](const Outcomes &outcomes) { showOutcomes(outcomes); });
    m_outcomes.clear();
    showCurrent();
}

void DicePanel::showOutcomes(const Outcomes &outcomes)
{
    m_outcomes = outcomes;
    m_series.clear();
    for (qsizetype index = 0; index < outcomes.size(); ++index) {
        if (outcomes[index])
            m_series.append(*outcomes[index]);
        if (ExpressionEdit *edit = m_edits.value(index))
            edit->setFault(outcomes[index] || edit->text().trimmed().isEmpty()
                               ? std::nullopt
                               : std::optional(outcomes[index].error().span));
    }
    m_chart->setSeries(m_series, showsRange() ? ChanceMode::Exactly : ChanceMode(m_mode->currentIndex()));
    showCurrent();
}

std::optional<Series> DicePanel::current() const
{
    if (m_current >= m_outcomes.size())
        return std::nullopt;
    if (m_edits[m_current]->text().trimmed().isEmpty() && !m_series.isEmpty())
        return m_series.first();
    return m_outcomes[m_current] ? std::optional(*m_outcomes[m_current]) : std::nullopt;
}

QString DicePanel::figuresOf(const Series &series) const
{
    const dice::Distribution &odds = series.distribution;
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator); // like the whole numbers beside them
    const auto number = [&](double value) { return plain.toString(value, 'f', 2); };
    const auto spread = [&](const dice::Distribution &one) {
        return tr("From %1 to %2, mean %3, deviation %4")
            .arg(one.min())
            .arg(one.max())
            .arg(number(one.mean()), number(std::sqrt(one.variance())));
    };
    // A mobile's hit points and its damage are no rivals, so each is only described.
    if (series.colour >= m_edits.size() && m_series.size() > 1) {
        QStringList each;
        for (const Series &one : m_series)
            each.append(u"%1: %2"_s.arg(one.label, spread(one.distribution)));
        return each.join(u'\n');
    }
    QStringList lines{spread(odds), tr("Median %1; half of rolls are %2 to %3, and nine in ten %4 to %5")
                                        .arg(odds.percentile(0.5))
                                        .arg(odds.percentile(0.25))
                                        .arg(odds.percentile(0.75))
                                        .arg(odds.percentile(0.05))
                                        .arg(odds.percentile(0.95))};
    if (odds.min() <= 0 && odds.max() > 1 && odds.chanceThat({dice::Operator::Equal, 0}) > 0)
        lines.append(tr("Exactly 0: %1").arg(percentText(odds.chanceThat({dice::Operator::Equal, 0}))));
    for (const Series &other : m_series) {
        if (other.colour != series.colour)
            lines.append(
                tr("Against “%1”: higher %2, equal %3")
                    .arg(other.label,
                         percentText(dice::chanceThat(odds, dice::Operator::Greater, other.distribution)),
                         percentText(dice::chanceThat(odds, dice::Operator::Equal, other.distribution))));
    }
    return lines.join(u'\n');
}

bool DicePanel::showsRange() const
{
    return m_mode->currentIndex() == rangeMode;
}

std::optional<qint64> DicePanel::target() const
{
    bool hasTarget = false;
    const qint64 number = m_target->text().toLongLong(&hasTarget);
    return hasTarget ? std::optional(number) : std::nullopt;
}

QString DicePanel::csv() const
{
    if (showsRange())
        return m_range.csv();
    QList<dice::NamedDistribution> all;
    for (const Series &series : m_series)
        all.append({series.label, series.distribution});
    return dice::oddsCsv(all);
}

void DicePanel::showRange()
{
    const std::optional<Result<dice::Varied>> varied = m_variables->varied();
    if (varied && m_mode->count() == rangeMode) {
        m_mode->addItem(tr("Over the range"));
        m_mode->setCurrentIndex(rangeMode);
        m_tabs->setCurrentWidget(m_tables->parentWidget());
    } else if (!varied && m_mode->count() > rangeMode) {
        if (showsRange())
            m_mode->setCurrentIndex(int(ChanceMode::Exactly));
        m_mode->removeItem(rangeMode);
    }
    if (varied && showsRange()) {
        QStringList texts;
        for (const ExpressionEdit *edit : std::as_const(m_edits))
            texts.append(diceMeant(m_workspace.world(), edit->text()));
        m_range.ask({texts, m_scope, *varied, target()});
    } else {
        m_range.stop();
    }
    m_charts->setCurrentIndex(showsRange() ? 1 : 0);
    m_tables->setCurrentIndex(showsRange() ? 1 : 0);
}

void DicePanel::showCurrent()
{
    showRange();
    const std::optional<Series> series = current();
    m_rolls->setSeries(series);
    m_tableTitle->setText(
        showsRange() ? m_range.title()
                     : series.transform([](const Series &one) { return one.label; }).value_or(QString()));
    m_table->setDistribution(series.transform([](const Series &one) { return one.distribution; }));
    m_reading->setText(m_computing.isRunning() ? tr("Working it out…")
                       : series ? u"%1: %2"_s.arg(series->label, dice::inWords(series->expression))
                                : QString());
    m_reading->setVisible(!m_reading->text().isEmpty());
    m_figures->setText(series ? figuresOf(*series) : QString());
    m_figures->setVisible(!m_figures->text().isEmpty());
    m_chart->setTarget(target());
    m_targetChance->setText(target() && !m_series.isEmpty() && !showsRange()
                                ? m_chart->readoutAt(*target(), ChanceMode::AtLeast)
                                : QString());
    m_targetChance->setVisible(!m_targetChance->text().isEmpty());
    showAdvice();
}

void DicePanel::showAdvice()
{
    ExpressionEdit *edit = m_edits[m_current];
    if ((m_computing.isRunning() || m_range.isWorking()) && !m_patience.isActive()) {
        const auto stop = [this] {
            m_computing.cancel();
            m_range.stop();
            m_reading->setText(tr("Stopped."));
            m_advice->hide();
        };
        return m_advice->tell(Severity::Info, tr("This is taking a while."), {{tr("Stop"), stop}});
    }
    if (m_current >= m_outcomes.size() || edit->text().trimmed().isEmpty())
        return m_advice->hide();
    const dice::Outcome<Series> &outcome = m_outcomes[m_current];
    std::vector<dice::Note> notes =
        outcome ? dice::notesOn(edit->text(), m_scope)
                : std::vector{dice::Note{outcome.error().message, outcome.error().suggestion}};
    if (const auto readings = readingsOf(m_workspace.world(), edit->text()); readings && outcome)
        notes.push_back({readings->message, readings->other});
    if (notes.empty())
        return m_advice->hide();
    QList<Banner::Choice> choices;
    if (const QString mended = notes.front().suggestion; !mended.isEmpty()) {
        choices.append({fontMetrics().elidedText(mended, Qt::ElideRight, 90),
                        [edit, mended] {
                            edit->setFocus();
                            edit->setText(mended);
                        },
                        tr("Use %1").arg(mended)});
    }
    const QStringList messages = mapped(notes, &dice::Note::message);
    m_advice->tell(outcome ? Severity::Info : Severity::Error, messages.join(u'\n'), choices);
}

} // namespace wj
