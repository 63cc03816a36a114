#include "core/proof/vocabulary.h"

#include "core/proof/words.h"

namespace wj::proof {
namespace {

constexpr qsizetype settingsOfACoinage = 3;

/// Common in any fantasy game, and missing from dictionaries.
QStringList fantasyWords()
{
    return u"mage magi mana orc orcish orcen drow kobold gnoll lich wyrm wyvern drake naga treant troglodyte "
           "dwarven dwarvish elven elvish gnomish halfling draconian mithril adamantite adamantine undead "
           "newbie teleport teleporter respawn scry scrying magick katana shuriken wakizashi bracer greave "
           "minotaur waterskin runed vambrace pauldron platemail chainmail ringmail"_s.split(u' ');
}

bool startsSentence(QStringView text, qsizetype begin)
{
    while (begin > 0 && text[begin - 1] == u' ')
        --begin;
    return begin == 0 || QStringView(u".!?:\n\"'“‘").contains(text[begin - 1]);
}

/// Leaves out codes, capitals, cries such as “Aaargh”, dialect, addresses and the letters of a drawing.
bool isWorthChecking(QStringView text, QStringView word)
{
    static const QRegularExpression plain(uR"(^(?!.*(.)\1\1)[\p{Lu}\p{Ll}][\p{Ll}\p{M}]{2,29}(?:['’]s)?$)"_s);
    static const QRegularExpression cry(u"^(?:[aeou]+r*g*h+|h+r*m+|[^aeiouy]+|(?:[hm]u?[aeo])+h?)$"_s,
                                        QRegularExpression::CaseInsensitiveOption);
    const QStringView before = text.first(offsetIn(text, word));
    const QStringView after = text.sliced(before.size() + word.size());
    const auto isPunctuation = [](QChar unit) {
        return unit.isSpace() || QStringView(u".,;:!?()-–—…\"'“”‘’«»„").contains(unit);
    };
    if ((!before.isEmpty() && !isPunctuation(before.back()))
        || (!after.isEmpty() && !isPunctuation(after.front())))
        return false;
    const bool isAddress = (after.size() > 1 && after[0] == u'.' && after[1].isLower())
                           || (before.size() > 1 && before.back() == u'.'
                               && before.chopped(1).back().isLower() && word.front().isLower());
    const bool isClipped = word.endsWith(u"in") && (after.startsWith(u'\'') || after.startsWith(u'’'));
    const bool isPrefix = word.size() <= 5 && after.startsWith(u'-');
    return !isAddress && !isClipped && !isPrefix && plain.matchView(word).hasMatch()
           && !cry.matchView(word).hasMatch();
}

/// Whether `accepts` takes any word that is one slip of the fingers away, or one of these letters.
bool anyNeighbour(const QString &word, QStringView letters, const auto &accepts)
{
    for (qsizetype at = 0; at < word.size(); ++at) {
        QString swapped = word;
        if (at > 0)
            std::swap(swapped[at - 1], swapped[at]);
        if ((swapped != word && accepts(swapped)) || accepts(QString(word).insert(at, word[at])))
            return true;
        // Writers seldom get the first letter wrong, while many a name differs from a word only there.
        if (at > 0 && accepts(QString(word).remove(at, 1)))
            return true;
        for (const QChar letter : letters) {
            if (accepts(QString(word).insert(at + 1, letter))
                || (at > 0 && letters.contains(word[at]) && letter != word[at]
                    && accepts(QString(word).replace(at, 1, letter))))
                return true;
        }
    }
    return false;
}

} // namespace

Vocabulary::Vocabulary(const Dictionary &dictionary, const QStringList &jargon) : m_dictionary(dictionary)
{
    for (const QString &word : jargon + fantasyWords())
        m_jargon << word << word + u's';
}

void Vocabulary::learn(const Passage &passage)
{
    const QList<QStringView> words = wordsOf(passage.read);
    // A title may give every word a capital. One that does not, as in “the sword of Zorb”, shows its names.
    const bool showsNames =
        passage.role != Passage::Title || (!words.isEmpty() && words.first().front().isLower());
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QStringView word = words[index];
        Use &use = m_uses[stemOf(word)];
        ++use.count;
        if (use.settings.size() < settingsOfACoinage)
            use.settings.insert(qHashMulti(0, words.value(index - 1), words.value(index + 1)));
        if (word.front().isUpper() && (word.endsWith(u"'s") || word.endsWith(u"’s")))
            use.isName = true;
        if (showsNames && word.front().isUpper()
            && !startsSentence(passage.read, offsetIn(passage.read, word)))
            use.isName = true;
    }
}

