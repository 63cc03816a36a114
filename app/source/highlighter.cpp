#include "app/source/highlighter.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Theme>

namespace wj {

void Highlighter::setDefinition(const KSyntaxHighlighting::Definition &definition)
{
    AbstractHighlighter::setDefinition(definition);
    m_states.clear();
}

void Highlighter::highlightBlock(const QString &text)
{
    const KSyntaxHighlighting::State state = highlightLine(text, m_states.value(previousBlockState()));
    if (!m_states.contains(state))
        m_states.append(state);
    setCurrentBlockState(int(m_states.indexOf(state)));
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (format.isDefaultTextStyle(theme()))
        return;
    QTextCharFormat style;
    style.setForeground(format.textColor(theme()));
    if (format.hasBackgroundColor(theme()))
        style.setBackground(format.backgroundColor(theme()));
    style.setFontWeight(format.isBold(theme()) ? QFont::Bold : QFont::Normal);
    style.setFontItalic(format.isItalic(theme()));
    style.setFontUnderline(format.isUnderline(theme()));
    setFormat(offset, length, style);
}

} // namespace wj
