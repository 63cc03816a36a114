#include "core/map/autonomy.h"

#include "core/text/result.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace wj {

std::optional<QString> blockFault(const MapFile &map, const AutonomyBlock &block)
{
    static const QStringList integers{u"minimumSuggestedLevel"_s,
                                      u"maximumSuggestedLevel"_s,
                                      u"spawnIntensityMod"_s,
                                      u"x"_s,
                                      u"y"_s,
                                      u"itemID"_s,
                                      u"spawnTimer"_s,
                                      u"spawnRadius"_s};
    static const QStringList booleans{u"asocial"_s, u"guardzone"_s, u"chaosportal"_s};
    if (!block.isClosed)
        return Tr::tr("This block has no </autonomy> at the start of a later line. Add one.");

    QString text;
    for (int line = block.firstLine; line <= block.lastLine; ++line)
        text += toText(map.lineText(line)).trimmed();
    QXmlStreamReader xml(text);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString name = xml.name().toString();
        if (!integers.contains(name) && !booleans.contains(name))
            continue;
        const QString value = xml.readElementText().trimmed();
        bool isInteger = false;
        value.toInt(&isInteger);
        if (!xml.hasError() && integers.contains(name) && !isInteger)
            return Tr::tr("<%1> holds “%2”. Give it a whole number.").arg(name, value);
        if (!xml.hasError() && booleans.contains(name) && value.toLower() != u"true"
            && value.toLower() != u"false")
            return Tr::tr("<%1> holds “%2”. Give it true or false.").arg(name, value);
    }
    if (xml.hasError())
        return Tr::tr("This block is not well-formed XML: %1 Close each element, and write & as &amp;.")
            .arg(xml.errorString());
    return std::nullopt;
}

QList<BlockCoordinate> blockCoordinates(const MapFile &map, const AutonomyBlock &block)
{
    static const QRegularExpression owner(uR"((?s)<(uniqueEntity|artifact)>.*?</\1>)"_s);
    static const QRegularExpression xTag(uR"(<x>\s*([-+]?\d{1,9})\s*</x>)"_s);
    static const QRegularExpression yTag(uR"(<y>\s*([-+]?\d{1,9})\s*</y>)"_s);
    static const QRegularExpression lair(uR"(<lairCells>[^<]*)"_s);
    static const QRegularExpression lairCell(uR"(([-+]?\d{1,9})\|([-+]?\d{1,9}))"_s);

    // Latin-1 keeps one character to a byte, so match positions are byte offsets.
    const ByteRange range = map.linesRange(block.firstLine, block.lastLine);
    const QString text = QString::fromLatin1(range.in(map.bytes()));
    const auto rangeOf = [&](const QRegularExpressionMatch &outer, const QRegularExpressionMatch &inner,
                             int group) {
        const qsizetype base = range.begin + outer.capturedStart();
        return ByteRange{base + inner.capturedStart(group), base + inner.capturedEnd(group)};
    };
    QList<BlockCoordinate> found;
    for (const auto &element : owner.globalMatch(text)) {
        const auto x = xTag.match(element.captured());
        const auto y = yTag.match(element.captured());
        if (x.hasMatch() && y.hasMatch()) {
            found.append({{x.captured(1).toInt(), y.captured(1).toInt()},
                          rangeOf(element, x, 1),
                          rangeOf(element, y, 1),
                          element.captured(1) == u"artifact"});
        }
    }
    for (const auto &element : lair.globalMatch(text)) {
        for (const auto &cell : lairCell.globalMatch(element.captured()))
            found.append({{cell.captured(1).toInt(), cell.captured(2).toInt()},
                          rangeOf(element, cell, 1),
                          rangeOf(element, cell, 2)});
    }
    return found;
}

} // namespace wj
