#include "core/check/rules.h"
#include "core/map/autonomy.h"
#include "core/map/spawns/spawns.h"

#include <QRegularExpression>

namespace wj::check {
namespace {

constexpr Rule ignoredElement{u"ignored-element", Severity::Warning};
constexpr Rule unknownCreature{u"unknown-creature", Severity::Warning};

/// What the game makes of one block that it can parse.
class SpawnCheck
{
public:
    SpawnCheck(Findings &findings, const Creatures &creatures, const AutonomyBlock &block)
        : m_findings(findings), m_creatures(creatures), m_reading(readBlock(findings.map(), block))
    {
    }

    void run()
    {
        for (int index = 0; index < m_reading.elements.size(); ++index) {
            const BlockElement &element = m_reading.elements[index];
            const int entity = element.parent < 0 ? -1 : m_reading.entityOf(element.parent);
            m_boss = entity < 0 ? QString() : m_reading.elements[entity].value.trimmed();
            if (element.name == u"entities")
                checkEntities(element);
            else if (element.name == u"uniqueEntity")
                checkUnique(index);
            else if (element.name.compare(u"gender", Qt::CaseInsensitive) == 0)
                checkGender(element);
            else if (element.parent >= 0)
                checkName(element);
        }
    }

private:
    QByteArrayView bytesOf(ByteRange range) const { return range.in(m_findings.map().bytes()); }

    /// Where a word stands in an element. Nothing if it is split over lines, or spelt with an entity.
    std::optional<ByteRange> rangeOf(const BlockElement &element, const QString &word) const
    {
        const QByteArrayView content = bytesOf(element.content);
        const QByteArray wanted = word.toUtf8();
        const auto joins = [&](qsizetype at) {
            return at >= 0 && at < content.size()
                   && (QChar::isLetterOrNumber(uchar(content[at])) || content[at] == '_');
        };
        for (qsizetype at = wanted.isEmpty() ? -1 : content.indexOf(wanted); at >= 0;
             at = content.indexOf(wanted, at + 1)) {
            if (!joins(at - 1) && !joins(at + wanted.size()))
                return ByteRange{element.content.begin + at, element.content.begin + at + wanted.size()};
        }
        return std::nullopt;
    }

    Problem &add(Rule rule, ByteRange range, const QString &message)
    {
        return m_findings.add(rule, range, aboutBoss(m_boss, message));
    }

    void report(Rule rule, const BlockElement &element, const QString &word, const QString &message,
                const QString &mended = {})
    {
        const std::optional<ByteRange> range = rangeOf(element, word);
        Problem &problem = add(rule, range.value_or(element.nameRange), message);
        if (range && !mended.isEmpty())
            problem.fix =
                m_findings.replacing(Tr::tr("Write %1").arg(mended), false, *range, mended.toUtf8());
    }

    QString nearestCreature(const QString &name) const
    {
        return nearest(name.trimmed().replace(u' ', u'_'), m_creatures.names);
    }

    void checkProfession(const BlockElement &element, const QString &written)
    {
        const QString profession = written.trimmed();
        if (profession.isEmpty() || m_creatures.knowsProfession(profession))
            return;
        const QString guess = nearest(profession, m_creatures.professions);
        report({u"unknown-profession", Severity::Warning}, element, profession,
               Tr::tr("The game knows no profession “%1”, and makes a fighter instead.").arg(profession)
                   + didYouMean(guess),
               guess);
    }

    void checkEntities(const BlockElement &list)
    {
        bool isInsideBrackets = false;
        for (const QString &item : list.value.split(u',')) {
            // After a comma inside brackets, the rest of them is no item of its own.
            if (isInsideBrackets && !item.contains(u'(') && !item.contains(u'[')
                && (item.contains(u')') || item.contains(u']')))
                isInsideBrackets = false;
            else if (!item.trimmed().isEmpty())
                isInsideBrackets = !checkItem(list, item);
        }
    }

