#include "app/proof/manuscript_page.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QHelpEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextFrame>
#include <QToolTip>

namespace wj {
namespace {

/// Qt takes a point between two lines for the start of the lower one, so this moves it on to the nearer.
QPoint onNearestLine(const QTextEdit &text, QPoint point)
{
    const QTextBlock under = text.cursorForPosition(point).block();
    const int y = point.y() + text.verticalScrollBar()->value();
    std::optional<int> shift;
    for (const QTextBlock &block : {under.previous(), under, under.next()}) {
        for (int index = 0; block.isValid() && index < block.layout()->lineCount(); ++index) {
            const QRectF line = block.layout()->lineAt(index).rect().translated(block.layout()->position());
            const int way = std::max(qCeil(line.top()), std::min(y, qFloor(line.bottom()) - 1)) - y;
            if (std::abs(way) < std::abs(shift.value_or(qCeil(line.height()))))
                shift = way;
        }
    }
    return point + QPoint(0, shift.value_or(0));
}

} // namespace

ManuscriptPage::ManuscriptPage(Workspace &workspace, const proof::Manuscript &manuscript)
    : m_workspace(workspace), m_manuscript(manuscript), m_sheet(document())
{
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &ManuscriptPage::followScrolling,
            Qt::QueuedConnection);
    followPalette(this, [this] { showMarks(); });
}

int ManuscriptPage::firstAround(int section) const
{
    return std::max(0, std::min(section - heldRecords / 2, int(m_manuscript.records.size()) - heldRecords));
}

const Sheet::Part *ManuscriptPage::topPart() const
{
    return m_sheet.partAt(cursorForPosition({0, 0}).position());
}

int ManuscriptPage::topOf(const Sheet::Part &part) const
{
    return int(document()->documentLayout()->blockBoundingRect(document()->findBlock(part.begin)).top());
}

Spot ManuscriptPage::caret() const
{
    return m_leftCaret.value_or(m_sheet.spotAt(textCursor().position()));
}

Spot ManuscriptPage::selection() const
{
    Spot spot = m_leftCaret.value_or(m_sheet.spotAt(textCursor().selectionStart()));
    spot.length = textCursor().selectedText().size();
    return spot;
}

void ManuscriptPage::setFonts(const QFont &prose, QFont fixed)
{
    fixed.setPointSizeF(prose.pointSizeF() * 0.84); // so that its 80 columns make a good measure for prose
    setFont(prose);
    m_sheet.setFixedFont(fixed);
    setMargins();
    reload();
}

void ManuscriptPage::hold(int first)
{
    const Spot position = caret();
    const Spot anchor = m_leftCaret.value_or(m_sheet.spotAt(textCursor().anchor()));
    const Sheet::Part *top = topPart();
    const Spot topSpot = top ? m_sheet.spotAt(top->begin) : Spot();
    const int past = top ? verticalScrollBar()->value() - topOf(*top) : 0;

    m_first = first;
    setExtraSelections({});
    m_marks.clear();
    m_sheet.fill(m_workspace.world(), m_manuscript, first, heldRecords);
    setReadOnly(m_sheet.parts().isEmpty());
    // The bar would learn of the new height only later.
    verticalScrollBar()->setMaximum(std::max(0, int(document()->size().height()) - viewport()->height()));

    QTextCursor cursor = m_sheet.cursorAt(anchor);
    const QTextCursor end = m_sheet.cursorAt(position);
    if (cursor.isNull())
        cursor = end;
    if (!end.isNull())
        cursor.setPosition(end.position(), QTextCursor::KeepAnchor);
    m_leftCaret.reset();
    if (end.isNull() && m_manuscript.records.contains(position.record))
        m_leftCaret = position;
    setTextCursor(end.isNull() ? QTextCursor(document()) : cursor);
    setCursorWidth(m_leftCaret ? 0 : 1);
    top = m_sheet.find(topSpot.record, topSpot.field);
    verticalScrollBar()->setValue(top ? topOf(*top) + past : 0);
    showMarks();
}

void ManuscriptPage::reload()
{
    const Sheet::Part *top = topPart();
    const int section = top ? int(m_manuscript.records.indexOf(top->record)) : 0;
    hold(firstAround(section < 0 ? top->section : section));
}

bool ManuscriptPage::goTo(const Spot &spot)
{
    if (!m_sheet.find(spot.record, {})) {
        const qsizetype section = m_manuscript.records.indexOf(spot.record);
        if (section < 0)
            return false;
        hold(firstAround(int(section)));
    }
    const Sheet::Part *start = m_sheet.find(spot.record, {});
    if (!start)
        return false;
    const QTextCursor cursor = m_sheet.cursorAt(spot);
    const int comfortable = std::min(viewport()->height() / 4, 5 * fontMetrics().height());
    if (const QRect line = cursorRect(cursor);
        line.top() < 0 || line.bottom() > viewport()->height() - comfortable)
        verticalScrollBar()->setValue(verticalScrollBar()->value() + line.top() - viewport()->height() / 3);
    m_leftCaret.reset();
    setCursorWidth(1);
    setTextCursor(cursor);
    return true;
}

void ManuscriptPage::returnToCaret()
{
    if (const auto spot = m_leftCaret)
        goTo(*spot);
}

