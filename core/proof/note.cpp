#include "core/proof/note.h"

#include "core/proof/words.h"
#include "core/search/search.h"
#include "core/text/shared_ends.h"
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

/// What lies next to the words counts too, as a letter typed there makes another word of them.
std::optional<qsizetype> placeAfterEdit(const Note &note, const QString &text)
{
    const SharedEnds shared = sharedEnds(note.text, text);
    if (note.begin + note.length < shared.head)
        return note.begin;
    if (note.begin > note.text.size() - shared.tail)
        return note.begin + text.size() - note.text.size();
    // Between two changes, they are still there if they come as often as they did.
    const QString before = u' ' + note.text + u' ';
    const QString after = u' ' + text + u' ';
    const QString words = before.sliced(note.begin, note.length + 2);
    if (before.count(words) != after.count(words))
        return std::nullopt;
    qsizetype at = after.indexOf(words);
    for (qsizetype old = before.indexOf(words); old < note.begin; old = before.indexOf(words, old + 1))
        at = after.indexOf(words, at + 1);
    return at;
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
    const auto begin = note.isAboutWholeText() ? std::nullopt : placeAfterEdit(note, text);
    if (begin) {
        note.begin = *begin;
        note.text = text;
    }
    return begin.has_value();
}

qsizetype byteOffsetOf(const World &world, const Note &note)
{
    const RecordAddress record = world.locate(note.record);
    const RecordFile &file = world[record.document].records();
    if (note.length == 0 || !file.rangeOf(record.record, note.field))
        return file.rangeOf(record.record, {}).value_or(file.range(record.record)).begin;
    return offsetOf(world, {record.document, note.record, note.field, note.text, note.begin, note.length});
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
