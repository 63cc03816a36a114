#include "app/proof/sheet_marks.h"

#include "app/widgets/theme.h"
#include "core/world/rooms.h"

#include <QApplication>
#include <QPainter>
#include <QTextFrame>

namespace wj {
namespace {

constexpr int marginGap = 14;

QRect caretBoxAt(const QTextEdit &edit, int position)
{
    QTextCursor cursor(edit.document());
    cursor.setPosition(std::min(position, edit.document()->characterCount() - 1));
    return edit.cursorRect(cursor);
}

QString captionOf(const Sheet::Part &part, const World &world, const proof::Manuscript &manuscript)
{
    const RecordAddress record = world.locate(part.record);
    if (part.startsRecord && record.isValid())
        return world[record.document].records().key(record.record);
    if (part.passage.role == proof::Passage::Description)
        return Tr::tr("%Ln word(s)", "", manuscript.words.value(part.section));
    return part.passage.label;
}

} // namespace

QList<Mark> marksOn(const Sheet &sheet, const QList<proof::Note> &notes)
{
    const QSet<RecordId> records = mapped<QSet>(sheet.parts(), &Sheet::Part::record);
    QList<Mark> marks;
    for (const proof::Note &note : notes) {
        const Sheet::Part *part =
            records.contains(note.record) ? sheet.find(note.record, note.field) : nullptr;
        if (!part || part->passage.field != note.field)
            continue;
        // The sheet may still show white space that was typed, and that the file does not keep.
        if (proof::Note shown = note; proof::followText(shown, part->passage.text))
            marks.append({note, sheet.cursorAt({note.record, note.field, shown.begin, shown.length})});
    }
    return marks;
}

QList<QTextEdit::ExtraSelection> underlinesOf(const QList<Mark> &marks, const QPalette &palette)
{
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Mark &mark : marks) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(
            colourOf(mark.note.rule == proof::Rule::Spelling ? Severity::Error : Severity::Info, palette));
        if (!mark.note.isAboutWholeText())
            underlines.append({mark.range, format});
    }
    return underlines;
}

QList<QTextEdit::ExtraSelection> highlightsOf(const QList<Mark> &marks, const QPalette &palette)
{
    QTextCharFormat format;
    format.setBackground(mixed(palette.base().color(), QColor(255, 190, 0), 0.35));
    return mapped(marks, [&](const Mark &mark) { return QTextEdit::ExtraSelection{mark.range, format}; });
}

int marginWidthFor(const QFont &font)
{
    return 13 * QFontMetrics(font).averageCharWidth() + marginGap;
}

void paintMargin(QTextEdit &edit, const Sheet &sheet, const QList<Mark> &marks, const World &world,
                 const proof::Manuscript &manuscript)
{
    const Sheet::Part *top = sheet.partAt(edit.cursorForPosition({0, 0}).position());
    if (!top)
        return;
    QPainter painter(edit.viewport());
    painter.setPen(edit.palette().placeholderText().color());
    painter.setFont(QApplication::font());
    const int left = int(edit.document()->rootFrame()->frameFormat().leftMargin());
    const int width = marginWidthFor(painter.font()) - marginGap - 4;
    for (qsizetype index = top - sheet.parts().constData(); index < sheet.parts().size(); ++index) {
        const Sheet::Part &part = sheet.parts()[index];
        const QRect line = caretBoxAt(edit, part.begin);
        if (line.top() > edit.viewport()->height())
            break;
        painter.drawText(QRect(left - marginGap - width, line.top(), width, line.height()),
                         Qt::AlignRight | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(printable(captionOf(part, world, manuscript)),
                                                          Qt::ElideRight, width));
        if (part.length == 0)
            painter.drawText(QRect(left + 3, line.top(), edit.viewport()->width(), line.height()),
                             Qt::AlignVCenter,
                             part.isOneLine() ? part.passage.label : Tr::tr("Write what players see."));
    }
    for (const Mark &mark : marks) {
        if (!mark.note.isAboutWholeText())
            continue;
        const int from = caretBoxAt(edit, mark.range.selectionStart()).top();
        const int to = caretBoxAt(edit, mark.range.selectionEnd()).bottom();
        painter.fillRect(left - marginGap / 2 - 1, from, 3, to - from + 1,
                         colourOf(Severity::Warning, edit.palette()));
    }
}

QList<ExitLink> paintExits(QTextEdit &edit, const Sheet &sheet, const World &world)
{
    const Sheet::Part *top = sheet.partAt(edit.cursorForPosition({0, 0}).position());
    if (!top)
        return {};
    QPainter painter(edit.viewport());
    painter.setFont(QApplication::font());
    const QFontMetrics metrics = painter.fontMetrics();
    const int indent = metrics.horizontalAdvance(u"NW  "_s);
    const int width = int(edit.document()->rootFrame()->frameFormat().rightMargin()) - 2 * marginGap;
    const Sheet::Part *const end = sheet.parts().constData() + sheet.parts().size();
    QList<ExitLink> links;
    for (const Sheet::Part *part = sheet.find(top->record, {}), *next = part; part != end; part = next) {
        next = std::find_if(part + 1, end, [](const Sheet::Part &one) { return one.startsRecord; });
        QRect line(edit.viewport()->width() - width - marginGap / 2, caretBoxAt(edit, part->begin).top() + 3,
                   width, metrics.height());
        if (line.top() > edit.viewport()->height())
            break;
        const int bottom =
            next == end ? line.top() + 10 * line.height() : caretBoxAt(edit, next->begin).top() - 3;
        const RecordAddress room = world.locate(part->record);
        for (QList<Way> ways = isRoom(world, room) ? world.game().ways(world, room) : QList<Way>();
             !ways.isEmpty(); line.translate(0, line.height())) {
            painter.setPen(edit.palette().placeholderText().color());
            // The last line that fits takes all that are left, without their names.
            if (ways.size() > 1 && line.bottom() + line.height() > bottom) {
                painter.drawText(line, mapped(ways, [](const Way &way) {
                                           return shortName(way.direction);
                                       }).join(u"  "_s));
                break;
            }
            const Way way = ways.takeFirst();
            const QString name =
                way.target.isValid() ? outlineOf(world, way.target).name : way.label + u" ?"_s;
            painter.drawText(line, shortName(way.direction));
            painter.setPen(way.target.isValid() ? edit.palette().link().color()
                                                : colourOf(Severity::Error, edit.palette()));
            links.append(
                {painter.boundingRect(line, 0, name).adjusted(0, 0, indent, 0), world.idOf(way.target)});
            painter.drawText(line.adjusted(indent, 0, 0, 0),
                             metrics.elidedText(printable(name), Qt::ElideRight, width - indent));
        }
    }
    return links;
}

} // namespace wj