void ManuscriptPage::scrollTo(int section)
{
    const RecordId record = m_manuscript.records.value(section);
    if (section < m_first + heldRecords / 4 || section > m_first + heldRecords * 3 / 4) {
        if (firstAround(section) != m_first)
            hold(firstAround(section));
    }
    if (const Sheet::Part *part = m_sheet.find(record, {}))
        verticalScrollBar()->setValue(section == 0 ? 0 : topOf(*part));
}

void ManuscriptPage::followScrolling()
{
    const Sheet::Part *top = topPart();
    if (!top)
        return;
    const int section = top->section;
    const QScrollBar *bar = verticalScrollBar();
    const bool isNearEdge = std::min(bar->value(), bar->maximum() - bar->value()) < 2 * viewport()->height();
    if (isNearEdge && firstAround(section) != m_first)
        hold(firstAround(section));
    emit scrolled(section);
}

void ManuscriptPage::setNotes(const NoteSource &notes, const std::optional<proof::Note> &current)
{
    m_notes = notes;
    m_current = current ? QList{*current} : QList<proof::Note>();
    showMarks();
}

void ManuscriptPage::setFound(const QList<Spot> &spots)
{
    m_found = spots;
    showMarks();
}

void ManuscriptPage::showMarks()
{
    m_marks = marksOn(m_sheet, m_notes ? m_notes() : QList<proof::Note>());
    QList<Mark> lit = marksOn(m_sheet, m_current);
    for (const Spot &spot : std::as_const(m_found)) {
        if (const QTextCursor range = m_sheet.cursorAt(spot); !range.isNull())
            lit.append({{}, range});
    }
    setExtraSelections(highlightsOf(lit, palette()) + underlinesOf(m_marks, palette()));
    viewport()->update();
}

const Mark *ManuscriptPage::markAt(QPoint point) const
{
    const int position = cursorForPosition(onNearestLine(*this, point)).position();
    // A note on a word comes after any on the whole of its passage.
    const auto found = std::find_if(m_marks.rbegin(), m_marks.rend(), [position](const Mark &mark) {
        return mark.range.selectionStart() <= position && position <= mark.range.selectionEnd();
    });
    return found == m_marks.rend() ? nullptr : &*found;
}

void ManuscriptPage::paintEvent(QPaintEvent *event)
{
    QTextEdit::paintEvent(event);
    paintMargin(*this, m_sheet, m_marks, m_workspace.world(), m_manuscript);
    m_exits = paintExits(*this, m_sheet, m_workspace.world());
}

void ManuscriptPage::setMargins()
{
    // A column as wide as a game's screen, in the middle. On a narrow page it gives way to the exits.
    constexpr int columns = 81;
    constexpr int edge = 12;
    const int left = marginWidthFor(QApplication::font());
    const int right = std::min(2 * left, viewport()->width() / 5);
    const double column = columns * QFontMetricsF(m_sheet.fixedFont()).horizontalAdvance(u'm');
    const double spare = std::max(0.0, viewport()->width() - left - right - column);
    QTextFrameFormat format = document()->rootFrame()->frameFormat();
    format.setLeftMargin(left + spare / 2);
    format.setRightMargin(right + spare / 2);
    format.setTopMargin(edge);
    format.setBottomMargin(3 * edge);
    if (format != document()->rootFrame()->frameFormat())
        document()->rootFrame()->setFrameFormat(format);
}

void ManuscriptPage::resizeEvent(QResizeEvent *event)
{
    const Sheet::Part *top = verticalScrollBar()->value() > 0 ? topPart() : nullptr;
    const int past = top ? verticalScrollBar()->value() - topOf(*top) : 0;
    setMargins();
    QTextEdit::resizeEvent(event);
    if (top) {
        verticalScrollBar()->setMaximum(std::max(0, int(document()->size().height()) - viewport()->height()));
        verticalScrollBar()->setValue(topOf(*top) + past);
    }
}

void ManuscriptPage::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton) {
        for (const ExitLink &exit : std::as_const(m_exits)) {
            if (exit.box.contains(event->pos()) && exit.target != RecordId::None)
                return m_workspace.revealRecord(m_workspace.world().locate(exit.target));
        }
        m_leftCaret.reset();
        setCursorWidth(1);
    }
    QTextEdit::mousePressEvent(event);
}

bool ManuscriptPage::viewportEvent(QEvent *event)
{
    if (const auto *mouse = dynamic_cast<QMouseEvent *>(event);
        mouse && std::ranges::none_of(m_exits, [mouse](const ExitLink &exit) {
            return exit.box.contains(mouse->pos());
        })) {
        QMouseEvent moved(mouse->type(), onNearestLine(*this, mouse->pos()), mouse->scenePosition(),
                          mouse->globalPosition(), mouse->button(), mouse->buttons(), mouse->modifiers(),
                          mouse->source(), mouse->pointingDevice());
        return QTextEdit::viewportEvent(&moved);
    }
    if (event->type() != QEvent::ToolTip)
        return QTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Mark *mark = markAt(help->pos());
    QToolTip::showText(help->globalPos(), mark ? plainToolTip(mark->note.message) : QString(), this);
    return true;
}

} // namespace wj
