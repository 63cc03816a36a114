#include "app/page/parts.h"
#include "app/widgets/delay.h"
#include "app/widgets/look.h"
#include "app/widgets/percent.h"
#include "app/widgets/theme.h"
#include "app/workspace/latest_job.h"
#include "core/dice/distribution.h"

#include <QPainter>

namespace wj {
namespace {

/// One roll: what it comes to, beside its chart.
class RollStrip : public QWidget
{
public:
    explicit RollStrip(int colour) : m_colour(colour) { setFixedHeight(2 * fontMetrics().height()); }

    void showRoll(const RecordDice::Labelled &roll)
    {
        if (std::exchange(m_roll, roll) == roll)
            return;
        constexpr qint64 mostBars = 40;
        m_bars.clear();
        m_range = printable(roll.dice);
        const auto expression = dice::parse(roll.dice);
        if (const auto rolled = expression && dice::isQuick(*expression) ? dice::distributionOf(*expression)
                                                                         : std::unexpected(dice::Error())) {
            m_range = rolled->min() == rolled->max()
                          ? Tr::tr("always %L1").arg(rolled->min())
                          : Tr::tr("%L1 to %L2, about %L3")
                                .arg(rolled->min())
                                .arg(rolled->max())
                                .arg(rolled->mean(), 0, 'g', rolled->mean() < 100 ? 3 : 6);
            const qint64 each = (rolled->max() - rolled->min()) / mostBars + 1;
            m_bars.resize((rolled->max() - rolled->min()) / each + 1);
            for (const auto &[outcome, chance] : rolled->chances()) {
                double &bar = m_bars[(outcome - rolled->min()) / each];
                bar = std::max(bar, chance);
            }
        }
        setAccessibleName(printable(roll.label) + u": "_s + m_range);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        const int words = width() * 3 / 5;
        const auto write = [&](const QString &text, Qt::Alignment side, QPalette::ColorRole role) {
            painter.setPen(palette().color(role));
            painter.drawText(rect(), int(side),
                             fontMetrics().elidedText(text, Qt::ElideRight, words - gap::row));
        };
        write(printable(m_roll.label), Qt::AlignTop, QPalette::PlaceholderText);
        write(m_range, Qt::AlignBottom, QPalette::Text);
        if (m_bars.isEmpty())
            return;
        const int step = std::clamp((width() - words) / int(m_bars.size()), 1, 14);
        const double tallest = std::ranges::max(m_bars);
        const QColor colour = mixed(palette().color(QPalette::Base), seriesColour(m_colour, palette()), 0.75);
        for (int left = words + (width() - words - step * int(m_bars.size())) / 2;
             const double bar : std::as_const(m_bars)) {
            const int tall = qRound(bar / tallest * (height() - 6));
            painter.fillRect(std::exchange(left, left + step), height() - 2 - tall, std::max(step - 1, 1),
                             tall, colour);
        }
        painter.fillRect(words, height() - 2, width() - words, 1, hairline(palette()));
    }

private:
    int m_colour;
    RecordDice::Labelled m_roll;
    QString m_range;
    QList<double> m_bars;
};

class DicePart : public PagePart
{
public:
    explicit DicePart(const Context &context) : m_context(context)
    {
        m_odds->setAccessibleName(Tr::tr("Odds"));
        m_odds->setAlignment(Qt::AlignTop);
        m_odds->setMinimumHeight(2 * fontMetrics().lineSpacing()); // so that they move nothing as they arrive
        setLayout(columnOf({m_odds, m_commands}));
    }

    void refresh(bool isAfresh) override
    {
        const World &world = m_context.workspace.world();
        const RecordAddress record = m_context.workspace.selectedRecord();
        const QList<RecordDice::Labelled> rolls = world.game().dice(world, record).rolls;
        while (m_strips.size() < rolls.size()) {
            const int index = int(m_strips.size());
            static_cast<QBoxLayout *>(layout())->insertWidget(index,
                                                              m_strips.emplaceBack(new RollStrip(index)));
        }
        for (qsizetype index = 0; index < m_strips.size(); ++index) {
            m_strips[index]->setVisible(index < rolls.size());
            m_strips[index]->showRoll(rolls.value(index));
        }
        const bool fights = outlineOf(world, record).kind == RecordKind::Mobile;
        m_odds->setVisible(fights);
        if (std::exchange(m_shown, world.idOf(record)) != world.idOf(record))
            m_odds->clear();
        if (isAfresh)
            showCommands(m_commands, m_context.actions, {"record.roll"});
        m_fighting.cancel();
        fights ? m_pause.start() : m_pause.stop();
    }

private:
    void workOutOdds()
    {
        const World &world = m_context.workspace.world();
        if (const RecordAddress mobile = world.locate(m_shown); mobile.isValid() && isVisible())
            m_fighting.start(
                [world, mobile](const std::stop_token &stop) {
                    return page::oddsAgainst(world, mobile, stop);
                },
                [this](const Result<page::Odds> &odds) { showOdds(odds); });
    }

    void showOdds(const Result<page::Odds> &odds)
    {
        if (!odds)
            return m_odds->setText(odds.error());
        QStringList lines{Tr::tr("%1, with no gear, wins %2").arg(odds->player, winText(odds->win))};
        if (const std::optional<int> level = odds->evenLevel)
            lines.append(*level > 0 ? Tr::tr("Wins half the time from level %1").arg(*level)
                                    : Tr::tr("No level wins half the time"));
        m_odds->setText(lines.join(u'\n'));
    }

    Context m_context;
    QList<RollStrip *> m_strips;
    QLabel *m_odds = plainLabel();
    ChipBar *m_commands = new ChipBar;
    RecordId m_shown = RecordId::None;
    LatestJob m_fighting;
    Delay m_pause{150, [this] { workOutOdds(); }}; ///< so that typing and browsing start no fights
};

} // namespace

PagePart *dicePart(const Context &context)
{
    return new DicePart(context);
}

} // namespace wj
