#include "core/changes/review/difference.h"

#include "core/text/diff.h"

namespace wj::review {
namespace {

/// Words, and every other character by itself.
QByteArrayList tokensOf(const QString &text)
{
    const auto isInWord = [](QChar letter) {
        return letter.isLetterOrNumber() || letter.isMark() || letter.isSurrogate();
    };
    QByteArrayList tokens;
    for (qsizetype at = 0, end = 0; at < text.size(); at = end) {
        for (end = at + 1; end < text.size() && isInWord(text[at]) && isInWord(text[end]);)
            ++end;
        tokens.append(QStringView(text).sliced(at, end - at).toUtf8());
    }
    return tokens;
}

void appendStretch(QList<Stretch> &stretches, Stretch::Kind kind, const QString &text)
{
    if (!stretches.isEmpty() && stretches.last().kind == kind)
        stretches.last().text += text;
    else if (!text.isEmpty())
        stretches.append({kind, text});
}

QList<Stretch> markedWords(const QString &before, const QString &after)
{
    const QByteArrayList was = tokensOf(before);
    const QByteArrayList now = tokensOf(after);
    // A phrase that was rewritten reads better whole than cut at each space.
    QList<Hunk> hunks;
    for (const Hunk &hunk : hunksBetween(was, now)) {
        if (!hunks.isEmpty() && hunk.was == hunks.last().wasEnd + 1 && was[hunk.was - 1] == " ")
            hunks.last() = {hunks.last().was, hunk.wasEnd, hunks.last().now, hunk.nowEnd};
        else
            hunks.append(hunk);
    }
    QList<Stretch> stretches;
    const auto add = [&](Stretch::Kind kind, const QByteArrayList &tokens, qsizetype begin, qsizetype end) {
        appendStretch(stretches, kind, toText(tokens.sliced(begin, end - begin).join()));
    };
    qsizetype done = 0;
    for (const Hunk &hunk : std::as_const(hunks)) {
        add(Stretch::Same, was, std::exchange(done, hunk.wasEnd), hunk.was);
        add(Stretch::Old, was, hunk.was, hunk.wasEnd);
        add(Stretch::New, now, hunk.now, hunk.nowEnd);
    }
    add(Stretch::Same, was, done, was.size());
    return stretches;
}

QList<Stretch> markedPictures(const QString &before, const QString &after)
{
    const QStringList was = before.split(u'\n');
    const QStringList now = after.split(u'\n');
    QList<Stretch> stretches;
    const auto addRow = [&](Stretch::Kind kind, const QString &row, const QString &other) {
        for (qsizetype at = 0; at < row.size(); at += 2)
            appendStretch(stretches, row.mid(at, 2) == other.mid(at, 2) ? Stretch::Same : kind,
                          row.mid(at, 2));
    };
    const auto addPicture = [&](Stretch::Kind kind, const QStringList &rows, const QStringList &others) {
        for (qsizetype y = 0; y < rows.size(); ++y) {
            addRow(kind, rows[y], others.value(y));
            appendStretch(stretches, Stretch::Same, u"\n"_s);
        }
    };
    if (constexpr qsizetype widestBeside = 24; was.first().size() > widestBeside) {
        addPicture(Stretch::Old, was, now);
        appendStretch(stretches, Stretch::Same, u"↓\n"_s);
        addPicture(Stretch::New, now, was);
        return stretches;
    }
    for (qsizetype y = 0; y < was.size(); ++y) {
        addRow(Stretch::Old, was[y], now.value(y));
        appendStretch(stretches, Stretch::Same, y == was.size() / 2 ? u"  →  "_s : u"     "_s);
        addRow(Stretch::New, now.value(y), was[y]);
        appendStretch(stretches, Stretch::Same, u"\n"_s);
    }
    return stretches;
}

QString shortened(const QString &text, qsizetype most)
{
    const QString line = text.left(8 * most).simplified();
    return line.size() > most ? line.first(most - (line[most].isLowSurrogate() ? 1 : 0)) + u'…' : line;
}

} // namespace

Difference differenceOf(const Step &step, QByteArrayView was, QByteArrayView now)
{
    Difference difference{.before = toText(step.was.in(was)),
                          .after = toText(step.now.in(now)),
                          .offset = step.now.begin,
                          .undo = undoOf(step, was, now)};
    // A line ending is worth seeing only where nothing else differs.
    const QString before = QString(difference.before).replace(u"\r\n"_s, u"\n"_s);
    const QString after = QString(difference.after).replace(u"\r\n"_s, u"\n"_s);
    if (before != after || step.kind == Step::Moved) {
        difference.before = step.kind == Step::Moved ? after : before;
        difference.after = after;
    }
    if (step.kind == Step::Moved)
        difference.kind = Difference::Moved;
    else if (step.kind != Step::Paired && (step.was.size() == 0 || step.now.size() == 0))
        difference.kind = step.was.size() == 0 ? Difference::Added : Difference::Removed;
    return difference;
}

QList<Stretch> markedText(const Difference &difference)
{
    constexpr qsizetype mostShown = 100'000;
    if (difference.subject == Difference::Cells)
        return markedPictures(difference.before, difference.after);
    QList<Stretch> stretches =
        markedWords(difference.before.left(mostShown), difference.after.left(mostShown));
    if (std::max(difference.before.size(), difference.after.size()) > mostShown)
        stretches.append({Stretch::Same, u"\n…"_s});
    return stretches;
}

QString summaryOf(const Difference &difference)
{
    constexpr qsizetype side = 40;
    if (difference.subject == Difference::Cells) {
        const QRect box = difference.newCells.bounds();
        return Tr::tr("%n cell(s) at %1, %2", "", int(difference.newCells.count())).arg(box.x()).arg(box.y());
    }
    if (difference.relocation)
        return u"%1 → %2"_s.arg(difference.before, difference.after);
    if (difference.subject == Difference::File || difference.subject == Difference::Record)
        return {};
    if (difference.kind != Difference::Changed)
        return shortened(difference.kind == Difference::Removed ? difference.before : difference.after,
                         2 * side);
    // Short values are given whole, unless an arrow between them would be one of several.
    const QString before = shortened(difference.before, side);
    const QString after = shortened(difference.after, side);
    if (std::max(before.size(), after.size()) <= side / 2 && before != after && !before.isEmpty()
        && !after.isEmpty() && !after.contains(u'→'))
        return u"%1 → %2"_s.arg(before, after);
    constexpr qsizetype mostListed = 6;
    QStringList parts;
    for (const Stretch &stretch : markedText(difference)) {
        if (stretch.kind != Stretch::Same && !stretch.text.trimmed().isEmpty())
            parts.append((stretch.kind == Stretch::Old ? u'−' : u'+') + shortened(stretch.text, side));
    }
    if (parts.size() > mostListed)
        parts = parts.first(mostListed) << u"…"_s;
    return parts.isEmpty() ? Tr::tr("only white space") : parts.join(u"  ");
}

} // namespace wj::review
