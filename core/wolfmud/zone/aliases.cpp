#include "core/wolfmud/zone/aliases.h"

#include "core/jar/values.h"
#include "core/text/result.h"

#include <QRegularExpression>

namespace wj::wolfmud {
namespace {

struct NameWord
{
    QString keyword;
    bool isNoun = false;
};

/// These join two phrases, but the game keeps them, so they must be understood as adjectives.
bool isJoiningWord(const QString &word)
{
    static const QStringList joining = u"AND AT BY CALLED FOR NAMED ON OR UNDER"_s.split(u' ');
    return joining.contains(word);
}

QList<NameWord> wordsOfName(QString name)
{
    // The game compares whole words, so hyphens and apostrophes inside one stay, as a keyboard has them.
    static const QRegularExpression token(uR"(@[\w-]*|[,;:(]|[\p{L}\p{N}](?:['-]?[\p{L}\p{M}\p{N}])*)"_s);
    QList<NameWord> words;
    const auto endPhrase = [&words] {
        if (!words.isEmpty() && !isJoiningWord(words.last().keyword))
            words.last().isNoun = true;
    };
    for (const auto &match : token.globalMatch(name.replace(u'’', u'\''))) {
        const QString keyword = values::keyword(match.capturedView());
        const bool isWord = !u"@,;:("_s.contains(keyword.front()) && !isDroppedWord(keyword);
        if (!isWord || isJoiningWord(keyword))
            endPhrase();
        if (isWord)
            words.append({keyword, match.capturedView().front().isUpper() && !isJoiningWord(keyword)});
    }
    if (!words.isEmpty())
        words.last().isNoun = true;
    return words;
}

} // namespace

bool isDroppedWord(const QString &word)
{
    static const QStringList dropped = u"A AN FROM IN INTO OF OUT SOME THE TO WITH"_s.split(u' ');
    return dropped.contains(word);
}

QStringList aliasesFor(const QString &name)
{
    const QList<NameWord> words = wordsOfName(name);
    QStringList aliases;
    // A noun that comes early is an adjective as well, or `bottle of ale` would also take a bottle of wine.
    for (const NameWord &word : words) {
        if (&word != &words.last())
            aliases.append(u'+' + word.keyword);
        if (word.isNoun)
            aliases.append(word.keyword);
    }
    aliases.removeDuplicates();
    return aliases;
}

std::optional<Direction> wayBarredBy(const QString &barrier)
{
    const QList<values::Pair> keys = values::pairList(barrier);
    const auto namesPlayers = [](const QString &aliases) { return aliases.split(u',').contains(u"PLAYER"); };
    const bool isAllowed = values::lookUp(keys, u"ALLOW").transform(namesPlayers).value_or(false);
    const bool isDenied = values::lookUp(keys, u"DENY").transform(namesPlayers).value_or(true);
    return isDenied && !isAllowed ? values::lookUp(keys, u"EXIT").and_then(directionFrom) : std::nullopt;
}

} // namespace wj::wolfmud
