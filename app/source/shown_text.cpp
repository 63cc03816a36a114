#include "app/source/shown_text.h"

#include "core/text/shared_ends.h"

#include <QStringConverter>

#include <ranges>

namespace wj {

ShownText::ShownText(QByteArray bytes, QByteArray encoding, qsizetype start)
    : m_bytes(std::move(bytes)), m_encoding(std::move(encoding)),
      m_starts{std::max(start, contentStart(m_bytes))}
{
    for (qsizetype at = m_bytes.indexOf('\n', start); at >= 0; at = m_bytes.indexOf('\n', at + 1))
        m_starts.push_back(at + 1);
}

QString ShownText::decoded(QByteArrayView bytes) const
{
    return m_encoding.isEmpty() ? toText(bytes) : QString(QStringDecoder(m_encoding.constData())(bytes));
}

Result<QByteArray> ShownText::encoded(const QString &text) const
{
    if (m_encoding.isEmpty())
        return text.toUtf8();
    QByteArray bytes = QStringEncoder(m_encoding.constData())(text);
    if (decoded(bytes) != text)
        return refuse(Tr::tr("This file is in %1, which lacks one of these letters. Write it another way.")
                          .arg(toText(m_encoding)));
    return bytes;
}

QString ShownText::lines(int first, int last) const
{
    QString text;
    for (int line = first; line <= last; ++line) {
        if (line > first)
            text += u'\n';
        text += decoded(lineFrom(m_bytes, m_starts[line]).in(m_bytes));
    }
    // QTextDocument starts a new line or frame at these.
    for (const char16_t breaker : {u'\u2028', u'\u2029', u'\ufdd0', u'\ufdd1'})
        text.replace(breaker, QChar::ReplacementCharacter);
    return printable(text);
}

int ShownText::lineAt(qsizetype offset) const
{
    return std::max(int(std::ranges::upper_bound(m_starts, offset) - m_starts.begin()) - 1, 0);
}

int ShownText::columnAt(qsizetype offset) const
{
    const Line line = lineFrom(m_bytes, m_starts[lineAt(offset)]);
    return int(decoded(line.in(m_bytes).first(std::clamp(offset, line.begin, line.end) - line.begin)).size());
}

qsizetype ShownText::offsetAt(int line, qsizetype column) const
{
    const QByteArrayView bytes = lineFrom(m_bytes, m_starts[line]).in(m_bytes);
    if (m_encoding.isEmpty())
        return m_starts[line] + byteLengthOf(bytes, column);
    QStringDecoder decoder(m_encoding.constData());
    qsizetype length = 0;
    while (column > 0 && length < bytes.size())
        column -= QString(decoder(bytes.sliced(length++, 1))).size();
    return m_starts[line] + length;
}

Result<Splices> ShownText::spliceFor(int first, int last, const QString &text, qsizetype hint) const
{
    const QString old = lines(first, last);
    if (old == text)
        return {};
    // The end is matched first, within what follows the typing, so that a break typed beside another is the
    // new one.
    const qsizetype kept = std::min(hint, sharedEnds(old, text).head);
    const auto reversed = [kept](QStringView whole) { return whole.sliced(kept) | std::views::reverse; };
    auto [tail, head] = sharedEnds(reversed(old), reversed(text));
    head += kept;
    head -= head > 0 && old[head - 1].isHighSurrogate() ? 1 : 0;
    tail -= tail > 0 && old[old.size() - tail].isLowSurrogate() ? 1 : 0;

    const auto offsetOf = [&](qsizetype index) {
        const QStringView before = QStringView(old).first(index);
        return offsetAt(first + int(before.count(u'\n')), index - before.lastIndexOf(u'\n') - 1);
    };
    const ByteRange range{offsetOf(head), offsetOf(old.size() - tail)};
    QString typed = text.sliced(head, text.size() - head - tail).replace(QChar::LineSeparator, u'\n');
    return encoded(typed).transform([&](QByteArray bytes) {
        return Splices{{range, bytes.replace('\n', lineEndingNear(m_bytes, range.begin))}};
    });
}

} // namespace wj
