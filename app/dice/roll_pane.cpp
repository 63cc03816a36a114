#include "app/dice/roll_pane.h"

#include "app/widgets/controls.h"

#include <QRandomGenerator>
#include <QScrollBar>

namespace wj {

RollPane::RollPane() : m_seed(lineEdit(tr("Seed"), tr("Seed: random")))
{
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"(\d{0,19})"_s), this));
    m_seed->setToolTip(
        tr("The same seed gives the same rolls on any computer. Press Enter to start it again."));
    m_history->setAccessibleName(tr("Rolls"));
    m_history->setReadOnly(true);
    m_history->setFrameShape(QFrame::NoFrame);
    m_history->setPlaceholderText(
        tr("Rolls appear here. A dropped die looks like (2), a rerolled one like "
           "1r5, an exploded one like 6!3, a success like 5* and a failure like 1f."));
    m_history->document()->setMaximumBlockCount(200);
    setLayout(columnOf({widgetOf(rowOf({m_roll, m_seed})), m_history}));
    layout()->setContentsMargins(3, 3, 3, 0);
    connect(m_roll, &QPushButton::clicked, this, &RollPane::roll);
    connect(m_seed, &QLineEdit::textChanged, this, &RollPane::reseed);
    connect(m_seed, &QLineEdit::returnPressed, this, &RollPane::reseed);
    reseed();
    setSeries({});
}

void RollPane::reseed()
{
    m_roller = dice::Roller(m_seed->text().isEmpty() ? QRandomGenerator::system()->generate64()
                                                     : m_seed->text().toULongLong());
}

void RollPane::setSeries(const std::optional<Series> &series)
{
    m_series = series;
    m_roll->setEnabled(series.has_value());
}

void RollPane::roll()
{
    if (!m_series)
        return;
    const dice::Roll roll = m_roller.roll(m_series->expression);
    QTextCursor cursor(m_history->document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    if (!m_history->document()->isEmpty())
        cursor.insertBlock();
    cursor.insertText(dice::canonicalText(m_series->expression) + u":  "_s, {});
    for (const dice::RolledPool &pool : roll.pools) {
        for (const dice::RolledDie &die : pool.dice) {
            QTextCharFormat format;
            format.setFontStrikeOut(die.isDropped);
            format.setFontUnderline(die.throws.size() > 1);
            cursor.insertText(&die == &pool.dice.front() ? u"["_s : u" "_s, {});
            cursor.insertText(dice::dieText(die), format);
        }
        cursor.insertText(pool.dice.empty() ? u"[] "_s : u"] "_s, {});
    }
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    cursor.insertText(u"= %1"_s.arg(roll.total), bold);
    cursor.endEditBlock();
    m_history->moveCursor(QTextCursor::End);
}

} // namespace wj
