#include "app/source/source_view.h"

#include "app/source/highlighter.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/dice/expression.h"
#include "core/text/encoding.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QTimer>
#include <QToolTip>

namespace wj {
namespace {

/// On the clipboard beside the text, for bytes that text cannot hold.
constexpr QLatin1StringView exactBytesType("application/x-worldjar-bytes");

std::optional<ByteRange> rangeOf(const Document &document, const Place &place)
{
    if (place.bytes)
        return place.bytes;
    if (document.isMap())
        return place.z && place.cell ? document.map().rangeOf({*place.cell, *place.z}) : std::nullopt;
    const int record = document.ids().indexOf(place.record);
    if (record < 0)
        return std::nullopt;
    return document.records().rangeOf(record, place.field).or_else([&] {
        return document.records().rangeOf(record, {});
    });
}

} // namespace

SourceView::SourceView(const Context &context, QString syntax)
    : m_context(context), m_syntax(std::move(syntax)),
      m_highlighter(std::make_unique<Highlighter>(document()))
{
    setAccessibleName(tr("Source"));
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    // A drop would move text inside the widget, where it is only a picture of the bytes.
    setAcceptDrops(false);
    useWorldHistory(this);
    Workspace *workspace = &context.workspace;
    connect(document(), &QTextDocument::contentsChange, this,
            [this](int position, int, int added) { sendTyping(position, added); });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::followCursor);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceView::layOutGutter);
    connect(this, &QPlainTextEdit::updateRequest, this,
            [this] { update(0, 0, viewportMargins().left(), height()); });
    connect(workspace, &Workspace::changed, this, [this] {
        catchUp();
        if (!hasFocus())
            goTo(m_context.workspace.selection());
    });
    connect(workspace, &Workspace::problemsChanged, this, &SourceView::mark);
    connect(workspace, &Workspace::selected, this, [this](const Place &place) {
        if (!hasFocus())
            goTo(place);
    });
    connect(&context.preferences, &Preferences::changed, this, &SourceView::applyLook);
}

SourceView::~SourceView()
{
    m_isWriting = true;
}

QString SourceView::syntaxName() const
{
    return m_highlighter->definition().name();
}

void SourceView::open(DocumentId id)
{
    m_document = id;
    m_isStale = true;
    catchUp();
}

void SourceView::showEvent(QShowEvent *event)
{
    QPlainTextEdit::showEvent(event);
    catchUp();
    goTo(m_context.workspace.selection());
    QTimer::singleShot(0, this, &SourceView::centerCursor); // once the splitter has given it a height
}

ShownText SourceView::currentText() const
{
    const Document &source = m_context.workspace.world()[m_document];
    return ShownText(source.bytes().left(shownRange().end), source.records().encoding(), shownRange().begin);
}

QList<Problem> SourceView::shownProblems() const
{
    QList<Problem> problems = m_context.workspace.problems(m_document);
    if (!m_syntax.isEmpty())
        problems.removeIf([&](const Problem &one) {
            return one.range.begin < m_shown.offsetAt(0, 0) || one.range.begin > m_shown.bytes().size();
        });
    return problems;
}

void SourceView::reload()
{
    if (!m_repository) // on first use, as it takes a while
        m_repository = std::make_unique<KSyntaxHighlighting::Repository>();
    const Document &source = m_context.workspace.world()[m_document];
    const QScopedValueRollback guard(m_isWriting, true);
    m_shown = currentText();
    setPlainText(m_shown.lines(0, m_shown.lineCount() - 1));
    m_highlighter->setDefinition(m_repository->definitionForName(
        !m_syntax.isEmpty() ? m_syntax
        : source.isMap()    ? u"Dragon's Spine Map"_s
                            : m_context.workspace.world().gameOf(m_document).traits().syntax));
    applyLook();
    m_isStale = false;
}

void SourceView::catchUp()
{
    if (m_document < 0 || !isVisible() || m_isWriting)
        return;
    const Document &source = m_context.workspace.world()[m_document];
    setReadOnly(encodingFaultIn(source.bytes()).has_value());
    if (m_isStale || m_shown.encoding() != source.records().encoding())
        return reload();
    const QByteArrayView now = shownRange().in(source.bytes());
    const ByteRange was{m_syntax.isEmpty() ? 0 : m_shown.offsetAt(0, 0), m_shown.bytes().size()};
    const Splices difference = spliceDifference(m_shown.bytes(), was, now);
    if (difference.isEmpty() && was == shownRange())
        return;
    const QScopedValueRollback guard(m_isWriting, true);
    const ShownText old = std::exchange(m_shown, currentText());
    if (difference.isEmpty())
        return;
    const int first = old.lineAt(spanOf(difference).begin);
    const int last = old.lineAt(spanOf(difference).end);
    const QTextBlock lastBlock = document()->findBlockByNumber(last);
    QTextCursor cursor(document()->findBlockByNumber(first));
    cursor.setPosition(lastBlock.position() + lastBlock.length() - 1, QTextCursor::KeepAnchor);
    cursor.insertText(m_shown.lines(first, last + m_shown.lineCount() - old.lineCount()));
}

