#include "core/jar/word_edits.h"

#include "core/jar/values.h"
#include "core/text/result.h"

#include <QSet>

#include <ranges>

namespace wj::values {

QString replacingWord(const QString &list, QStringView word, const QString &replacement)
{
    const qsizetype begin = word.data() - list.constData();
    qsizetype end = begin + word.size();
    while (replacement.isEmpty() && end < list.size() && list[end].isSpace())
        ++end;
    return (list.first(begin) + replacement + list.sliced(end)).trimmed();
}

QString withWord(const QString &list, const QString &word)
{
    return (list.trimmed() + u' ' + word).trimmed();
}

QString withPair(const QString &list, const QString &key, const QString &value, const QString &arrow)
{
    const auto pair = [&](QStringView spelt, QStringView separator) {
        return value.isEmpty()
                   ? spelt.toString()
                   : spelt.toString() + (separator.isEmpty() ? arrow : separator.toString()) + value;
    };
    const QList<QStringView> items = words(list);
    const auto reference =
        std::ranges::find_if(items, [](QStringView word) { return word.startsWith(u'@'); });
    for (auto item = items.begin(); item != items.end(); ++item) {
        const PairParts parts = splitPair(*item);
        if (keyword(parts.key) != keyword(key))
            continue;
        if (item < reference)
            return replacingWord(list, *item, pair(parts.key, parts.separator));
        return withPair(replacingWord(list, *item, {}), key, value, arrow);
    }
    if (reference != items.end())
        return replacingWord(list, *reference, pair(key, {}) + u' ' + reference->toString());
    return withWord(list, pair(key, {}));
}

QString withoutPair(const QString &list, const QString &key)
{
    QString rest = list.trimmed();
    for (const QStringView word : words(list) | std::views::reverse) {
        if (keyword(splitPair(word).key) == keyword(key)) {
            const qsizetype begin = word.data() - QStringView(list).trimmed().data();
            rest = replacingWord(rest, QStringView(rest).sliced(begin, word.size()), {});
        }
    }
    return rest;
}

QString withoutOverridden(const QString &list)
{
    QSet<QString> keys;
    QStringList kept;
    for (const QStringView word : words(list)) {
        if (const QString key = keyword(splitPair(word).key); word.startsWith(u'@') || !keys.contains(key)) {
            keys.insert(key);
            kept.append(word.toString());
        }
    }
    return kept.join(u' ');
}

} // namespace wj::values
