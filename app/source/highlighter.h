#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <QDeadlineTimer>
#include <QObject>
#include <QTextBlock>
#include <QTextLayout>

namespace wj {

/// Colours the lines that a view asks for, so that colouring does not delay a large file.
/// The library's own adapter works through the whole text, and crashes if a line that it has queued is
/// deleted.
class Highlighter : public QObject, public KSyntaxHighlighting::AbstractHighlighter
{
public:
    explicit Highlighter(QTextDocument *document);

    void setDefinition(const KSyntaxHighlighting::Definition &definition) override;
    void setTheme(const KSyntaxHighlighting::Theme &theme) override;

    /// Colours these lines. Those above them must be read first: if that outlasts `deadline`, it returns
    /// false, and the next call goes on from there.
    bool colour(int first, int last, QDeadlineTimer deadline);

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;

private:
    void forget(int position, int length);
    void read(QTextBlock block);

    QTextDocument *m_document;
    int m_readLines = 0;      ///< each line above this one knows the state that it ends in
    bool m_isInSight = false; ///< the line being read
    QList<QTextLayout::FormatRange> m_formats;
};

} // namespace wj
