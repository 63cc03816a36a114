#include "core/check/rules.h"
#include "core/jar/values.h"
#include "core/jar/word_edits.h"
#include "core/world/placement_edits.h"

namespace wj::check {
namespace {

constexpr Rule brokenExit{u"broken-exit", Severity::Error};

struct Way
{
    int room;
    Direction direction;
    int target;
};

void reportDirection(Findings &findings, int room, QStringView field, QStringView key)
{
    QStringList names;
    for (const Direction direction : allDirections)
        names.append(longName(direction).toUpper());
    const QString guess = nearest(key, names);
    findings
        .add(
            {u"bad-direction", Severity::Error}, room, field,
            Tr::tr("“%1” is no direction, so the game makes no exit. Use N, NE, E, SE, S, SW, W, NW, U or D.")
                    .arg(key)
                + didYouMean(guess),
            key)
        .fix = findings.respelling(room, field, key, guess);
    findings.loseExit();
}

void reportTarget(Findings &findings, int room, QStringView word, const values::PairParts &parts)
{
    const Zone &zone = findings.zone();
    const QString ref = values::keyword(parts.value);
    const int record = zone.find(ref);
    findings.loseExit();
    if (findings.isExpected(ref) || findings.isGarbled(record) || !findings.wants(brokenExit))
        return;
    if (ref.contains(u':')) {
        findings.add(
            brokenExit, room, u"Exits",
            Tr::tr("Exits cannot name a zone, so the game makes no exit. Move %1 to ZoneLinks.").arg(word),
            word);
    } else if (record >= 0) {
        findings.add(
            brokenExit, room, u"Exits",
            Tr::tr(
                "%1 is not a location, so the game makes no exit. Give it an Exits field, or lead elsewhere.")
                .arg(ref),
            word);
    } else {
        const bool hasComma = ref.endsWith(u',') && zone.findRoom(ref.chopped(1)) >= 0;
        const QString guess = hasComma ? ref.chopped(1) : nearestRef(zone, ref, RecordKind::Location);
        findings
            .add(brokenExit, room, u"Exits",
                 Tr::tr("There is no room %1, so the game makes no exit. Add the room, or lead elsewhere.")
                         .arg(ref)
                     + didYouMean(guess),
                 word)
            .fix = findings.respelling(
            room, u"Exits", word,
            guess.isEmpty() ? guess : word.chopped(parts.value.size()).toString() + guess, hasComma);
    }
}

/// `E L2` would otherwise be an unfinished exit and a bad direction.
bool checkMissingArrows(Findings &findings, int room, const QString &value)
{
    const QList<QStringView> words = values::words(value);
    bool isFound = false;
    for (qsizetype index = 1; index < words.size(); ++index) {
        const QStringView direction = words[index - 1];
        if (!directionFrom(direction) || directionFrom(words[index])
            || findings.zone().findRoom(words[index]) < 0)
            continue;
        const QStringView written(direction.begin(), words[index].end());
        const QString mended = direction.toString() + values::arrowNear(findings.jar(), room, u"Exits")
                               + words[index].toString();
        reportArrow(findings, room, u"Exits", written, mended);
        isFound = true;
    }
    return isFound;
}

void readExits(Findings &findings, int room, bool isZoneLinks, std::vector<Way> &ways, ZoneOutline &outline)
{
    const QStringView field = isZoneLinks ? QStringView(u"ZoneLinks") : QStringView(u"Exits");
    const QString value = findings.zone().value(room, field);
    if (checkArrows(findings, room, field, value)
        || (!isZoneLinks && checkMissingArrows(findings, room, value))) {
        findings.garble(room);
        return;
    }
    std::array<bool, allDirections.size()> isTaken{};
    for (const QStringView word : values::words(value)) {
        const values::PairParts parts = values::splitPair(word);
        const auto direction = directionFrom(parts.key);
        if (!direction) {
            reportDirection(findings, room, field, parts.key.isEmpty() ? word : parts.key);
        } else if (std::exchange(isTaken[int(*direction)], true)) {
            findings.add(
                {u"repeated-direction", Severity::Error}, room, field,
                Tr::tr("This direction is given twice, and the game keeps only one. Remove the other."),
                word);
            findings.loseExit();
        } else if (parts.value.isEmpty()) {
            findings.add({u"unfinished-exit", Severity::Info}, room, field,
                         Tr::tr("This exit leads nowhere yet, so the game leaves it out."), word);
        } else if (isZoneLinks) {
            const QString target = values::keyword(parts.value);
            const qsizetype colon = target.indexOf(u':');
            outline.links.append(
                {room,
                 {*direction, target.first(std::max<qsizetype>(colon, 0)), target.mid(colon + 1), -1, true},
                 word.toString()});
        } else if (const int target = findings.zone().findRoom(parts.value); target >= 0) {
            ways.push_back({room, *direction, target});
        } else {
            reportTarget(findings, room, word, parts);
        }
    }
}

void checkWaysBack(Findings &findings, const std::vector<Way> &ways)
{
    const Zone &zone = findings.zone();
    for (const Way &way : ways) {
        if (std::ranges::contains(std::ranges::equal_range(ways, way.target, {}, &Way::room), way.room,
                                  &Way::target)
            || findings.isGarbled(way.target))
            continue;
        // Where the way back is in use, the maze is meant.
        const Direction back = opposite(way.direction);
        if (std::ranges::contains(zone.exits(way.target), back, &Exit::direction)
            || (!findings.hasAllExits() && zone.value(way.target, u"Exits").contains(zone[way.room].ref)))
            continue;
        findings
            .add({u"no-way-back", Severity::Info}, way.room, u"Exits",
                 Tr::tr(
                     "Nothing leads back here from %1. Add an exit there, unless it is meant to be one way.")
                     .arg(zone[way.target].ref),
                 zone[way.target].ref)
            .fix =
            Fix{Tr::tr("Add the exit back"), false, [id = findings.id(), way, back](const World &world) {
                    return setExit(world, {id, way.target}, back, {id, way.room});
                }};
    }
}

} // namespace

QString nearestRef(const Zone &zone, const QString &ref, RecordKinds kinds)
{
    constexpr int mostCompared = 5000;
    // L12 is no slip for L13: a room that is not written yet is far likelier.
    const auto numberOf = [](const QString &text) {
        return QString(text).removeIf([](QChar unit) { return !unit.isDigit(); });
    };
    QStringList refs;
    for (int record = 0; record < std::min(zone.size(), mostCompared); ++record) {
        if (kinds.testFlag(zone[record].kind)
            && (numberOf(ref).isEmpty() || numberOf(zone[record].ref) == numberOf(ref))
            && !zone[record].ref.isEmpty())
            refs.append(zone[record].ref);
    }
    return ref.size() < 2 ? QString() : nearest(ref, refs);
}

ZoneOutline checkExits(Findings &findings)
{
    const Zone &zone = findings.zone();
    const bool isMeantOff =
        hasHeader(zone.jar()) && !zone.jar()[0].value(u"Disabled").trimmed().isEmpty() && zone.isDisabled();
    ZoneOutline outline{zone.id(), !isMeantOff};
    std::vector<Way> ways;
    for (const int room : zone.recordsOf(RecordKind::Location)) {
        if (zone.has(room, u"Start"))
            outline.starts.push_back(room);
        if (zone.has(room, u"MapCell"))
            outline.pinned.push_back(room);
        if (!findings.isGarbled(room))
            readExits(findings, room, false, ways, outline);
        if (zone.has(room, u"ZoneLinks")) {
            const qsizetype before = outline.links.size();
            if (!findings.isGarbled(room))
                readExits(findings, room, true, ways, outline);
            if (outline.links.size() - before < values::words(zone.value(room, u"ZoneLinks")).size())
                outline.hasLostLink = true;
            for (const ZoneOutline::Link &link : outline.links.sliced(before))
                ways.erase(
                    std::remove_if(std::ranges::lower_bound(ways, room, {}, &Way::room), ways.end(),
                                   [&](const Way &way) { return way.direction == link.exit.direction; }),
                    ways.end());
        }
    }
    checkWaysBack(findings, ways);
    for (const Way &way : ways)
        outline.exits.emplace_back(way.room, way.target);
    return outline;
}

} // namespace wj::check
