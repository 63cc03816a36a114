#pragma once

#include "core/text/splice.h"

namespace wj {

/// Bytes as a text widget shows them: without line endings or a byte-order mark, and with a stand-in for each
/// character that the widget would change. Lines count from 0 and columns are in UTF-16 units.
class ShownText
{
public:
    /// With no encoding, they are UTF-8. Those before `start` are not shown.
    explicit ShownText(QByteArray bytes = {}, QByteArray encoding = {}, qsizetype start = 0);

    const QByteArray &bytes() const { return m_bytes; }
    const QByteArray &encoding() const { return m_encoding; }
    QString decoded(QByteArrayView bytes) const;
    /// Refuses a letter that the encoding lacks.
    Result<QByteArray> encoded(const QString &text) const;
    int lineCount() const { return int(m_starts.size()); }
    /// Joined by LF.
    QString lines(int first, int last) const;
    int lineAt(qsizetype offset) const;
    int columnAt(qsizetype offset) const;
    qsizetype offsetAt(int line, qsizetype column) const;

    /// The change that makes these lines read `text`. What starts and ends the same keeps its bytes.
    /// `hint` is how far into them the typing began.
    Result<Splices> spliceFor(int first, int last, const QString &text, qsizetype hint) const;

private:
    QByteArray m_bytes;
    QByteArray m_encoding;
    std::vector<qsizetype> m_starts;
};

} // namespace wj
