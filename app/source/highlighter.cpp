#include "app/source/highlighter.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QTextDocument>

namespace wj {
namespace {

/// A line is read in one go, and a longer one would stall the window.
constexpr int longestColouredLine = 20'000;

/// Holds until the line's text changes, or the line above ends in another state.
struct Reading : QTextBlockUserData
{
    KSyntaxHighlighting::State start;
    KSyntaxHighlighting::State end;
    bool isColoured = false;
};

const Reading *readingOf(const QTextBlock &block)
{
    return static_cast<const Reading *>(block.userData());
}

} // namespace

Highlighter::Highlighter(QTextDocument *document) : m_document(document)
{
    connect(document, &QTextDocument::contentsChange, this,
            [this](int position, int, int added) { forget(position, added); });
}

void Highlighter::setDefinition(const KSyntaxHighlighting::Definition &definition)
{
    AbstractHighlighter::setDefinition(definition);
    forget(0, m_document->characterCount());
}

void Highlighter::setTheme(const KSyntaxHighlighting::Theme &theme)
{
    AbstractHighlighter::setTheme(theme);
    forget(0, m_document->characterCount());
}

void Highlighter::forget(int position, int length)
{
    QTextBlock block = m_document->findBlock(std::min(position, m_document->characterCount() - 1));
    m_readLines = std::min(m_readLines, block.blockNumber());
    for (; block.isValid() && block.position() <= position + length; block = block.next())
        block.setUserData(nullptr);
}

bool Highlighter::colour(int first, int last, QDeadlineTimer deadline)
{
    int line = std::min(first, m_readLines);
    for (QTextBlock block = m_document->findBlockByNumber(line); block.isValid() && line <= last;
         block = block.next()) {
        m_isInSight = line >= first;
        read(block);
        m_readLines = std::max(m_readLines, ++line);
        if (line < first && deadline.hasExpired())
            return false;
    }
    return true;
}

void Highlighter::read(QTextBlock block)
{
    const Reading *above = readingOf(block.previous());
    const KSyntaxHighlighting::State start = above ? above->end : KSyntaxHighlighting::State();
    if (const Reading *old = readingOf(block);
        old && old->start == start && (old->isColoured || !m_isInSight))
        return;
    m_formats.clear();
    auto *reading = new Reading;
    reading->start = start;
    reading->end = block.length() > longestColouredLine ? start : highlightLine(block.text(), start);
    reading->isColoured = m_isInSight;
    block.setUserData(reading);
    if (m_isInSight) {
        const QSignalBlocker quiet(m_document); // which would report new colours as a change of text
        block.layout()->setFormats(m_formats);
        m_document->markContentsDirty(block.position(), block.length());
    }
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (!m_isInSight || format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat style;
    style.setForeground(format.textColor(theme()));
    if (format.hasBackgroundColor(theme()))
        style.setBackground(format.backgroundColor(theme()));
    style.setFontWeight(format.isBold(theme()) ? QFont::Bold : QFont::Normal);
    style.setFontItalic(format.isItalic(theme()));
    style.setFontUnderline(format.isUnderline(theme()));
    m_formats.append({offset, length, style});
}

} // namespace wj