    /// `[description]name(profession|profession)`. False if a bracket is left open.
    bool checkItem(const BlockElement &list, const QString &item)
    {
        const qsizetype nameBegin = item.startsWith(u'[') ? item.indexOf(u']') + 1 : 0;
        const qsizetype opener = item.indexOf(u'(');
        const bool isDescriptionBroken =
            item.startsWith(u'[') && (nameBegin == 0 || (opener >= 0 && opener < nameBegin));
        const QString name = item.first(opener < 0 ? item.size() : opener).mid(nameBegin).trimmed();
        const qsizetype closer = item.indexOf(u')');
        // The game gives up on an unknown name before it comes to the parenthesis.
        if (isDescriptionBroken || (opener >= 0 && closer < opener && m_creatures.knows(name))) {
            const bool isLastItem = list.value.endsWith(item) && !isDescriptionBroken && closer < 0;
            report(
                {u"broken-entities", Severity::Error}, list, item.trimmed(),
                Tr::tr("The game cannot read the brackets of “%1”, so this level gets no spawns at all, "
                       "unique ones "
                       "included. Close each bracket before the next comma, and put | between professions.")
                    .arg(item.trimmed()),
                isLastItem ? item.trimmed() + u')' : QString());
            return false;
        }
        if (name.startsWith(u'[') && nameBegin == 0) {
            const std::optional<ByteRange> range = rangeOf(list, item);
            Problem &problem = m_findings.add(unknownCreature, range.value_or(list.nameRange),
                                              Tr::tr("The space before “%1” makes its description part of "
                                                     "the name, so the game skips it. Take the space out.")
                                                  .arg(name));
            if (range)
                problem.fix =
                    m_findings.replacing(Tr::tr("Remove the space"), false, *range, item.trimmed().toUtf8());
        } else if (!m_creatures.knows(name)) {
            const QString guess = nearestCreature(name);
            report(unknownCreature, list, name,
                   Tr::tr("The game knows no creature “%1”, and skips it.").arg(name) + didYouMean(guess),
                   guess);
        } else if (opener >= 0) {
            for (const QString &profession : item.first(closer).sliced(opener + 1).split(u'|'))
                checkProfession(list, profession);
        }
        return true;
    }

    void checkUnique(int index)
    {
        const BlockElement &unique = m_reading.elements[index];
        const auto entity = std::ranges::find_if(
            unique.children, [this](int child) { return m_reading.elements[child].name == u"entity"; });
        if (entity == unique.children.end()) {
            const bool isMisspelt = std::ranges::any_of(unique.children, [this](int child) {
                return !nearest(m_reading.elements[child].name, {u"entity"_s}).isEmpty();
            });
            if (!isMisspelt)
                m_findings.add(ignoredElement, unique.nameRange,
                               Tr::tr("Without an <entity>, the game spawns nothing for this. Add one, ahead "
                                      "of the rest."));
            return;
        }
        const BlockElement &named = m_reading.elements[*entity];
        checkUniqueName(named);
        m_boss = named.value.trimmed();
        const auto early = std::ranges::find_if(unique.children.begin(), entity, [this](int child) {
            return uniqueKeys().contains(m_reading.elements[child].name);
        });
        if (early != entity)
            reportEarly(m_reading.elements[*early], named);
        for (const int setting : m_reading.settingsOf(index)) {
            const BlockElement &element = m_reading.elements[setting];
            if (element.name == u"lairCells")
                checkLair(element);
            else if (element.name == u"profession")
                checkProfession(element, element.value);
        }
    }

    void checkUniqueName(const BlockElement &entity)
    {
        const QString name = entity.value.trimmed();
        if (m_creatures.knows(name))
            return;
        if (name.contains(u'(') || name.contains(u'[')) {
            report(unknownCreature, entity, name,
                   Tr::tr("<entity> takes a bare name, so the game drops “%1” without a word. Use "
                          "<profession> and <description>.")
                       .arg(name));
            return;
        }
        const QString guess = nearestCreature(name);
        report(unknownCreature, entity, name,
               Tr::tr("The game knows no creature “%1”, and skips it.").arg(name) + didYouMean(guess), guess);
    }

