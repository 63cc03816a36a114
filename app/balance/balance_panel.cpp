#include "app/balance/balance_panel.h"

#include "app/drawing/share_button.h"
#include "core/world/rooms.h"

#include <QSplitter>

namespace wj {
namespace {

constexpr int thisZone = 1; ///< in the list of whom to fight

} // namespace

BalancePanel::BalancePanel(Workspace &workspace)
    : m_workspace(workspace), m_fighter(new FighterPane(workspace))
{
    QSplitter *splitter = splitterOf({scrolling(m_fighter), makeResults()}, {270, 850});
    splitter->setStretchFactor(1, 1);
    setLayout(columnOf({splitter}));
    layout()->setContentsMargins(4, 2, 4, 2);
    setFocusProxy(m_fighter);
    setBaseSize(0, 330);

    connect(m_fighter, &FighterPane::changed, this, &BalancePanel::askSoon);
    connect(m_results, &BalanceResults::recordEntered, this, &BalancePanel::showProgress);
    connect(m_results, &BalanceResults::recordActivated, this, [this](RecordId id) {
        if (const RecordAddress record = m_workspace.world().locate(id); record.isValid())
            m_workspace.revealRecord(record);
    });
    connect(&m_study, &Study::began, this, [this] {
        m_refusal->hide();
        m_results->setStale(false);
        m_fighter->describe(*m_study.survey());
        if (m_results->currentRecord() == RecordId::None)
            m_results->select(m_workspace.selection().record);
        sendDanger();
    });
    connect(&m_study, &Study::refused, this, [this](const QString &reason) {
        m_refusal->tell(Severity::Warning, reason);
        m_results->setStale(true);
        emit m_workspace.dangerChanged({});
        showProgress();
    });
    connect(&m_study, &Study::foughtFrom, this, &BalancePanel::sendDanger);
    connect(&m_study, &Study::progressed, this, &BalancePanel::showProgress);
    connect(&workspace, &Workspace::changed, this, &BalancePanel::followWorld);
    connect(&workspace, &Workspace::selected, this, &BalancePanel::followSelection);
    connect(&workspace, &Workspace::worldReplaced, this, [this] {
        m_study.stop();
        m_refusal->hide();
        m_zone = -1;
        m_fighter->reset();
        m_results->setStale(true);
        emit m_workspace.dangerChanged({});
        askSoon();
    });
    showProgress();
}

QWidget *BalancePanel::makeResults()
{
    m_scope->addItems({tr("Whole world"), tr("This zone")});
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(160);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setMaximumWidth(110);
    m_summary->setAccessibleName(tr("Summary"));
    m_onlyUnusual->setToolTip(
        tr("Mobiles with at least three times, or at most a third of, what is usual for their level."));
    m_coloursRooms->setToolTip(
        tr("Marks each room of the graph with the chance of losing to its worst mobile."));
    QToolButton *share =
        shareButton({.world = &m_workspace.world(),
                     .fileName = u"balance"_s,
                     .csv = [this] { return m_results->csv(); },
                     .refuse = [this](const QString &reason) { emit m_workspace.refused(reason); }});
    m_results->setCornerWidget(widgetOf(rowOf({m_scope, m_filter, share})));

    const auto filter = [this] {
        using enum BalanceResults::Rows;
        m_results->setFilter(m_filter->text(), m_onlyUnusual->isChecked() ? Unusual : All);
    };
    connect(m_filter, &QLineEdit::textChanged, this, filter);
    connect(m_onlyUnusual, &QCheckBox::toggled, this, filter);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &BalancePanel::askSoon);
    connect(m_coloursRooms, &QCheckBox::toggled, this, &BalancePanel::sendDanger);
    connect(m_give, &QPushButton::clicked, this, [this] {
        if (m_results->currentRecord() != RecordId::None)
            m_fighter->give(m_results->currentRecord());
    });
    connect(m_results, &QTabWidget::currentChanged, this, [this] {
        m_study.wantGains(m_results->showsGear());
        showProgress();
    });
    QBoxLayout *foot = rowOf({m_summary, m_progress, m_stop, m_give, m_onlyUnusual, m_coloursRooms});
    foot->setStretch(0, 1);
    foot->setSpacing(8);
    return widgetOf(columnOf({m_refusal, m_results, widgetOf(foot)}));
}

void BalancePanel::showEvent(QShowEvent * /*event*/)
{
    followSelection();
    m_fighter->refresh();
    ask();
}

void BalancePanel::followWorld()
{
    if (isVisible())
        m_fighter->refresh();
    askSoon();
}

void BalancePanel::followSelection()
{
    const Place &place = m_workspace.selection();
    const World &world = m_workspace.world();
    if (place.document >= 0 && world[place.document].isZone()) {
        const DocumentId zone = zoneAround(world, place.document).lead;
        if (std::exchange(m_zone, zone) != zone && m_scope->currentIndex() == thisZone)
            askSoon();
    }
    if (isVisible())
        m_results->select(place.record);
}

void BalancePanel::askSoon()
{
    if (isVisible() || m_coloursRooms->isChecked())
        m_pause.start();
}

void BalancePanel::ask()
{
    balance::Question question = m_fighter->question();
    question.zone = m_scope->currentIndex() == thisZone ? m_zone : -1;
    m_pause.stop();
    m_patience.start();
    m_study.start(m_workspace.world(), question);
}

void BalancePanel::sendDanger()
{
    if (m_study.survey() && !m_study.hasAllFights() && m_coloursRooms->isChecked())
        return;
    const bool isWanted = m_coloursRooms->isChecked() && m_study.survey() && m_refusal->isHidden();
    emit m_workspace.dangerChanged(isWanted ? m_study.survey()->danger(m_study.fights())
                                            : QHash<RecordId, double>());
}

QString BalancePanel::summary() const
{
    const balance::Survey *survey = m_study.survey();
    if (!survey || !m_refusal->isHidden() || survey->mobiles().isEmpty())
        return {};
    if (!m_study.isRunning()
        && (!m_study.hasAllFights()
            || (m_results->showsGear() && m_study.gains().size() < survey->gear().size())))
        return tr("Stopped.");
    if (m_results->showsGear())
        return tr("On average against the %n closest match(es).", "",
                  int(survey->benchmarks(m_study.fights()).size()));
    const auto beaten = std::ranges::count_if(
        m_study.fights(), [](const Result<balance::Fight> &fight) { return fight && fight->win > 0.5; });
    const auto fought = std::ranges::count_if(m_study.fights(), &Result<balance::Fight>::has_value);
    return (tr("Likely to beat %L1 of the %L2 that can be fought.").arg(beaten).arg(fought) + u' '
            + m_results->currentVerdict())
        .trimmed();
}

void BalancePanel::showProgress()
{
    const bool isSlow = m_study.isRunning() && !m_patience.isActive();
    const balance::Survey *survey = m_study.survey();
    const bool hasLevels = survey && survey->mobiles().value(0).level;
    m_progress->setValue(m_study.percentDone());
    m_progress->setVisible(isSlow);
    m_stop->setVisible(isSlow);
    m_give->setVisible(m_results->showsGear());
    m_coloursRooms->setVisible(!m_results->showsGear());
    m_onlyUnusual->setVisible(!m_results->showsGear() && (hasLevels || m_onlyUnusual->isChecked()));
    m_summary->setText(summary());
}

} // namespace wj
