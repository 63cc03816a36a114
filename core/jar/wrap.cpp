#include "core/jar/wrap.h"

#include "core/text/bytes.h"
#include "core/text/columns.h"

#include <QHash>

#include <algorithm>

namespace wj {
namespace {

class Wrapper
{
public:
    Wrapper(const QByteArrayList &oldLines, const QByteArray &text, const WrapRules &rules)
        : m_old(oldLines), m_text(text), m_rules(rules)
    {
    }

    QList<WrappedLine> run()
    {
        keepHead();
        findTail();
        const qsizetype firstChanged = m_lines.size();
        while (true) {
            const qsizetype end = chooseEnd(m_lines.size() == firstChanged);
            m_lines.append({m_text.sliced(m_at, end - m_at)});
            if (end == m_text.size())
                return m_lines;
            if (m_tailAt.contains(end)) {
                for (qsizetype i = m_tailAt[end]; i < m_old.size(); ++i)
                    m_lines.append({m_old[i], i});
                return m_lines;
            }
            m_at = end + 1;
        }
    }

private:
    /// Only a lone space survives becoming a line break, as the reader trims both sides.
    bool isLoneSpace(qsizetype at) const
    {
        if (at <= m_at || at + 1 >= m_text.size() || m_text[at] != ' ')
            return false;
        const QByteArrayView text(m_text);
        return trimmedEnd(text.first(at)).size() == at
               && !toText(text.sliced(at + 1).left(4)).front().isSpace();
    }

    bool isSafeBreak(qsizetype at) const
    {
        return isLoneSpace(at) && m_rules.mayStartLine(QByteArrayView(m_text).sliced(at + 1));
    }

    /// A character counts at its first byte.
    int columnsAt(qsizetype at) const
    {
        const QByteArrayView rest = QByteArrayView(m_text).sliced(at);
        if (uchar(rest.front()) < 0xc0)
            return int(codePointCount(rest.first(1)));
        return screenColumns(char32_t(toText(rest.left(4)).toUcs4().first()));
    }

    void keepHead()
    {
        for (qsizetype i = 0; i + 1 < m_old.size(); ++i) {
            const qsizetype end = m_at + m_old[i].size();
            if (!QByteArrayView(m_text).sliced(m_at).startsWith(m_old[i]) || !isSafeBreak(end))
                return;
            m_lines.append({m_old[i], i});
            m_at = end + 1;
        }
    }

    void findTail()
    {
        qsizetype end = m_text.size();
        for (qsizetype i = m_old.size() - 1; i > m_lines.size(); --i) {
            const qsizetype space = end - m_old[i].size() - 1;
            if (!QByteArrayView(m_text).first(end).endsWith(m_old[i]) || !isLoneSpace(space))
                return;
            m_tailAt.insert(space, i);
            end = space;
        }
    }

    qsizetype chooseEnd(bool isFirstChanged) const
    {
        qsizetype safe = -1;
        qsizetype unsafe = -1;
        int column = m_lines.isEmpty() ? m_rules.firstIndent : m_rules.laterIndent;
        for (qsizetype at = m_at;; ++at) {
            if (column > wrapWidth && (safe >= 0 || unsafe >= 0))
                return safe >= 0 ? safe : unsafe;
            if (at == m_text.size())
                return at;
            if (isLoneSpace(at)) {
                const bool startsEntry = m_rules.breaksAtEntries && m_text[at + 1] == ':';
                // Rejoining the old lines after only a word or two would leave a ragged gap.
                const bool rejoins = m_tailAt.contains(at) && (isFirstChanged || column > wrapWidth / 2);
                if (startsEntry || rejoins)
                    return at;
                if (isSafeBreak(at))
                    safe = at;
                else if (m_rules.breaksAnyway)
                    unsafe = at;
            }
            column += columnsAt(at);
        }
    }

    const QByteArrayList &m_old;
    const QByteArray &m_text;
    const WrapRules &m_rules;
    QList<WrappedLine> m_lines;
    QHash<qsizetype, qsizetype> m_tailAt; ///< from a space in the text to the old line that follows it
    qsizetype m_at = 0;
};

} // namespace

QList<WrappedLine> rewrap(const QByteArrayList &oldLines, const QByteArray &text, const WrapRules &rules)
{
    return Wrapper(oldLines, text, rules).run();
}

} // namespace wj
