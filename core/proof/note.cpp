#include "core/proof/note.h"

#include "core/proof/words.h"
#include "core/world/game.h"

#include <map>
#include <ranges>

namespace wj::proof {
namespace {

QString withWordsReplaced(QList<Note> notes, const QString &words)
{
    std::ranges::sort(notes, std::greater(), &Note::begin);
    QString text = notes.first().text;
    for (const Note &note : std::as_const(notes)) {
        const bool hasCapital = note.length > 0 && text[note.begin].isUpper();
        text.replace(note.begin, note.length, hasCapital ? capitalised(words) : words);
    }
    return text;
}

} // namespace

QString ruleName(Rule rule)
{
    constexpr std::array names{"no-description"_L1, "same-description"_L1, "spelling"_L1, "doubled-word"_L1,
                               "wrong-direction"_L1};
    return names[int(rule)];
}

QString ruleLabel(Rule rule)
{
    const std::array labels{Tr::tr("Missing Descriptions"), Tr::tr("Identical Descriptions"),
                            Tr::tr("Spelling"), Tr::tr("Doubled Words"), Tr::tr("Wrong Directions")};
    return labels[int(rule)];
}

bool followText(Note &note, const QString &text)
{
    if (text == note.text)
        return true;
    // What lies next to the words counts too, as a letter typed there makes another word of them.
    const SharedEnds shared = sharedEnds(note.text, text);
    const bool isBefore = note.begin + note.length < shared.start;
    const bool isAfter = note.begin > note.text.size() - shared.end;
    if (note.isAboutWholeText() || (!isBefore && !isAfter))
        return false;
    note.begin += isAfter ? text.size() - note.text.size() : 0;
    note.text = text;
    return true;
}

qsizetype byteOffsetOf(const World &world, const Note &note)
{
    const RecordAddress record = world.locate(note.record);
    const RecordFile &file = world[record.document].records();
    const auto range = file.rangeOf(record.record, note.field);
    const QStringView word = wordsOf(QStringView(note.text).sliced(note.begin, note.length)).value(0);
    if (!range || word.isEmpty())
        return file.rangeOf(record.record, {}).value_or(file.range(record.record)).begin;
    // Wrapping moves only white space, so the word comes as many times before it in the file as in the text.
    const qsizetype earlier =
        QStringView(note.text).first(offsetIn(note.text, word) + word.size()).count(word);
    const QByteArray wanted = word.toUtf8();
    qsizetype at = -1;
    for (qsizetype seen = 0; seen < earlier; ++seen) {
        at = range->in(file.bytes()).indexOf(wanted, at + 1);
        if (at < 0)
            return range->begin;
    }
    return range->begin + at;
}

Result<Edit> replaceWords(const World &world, const QList<Note> &notes, const QString &words)
{
    std::map<std::pair<RecordId, QString>, QList<Note>> byPassage;
    for (const Note &note : notes)
        byPassage[{note.record, note.field}].append(note);
    QList<NewText> titles;
    QList<NewText> others;
    for (const QList<Note> &own : byPassage | std::views::values) {
        const Note &first = own.first();
        const RecordAddress record = world.locate(first.record);
        if (!record.isValid()
            || world[record.document].records().text(record.record, first.field) != first.text)
            return refuse(Tr::tr("The text has changed since it was proofread. Proofread it again."));
        (first.isTitle ? titles : others).append({record, first.field, withWordsReplaced(own, words)});
    }
    Draft draft(world);
    if (!others.isEmpty())
        draft.apply(world.game().setExactly(world, others));
    // The words that players type may follow a name.
    for (const NewText &title : std::as_const(titles))
        draft.apply(world.game().set(draft.world(), title.record, title.field, title.text));
    return draft.result();
}

} // namespace wj::proof
