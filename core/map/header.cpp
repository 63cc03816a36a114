#include "core/map/header.h"

#include "core/text/result.h"

#include <QRegularExpression>

#include <algorithm>

namespace wj {
namespace {

std::optional<QString> tagText(QByteArrayView line, char letter)
{
    const Tag tag = findTag(line, letter);
    return tag.isComplete() ? std::optional(toText(tag.value().in(line))) : std::nullopt;
}

/// The line with its tags, whole or broken, blanked out.
QByteArray withoutTags(QByteArrayView line)
{
    QByteArray rest = line.toByteArray();
    for (const char letter : {'n', 'z', 'x', 'y', 'f', 'l'}) {
        const Tag tag = findTag(line, letter);
        const auto broken = findBrokenTag(line, letter);
        const ByteRange whole = tag.isComplete() ? tag.whole() : broken ? broken->whole : ByteRange();
        std::fill_n(rest.begin() + whole.begin, whole.size(), ' ');
    }
    return rest;
}

} // namespace

const QList<HeaderFlag> &headerFlags()
{
    static const QList<HeaderFlag> flags{
        {"outdoor", "outdoor", QT_TRANSLATE_NOOP("wj::Tr", "Outdoors")},
        {"dark", "alwaysdark", QT_TRANSLATE_NOOP("wj::Tr", "Always dark")},
        {"norecall", "norecall", QT_TRANSLATE_NOOP("wj::Tr", "No recall")},
        {"townlimits", "townlimits", QT_TRANSLATE_NOOP("wj::Tr", "Town limits")},
        {"icy", "icy", QT_TRANSLATE_NOOP("wj::Tr", "Icy")},
        {"swampy", "swampy", QT_TRANSLATE_NOOP("wj::Tr", "Swampy")},
        {"sandybeaches", "sandybeaches", QT_TRANSLATE_NOOP("wj::Tr", "Sandy beaches")},
        {"coexistent", "coexistent", QT_TRANSLATE_NOOP("wj::Tr", "Creatures coexist")},
    };
    return flags;
}

const QList<QByteArrayView> &forestValues()
{
    static const QList<QByteArrayView> values{"none",   "barren", "very_light", "light",
                                              "medium", "heavy",  "very_heavy", "random"};
    return values;
}

const QList<QByteArrayView> &lightValues()
{
    static const QList<QByteArrayView> values{"none", "dim", "low", "normal"};
    return values;
}

const QList<QByteArrayView> &alignmentValues()
{
    // In the order that the game tries them.
    static const QList<QByteArrayView> values{"lawful",  "evil",    "chaoticevil",
                                              "chaotic", "neutral", "amoral"};
    return values;
}

Tag findTag(QByteArrayView line, char letter)
{
    return {line.indexOf(QByteArray("<") + letter + '>'), line.indexOf(QByteArray("</") + letter + '>')};
}

std::optional<BrokenTag> findBrokenTag(QByteArrayView line, char letter)
{
    const Tag tag = findTag(line, letter);
    if (tag.opener < 0 || tag.closer >= 0)
        return std::nullopt;
    // The value runs to a mangled closer if there is one, else to the next tag or flag.
    const QRegularExpression shape(uR"(<%1>(?|([^<]*?)(?:<\\?%1>|<?/%1>?(?!\w))|(%2)))"_s.arg(
        QChar::fromLatin1(letter), letter == 'n' ? uR"([^<]*?(?=\s*(?:<|//|\S+=|$)))"_s : uR"([^<\s]*)"_s));
    const auto match = shape.match(QString::fromLatin1(line), tag.opener);
    return BrokenTag{{match.capturedStart(), match.capturedEnd()},
                     {match.capturedStart(1), match.capturedEnd(1)}};
}

std::optional<int> tagNumber(QByteArrayView line, char letter)
{
    const Tag tag = findTag(line, letter);
    if (!tag.isComplete())
        return std::nullopt;
    bool fits = false;
    const QByteArray text = tag.value().in(line).toByteArray().replace('\r', "");
    const int number = letter == 'z' ? text.toInt(&fits) : text.toShort(&fits);
    return fits ? std::optional(number) : std::nullopt;
}

bool isChoiceOf(QByteArrayView value, const QList<QByteArrayView> &choices)
{
    bool isNumber = false;
    std::ignore = value.toInt(&isNumber);
    return isNumber
           || std::ranges::all_of(value.toByteArray().toLower().split(','), [&](const QByteArray &item) {
                  return choices.contains(QByteArrayView(item).trimmed());
              });
}

qsizetype remarkStart(QByteArrayView line)
{
    const qsizetype slashes = withoutTags(line).indexOf("//");
    return slashes < 0 ? line.size() : slashes;
}

QList<ByteRange> looseWords(QByteArrayView line)
{
    static const QRegularExpression word(uR"([^ \t\r]+)"_s);
    QList<ByteRange> words;
    for (const auto &match :
         word.globalMatch(QString::fromLatin1(withoutTags(line).first(remarkStart(line)))))
        words.append({match.capturedStart(), match.capturedEnd()});
    return words;
}

Header readHeader(QByteArrayView line)
{
    const QByteArray text = line.toByteArray().replace('\r', "");
    Header header{tagNumber(text, 'z').value_or(0),
                  tagNumber(text, 'x').value_or(0),
                  tagNumber(text, 'y').value_or(0),
                  tagText(text, 'n'),
                  tagText(text, 'f'),
                  tagText(text, 'l')};
    for (const HeaderFlag &flag : headerFlags()) {
        if (text.contains(flag.name.toByteArray() + "=true"))
            header.flags.append(flag.name);
    }
    for (const QByteArrayView value : alignmentValues()) {
        if ((value == "chaoticevil" ? text.toLower() : text).contains("alignment=" + value.toByteArray())) {
            header.alignment = value.toByteArray();
            break;
        }
    }
    return header;
}

} // namespace wj
