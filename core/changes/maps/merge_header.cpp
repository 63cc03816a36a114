#include "core/changes/maps/merge_header.h"

#include "core/map/header_edits.h"

namespace wj::changes::maps {
namespace {

std::optional<QByteArray> withHeader(const QByteArray &line, const Header &wanted)
{
    MapFile map(line);
    const auto splices = map.parts().size() == 1 ? setHeader(map, 0, wanted) : refuse({});
    if (!splices)
        return std::nullopt;
    map.apply(*splices);
    return map.bytes();
}

Header headerIn(const QByteArray &line)
{
    return readHeader(lineFrom(line, 0).in(line));
}

Header mergedItems(const Versions<Header> &headers, const QString &id, const Referee &referee)
{
    const auto settle = [&](const QString &name, const QString &label, std::optional<QString> Header::*item) {
        return referee.settle(id + u' ' + name, label, headers.mapped(item),
                              [](const std::optional<QString> &text) { return text.value_or(QString()); });
    };
    Header merged = headers.ours;
    merged.name = settle(u"name"_s, Tr::tr("Name"), &Header::name);
    merged.forest = settle(u"forest"_s, Tr::tr("Forest"), &Header::forest);
    merged.light = settle(u"light"_s, Tr::tr("Light"), &Header::light);
    merged.alignment =
        referee.settle(id + u" alignment"_s, Tr::tr("Alignment"), headers.mapped(&Header::alignment), toText);
    merged.flags.clear();
    for (const HeaderFlag &flag : headerFlags()) {
        if (referee.settle(id + u' ' + toText(flag.name), Tr::tr(flag.label),
                           headers.mapped([&](const Header &header) { return header.has(flag.name); }),
                           [](bool isSet) { return isSet ? Tr::tr("Yes") : Tr::tr("No"); }))
            merged.flags.append(flag.name);
    }
    return merged;
}

} // namespace

std::optional<QByteArray> mergeHeader(const Versions<QByteArray> &lines, MapPosition corner,
                                      const QString &id, const Referee &referee)
{
    Header wanted = mergedItems(lines.mapped(headerIn), id, referee);
    wanted.x = corner.cell.x();
    wanted.y = corner.cell.y();
    wanted.z = corner.z;
    // A side that changed only items has nothing more to give. Any other changed the layout or a remark.
    for (const Hand side : {Theirs, Ours}) {
        const Hand from = referee.arbiter().doubtsBase() ? rivalOf(side) : Base;
        if (withHeader(of(lines, from), headerIn(of(lines, side))) == of(lines, side))
            return withHeader(of(lines, rivalOf(side)), wanted);
    }
    const auto alike =
        lines.mapped([&](const QByteArray &line) { return withHeader(line, wanted).value_or(line); });
    const Merged byWord = mergeLines(alike.mapped([](QByteArray line) { return line.replace(' ', " \n"); }));
    if (byWord.conflicts == 0 && !referee.arbiter().doubtsBase())
        return withHeader(QByteArray(byWord.bytes).replace(" \n", " "), wanted);
    return withHeader(referee.settle(id, Tr::tr("Header"), alike, toText), wanted);
}

} // namespace wj::changes::maps
