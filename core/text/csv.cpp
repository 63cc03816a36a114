#include "core/text/csv.h"

#include <algorithm>

namespace wj::csv {

QString text(const QString &text)
{
    const QStringView start = QStringView(text).trimmed();
    return !start.isEmpty() && QStringView(u"=+-@").contains(start[0]) ? u'\'' + text : text;
}

QString number(double number)
{
    return QString::number(number, 'g', 15);
}

QString line(QStringList cells)
{
    for (QString &cell : cells) {
        // Some spreadsheets also split at a semicolon or a tab.
        if (std::ranges::any_of(std::as_const(cell),
                                [](QChar c) { return QStringView(u",;\t\"\r\n").contains(c); }))
            cell = u'"' + cell.replace(u'"', QStringLiteral("\"\"")) + u'"';
    }
    return cells.join(u',') + u'\n';
}

} // namespace wj::csv