    void reportEarly(const BlockElement &early, const BlockElement &entity)
    {
        // Swapping the two keeps the layout, whatever it is.
        const Splices swap{{early.whole, bytesOf(entity.whole).toByteArray()},
                           {entity.whole, bytesOf(early.whole).toByteArray()}};
        add(ignoredElement, early.nameRange,
            Tr::tr("The game reads only what follows <entity>, so it ignores <%1>. Without an x, the "
                   "creature "
                   "spawns anywhere on the level. Put <entity> first.")
                .arg(early.name))
            .fix = m_findings.splicing(Tr::tr("Put <entity> first"), false, swap);
    }

    void checkLair(const BlockElement &lair)
    {
        static const QRegularExpression cell(uR"([-+]?\d+\|[-+]?\d+)"_s);
        static const QRegularExpression onlyCells(uR"(^[\s,;]*(?:[-+]?\d+\|[-+]?\d+(?:[\s,;]+|$))+$)"_s);
        bool throws = false;
        QString fused;
        for (const QString &item : lair.value.split(u' ')) {
            const QStringList numbers = item.split(u'|');
            throws =
                throws || numbers.size() < 2 || !isBlockInteger(numbers[0]) || !isBlockInteger(numbers[1]);
            if (numbers.size() > 2)
                fused = item;
        }
        if (lair.value.trimmed().isEmpty() || (!throws && fused.isEmpty()))
            return;
        Problem &problem =
            throws ? add({u"bad-lair", Severity::Error}, lair.nameRange,
                         Tr::tr("The game cannot read these cells when the creature spawns, so it gets no "
                                "lair and no loot. Write x|y pairs with exactly one space between them."))
                   : add({u"bad-lair", Severity::Warning}, lair.nameRange,
                         Tr::tr("The game joins lines without a space, so two cells fuse into “%1” and are "
                                "lost. Keep the cells on one line.")
                             .arg(fused));
        const QString written = toText(bytesOf(lair.content));
        if (!onlyCells.match(written).hasMatch())
            return;
        QStringList cells;
        for (const auto &match : cell.globalMatch(written))
            cells.append(match.captured());
        problem.fix = m_findings.replacing(Tr::tr("Put one space between cells"), true, lair.content,
                                           cells.join(u' ').toUtf8());
    }

    void checkGender(const BlockElement &gender)
    {
        if (gender.value.trimmed().compare(u"it", Qt::CaseInsensitive) != 0)
            m_findings.add(ignoredElement, gender.nameRange,
                           Tr::tr("The game never reads the value of <gender>: any makes the level’s "
                                  "creatures “it”. Remove it, unless that is meant."));
    }

    static const QStringList &uniqueKeys()
    {
        static const QStringList keys =
            u"entity x y spawnRadius spawnTimer spawnMessage description profession lairCells zRange"_s.split(
                u' ');
        return keys;
    }

    /// Only a near miss is reported: maps also keep notes in elements of their own.
    void checkName(const BlockElement &element)
    {
        static const QStringList levelKeys =
            u"minimumSuggestedLevel maximumSuggestedLevel entities spawnIntensityMod asocial "
            u"guardzone chaosportal gender uniqueEntity artifact"_s.split(u' ');
        const QString &parent = m_reading.elements[element.parent].name;
        QStringList known = levelKeys;
        if (parent == u"uniqueEntity")
            known += uniqueKeys();
        else if (parent == u"artifact")
            known += {u"itemID"_s, u"x"_s, u"y"_s};
        if (known.contains(element.name)
            || element.name.compare(u"spawnIntensityMod", Qt::CaseInsensitive) == 0)
            return;
        const QString guess = nearest(element.name, known);
        if (guess.isEmpty() || (guess.size() == 1 && guess != element.name.toLower()))
            return;
        Splices renaming{{element.nameRange, guess.toUtf8()}};
        if (element.closerName)
            renaming.append({*element.closerName, guess.toUtf8()});
        add(ignoredElement, element.nameRange,
            Tr::tr("The game ignores <%1> without a word. Letter case counts.").arg(element.name)
                + didYouMean(guess))
            .fix = m_findings.splicing(Tr::tr("Write %1").arg(guess), false, renaming);
    }

