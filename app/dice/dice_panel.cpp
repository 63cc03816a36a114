#include "app/dice/dice_panel.h"

#include "app/drawing/export.h"
#include "app/forms/game_editors.h"
#include "app/widgets/theme.h"
#include "core/store/files.h"
#include "core/world/settings.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollArea>
#include <QSplitter>

namespace wj {
namespace {

constexpr int mostEdits = 4;
constexpr QSize pictureSize(900, 450);

QToolButton *menuButton(const char *icon, const QString &name)
{
    QToolButton *button = toolButton(icon, name);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    return button;
}

} // namespace

DicePanel::DicePanel(const Context &context) : m_workspace(context.workspace)
{
    m_tabs->setDocumentMode(true);
    m_tabs->setAccessibleName(tr("Dice details"));
    m_tabs->addTab(m_rolls, tr("Rolls"));
    m_tabs->addTab(widgetOf(columnOf({m_tableTitle, m_table})), tr("Table"));
    connect(&m_workspace, &Workspace::worldReplaced, this, [this, editors = context.editors] {
        constexpr int duelTab = 2;
        delete m_tabs->widget(duelTab);
        if (const GameEditors *own = editors.value(&m_workspace.world().game()))
            m_tabs->addTab(own->makeDuelPane(m_workspace), tr("Duel"));
    });
    auto *splitter = new QSplitter;
    for (QWidget *part : std::initializer_list<QWidget *>{makeInputs(), makeChart(), m_tabs})
        splitter->addWidget(part);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({360, 440, 310});
    setLayout(columnOf({splitter}));
    layout()->setContentsMargins(4, 2, 4, 2);
    addEdit({});
    setFocusProxy(m_edits.first());

    connect(m_rolls, &RollPane::sampled, m_chart, &Chart::setSample);
    connect(&m_workspace, &Workspace::selected, this, &DicePanel::followSelection);
    connect(&m_workspace, &Workspace::changed, this, &DicePanel::followSelection);
    connect(&m_workspace, &Workspace::diceTextSeen, this, [this](const QString &text) {
        // The record's own dice come with more than their text.
        if (!std::ranges::contains(m_linked.rolls, text, &RecordDice::Labelled::dice))
            link({{{text, text}}});
    });
}

QWidget *DicePanel::makeInputs()
{
    QToolButton *compare = toolButton("list-add", tr("Compare with Another"), [this] {
        const auto empty =
            std::ranges::find_if(m_edits.begin() + 1, m_edits.end(),
                                 [](const ExpressionEdit *edit) { return edit->text().isEmpty(); });
        const qsizetype index = empty - m_edits.begin();
        if (index == mostEdits)
            return emit m_workspace.informed(tr("At most %1 expressions can be compared.").arg(mostEdits));
        if (index == m_edits.size())
            addEdit({});
        m_edits[index]->show();
        m_edits[index]->setFocus();
    });
    QToolButton *saved = menuButton("bookmarks", tr("Saved Expressions"));
    connect(saved->menu(), &QMenu::aboutToShow, this, [this, saved] { fillSavedMenu(saved->menu()); });
    QBoxLayout *top = rowOf({widgetOf(m_editColumn)});
    top->addWidget(compare, 0, Qt::AlignTop);
    top->addWidget(saved, 0, Qt::AlignTop);
    m_figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_figures->setObjectName("figures");
    m_chartsLinked->setChecked(true);
    connect(m_chartsLinked, &QCheckBox::toggled, this, &DicePanel::compute);
    auto *scroll = new QScrollArea;
    scroll->setWidget(widgetOf(columnOf({m_advice, m_reading, m_figures, m_chartsLinked, nullptr})));
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    QBoxLayout *column = columnOf({widgetOf(top), scroll});
    column->setStretch(1, 1);
    return widgetOf(column);
}

QWidget *DicePanel::makeChart()
{
    m_mode->addItems({tr("Exactly"), tr("At least"), tr("At most")});
    m_target->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"(-?\d{0,15})"_s), this));
    m_target->setMaximumWidth(70);

    connect(m_mode, &QComboBox::currentIndexChanged, this,
            [this](int mode) { m_chart->setSeries(m_series, ChanceMode(mode)); });
    connect(m_target, &QLineEdit::textChanged, this, &DicePanel::showCurrent);
    const auto drawChart = [this](QPainter &painter, bool = false) {
        m_chart->draw(painter, QRect(QPoint(), pictureSize), paletteOf(Qt::ColorScheme::Light));
    };
    QToolButton *share = menuButton("document-export", tr("Copy or Export"));
    share->menu()->addAction(tr("Copy Table as &CSV"), m_table, &OddsTable::copy);
    share->menu()->addAction(tr("&Save Table as CSV…"), this, [this] {
        const QString path =
            QFileDialog::getSaveFileName(this, tr("Save Table"), u"dice.csv"_s, tr("Tables (*.csv)"));
        if (const auto done = path.isEmpty() ? Result<void>() : writeFile(path, m_table->csv().toUtf8());
            !done)
            emit m_workspace.refused(done.error());
    });
    share->menu()->addAction(tr("Copy Chart as &Image"), this, [drawChart] {
        QImage image(pictureSize, QImage::Format_RGB32);
        QPainter painter(&image);
        drawChart(painter);
        painter.end();
        QGuiApplication::clipboard()->setImage(image);
    });
    share->menu()->addAction(tr("&Export Chart…"), this, [this, drawChart] {
        const QString path = askPicturePath(this, u"dice"_s);
        if (const auto done =
                path.isEmpty() ? Result<void>() : exportPicture(path, pictureSize, 2, drawChart);
            !done)
            emit m_workspace.refused(done.error());
    });
    return widgetOf(columnOf({widgetOf(rowOf({m_mode, m_target, nullptr, share})), m_targetChance, m_chart}));
}

