#include "core/proof/rules.h"
#include "core/proof/words.h"

namespace wj::proof {
namespace {

/// English repeats these for grammar, as in “around you you see”, or for effect.
bool mayRepeat(QStringView word)
{
    static const QStringList words =
        u"had that you her it do very far many much really long so no ever big deep down round more way ha "
        u"he ho "
        "hee blah bla la da yum bye tick drip knock tsk tut hush boo now there well"_s.split(u' ');
    return words.contains(word, Qt::CaseInsensitive);
}

bool isSameWord(QStringView a, QStringView b)
{
    return a.size() == b.size() && a.compare(b, Qt::CaseInsensitive) == 0;
}

/// Leaves out numbers, codes, sounds, the letters of a drawing, and names such as Bora Bora.
bool isSlipWhenDoubled(QStringView second)
{
    static const QRegularExpression plain(
        uR"(^(?:a|(?!.*(.)\1\1)(?!(.)\2$)\p{Ll}[\p{Ll}'’]+|The|Of|And|To|In)$)"_s);
    return plain.matchView(second).hasMatch() && !mayRepeat(second);
}

bool keepsAPlace(const Passage &passage)
{
    constexpr qsizetype shortText = 60;
    static const QRegularExpression marker(
        uR"(\b(?:TODO|FIXME|TBD)\b|(?i:\blorem ipsum\b|^\s*\w+ looks unfinished\.))"_s);
    static const QRegularExpression standIn(
        uR"(^\W*(?:todo\b.*|to do|tbd|tba|wip|x{3,}|n/a|none|undefined|unfinished|placeholder.*|to be written)"
        uR"(|(?:no |add |needs? |insert )?(?:a )?desc(?:ription)?(?: goes| needed| yet)?(?: here)?)"
        uR"(|(?:an? )?new (?:room|mobile|object|quest))\W*$|\bunfinished (?:room|mob|object|quest)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return passage.read.contains(marker)
           || (passage.read.size() <= shortText && passage.read.contains(standIn));
}

} // namespace

QList<Note> doubledWords(const Passage &passage)
{
    const QStringView text = passage.read;
    const QList<QStringView> words = wordsOf(text);
    QList<Note> notes;
    for (qsizetype index = 1; index < words.size(); ++index) {
        const QStringView first = words[index - 1];
        const QStringView second = words[index];
        if (!isSameWord(first, second) || isSameWord(first, words.value(index - 2))
            || isSameWord(second, words.value(index + 1)) || !isSlipWhenDoubled(second))
            continue;
        const qsizetype begin = offsetIn(text, first);
        const qsizetype end = offsetIn(text, second) + second.size();
        // Taken from the text as written, so that mending it can lose no code.
        const QString gap = passage.text.sliced(begin + first.size(), end - begin - 2 * first.size());
        const bool isHyphenated = text.first(begin).endsWith(u'-') || text.sliced(end).startsWith(u'-');
        if (gap.size() <= 2 && gap.trimmed().isEmpty() && gap != u"\n\n" && !isHyphenated)
            notes.append({Rule::DoubledWord,
                          begin,
                          end - begin,
                          Tr::tr("“%1” is written twice.").arg(second),
                          {first.toString()}});
    }
    return notes;
}

QList<Note> missingText(const Passage &passage)
{
    const bool hasWords =
        std::ranges::any_of(passage.read, [](QChar unit) { return unit.isLetterOrNumber() || unit == u'_'; });
    if (passage.role == Passage::Description && !hasWords)
        return {{Rule::NoDescription, 0, passage.text.size(),
                 Tr::tr("There is no description. Write what players see.")}};
    if (keepsAPlace(passage))
        return {{Rule::NoDescription, 0, passage.text.size(),
                 Tr::tr("This reads like a placeholder. Write what players see.")}};
    return {};
}

} // namespace wj::proof
