#include "core/wolfmud/edits/list_edits.h"

#include "core/jar/word_edits.h"

#include <algorithm>
#include <ranges>

namespace wj::wolfmud {

QString withInherited(const Zone &zone, const QString &written, const QString &field,
                      const WordTest &isWrittenOut)
{
    QString value = written;
    for (const QStringView token : prototypeTokens(written) | std::views::reverse) {
        if (const int source = zone.find(token.sliced(1)); source >= 0 && isWrittenOut(token.sliced(1)))
            value.replace(token.data() - written.constData(), token.size(), zone.value(source, field));
    }
    return value;
}

QString withoutWords(QString list, const WordTest &matches)
{
    while (true) {
        const QList<QStringView> items = values::words(list);
        const auto item = std::ranges::find_if(items, matches);
        if (item == items.end())
            return list;
        list = values::replacingWord(list, *item, {});
    }
}

QString refIn(QStringView word)
{
    return values::keyword(word.sliced(word.startsWith(u'!') ? 1 : 0));
}

QString withExit(const QString &list, Direction direction, const QString &target, const QString &arrow)
{
    const QList<QStringView> items = values::words(list);
    const auto directionOf = [](QStringView word) { return directionFrom(values::splitPair(word).key); };
    if (const auto same = std::ranges::find(items, direction, directionOf); same != items.end())
        return values::withPair(list, values::splitPair(*same).key.toString(), target, arrow);
    const QString word = shortName(direction) + arrow + target;
    const auto later = std::ranges::find_if(
        items, [&](QStringView item) { return item.startsWith(u'@') || directionOf(item) > direction; });
    return later == items.end() ? values::withWord(list, word)
                                : values::replacingWord(list, *later, word + u' ' + later->toString());
}

} // namespace wj::wolfmud
