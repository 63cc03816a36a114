#include "core/changes/blend.h"

#include "core/text/diff.h"

#include <QTextBoundaryFinder>

namespace wj::changes {
namespace {

using Items = QByteArrayList;

Items cutAt(QTextBoundaryFinder::BoundaryType boundary, const QString &text)
{
    Items items;
    QTextBoundaryFinder finder(boundary, text);
    for (qsizetype at = 0, end = finder.toNextBoundary(); end > 0; end = finder.toNextBoundary())
        items.append(QStringView(text).first(end).sliced(std::exchange(at, end)).toUtf8());
    return items;
}

/// Another's word has no sure place in a sentence that lost most of its own.
bool isRewritten(const Items &was, const Items &now)
{
    const auto wordsIn = [](const Items &items) {
        return std::ranges::count_if(items, [](const QByteArray &item) { return !item.trimmed().isEmpty(); });
    };
    qsizetype lost = 0;
    for (const Hunk &hunk : hunksBetween(was, now))
        lost += wordsIn(was.sliced(hunk.was, hunk.wasEnd - hunk.was));
    return 2 * lost > wordsIn(was);
}

std::optional<Items> mergeWords(const Versions<Items> &sentences)
{
    const auto words = sentences.mapped(
        [](const Items &run) { return cutAt(QTextBoundaryFinder::Word, toText(run.join())); });
    if (isRewritten(words.base, words.ours) || isRewritten(words.base, words.theirs))
        return std::nullopt;
    const Outcomes<Items> outcomes = mergeItems(words);
    return outcomes.ours == outcomes.theirs ? std::optional(outcomes.ours) : std::nullopt;
}

/// Each sentence, and then the space after it, so that adding a sentence changes no other.
Items sentencesOf(const QString &text)
{
    Items items;
    for (const QByteArray &sentence : cutAt(QTextBoundaryFinder::Sentence, text)) {
        const qsizetype end = trimmedEnd(sentence).size();
        items << sentence.first(end) << sentence.sliced(end);
    }
    items.removeAll(QByteArray());
    return items;
}

std::optional<QByteArray> writeField(const QByteArray &old, const QString &text, FieldLayout layout)
{
    Jar alone(old);
    const Result<Splices> splices =
        alone.size() == 1 ? setField(alone, 0, alone[0].names().value(0), text, layout) : refuse({});
    if (!splices)
        return std::nullopt;
    alone.apply(*splices);
    return alone.bytes();
}

QStringList entriesOf(const QByteArray &field, const ListShape &shape)
{
    const QString text = textOfField(field);
    return shape.layout.isStringList ? values::stringList(text)
                                     : text.simplified().split(u' ', Qt::SkipEmptyParts);
}

QByteArray joinList(const Versions<QByteArray> &wholes, const QByteArrayList &parts, const ListShape &shape)
{
    const QStringList entries = mapped(parts, toText);
    if (entries.isEmpty() && (wholes.ours.isEmpty() || wholes.theirs.isEmpty()))
        return {};
    for (const QByteArray &whole : {wholes.ours, wholes.theirs}) {
        if (!whole.isEmpty() && entriesOf(whole, shape) == entries)
            return whole;
    }
    const QByteArray &model = wholes.ours.isEmpty() ? wholes.theirs : wholes.ours;
    const QString text = entries.join(shape.layout.isStringList ? u" : "_s : u" "_s);
    return writeField(model, text, shape.layout)
        .value_or(model.first(model.indexOf(':') + 1) + ' ' + text.toUtf8() + lineEndingNear(model, 0));
}

} // namespace

Outcomes<QByteArray> blendLines(const Versions<QByteArray> &texts)
{
    const Outcomes<Items> lines = mergeItems(texts.mapped(linesOf));
    return {lines.ours.join(), lines.theirs.join()};
}

Outcomes<QString> blendProse(const Versions<QString> &texts)
{
    const Outcomes<Items> sentences = mergeItems(texts.mapped(sentencesOf), Neighbours::Merge, mergeWords);
    return {toText(sentences.ours.join()), toText(sentences.theirs.join())};
}

std::function<Outcomes<QByteArray>(const Versions<QByteArray> &)>
proseBlend(QString (*read)(const QByteArray &),
           std::optional<QByteArray> (*write)(const QByteArray &old, const QString &text))
{
    return [read, write](const Versions<QByteArray> &written) -> Outcomes<QByteArray> {
        Outcomes<QByteArray> byLines = blendLines(written);
        if (written.any([](const QByteArray &bytes) { return !bytes.isValidUtf8(); }))
            return byLines;
        const Versions<QString> texts = written.mapped(read);
        const auto bytesOf = [&](const QString &text) -> std::optional<QByteArray> {
            for (const QByteArray &known : {written.ours, written.theirs, byLines.ours}) {
                if (read(known) == text)
                    return known;
            }
            return write(written.ours, text);
        };
        const Outcomes<QString> byWords = blendProse(texts);
        const std::optional<QByteArray> ours = bytesOf(byWords.ours);
        const std::optional<QByteArray> theirs = bytesOf(byWords.theirs);
        if (!ours || !theirs || (ours != theirs && byLines.ours == byLines.theirs))
            return byLines;
        return {*ours, *theirs};
    };
}

QString textOfField(const QByteArray &bytes)
{
    const Jar alone(bytes);
    return alone.size() == 0 ? QString() : alone[0].value(alone[0].names().value(0)).trimmed();
}

void makeList(Piece &field, const ListShape &shape)
{
    // An entry that cannot be read could not be written again.
    if (!field.bytes.isValidUtf8())
        return;
    field.cut = [bytes = field.bytes, shape] {
        QList<Piece> parts;
        for (const QString &entry : entriesOf(bytes, shape)) {
            parts.append({.bytes = entry.toUtf8(),
                          .slot = shape.keyOf ? shape.keyOf(entry).toUtf8() : QByteArray(),
                          .kin = "entry"});
            if (shape.shape)
                shape.shape(parts.last(), entry);
        }
        return parts;
    };
    field.join = [shape](const Versions<QByteArray> &wholes, const QByteArrayList &parts) {
        return joinList(wholes, parts, shape);
    };
    field.isList = shape.mayBeLeftOut;
}

void makeProse(Piece &field)
{
    field.blend = proseBlend(
        textOfField, [](const QByteArray &old, const QString &text) { return writeField(old, text, {}); });
}

} // namespace wj::changes
