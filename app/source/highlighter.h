#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>
#include <QSyntaxHighlighter>

namespace wj {

/// Colours a text document with KSyntaxHighlighting. The library's own adapter queues the following line for
/// later, and crashes if that line is gone by then. This one finishes within the edit.
class Highlighter : public QSyntaxHighlighter, public KSyntaxHighlighting::AbstractHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setDefinition(const KSyntaxHighlighting::Definition &definition) override;

protected:
    void highlightBlock(const QString &text) override;
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;

private:
    QList<KSyntaxHighlighting::State> m_states; ///< each once; a block's state is an index into these
};

} // namespace wj
