#include "app/source/source_pane.h"

#include "app/source/source_view.h"
#include "app/widgets/controls.h"
#include "core/search/search.h"

#include <QKeyEvent>

namespace wj {
namespace {

using TextSpans = QList<std::pair<int, int>>;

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

Result<TextSpans> spansMatching(const QByteArray &bytes, Query query, const std::stop_token &stop)
{
    if (const Result<void> checked = checkPattern(query); query.text.isEmpty() || !checked)
        return checked.transform([] { return TextSpans(); });
    // A phrase is found where a line wraps, too.
    if (!std::exchange(query.isRegex, true))
        query.text =
            QRegularExpression::escape(query.text).replace(QRegularExpression(uR"((?:\\ )+)"_s), uR"(\s+)"_s);
    const ShownText shown(bytes);
    const QString text = shown.lines(0, shown.lineCount() - 1);
    TextSpans spans;
    const auto addSpan = [&](const QRegularExpressionMatch &match) {
        spans.append({int(match.capturedStart()), int(match.capturedEnd())});
        return !stop.stop_requested();
    };
    if (!visitMatches(patternOf(query), text, addSpan))
        return refuse(Tr::tr("This pattern has too many ways to match. Simplify it."));
    return spans;
}

} // namespace

SourcePane::SourcePane(const Context &context, SourceView *view)
    : m_context(context), m_view(view), m_text(lineEdit(tr("Find in the source"), tr("Find in this file"))),
      m_count(oneLineLabel()), m_matchesCase(findOption(u"Aa"_s, tr("Match case"))),
      m_wholeWords(findOption(u"|ab|"_s, tr("Whole words"))),
      m_isRegex(findOption(u".*"_s, tr("Regular expression")))
{
    Actions &actions = context.actions;
    actions.add(Menu::Edit, {"source.find", tr("Find in Source…"), "", "edit-find"}, [this] { begin(); });
    QAction *next = actions.add(Menu::Edit, {"source.findNext", tr("Find Next"), "F3", "go-down"},
                                [this] { go(Move::Next); });
    QAction *previous =
        actions.add(Menu::Edit, {"source.findPrevious", tr("Find Previous"), "Shift+F3", "go-up"},
                    [this] { go(Move::Previous); });
    m_count->setObjectName("findCount");
    QBoxLayout *row =
        rowOf({m_text, toolButton(previous), toolButton(next), m_matchesCase, m_wholeWords, m_isRegex,
               m_count, toolButton("window-close", tr("Close the Find Bar"), [this] { finish(); })});
    row->setStretchFactor(m_text, 2);
    row->setStretchFactor(m_count, 3);
    row->setContentsMargins(4, 2, 4, 2);
    m_bar = widgetOf(row);
    setLayout(columnOf({view, m_bar}));
    layout()->setSpacing(0);
    m_bar->hide();
    setFocusProxy(view);

    for (QWidget *widget : std::initializer_list<QWidget *>{view, m_bar})
        widget->installEventFilter(this);
    connect(m_text, &QLineEdit::textEdited, this, [this] { search(Move::Nearest); });
    for (const QToolButton *option : {m_matchesCase, m_wholeWords, m_isRegex})
        connect(option, &QToolButton::toggled, this, [this] { search(Move::Nearest); });
    // Queued, as the view may be in the middle of an edit.
    connect(
        view, &QPlainTextEdit::textChanged, this,
        [this] {
            if (m_bar->isVisible() && !isSameState(m_searched, m_view->shownBytes()))
                search(Move::Stay);
        },
        Qt::QueuedConnection);
}

bool SourcePane::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    // Elsewhere in the window these keys have other work.
    const bool begins = key->matches(QKeySequence::Find);
    const bool finishes = key->key() == Qt::Key_Escape && m_bar->isVisible();
    const bool goes = watched == m_bar && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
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

void SourcePane::begin()
{
    if (m_view->shownDocument() < 0)
        return;
    m_context.actions["view.source"]->setChecked(true);
    const QString selected = m_view->textCursor().selectedText();
    if (!m_text->hasFocus() && !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_text->setText(m_isRegex->isChecked() ? QRegularExpression::escape(selected) : selected);
    m_bar->show();
    m_text->setFocus();
    m_text->selectAll();
    search(Move::Stay);
}

void SourcePane::finish()
{
    m_searching.cancel();
    m_view->setFocus();
    m_bar->hide();
    m_view->setFound({});
    m_searched.reset();
}

void SourcePane::go(Move move)
{
    if (m_text->text().isEmpty() || !isVisible())
        return begin();
    m_bar->show();
    if (m_searching.isRunning() || !isSameState(m_searched, m_view->shownBytes()))
        search(move);
    else
        moveAmongMatches(move);
}

void SourcePane::search(Move move)
{
    const Query query{m_text->text(), m_matchesCase->isChecked(), m_wholeWords->isChecked(),
                      m_isRegex->isChecked()};
    m_searched = m_view->shownBytes();
    m_searching.start([bytes = m_view->shownBytes(),
                       query](const std::stop_token &stop) { return spansMatching(bytes, query, stop); },
                      [this, move](const Result<TextSpans> &spans) {
                          m_matches = spans.value_or(TextSpans());
                          moveAmongMatches(move);
                          if (!spans)
                              m_count->setText(spans.error());
                          m_count->setToolTip(plainToolTip(spans ? QString() : spans.error()));
                      });
}

void SourcePane::moveAmongMatches(Move move)
{
    const QTextCursor cursor = m_view->textCursor();
    const qsizetype count = m_matches.size();
    const bool skipsCurrent = move == Move::Next && cursor.hasSelection();
    qsizetype at = std::ranges::lower_bound(m_matches, cursor.selectionStart() + (skipsCurrent ? 1 : 0), {},
                                            &std::pair<int, int>::first)
                   - m_matches.begin() - (move == Move::Previous ? 1 : 0);
    const bool wraps = at < 0 || at >= count;
    if (count > 0 && move != Move::Stay) {
        at = (at + count) % count;
        m_view->selectFound(m_matches[at].first, m_matches[at].second);
    } else if (move == Move::Nearest) {
        m_view->selectFound(cursor.selectionStart(), cursor.selectionStart());
    }
    constexpr qsizetype mostMarked = 600;
    m_view->setFound(m_matches.mid(std::max<qsizetype>(at - mostMarked / 2, 0), mostMarked));
    if (count == 0)
        m_count->setText(m_text->text().isEmpty() ? QString() : tr("No matches"));
    else if (move == Move::Stay)
        m_count->setText(tr("%n match(es)", "", int(count)));
    else
        m_count->setText(
            (wraps && move != Move::Nearest ? tr("%1 of %2, from the other end") : tr("%1 of %2"))
                .arg(at + 1)
                .arg(count));
}

} // namespace wj
