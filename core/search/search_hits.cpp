#include "core/search/search.h"
#include "core/world/game.h"

namespace wj {
namespace {

QString inCaseOf(const QString &found, QString text)
{
    static const QRegularExpression initial(uR"((?<![\p{L}\p{M}'’])\p{L})"_s);
    if (!found.isUpper() && found.isLower())
        return text.toLower();
    if (found.isUpper() && std::ranges::count_if(found, [](QChar unit) { return unit.isUpper(); }) > 1)
        return text.toUpper();
    QString initials;
    for (const auto &match : initial.globalMatch(found))
        initials += match.captured();
    if (initials.isEmpty() || !initials.front().isUpper())
        return text;
    for (const auto &match : initial.globalMatch(text)) {
        text[match.capturedStart()] = text[match.capturedStart()].toUpper();
        if (initials.size() == 1 || !initials.isUpper())
            break;
    }
    return text;
}

} // namespace

qsizetype offsetOf(const World &world, const Hit &hit)
{
    // Reading a field changes only its white space, so the other characters can be counted off.
    const auto isInk = [](QChar letter) { return !letter.isSpace(); };
    const RecordFile &file = world[hit.document].records();
    const int record = world[hit.document].ids().indexOf(hit.record);
    qsizetype left = std::ranges::count_if(QStringView(hit.value).first(hit.begin), isInk);
    const bool startsWithInk = isInk(hit.value[hit.begin]);
    for (const ByteRange range : file.sourcesOf(record, hit.field)) {
        const QString text = toText(range.in(file.bytes()));
        for (qsizetype at = 0; at < text.size(); ++at) {
            if (left == 0 && (isInk(text[at]) || !startsWithInk))
                return range.begin + byteLengthOf(range.in(file.bytes()), at);
            left -= isInk(text[at]) ? 1 : 0;
        }
    }
    return file.rangeOf(record, hit.field).value_or(file.range(record)).begin;
}

Result<QString> replacementFor(const Hit &hit, const QString &replacement, LetterCase letters)
{
    if (letters == LetterCase::AsFound)
        return replacementFor(hit, replacement)
            .transform(std::bind_front(inCaseOf, hit.value.mid(hit.begin, hit.length)));
    if (hit.groups.isEmpty())
        return replacement;
    QString text;
    for (qsizetype at = 0; at < replacement.size(); ++at) {
        const QChar sign = replacement[at];
        const QChar next = at + 1 < replacement.size() ? replacement[at + 1] : QChar();
        if ((sign == u'\\' || sign == u'$') && next >= u'0' && next <= u'9') {
            if (next.digitValue() >= hit.groups.size())
                return refuse(
                    Tr::tr("The pattern has no group %1. Put ( and ) round what it should stand for, "
                           "or \\ before the %2 to write it as it is.")
                        .arg(next, sign));
            text += hit.groups[replacement[++at].digitValue()];
        } else if (sign == u'\\' && (next == u'\\' || next == u'$' || next == u'n')) {
            text += replacement[++at] == u'n' ? QChar(u'\n') : next;
        } else {
            text += sign;
        }
    }
    return text;
}

Result<Edit> replaceHits(const World &world, const QList<Hit> &hits, const QString &replacement,
                         LetterCase letters)
{
    QList<NewText> texts;
    for (qsizetype end = hits.size(); end > 0;) {
        const Hit &last = hits[end - 1];
        const RecordAddress record = world.locate(last.record);
        if (!record.isValid()
            || world[record.document].records().text(record.record, last.field) != last.value)
            return refuse(Tr::tr("The text has changed since it was searched. Search again."));
        QString value = last.value;
        for (; end > 0 && hits[end - 1].record == last.record && hits[end - 1].field == last.field; --end) {
            const Result<QString> text = replacementFor(hits[end - 1], replacement, letters);
            if (!text)
                return refuse(text.error());
            value.replace(hits[end - 1].begin, hits[end - 1].length, *text);
        }
        // White space that the replacing left at either end was never meant.
        texts.append({record, last.field, last.value == last.value.trimmed() ? value.trimmed() : value});
    }
    return world.game().setExactly(world, texts);
}

} // namespace wj
