#include "app/dice/expression_edit.h"

#include "app/widgets/theme.h"
#include "core/dice/typing.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QPainter>
#include <QTextCharFormat>

namespace wj {

ExpressionEdit::ExpressionEdit(int colour) : m_colour(colour)
{
    setAccessibleName(tr("Dice expression %1").arg(colour + 1));
    setPlaceholderText(colour == 0 ? tr("Dice, such as 4d6-L") : tr("Dice to compare"));
    setTextMargins(8, 0, 0, 0);
    setMinimumWidth(fontMetrics().averageCharWidth() * 22);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->popup()->setAccessibleName(tr("Completions"));
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &ExpressionEdit::complete);
    connect(this, &QLineEdit::textChanged, this, &ExpressionEdit::highlight, Qt::QueuedConnection);
    connect(this, &QLineEdit::textEdited, this, &ExpressionEdit::offerCompletions);
}

void ExpressionEdit::highlight()
{
    if (m_isComposing)
        return;
    // A line edit takes formats only as from an input method, which counts from the cursor.
    const QHash<dice::Token::Kind, int> colours{
        {dice::Token::Dice, 0}, {dice::Token::Word, 3}, {dice::Token::Name, 2}};
    QList<QInputMethodEvent::Attribute> formats;
    for (const auto &[kind, span] : dice::tokensIn(text())) {
        QTextCharFormat format;
        format.setForeground(seriesColour(colours[kind], palette()));
        formats.append({QInputMethodEvent::TextFormat, int(span.begin) - cursorPosition(),
                        int(span.end - span.begin), format});
    }
    QInputMethodEvent event({}, formats);
    QLineEdit::inputMethodEvent(&event);
}

void ExpressionEdit::inputMethodEvent(QInputMethodEvent *event)
{
    m_isComposing = !event->preeditString().isEmpty();
    QLineEdit::inputMethodEvent(event);
    highlight();
}

bool ExpressionEdit::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        highlight();
    // Tab would move the focus before keyPressEvent() saw it.
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Tab
        && m_completer->popup()->isVisible()) {
        complete(m_completer->popup()->currentIndex().data().toString());
        return true;
    }
    return QLineEdit::event(event);
}

void ExpressionEdit::keyPressEvent(QKeyEvent *event)
{
    // The list of completions acts on the keys that are ignored here.
    const bool isForList =
        std::ranges::contains(std::array{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape}, event->key());
    if (isForList && m_completer->popup()->isVisible())
        event->ignore();
    else
        QLineEdit::keyPressEvent(event);
}

void ExpressionEdit::offerCompletions()
{
    const QStringList texts = dice::completionsAt(text(), cursorPosition(), m_scope).texts;
    m_completions->setStringList(texts);
    if (texts.isEmpty())
        return m_completer->popup()->hide();
    m_completer->complete(QRect(cursorRect().x(), 0, 160, height()));
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void ExpressionEdit::complete(const QString &completion)
{
    if (const auto [replaced, texts] = dice::completionsAt(text(), cursorPosition(), m_scope);
        texts.contains(completion)) {
        setSelection(int(replaced.begin), int(replaced.end - replaced.begin));
        insert(completion);
    }
    m_completer->popup()->hide();
}

void ExpressionEdit::setFault(std::optional<dice::Span> fault)
{
    m_fault = fault;
    update();
}

void ExpressionEdit::focusInEvent(QFocusEvent *event)
{
    QLineEdit::focusInEvent(event);
    emit entered();
}

void ExpressionEdit::paintEvent(QPaintEvent *event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.fillRect(4, 5, 4, height() - 10, seriesColour(m_colour, palette()));
    if (!m_fault)
        return;
    // The cursor's place tells how far the text has scrolled.
    const auto advance = [this](qsizetype units) {
        return QFontMetricsF(font()).horizontalAdvance(text().left(units));
    };
    const double origin = cursorRect().center().x() - advance(cursorPosition());
    const double begin = origin + advance(m_fault->begin);
    QPolygonF wave;
    for (int step = 0; step < 4 || begin + 2 * step <= origin + advance(m_fault->end); ++step)
        wave.append({begin + 2 * step, height() - 5.5 + 2 * (step % 2)});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colourOf(Severity::Error, palette()), 1.3));
    painter.drawPolyline(wave);
}

} // namespace wj
