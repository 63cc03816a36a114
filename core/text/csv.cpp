#include "core/text/csv.h"

#include "core/text/result.h"

#include <QRegularExpression>

#include <algorithm>

namespace wj::csv {

namespace {

/// Such as `3,000`, `1e-3`, `50%`, `(7)`, `May 1` and `5 pm`. Whole numbers come back as they were.
bool looksLikeAValue(const QString &text)
{
    static const QRegularExpression value(
        uR"(^(?=\D*\d)(?![\d\s']*$)(?:[\d\s\p{Sc}'.,:/%()+\-年月日]|(?<=\d)[et](?=[-+]?\d)|(?:jan|feb|m[aä]r|apr)"
        uR"(|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])(?:uary?|ruary?|ch|z|il|[eiy]|ust|t|t?ember|ober)?(?!\pL))"
        uR"(|(?:mon|tue|wed|thu|fri|sat|sun)(?:\pL{0,3}day)?|[ap]m)++$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(value);
}

/// Apostrophes in front count for nothing, so that adding one can always be undone.
bool needsGuard(const QString &text)
{
    static const QRegularExpression risky(uR"(^'*\s*(?:[=+\-@]|\d+(?:[-/:.eE]\d+)+\s*$|\d{16,}\s*$))"_s);
    return text.contains(risky) || looksLikeAValue(text);
}

} // namespace

QString guarded(const QString &text)
{
    static const QRegularExpression negative(uR"(^-\d{1,15}\z)"_s);
    return needsGuard(text) && !text.contains(negative) ? u'\'' + text : text;
}

QString unguarded(const QString &cell)
{
    return cell.startsWith(u'\'') && needsGuard(cell) ? cell.sliced(1) : cell;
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
