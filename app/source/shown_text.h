#pragma once

#include "core/text/splice.h"

namespace wj {

/// Bytes as a text widget shows them: without line endings or a byte-order mark, and with a stand-in for each
/// character that the widget would change. Lines count from 0 and columns are in UTF-16 units.
class ShownText
{
public:
    explicit ShownText(QByteArray bytes = {});

    const QByteArray &bytes() const { return m_bytes; }
    int lineCount() const { return int(m_starts.size()); }
    /// Joined by LF.
    QString lines(int first, int last) const;
    int lineAt(qsizetype offset) const;
    int columnAt(qsizetype offset) const;
    qsizetype offsetAt(int line, qsizetype column) const;

    /// The change that makes these lines read `text`. What starts and ends the same keeps its bytes.
    /// `hint` is how far into them the typing began.
    Splices spliceFor(int first, int last, const QString &text, qsizetype hint) const;

private:
    QByteArray m_bytes;
    std::vector<qsizetype> m_starts;
};

} // namespace wj