void DicePanel::addEdit(const QString &text)
{
    const int index = int(m_edits.size());
    auto *edit = new ExpressionEdit(index);
    edit->setText(text);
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
    compute();
}

void DicePanel::showEvent(QShowEvent * /*event*/)
{
    followSelection();
}

void DicePanel::followSelection()
{
    const RecordAddress id = m_workspace.selectedRecord();
    if (isVisible())
        link(id.isValid() && m_workspace.world()[id.document].isZone()
                 ? m_workspace.world().game().dice(m_workspace.world(), id)
                 : RecordDice());
}

void DicePanel::link(const RecordDice &dice)
{
    if (isVisible() && std::exchange(m_linked, dice) != dice)
        compute();
}

void DicePanel::compute()
{
    QList<Input> inputs;
    for (const ExpressionEdit *edit : std::as_const(m_edits))
        inputs.append({{}, edit->text(), int(inputs.size())});
    m_chartsLinked->setVisible(!m_linked.rolls.isEmpty());
    for (const auto &[label, text] : std::as_const(m_linked.rolls)) {
        if (m_chartsLinked->isChecked())
            inputs.append({label, text, int(inputs.size())});
    }
    const auto work = [inputs](const std::stop_token &stop) {
        Outcomes outcomes;
        for (const Input &input : inputs) {
            outcomes.append(dice::parse(input.text).and_then([&](const dice::Expression &expression) {
                return dice::distributionOf(expression, stop).transform([&](dice::Distribution distribution) {
                    return Series{input.label.isEmpty() ? dice::canonicalText(expression) : input.label,
                                  expression, std::move(distribution), input.colour};
                });
            }));
        }
        return outcomes;
    };
    m_computing.cancel();
    if (std::ranges::all_of(inputs, [](const Input &input) {
            return dice::parse(input.text).transform(dice::isQuick).value_or(true);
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
    m_chart->setSeries(m_series, ChanceMode(m_mode->currentIndex()));
    showCurrent();
}

std::optional<Series> DicePanel::current() const
{
    if (m_outcomes.isEmpty())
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
    QStringList lines{tr("From %1 to %2, mean %3, deviation %4")
                          .arg(odds.min())
                          .arg(odds.max())
                          .arg(number(odds.mean()), number(std::sqrt(odds.variance()))),
                      tr("Median %1; half of rolls are %2 to %3, and nine in ten %4 to %5")
                          .arg(odds.percentile(0.5))
                          .arg(odds.percentile(0.25))
                          .arg(odds.percentile(0.75))
                          .arg(odds.percentile(0.05))
                          .arg(odds.percentile(0.95))};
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

void DicePanel::showCurrent()
{
    const std::optional<Series> series = current();
    m_rolls->setSeries(series);
    m_tableTitle->setText(series ? series->label : QString());
    m_table->setDistribution(series.transform([](const Series &one) { return one.distribution; }));
    m_reading->setText(m_computing.isRunning() ? tr("Working it out…")
                       : series ? u"%1: %2"_s.arg(series->label, dice::inWords(series->expression))
                                : QString());
    m_reading->setVisible(!m_reading->text().isEmpty());
    m_figures->setText(
        ((series ? QStringList{figuresOf(*series)} : QStringList()) + m_linked.timers).join(u'\n'));
    bool hasTarget = false;
    const qint64 target = m_target->text().toLongLong(&hasTarget);
    m_chart->setTarget(hasTarget ? std::optional(target) : std::nullopt);
    m_targetChance->setText(hasTarget && !m_series.isEmpty() ? m_chart->readoutAt(target, ChanceMode::AtLeast)
                                                             : QString());
    m_targetChance->setVisible(!m_targetChance->text().isEmpty());
    showAdvice();
}

void DicePanel::showAdvice()
{
    ExpressionEdit *edit = m_edits[m_current];
    if (m_outcomes.isEmpty() || edit->text().trimmed().isEmpty())
        return m_advice->hide();
    const dice::Outcome<Series> &outcome = m_outcomes[m_current];
    const std::vector<dice::Note> notes =
        outcome ? dice::notesOn(outcome->expression)
                : std::vector{dice::Note{outcome.error().message, outcome.error().suggestion}};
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
    m_advice->tell(outcome ? Severity::Info : Severity::Error, notes.front().message, choices);
}

void DicePanel::fillSavedMenu(QMenu *menu)
{
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu *>());
    const QList<settings::NamedDice> named = settings::namedDice(m_workspace.world());
    for (const settings::NamedDice &dice : named)
        menu->addAction(withoutMnemonic(dice.name) + u'\t' + withoutMnemonic(dice.text), this,
                        [this, dice] { m_edits[m_current]->setText(dice.text); });
    menu->addSeparator();
    menu->addAction(tr("&Keep with the World…"), this, &DicePanel::saveNamed)
        ->setEnabled(m_workspace.isOpen() && !m_edits[m_current]->text().trimmed().isEmpty());
    QMenu *forget = menu->addMenu(tr("&Forget"));
    forget->setEnabled(!named.isEmpty());
    for (const settings::NamedDice &dice : named) {
        forget->addAction(withoutMnemonic(dice.name), this, [this, dice] {
            const DocumentId jar = m_workspace.settingsJar(settings::diceName);
            m_workspace.perform(tr("Forget Dice"),
                                settings::setNamedDice(m_workspace.world(), jar, {dice.name, {}}));
        });
    }
}

void DicePanel::saveNamed()
{
    FormDialog dialog(this, tr("Keep with the World"));
    const auto *name = dialog.add(tr("&Name"), lineEdit(tr("Name")));
    dialog.run([&] {
        if (name->text().trimmed().isEmpty())
            return tr("Give it a name.");
        const DocumentId jar = m_workspace.settingsJar(settings::diceName);
        const Result<Edit> edit =
            settings::setNamedDice(m_workspace.world(), jar, {name->text(), m_edits[m_current]->text()});
        return edit && m_workspace.perform(tr("Keep Dice"), edit) ? QString() : edit.error();
    });
}

} // namespace wj
