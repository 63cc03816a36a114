#include "app/widgets/changes_view.h"

#include "app/widgets/theme.h"
#include "core/text/diff.h"
#include "core/text/shared_ends.h"

#include <QFontDatabase>

namespace wj {
namespace {

QString shownLines(QByteArrayView lines)
{
    constexpr qsizetype longestShown = 200'000;
    const QString text = toText(lines.first(std::min(lines.size(), longestShown))).remove(u'\r');
    return printable(text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n');
}

/// Writes `lines`, each after `sign`, and underlines what lies between the ends that they share with `other`.
void writeLines(QTextCursor &cursor, const QString &lines, const QString &other, const QString &sign,
                const QColor &colour, const QColor &paper)
{
    const auto [head, tail] = sharedEnds(lines, other);
    QTextCharFormat same;
    same.setBackground(mixed(paper, colour, 0.1));
    QTextCharFormat changed;
    changed.setBackground(mixed(paper, colour, 0.35));
    changed.setFontUnderline(!other.isEmpty());
    for (qsizetype at = 0; at < lines.size();) {
        const qsizetype end = lines.indexOf(u'\n', at) + 1;
        const qsizetype first = std::clamp(head, at, end);
        const qsizetype last = std::clamp(lines.size() - tail, first, end);
        cursor.insertText(sign + lines.sliced(at, first - at), same);
        cursor.insertText(lines.sliced(first, last - first), changed);
        cursor.insertText(lines.sliced(last, end - last), same);
        at = end;
    }
}

} // namespace

QPlainTextEdit *changesView(const QString &name, const QByteArray &from, const QByteArray &to)
{
    constexpr qsizetype mostChanges = 1000;
    auto *view = new QPlainTextEdit;
    view->setAccessibleName(name);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setWordWrapMode(QTextOption::WrapAnywhere);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    const QPalette &palette = view->palette();
    const Splices splices = diffLines(from, to);
    QTextCursor cursor(view->document());
    cursor.beginEditBlock();
    qsizetype line = 1;
    for (qsizetype counted = 0; const Splice &splice : splices.mid(0, mostChanges)) {
        line +=
            ByteRange{std::exchange(counted, splice.range.begin), splice.range.begin}.in(from).count('\n');
        const QString before = shownLines(splice.range.in(from));
        const QString after = shownLines(splice.bytes);
        cursor.insertText(Tr::tr("Line %1").arg(line) + u'\n', QTextCharFormat());
        writeLines(cursor, before, after, u"− "_s, colourOf(Severity::Error, palette),
                   palette.base().color());
        writeLines(cursor, after, before, u"+ "_s, colourOf(Phrase::Green, palette), palette.base().color());
        cursor.insertText(u"\n"_s, QTextCharFormat());
    }
    if (splices.size() > mostChanges)
        cursor.insertText(Tr::tr("Changes not shown: %1.").arg(splices.size() - mostChanges));
    cursor.endEditBlock();
    view->moveCursor(QTextCursor::Start);
    return view;
}

} // namespace wj