void SourceView::sendTyping(int position, int added)
{
    if (m_isWriting || m_isStale || m_document < 0)
        return;
    const QTextBlock firstBlock = document()->findBlock(std::min(position, document()->characterCount() - 1));
    const int first = firstBlock.blockNumber();
    const int last =
        document()->findBlock(std::min(position + added, document()->characterCount() - 1)).blockNumber();
    QStringList lines;
    for (QTextBlock block = firstBlock; lines.size() <= last - first; block = block.next())
        lines.append(block.text());
    const QString text = lines.join(u'\n');
    const Result<Splices> typed = m_shown.spliceFor(first, last + m_shown.lineCount() - blockCount(), text,
                                                    position - firstBlock.position());
    const auto reloadAt = [this](qsizetype offset) {
        m_isStale = true;
        QTimer::singleShot(0, this, [this, offset] {
            catchUp();
            setTextCursor(cursorAt({offset, offset}));
        });
    };
    const Result<Edit> edit = typed.and_then(
        [this](const Splices &splices) { return splices.isEmpty() ? Edit() : editFor(splices); });
    if (!edit) {
        m_context.workspace.perform(tr("Typing"), edit);
        return reloadAt(offsetOf(position));
    }
    const Splices &splices = *typed;
    if (splices.isEmpty())
        return;
    {
        const QScopedValueRollback guard(m_isWriting, true);
        m_context.workspace.extend(this, tr("Typing"), *edit);
        m_shown = currentText();
    }
    if (splices.first().bytes.contains('\n'))
        m_context.workspace.endTyping();
    // What was typed may be shown as something else: a control code, or a CR that now ends its line.
    if (m_shown.lineCount() != blockCount() || m_shown.lines(first, last) != text)
        reloadAt(splices.first().range.begin + splices.first().bytes.size());
}

QTextCursor SourceView::cursorAt(ByteRange range) const
{
    const auto positionOf = [this](qsizetype offset) {
        return document()->findBlockByNumber(m_shown.lineAt(offset)).position() + m_shown.columnAt(offset);
    };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(range.end));
    cursor.setPosition(positionOf(range.begin), QTextCursor::KeepAnchor);
    return cursor;
}

qsizetype SourceView::offsetOf(int position) const
{
    const QTextBlock block = document()->findBlock(position);
    return m_shown.offsetAt(std::min(block.blockNumber(), m_shown.lineCount() - 1),
                            position - block.position());
}

ByteRange SourceView::selectedBytes() const
{
    return {offsetOf(textCursor().selectionStart()), offsetOf(textCursor().selectionEnd())};
}

QMimeData *SourceView::createMimeDataFromSelection() const
{
    const QByteArray bytes = selectedBytes().in(m_shown.bytes()).toByteArray();
    auto *data = new QMimeData;
    const bool isKnown = bytes.isValidUtf8() || !m_shown.encoding().isEmpty();
    data->setText(
        m_shown.decoded(isKnown ? bytes : withWindows1252Converted(bytes)).replace(u"\r\n"_s, u"\n"_s));
    data->setData(exactBytesType, bytes);
    return data;
}

void SourceView::insertFromMimeData(const QMimeData *source)
{
    if (m_isStale || m_document < 0 || isReadOnly())
        return;
    const ByteRange range = selectedBytes();
    const QByteArray ending = lineEndingNear(m_shown.bytes(), range.begin);
    const bool isUtf8 = m_shown.encoding().isEmpty();
    const bool isExact = isUtf8 && source->hasFormat(exactBytesType);
    const Result<QByteArray> pasted =
        isExact ? source->data(exactBytesType)
                : m_shown.encoded(source->text().replace(QRegularExpression(uR"(\r\n?)"_s), u"\n"_s));
    QByteArray bytes = pasted.value_or(QByteArray());
    const bool hasMixedEndings = bytes.contains("\r\n") && bytes.count("\r\n") != bytes.count('\n');
    if (!hasMixedEndings && m_shown.bytes().contains('\n'))
        bytes.replace("\r\n", "\n").replace('\n', ending);
    const Splices splices = spliceDifference(m_shown.bytes(), range, bytes);
    const Result<Splices> whole = pasted.and_then([&](const QByteArray &) {
        return isExact || !isUtf8 ? splices : unlessLosingBytes(m_shown.bytes(), splices);
    });
    if (m_context.workspace.perform(tr("Paste"),
                                    whole.and_then([this](const Splices &one) { return editFor(one); })))
        setTextCursor(cursorAt({range.begin + bytes.size(), range.begin + bytes.size()}));
}

void SourceView::goTo(const Place &place)
{
    if (!isVisible() || m_document < 0 || place.document != m_document || m_isWriting)
        return;
    if (const auto range = rangeOf(m_context.workspace.world()[m_document], place)) {
        const QTextCursor cursor = cursorAt({range->begin, range->begin});
        const bool isInSight = viewport()->rect().contains(cursorRect(cursor));
        const QScopedValueRollback guard(m_isWriting, true);
        setTextCursor(cursor);
        if (!isInSight)
            centerCursor();
    }
}