void Vocabulary::learnKeywords(const QString &keywords)
{
    for (const QStringView word : wordsOf(keywords))
        m_uses[stemOf(word)].isKeyword = true;
}

QList<Note> Vocabulary::misspellings(const Passage &passage)
{
    constexpr qsizetype manyUnknown = 8;
    const QList<QStringView> words = wordsOf(passage.read);
    QList<Note> notes;
    for (const QStringView word : words) {
        if (isKnown(word) || !isWorthChecking(passage.read, word) || !isMisspelt(word))
            continue;
        notes.append({Rule::Spelling, offsetIn(passage.read, word), word.size(),
                      Tr::tr("“%1” is not in the dictionary.").arg(word), guessesFor(word)});
    }
    // An inscription in an invented tongue gets one note, and not one for each word.
    if (notes.size() >= manyUnknown && notes.size() * 3 > words.size()) {
        notes.first().message =
            Tr::tr("“%1” and many other words here are not in the dictionary. Is this another "
                   "language?")
                .arg(passage.read.sliced(notes.first().begin, notes.first().length));
        notes.resize(1);
    }
    return notes;
}

bool Vocabulary::isKnown(QStringView word)
{
    // The dictionary serves one thread at a time, so each word is asked about once.
    const QString text = word.toString();
    const auto known = m_known.constFind(text);
    return known != m_known.cend() ? *known : *m_known.insert(text, m_dictionary.knows(text));
}

bool Vocabulary::isMisspelt(QStringView word)
{
    const QString text = word.toString();
    const auto verdict = m_verdicts.constFind(text);
    return verdict != m_verdicts.cend()
               ? *verdict
               : *m_verdicts.insert(text, judge(stemOf(word), word.front().isUpper()));
}

QStringList Vocabulary::guessesFor(QStringView word)
{
    const QString stem = stemOf(word);
    if (!m_guesses.contains(stem))
        m_guesses.insert(stem, nearZoneWord(stem));
    const QString guess = m_guesses.value(stem);
    if (guess.isEmpty())
        return {};
    return {(word.front().isUpper() ? capitalised(guess) : guess) + word.mid(stem.size()).toString()};
}

bool Vocabulary::judge(const QString &stem, bool hasCapital) const
{
    if (m_jargon.contains(stem) || m_dictionary.knows(capitalised(stem)))
        return false;
    const Use use = m_uses.value(stem);
    const Use other = m_uses.value(stem.endsWith(u's') ? stem.chopped(1) : stem + u's');
    const bool isName = use.isName || other.isName;
    const bool isKeyword = use.isKeyword || other.isKeyword;
    const bool isHabit = use.settings.size() + other.settings.size() >= settingsOfACoinage;
    if (hasCapital && (isName || isKeyword || isHabit))
        return false;
    if (!nearZoneWord(stem).isEmpty())
        return true;
    if (isName || (isKeyword && isHabit) || isBuiltFromWords(stem))
        return false;
    // With some reason to think that it is meant, it must also look like a slip.
    return hasCapital || isKeyword || isHabit ? isNearAnyWord(stem) : true;
}

bool Vocabulary::isBuiltFromWords(const QString &stem) const
{
    constexpr qsizetype shortestPart = 4;
    static const QStringList prefixes = u"un non mid sub over under semi anti"_s.split(u' ');
    static const QStringList suffixes = u"ish like less ness man men folk kin way"_s.split(u' ');
    const auto isPart = [this](const QString &part) {
        return part.size() >= shortestPart && (m_jargon.contains(part) || m_dictionary.knows(part));
    };
    for (qsizetype cut = 2; cut + 2 < stem.size(); ++cut) {
        const QString head = stem.first(cut);
        const QString tail = stem.sliced(cut);
        if ((prefixes.contains(head) || isPart(head)) && (suffixes.contains(tail) || isPart(tail)))
            return !isNearAnyWord(stem);
    }
    return false;
}

QString Vocabulary::nearZoneWord(const QString &stem) const
{
    QString best;
    int most = m_uses.value(stem).count - 1;
    anyNeighbour(stem, u"abcdefghijklmnopqrstuvwxyz", [&](const QString &near) {
        const auto use = m_uses.constFind(near);
        if (use != m_uses.cend() && use->count > most && near + u's' != stem && m_dictionary.knows(near)) {
            best = near;
            most = use->count;
        }
        return false;
    });
    return best;
}

bool Vocabulary::isNearAnyWord(const QString &stem) const
{
    // Almost any short string is one letter from some word.
    constexpr qsizetype shortest = 6;
    return stem.size() >= shortest && anyNeighbour(stem, u"aeiou", [&](const QString &near) {
               return near + u's' != stem && m_dictionary.knows(near);
           });
}

} // namespace wj::proof
