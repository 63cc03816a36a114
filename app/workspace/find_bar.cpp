#include "app/workspace/find_bar.h"

#include "app/widgets/controls.h"

#include <QKeyEvent>

namespace wj {
namespace {

QToolButton *findOption(const QString &sign, const QString &name)
{
    auto *button = new QToolButton;
    button->setText(sign);
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setCheckable(true);
    button->setAutoRaise(true);
    return button;
}

Result<FindBar::Spans> spansMatching(const FindBar::Reader &read, Query query, const std::stop_token &stop)
{
    if (const Result<void> checked = checkPattern(query); query.text.isEmpty() || !checked)
        return checked.transform([] { return FindBar::Spans(); });
    // A phrase is found where a line wraps, too.
    if (!std::exchange(query.isRegex, true))
        query.text =
            QRegularExpression::escape(query.text).replace(QRegularExpression(uR"((?:\\ )+)"_s), uR"(\s+)"_s);
    const QRegularExpression pattern = patternOf(query);
    FindBar::Spans spans;
    bool isSure = true;
    read([&](const QString &text, qint64 start) {
        isSure = isSure && visitMatches(pattern, text, [&](const QRegularExpressionMatch &match) {
                     spans.append({start + match.capturedStart(), start + match.capturedEnd()});
                     return !stop.stop_requested();
                 });
        return isSure && !stop.stop_requested();
    });
    if (!isSure)
        return refuse(Tr::tr("This pattern has too many ways to match. Simplify it."));
    return spans;
}

} // namespace

FindBar::FindBar(const QString &name, Text text)
    : m_text(std::move(text)), m_box(lineEdit(name, name)), m_count(oneLineLabel()),
      m_matchesCase(findOption(u"Aa"_s, tr("Match case"))),
      m_wholeWords(findOption(u"|ab|"_s, tr("Whole words"))),
      m_isRegex(findOption(u".*"_s, tr("Regular expression")))
{
    m_count->setObjectName("findCount");
    QBoxLayout *row = rowOf({m_box, toolButton("go-up", tr("Find Previous"), [this] { go(Move::Previous); }),
                             toolButton("go-down", tr("Find Next"), [this] { go(Move::Next); }),
                             m_matchesCase, m_wholeWords, m_isRegex, m_count,
                             toolButton("remove", tr("Close the Find Bar"), [this] { finish(); })});
    row->setStretchFactor(m_box, 2);
    row->setStretchFactor(m_count, 3);
    row->setContentsMargins(4, 2, 4, 2);
    setLayout(row);
    hide();
    installEventFilter(this);
    m_text.view->installEventFilter(this);
    connect(m_box, &QLineEdit::textEdited, this, [this] { search(Move::Nearest); });
    for (const QToolButton *option : {m_matchesCase, m_wholeWords, m_isRegex})
        connect(option, &QToolButton::toggled, this, [this] { search(Move::Nearest); });
}

bool FindBar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    // Elsewhere in the window these keys have other work.
    const bool begins = key->matches(QKeySequence::Find);
    const bool finishes = key->key() == Qt::Key_Escape && isVisible();
    const bool goes = watched == this && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    if (!begins && !finishes && !goes)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride)
        return true;
    if (goes)
        go(key->modifiers().testFlag(Qt::ShiftModifier) ? Move::Previous : Move::Next);
    else
        begins ? begin() : finish();
    return true;
}

void FindBar::begin()
{
    const QString selected = m_text.selectedText();
    if (!m_box->hasFocus() && !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_box->setText(m_isRegex->isChecked() ? QRegularExpression::escape(selected) : selected);
    show();
    m_box->setFocus();
    m_box->selectAll();
    search(Move::Stay);
}

void FindBar::finish()
{
    m_searching.cancel();
    m_text.view->setFocus();
    hide();
    m_text.mark({});
}

void FindBar::go(Move move)
{
    if (m_box->text().isEmpty())
        return begin();
    isHidden() || m_searching.isRunning() ? search(move) : moveAmongMatches(move);
    show();
}

void FindBar::refresh()
{
    if (!isHidden())
        search(m_searching.isRunning() ? m_awaitedMove : Move::Stay);
}

void FindBar::search(Move move)
{
    const Query query{m_box->text(), m_matchesCase->isChecked(), m_wholeWords->isChecked(),
                      m_isRegex->isChecked()};
    m_awaitedMove = move;
    m_searching.start([read = m_text.snapshot(),
                       query](const std::stop_token &stop) { return spansMatching(read, query, stop); },
                      [this](const Result<Spans> &spans) {
                          m_matches = spans.value_or(Spans());
                          moveAmongMatches(m_awaitedMove);
                          if (!spans)
                              m_count->setText(spans.error());
                          m_count->setToolTip(plainToolTip(spans ? QString() : spans.error()));
                      });
}

void FindBar::moveAmongMatches(Move move)
{
    const auto [from, to] = m_text.selection();
    const qsizetype count = m_matches.size();
    const bool skipsCurrent = move == Move::Next && to > from;
    qsizetype at = std::ranges::lower_bound(m_matches, from + (skipsCurrent ? 1 : 0), {}, &Span::first)
                   - m_matches.begin() - (move == Move::Previous ? 1 : 0);
    const bool wraps = at < 0 || at >= count;
    if (count > 0 && move != Move::Stay) {
        at = (at + count) % count;
        m_text.select(m_matches[at]);
    } else if (move == Move::Nearest) {
        m_text.select({from, from});
    }
    constexpr qsizetype mostMarked = 600;
    m_text.mark(m_matches.mid(std::max<qsizetype>(at - mostMarked / 2, 0), mostMarked));
    if (count == 0)
        m_count->setText(m_box->text().isEmpty() ? QString() : tr("No matches"));
    else if (move == Move::Stay)
        m_count->setText(tr("%n match(es)", "", int(count)));
    else
        m_count->setText(
            (wraps && move != Move::Nearest ? tr("%1 of %2, from the other end") : tr("%1 of %2"))
                .arg(at + 1)
                .arg(count));
}

} // namespace wj
