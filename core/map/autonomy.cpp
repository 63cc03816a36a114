#include "core/map/autonomy.h"

#include "core/text/result.h"

#include <QHash>
#include <QXmlStreamReader>

#include <numeric>

namespace wj {
namespace {

/// The joined text of a block, and where in the file each unit of it came from.
class JoinedLines
{
public:
    JoinedLines(const MapFile &map, const AutonomyBlock &block)
    {
        for (int line = block.firstLine; line <= block.lastLine; ++line) {
            const QByteArrayView bytes = map.lineText(line);
            const QString whole = toText(bytes);
            const QStringView trimmed = QStringView(whole).trimmed();
            if (trimmed.isEmpty())
                continue;
            qsizetype at = byteLengthOf(bytes, trimmed.data() - whole.constData());
            for (const QChar unit : trimmed) {
                m_offsets.push_back(map.lines()[line].begin + at);
                if (!unit.isHighSurrogate())
                    at += byteLengthOf(bytes.sliced(at), 1);
            }
            m_text += trimmed;
        }
    }

    const QString &text() const { return m_text; }
    /// Where the unit at this index starts.
    qsizetype offsetOf(qsizetype index) const
    {
        return m_offsets[std::clamp<qsizetype>(index, 0, std::ssize(m_offsets) - 1)];
    }

private:
    QString m_text;
    std::vector<qsizetype> m_offsets;
};

/// The game notes every `<z>` before it asks whether the line is part of a block.
std::optional<QString> heightFault(const MapFile &map, const AutonomyBlock &block)
{
    for (int line = block.firstLine + 1; line <= block.lastLine; ++line) {
        if (map.lineText(line).contains("<z>") && tagNumber(map.lineText(line), 'z') != block.z)
            return Tr::tr(
                       "Line %1 has a <z> that is not this level’s, and the game reads it even in a comment. "
                       "Take it out of the block.")
                .arg(line + 1);
    }
    return std::nullopt;
}

/// Whether the game takes this element of the block for a number.
bool isReadAsInteger(const BlockReading &reading, int index, const QHash<int, QString> &bossOf)
{
    const QString &name = reading.elements[index].name;
    if (name == u"minimumSuggestedLevel" || name == u"maximumSuggestedLevel"
        || name.compare(u"spawnIntensityMod", Qt::CaseInsensitive) == 0)
        return true;
    const bool isPlace = name == u"x" || name == u"y";
    if (bossOf.contains(index) && (isPlace || name == u"spawnTimer" || name == u"spawnRadius"))
        return true;
    for (int above = index; above >= 0 && (isPlace || name == u"itemID");
         above = reading.elements[above].parent) {
        if (reading.elements[above].name == u"artifact")
            return true;
    }
    return false;
}

} // namespace

int BlockReading::entityOf(int unique) const
{
    const QList<int> &children = elements[unique].children;
    const auto entity =
        std::ranges::find_if(children, [this](int child) { return elements[child].name == u"entity"; });
    return entity == children.end() ? -1 : *entity;
}

QList<int> BlockReading::settingsOf(int unique) const
{
    const QList<int> &children = elements[unique].children;
    const int entity = entityOf(unique);
    return entity < 0 ? QList<int>() : children.mid(children.indexOf(entity) + 1);
}

QList<int> BlockReading::named(QStringView name, const QList<int> &among) const
{
    const auto sensitivity = name == u"spawnIntensityMod" ? Qt::CaseInsensitive : Qt::CaseSensitive;
    QList<int> found = among;
    found.removeIf([&](int index) { return elements[index].name.compare(name, sensitivity) != 0; });
    return found;
}

QList<int> BlockReading::named(QStringView name) const
{
    QList<int> all(elements.size());
    std::iota(all.begin(), all.end(), 0);
    return named(name, all);
}

BlockReading readBlock(const MapFile &map, const AutonomyBlock &block)
{
    // Each element keeps all the text inside it, which costs its depth.
    constexpr qsizetype deepestKept = 16;
    const JoinedLines joined(map, block);
    const QString &text = joined.text();
    BlockReading reading;
    QList<int> open;
    QXmlStreamReader xml(text);
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::Characters) {
            for (const int index : open.last(std::min(open.size(), deepestKept)))
                reading.elements[index].value += xml.text();
        }
        if (token != QXmlStreamReader::StartElement && token != QXmlStreamReader::EndElement)
            continue;
        const qsizetype tagEnd =
            text.lastIndexOf(u'>', std::min<qsizetype>(xml.characterOffset(), text.size()) - 1);
        const qsizetype tagBegin = text.lastIndexOf(u'<', tagEnd);
        const ByteRange tag{joined.offsetOf(tagBegin), joined.offsetOf(tagEnd) + 1};
        const auto nameFrom = [&](qsizetype at) {
            return ByteRange{joined.offsetOf(at), joined.offsetOf(at + xml.qualifiedName().size())};
        };
        if (token == QXmlStreamReader::StartElement) {
            const int index = int(reading.elements.size());
            reading.elements.append({.name = xml.qualifiedName().toString(),
                                     .parent = open.isEmpty() ? -1 : open.last(),
                                     .nameRange = nameFrom(tagBegin + 1),
                                     .content = {tag.end, tag.end},
                                     .whole = tag});
            if (!open.isEmpty())
                reading.elements[open.last()].children.append(index);
            open.append(index);
        } else if (BlockElement &element = reading.elements[open.takeLast()];
                   tag.begin >= element.whole.end) {
            element.closerName = nameFrom(tagBegin + 2);
            element.content.end = tag.begin;
            element.whole.end = tag.end;
        }
    }
    if (xml.hasError())
        reading.error = xml.errorString();
    return reading;
}

bool isBlockInteger(QStringView text)
{
    bool isInteger = false;
    std::ignore = text.trimmed().toInt(&isInteger);
    return isInteger;
}

std::optional<QString> blockFault(const MapFile &map, const AutonomyBlock &block)
{
    static const QStringList booleans{u"asocial"_s, u"guardzone"_s, u"chaosportal"_s};
    if (!block.isClosed)
        return Tr::tr("This block has no </autonomy> at the start of a later line. Add one.");
    if (auto fault = heightFault(map, block))
        return fault;
    if (!map.level(block.z).exists())
        return std::nullopt; // the game parses a block only when it comes to its level

    const BlockReading reading = readBlock(map, block);
    if (!reading.error.isEmpty())
        return Tr::tr("This block is not well-formed XML: %1 Close each element, and write & as &amp;.")
            .arg(reading.error);
    QHash<int, QString> bossOf;
    for (int index = 0; index < reading.elements.size(); ++index) {
        const BlockElement &element = reading.elements[index];
        if (element.name == u"uniqueEntity") {
            for (const int setting : reading.settingsOf(index))
                bossOf.insert(setting, reading.elements[reading.entityOf(index)].value.trimmed());
        }
        const QString value = element.value.trimmed();
        if (isReadAsInteger(reading, index, bossOf) && !isBlockInteger(value))
            return aboutBoss(bossOf.value(index),
                             Tr::tr("<%1> holds “%2”. Give it a whole number.").arg(element.name, value));
        if (booleans.contains(element.name) && value.toLower() != u"true" && value.toLower() != u"false")
            return Tr::tr("<%1> holds “%2”. Give it true or false.").arg(element.name, value);
    }
    return std::nullopt;
}

QString aboutBoss(const QString &name, const QString &message)
{
    return name.isEmpty() ? message : Tr::tr("Boss “%1”: %2").arg(name, message);
}

} // namespace wj
