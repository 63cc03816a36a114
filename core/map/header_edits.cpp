#include "core/map/header_edits.h"

#include <algorithm>
#include <ranges>

namespace wj {
namespace {

QByteArray tagged(char letter, const QByteArray &value)
{
    return QByteArray("<") + letter + '>' + value + "</" + letter + '>';
}

void removeWithGap(QByteArray &line, ByteRange range)
{
    if (range.begin > 0 && line[range.begin - 1] == ' ')
        --range.begin;
    else if (range.end < line.size() && line[range.end] == ' ')
        ++range.end;
    line.remove(range.begin, range.size());
}

/// A new tag goes after the nearest one that precedes it in the canonical order.
void setTag(QByteArray &line, char letter, const std::optional<QString> &value)
{
    const Tag tag = findTag(line, letter);
    const auto broken = findBrokenTag(line, letter);
    if (!value && tag.isComplete()) {
        removeWithGap(line, tag.whole());
    } else if (tag.isComplete()) {
        line.replace(tag.value().begin, tag.value().size(), encodeLike(tag.value().in(line), *value));
    } else if (value && broken) {
        line.replace(broken->whole.begin, broken->whole.size(), tagged(letter, value->toUtf8()));
    } else if (value) {
        const QByteArrayView order("zxyfnl");
        for (const char earlier : order.first(order.indexOf(letter)) | std::views::reverse) {
            if (const Tag neighbour = findTag(line, earlier); neighbour.isComplete()) {
                line.insert(neighbour.whole().end, ' ' + tagged(letter, value->toUtf8()));
                return;
            }
        }
        line.prepend(tagged(letter, value->toUtf8()) + ' ');
    }
}

/// Removes each word outside the name that holds `text`; the game finds flags in remarks too.
void removeWords(QByteArray &line, const QByteArray &text)
{
    const auto isWordByte = [](char byte) { return QChar::isLetterOrNumber(uchar(byte)) || byte == '='; };
    for (qsizetype at = line.lastIndexOf(text); at >= 0; at = at > 0 ? line.lastIndexOf(text, at - 1) : -1) {
        if (const Tag name = findTag(line, 'n'); name.isComplete() && name.value().contains(at))
            continue;
        ByteRange word{at, at + text.size()};
        while (word.begin > 0 && isWordByte(line[word.begin - 1]))
            --word.begin;
        while (word.end < line.size() && isWordByte(line[word.end]))
            ++word.end;
        removeWithGap(line, word);
        at = std::min(word.begin, line.size());
    }
}

void addWord(QByteArray &line, const QByteArray &word)
{
    line.insert(trimmedEnd(line.first(remarkStart(line))).size(), ' ' + word);
}

Result<void> checkName(const QString &name)
{
    const QByteArray bytes = name.toUtf8();
    const Header spelt = readHeader(bytes);
    if (name.contains(u'\n') || name.contains(u'\r'))
        return refuse(Tr::tr("A level’s name must fit on one line."));
    if (std::ranges::any_of(QByteArrayView("zxynfl"), [&](char letter) {
            return findTag(bytes, letter).opener >= 0 || findTag(bytes, letter).closer >= 0;
        }))
        return refuse(Tr::tr("A level’s name cannot hold a tag such as <z>: the game would obey it."));
    if (!spelt.flags.isEmpty() || !spelt.alignment.isEmpty())
        return refuse(Tr::tr(
            "A level’s name cannot hold the text of a flag, such as “icy=true”: the game would set it."));
    return {};
}

Result<QByteArray> rewrite(QByteArray line, Header wanted)
{
    const Header old = readHeader(line);
    if (const auto checked =
            wanted.name != old.name ? checkName(wanted.name.value_or(QString())) : Result<void>();
        !checked)
        return refuse(checked.error());
    if (qint16(wanted.x) != wanted.x || qint16(wanted.y) != wanted.y)
        return refuse(Tr::tr("A level’s x and y must lie between -32768 and 32767."));
    for (const auto &[letter, item] : {std::pair('z', &Header::z), {'x', &Header::x}, {'y', &Header::y}}) {
        if (wanted.*item != old.*item)
            setTag(line, letter, QString::number(wanted.*item));
    }
    for (const auto &[letter, item] :
         {std::pair('f', &Header::forest), {'n', &Header::name}, {'l', &Header::light}}) {
        if (wanted.*item != old.*item)
            setTag(line, letter, wanted.*item);
    }
    const QList<QByteArrayView> flags = std::exchange(wanted.flags, {});
    for (const HeaderFlag &flag : headerFlags()) {
        const bool isWanted = flags.contains(flag.name);
        if (isWanted)
            wanted.flags.append(flag.name);
        if (isWanted && !old.has(flag.name))
            addWord(line, flag.spelling.toByteArray() + "=true");
        else if (!isWanted && old.has(flag.name))
            removeWords(line, flag.name.toByteArray() + "=true");
    }
    if (wanted.alignment != old.alignment) {
        removeWords(line, "alignment=");
        if (!wanted.alignment.isEmpty())
            addWord(line, "alignment=" + wanted.alignment);
    }
    if (readHeader(line) != wanted || !line.sliced(contentStart(line)).startsWith('<')
        || line.startsWith("<autonomy>"))
        return refuse(
            Tr::tr("Other text in this header would undo that change. Edit the line in the source."));
    return line;
}

std::optional<QByteArray> canonicalForm(const QByteArray &line)
{
    const auto isSound = [&](char letter) {
        const Tag tag = findTag(line, letter);
        const bool isNumber = QByteArrayView("zxy").contains(letter);
        return (tag.opener < 0 && tag.closer < 0 && letter != 'z')
               || (isNumber ? tagNumber(line, letter).has_value() : tag.isComplete());
    };
    if (!std::ranges::all_of(QByteArrayView("zxynfl"), isSound))
        return std::nullopt;
    Header header = readHeader(line);
    const QByteArray z = QByteArray::number(header.z);
    QByteArrayList items{tagged('z', z), tagged('x', QByteArray::number(header.x)),
                         tagged('y', QByteArray::number(header.y))};
    if (header.name.value_or(QString()).isEmpty())
        header.name = toText(z);
    for (const char letter : {'f', 'n', 'l'}) {
        const Tag tag = findTag(line, letter);
        if (letter == 'n' && (!tag.isComplete() || tag.value().size() == 0))
            items.append(tagged(letter, z));
        else if (tag.isComplete())
            items.append(tag.whole().in(line).toByteArray());
    }
    QByteArrayList flags;
    QByteArray remark = line.sliced(remarkStart(line)).trimmed();
    QByteArrayList strays;
    for (const ByteRange &range : looseWords(line)) {
        const QByteArray word = range.in(line).toByteArray();
        if (!word.endsWith("=false"))
            (word.contains('=') ? flags : strays).append(word == "dark=true" ? "alwaysdark=true" : word);
    }
    std::ranges::sort(flags);
    flags.erase(std::unique(flags.begin(), flags.end()), flags.end());
    const QByteArray tidy = (items + flags + strays).join(' ');

    // A remark moves to its own line above, unless the game reads something out of it.
    if (readHeader(tidy) == header && !remark.contains("<z>"))
        return remark.isEmpty() ? tidy : remark + '\n' + tidy;
    remark.prepend(tidy + ' ');
    return readHeader(remark) == header ? std::optional(remark) : std::nullopt;
}

} // namespace

Result<Splices> setHeader(const MapFile &map, int part, const Header &wanted)
{
    if (wanted == map.parts()[part].header)
        return Splices();
    const int line = map.parts()[part].line;
    return rewrite(map.lineText(line).toByteArray(), wanted).transform([&](const QByteArray &text) {
        return spliceDifference(map.bytes(), map.lines()[line].range(), text);
    });
}

Result<QByteArray> formatHeader(const Header &header)
{
    return rewrite("<z>0</z> <x>0</x> <y>0</y>", header);
}

Splices tidyHeaders(const MapFile &map)
{
    Splices splices;
    for (const MapPart &part : map.parts()) {
        const QByteArray line = map.lineText(part.line).toByteArray();
        const ByteRange range = map.lines()[part.line].range();
        if (auto tidy = canonicalForm(line); tidy && *tidy != line)
            splices.append({range, tidy->replace('\n', lineEndingNear(map.bytes(), range.begin))});
    }
    return splices;
}

Result<Splices> changeHeaders(const MapFile &map, int z, const std::function<void(Header &)> &change)
{
    Splices splices;
    const Level level = map.level(z);
    for (const int part : level.parts()) {
        Header header = map.parts()[part].header;
        change(header);
        const auto changed = setHeader(map, part, header);
        if (!changed)
            return changed;
        splices += *changed;
    }
    return splices;
}

} // namespace wj
