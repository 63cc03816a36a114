#include "core/table/typed_text.h"

#include "core/table/arithmetic.h"
#include "core/table/bulk.h"
#include "core/text/bytes.h"

#include <QRegularExpression>

#include <ranges>
#include <span>

namespace wj::table {

namespace {

using TakesText = std::function<bool(const QString &)>;

/// Puts these signs back in `text`, but for those that would get it refused, which it gives.
QList<ByteRange> unmaskSigns(QString &text, const QString &typed, std::span<const ByteRange> signs,
                             const TakesText &takes)
{
    if (signs.empty())
        return {};
    const qsizetype begin = signs.front().begin;
    const qsizetype size = signs.back().end - begin;
    if (const QString trial = QString(text).replace(begin, size, typed.sliced(begin, size)); takes(trial)) {
        text = trial;
        return {};
    }
    if (signs.size() == 1)
        return {signs.front()};
    const QList<ByteRange> first = unmaskSigns(text, typed, signs.first(signs.size() / 2), takes);
    return first + unmaskSigns(text, typed, signs.subspan(signs.size() / 2), takes);
}

/// Breaks whichever lines are too long. `masked` is the text with letters for its signs.
QString withShorterLines(const QString &text, const QString &masked, const TakesText &takes)
{
    constexpr qsizetype alwaysFits = 80;
    if (text.size() <= alwaysFits || takes(masked))
        return text;
    const qsizetype middle = text.size() / 2;
    qsizetype at = std::max(text.indexOf(u'\n', middle), text.lastIndexOf(u'\n', middle));
    if (at < 0)
        at = text.indexOf(u' ', middle);
    const qsizetype gap = at < 0 ? 0 : 1;
    if (at < 0)
        at = middle + (text[middle].isLowSurrogate() ? 1 : 0);
    return withShorterLines(text.first(at), masked.first(at), takes) + u'\n'
           + withShorterLines(text.sliced(at + gap), masked.sliced(at + gap), takes);
}

} // namespace

QString fitted(const QString &text, const std::function<QString(const QString &)> &refusalOf, QString &note)
{
    static const QRegularExpression sign(uR"(([\x00-\x09\x0b-\x1f!-/:-@\[-`{-~])\1*)"_s);
    const TakesText takes = [&](const QString &trial) { return refusalOf(trial).isEmpty(); };
    if (!takes(u"any old words"_s))
        return text;
    const bool takesLines = takes(u"two\nlines"_s);
    QString kept = takesLines ? text : QString(text).replace(u'\n', u' ').trimmed();
    QStringList leftOut;
    // Leaving one out may bring another to the end of a line.
    while (!takes(kept)) {
        const QString before = kept;
        QString masked = kept;
        std::vector<ByteRange> signs;
        for (const QRegularExpressionMatch &match : sign.globalMatch(before)) {
            signs.push_back({match.capturedStart(), match.capturedEnd()});
            std::fill_n(masked.begin() + match.capturedStart(), match.capturedLength(), u'x');
        }
        if (takes(masked)) {
            const QList<ByteRange> refused = unmaskSigns(masked, before, signs, takes);
            for (const ByteRange &range : refused | std::views::reverse) {
                leftOut.prepend(printable(before.sliced(range.begin, range.end - range.begin)));
                kept.remove(range.begin, range.end - range.begin);
            }
        } else if (takesLines) {
            kept = withShorterLines(before, masked, takes);
        }
        if (kept == before)
            return text;
    }
    leftOut.removeDuplicates();
    note = refusalOf(text) + u' '
           + (leftOut.isEmpty() ? Tr::tr("Only its line breaks were changed.")
                                : Tr::tr("Only “%1” was left out.").arg(leftOut.join(u' ')));
    return kept;
}

Result<Edit> setTyped(const World &world, RecordAddress record, const QString &field, const QString &text,
                      QString &note)
{
    const auto set = [&](const QString &trial) {
        return world.gameOf(record.document).set(world, record, field, trial);
    };
    const auto refusalOf = [&](const QString &trial) { return set(trial).error_or(QString()); };
    return set(text).or_else([&](const QString &) { return set(fitted(text, refusalOf, note)); });
}

Result<Edit> setTyped(const World &world, QList<NewText> cells, QString &note)
{
    Result<Edit> edit =
        workedOut(world, cells).and_then([&](const QList<NewText> &sums) { return setCells(world, sums); });
    if (edit || cells.isEmpty() || isArithmetic(cells.first().text))
        return edit;
    const NewText first = cells.first();
    const auto refusalOf = [&](const QString &trial) {
        return setCells(world, {{first.record, first.field, trial}}).error_or(QString());
    };
    const QString kept = fitted(first.text, refusalOf, note);
    for (NewText &cell : cells)
        cell.text = kept;
    return kept == first.text ? edit : setCells(world, cells);
}

} // namespace wj::table