QTextCursor SourceView::cursorBetween(int begin, int end) const
{
    QTextCursor cursor(document());
    cursor.setPosition(std::min(begin, document()->characterCount() - 1));
    cursor.setPosition(std::min(end, document()->characterCount() - 1), QTextCursor::KeepAnchor);
    return cursor;
}

void SourceView::setFound(const QList<std::pair<int, int>> &spans)
{
    m_found.clear();
    for (const auto &[begin, end] : spans)
        m_found.append(cursorBetween(begin, end));
    mark();
}

void SourceView::selectFound(int begin, int end)
{
    m_context.workspace.endTyping();
    const QTextCursor cursor = cursorBetween(begin, end);
    const bool isInSight = viewport()->rect().contains(cursorRect(cursor));
    setTextCursor(cursor);
    if (!isInSight)
        centerCursor();
}

void SourceView::followCursor()
{
    mark();
    if (m_isWriting || m_isStale || m_document < 0 || !hasFocus())
        return;
    const qsizetype offset = offsetOf(textCursor().position());
    emit visited({.document = m_document, .bytes = ByteRange{offset, offset}});
    if (const auto dice = dice::diceTextAt(textCursor().block().text(), textCursor().positionInBlock()))
        emit m_context.workspace.diceTextSeen(*dice);
}

void SourceView::applyLook()
{
    if (!m_repository)
        return;
    const QScopedValueRollback guard(m_isWriting, true);
    setFont(m_context.preferences.fixedFont());
    setTabStopDistance(8 * QFontMetricsF(font()).horizontalAdvance(u' '));
    m_highlighter->setTheme(m_repository->defaultTheme(isDark(palette())
                                                           ? KSyntaxHighlighting::Repository::DarkTheme
                                                           : KSyntaxHighlighting::Repository::LightTheme));
    viewport()->update();
    layOutGutter();
    mark();
}

void SourceView::mark()
{
    constexpr qsizetype mostMarks = 500;
    if (!isVisible() || m_shown.lineCount() != blockCount())
        return;
    QTextEdit::ExtraSelection line{QTextCursor(document()), {}};
    line.cursor.setPosition(textCursor().position());
    line.format.setBackground(
        mixed(palette().color(QPalette::Base), palette().color(QPalette::Highlight), 0.13));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> marks{line};
    for (const Problem &problem : shownProblems().mid(0, mostMarks)) {
        QTextCharFormat format;
        format.setUnderlineStyle(problem.severity == Severity::Info ? QTextCharFormat::DotLine
                                                                    : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colourOf(problem.severity, palette()));
        marks.append({cursorAt(problem.range), format});
    }
    QTextCharFormat found;
    found.setBackground(mixed(palette().color(QPalette::Base), QColor(0xF0, 0xC0, 0x20), 0.35));
    for (const QTextCursor &cursor : std::as_const(m_found))
        marks.append({cursor, found});
    setExtraSelections(marks);
}

void SourceView::layOutGutter()
{
    setViewportMargins(fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 16, 0,
                       0, 0);
}

void SourceView::paintGutter()
{
    QHash<int, Severity> severities;
    for (const Problem &problem : shownProblems()) {
        const int line = m_shown.lineAt(problem.range.begin);
        severities[line] = std::min(severities.value(line, Severity::Info), problem.severity);
    }
    QPainter painter(this);
    const int width = viewportMargins().left();
    painter.setClipRect(0, 0, width, viewport()->height());
    painter.fillRect(rect(), palette().alternateBase());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > height())
            break;
        painter.setPen(
            palette().color(block == textCursor().block() ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(QRectF(0, area.top(), width - 6, fontMetrics().height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
        if (severities.contains(block.blockNumber()))
            painter.fillRect(QRectF(0, area.top(), 4, fontMetrics().height()),
                             colourOf(severities[block.blockNumber()], palette()));
    }
}

void SourceView::paintEvent(QPaintEvent *event)
{
    using namespace std::chrono_literals;
    const int first = firstVisibleBlock().blockNumber();
    const int last = first + viewport()->height() / fontMetrics().height() + 1;
    // Far into a large file, the text shows at once and its colours follow.
    if (m_repository && !m_highlighter->colour(first, last, QDeadlineTimer(20ms)))
        viewport()->update();
    QPlainTextEdit::paintEvent(event);
}

bool SourceView::event(QEvent *event)
{
    const bool isHandled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::Paint)
        paintGutter();
    else if (event->type() == QEvent::PaletteChange)
        applyLook();
    else if (event->type() == QEvent::FocusOut)
        m_context.workspace.endTyping();
    return isHandled;
}

bool SourceView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress)
        m_context.workspace.endTyping();
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QStringList messages;
    for (const Problem &problem : shownProblems()) {
        if (m_shown.lineAt(problem.range.begin) == cursorForPosition(help->pos()).blockNumber())
            messages.append(problem.message);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(messages.join(u'\n')), this);
    return true;
}

} // namespace wj
