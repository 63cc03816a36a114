#include "core/jar/values.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/rules/zone_rules.h"

#include <ranges>
#include <span>

namespace wj::wolfmud {
namespace {

constexpr Rule brokenExit{u"broken-exit", Severity::Error};

void reportDirection(ZoneFindings &findings, int room, QStringView field, QStringView key)
{
    const QStringList names =
        mapped(allDirections, [](Direction direction) { return longName(direction).toUpper(); });
    const QString guess = nearest(key, names);
    findings
        .add(
            {u"bad-direction", Severity::Error}, room, field,
            Tr::tr("“%1” is no direction, so the game makes no exit. Use N, NE, E, SE, S, SW, W, NW, U or D.")
                    .arg(key)
                + didYouMean(guess),
            key)
        .fix = findings.respelling(room, field, key, guess);
}

void reportTarget(ZoneFindings &findings, int room, QStringView word, const values::PairParts &parts)
{
    const Zone &zone = findings.zone();
    const QString ref = values::keyword(parts.value);
    const int record = zone.find(ref);
    if (findings.isExpected(ref, brokenExit.severity) || findings.isGarbled(record, brokenExit.severity))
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
        const QString guess = hasComma ? ref.chopped(1) : findings.nearestRef(ref, RecordKind::Location);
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
bool checkMissingArrows(ZoneFindings &findings, int room, const QString &value)
{
    const QList<QStringView> words = values::words(value);
    bool isFound = false;
    for (qsizetype index = 1; index < words.size(); ++index) {
        const QStringView direction = words[index - 1];
        if (!directionFrom(direction) || directionFrom(words[index])
            || findings.zone().findRoom(words[index]) < 0)
            continue;
        const QStringView written(direction.begin(), words[index].end());
        const QString mended = direction.toString() + findings.arrow() + words[index].toString();
        reportArrow(findings, room, u"Exits", written, mended);
        isFound = true;
    }
    return isFound;
}

/// Where a zone link leads is for the rules across zones.
void checkExitWords(ZoneFindings &findings, int room, QStringView field)
{
    const QString value = findings.zone().value(room, field);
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
        } else if (parts.value.isEmpty()) {
            findings.add({u"unfinished-exit", Severity::Info}, room, field,
                         Tr::tr("This exit leads nowhere yet, so the game leaves it out."), word);
        } else if (field == u"Exits" && findings.zone().findRoom(parts.value) < 0) {
            reportTarget(findings, room, word, parts);
        }
    }
}

void reportNoWayBack(ZoneFindings &findings, const LoadedZone::Way &way)
{
    const Zone &zone = findings.zone();
    const QString &target = zone[way.target].ref;
    Problem &problem = findings.add({u"no-way-back", Severity::Info}, way.room, u"Exits",
                                    Tr::tr("Nothing leads back here from %1, which lies %2. Add an exit "
                                           "there, unless it is meant to be one way.")
                                        .arg(target, shortName(way.direction)),
                                    target);
    const QString list = zone.value(way.room, u"Exits");
    for (const QStringView word : values::words(list)) {
        if (directionFrom(values::splitPair(word).key) == way.direction)
            problem.range = findings.find(way.room, u"Exits", word).value_or(problem.range);
    }
    problem.fix = Fix{Tr::tr("Add the exit back"), false, [id = findings.id(), way](const World &world) {
                          return setExit(world, {id, way.target}, opposite(way.direction), {id, way.room});
                      }};
}

void checkWaysBack(ZoneFindings &findings)
{
    using Way = LoadedZone::Way;
    const Zone &zone = findings.zone();
    const std::vector<Way> &ways = findings.loaded().ways();
    std::vector<std::span<const Way>> waysFrom(zone.size());
    for (const auto &chunk :
         ways | std::views::chunk_by([](const Way &a, const Way &b) { return a.room == b.room; }))
        waysFrom[chunk.front().room] = {chunk.begin(), chunk.end()};
    for (const Way &way : ways) {
        if (std::ranges::contains(waysFrom[way.target], way.room, &Way::target)
            || findings.isGarbled(way.target, Severity::Info))
            continue;
        // Where the way back is in use, the maze is meant.
        const bool isUsed =
            std::ranges::contains(zone.exits(way.target), opposite(way.direction), &Exit::direction);
        const bool isMistyped = std::ranges::binary_search(findings.loaded().oddRooms(), way.target)
                                && zone.value(way.target, u"Exits").contains(zone[way.room].ref);
        if (!isUsed && !isMistyped)
            reportNoWayBack(findings, way);
    }
}

} // namespace

void checkExitArrows(ZoneFindings &findings)
{
    for (const int room : findings.loaded().oddRooms()) {
        const QString exits = findings.zone().value(room, u"Exits");
        const bool isExitLost =
            checkArrows(findings, room, u"Exits", exits) || checkMissingArrows(findings, room, exits);
        if (checkArrows(findings, room, u"ZoneLinks", findings.zone().value(room, u"ZoneLinks"))
            || isExitLost)
            findings.garble(room);
    }
}

void checkExits(ZoneFindings &findings)
{
    for (const int room : findings.loaded().oddRooms()) {
        checkExitWords(findings, room, u"Exits");
        checkExitWords(findings, room, u"ZoneLinks");
    }
    checkWaysBack(findings);
}

} // namespace wj::wolfmud