    Findings &m_findings;
    const Creatures &m_creatures;
    BlockReading m_reading;
    QString m_boss; ///< whose settings are being checked
};

/// A block belongs to the last `<z>` above it, even one in a comment.
void checkOwner(Findings &findings, const AutonomyBlock &block)
{
    const MapFile &map = findings.map();
    const auto below = std::ranges::upper_bound(map.parts(), block.firstLine, {}, &MapPart::line);
    if (below == map.parts().begin() || std::prev(below)->header.z == block.z)
        return;
    const MapPart &part = *std::prev(below);
    int line = block.firstLine;
    while (line > part.line && !map.lineText(line).contains("<z>"))
        --line;
    if (map.lines()[line].kind != MapLine::Comment)
        return;
    // Below a level's rows, the block may well belong to a level that is commented out.
    const bool isRobbed =
        !map.blockOf(part.header.z) && (part.rows.isEmpty() || part.rows.first().line > block.firstLine);
    const Tag tag = findTag(map.lineText(line), 'z');
    if (!tag.isComplete() || (!isRobbed && map.level(block.z).exists()))
        return;
    const qsizetype begin = map.lines()[line].begin;
    const ByteRange range{begin + tag.whole().begin, begin + tag.whole().end};
    if (!isRobbed) {
        findings.add(
            {u"lost-block", Severity::Warning}, range,
            Tr::tr(
                "The block below belongs to z=%1, which is only in this comment, so the game never uses it.")
                .arg(block.z));
        return;
    }
    findings
        .add({u"lost-block", Severity::Error}, range,
             Tr::tr("The game reads this <z> even in a comment, and gives the block below to z=%1, so level "
                    "%2 has no "
                    "spawns. Move the comment above the header, or take its <z> out.")
                 .arg(block.z)
                 .arg(part.header.z))
        .fix = findings.replacing(Tr::tr("Write %1").arg(u"z=%1"_s.arg(block.z)), false, range,
                                  "z=" + QByteArray::number(block.z));
}

void checkBlockComments(Findings &findings, const AutonomyBlock &block)
{
    const MapFile &map = findings.map();
    for (int line = block.firstLine + 1; line < block.lastLine; ++line) {
        if (map.lineText(line).trimmed().startsWith("//") && map.lineText(line).contains('<'))
            findings.add({u"block-comment", Severity::Warning}, map.lines()[line].range(),
                         Tr::tr("// starts no comment inside a block, so the game uses this line. Delete it, "
                                "or wrap it in <!-- and -->."));
    }
}

void checkSpawnPoints(Findings &findings, const AutonomyBlock &block)
{
    const Level level = findings.map().level(block.z);
    const Legend &legend = findings.world().legend();
    const Rule blocked{u"blocked-spawn", Severity::Warning};
    for (const SpawnPoint &point : spawnsOf(findings.map(), block.z).points) {
        if (point.cell && !canHold(legend, level.at(*point.cell), point.isArtifact)) {
            const QString message =
                point.isArtifact
                    ? Tr::tr("Artifact %1 lies at %2, %3, where nobody can reach it. Move it to open ground.")
                    : Tr::tr("Boss “%1” spawns at %2, %3, where nothing can stand. Move it to open ground.");
            findings
                .add(blocked, point.placeRange,
                     message.arg(point.name, QString::number(point.cell->x()),
                                 QString::number(point.cell->y())))
                .cell = MapPosition{*point.cell, block.z};
        }
        for (const QPoint cell : point.lair) {
            if (!legend.isPassable(level.at(cell)))
                findings
                    .add(blocked, point.lairRange,
                         aboutBoss(
                             point.name,
                             Tr::tr("The lair includes %1, %2, where nothing can stand. Take that cell out.")
                                 .arg(cell.x())
                                 .arg(cell.y())))
                    .cell = MapPosition{cell, block.z};
        }
    }
}

} // namespace

void checkSpawns(Findings &findings)
{
    const MapFile &map = findings.map();
    if (map.blocks().isEmpty())
        return;
    const Creatures creatures = Creatures::with(findings.world().settings(legendName));
    for (const AutonomyBlock &block : map.blocks()) {
        checkOwner(findings, block);
        if (!map.level(block.z).exists() || blockFault(map, block))
            continue;
        checkBlockComments(findings, block);
        checkSpawnPoints(findings, block);
        SpawnCheck(findings, creatures, block).run();
    }
}

} // namespace wj::check
