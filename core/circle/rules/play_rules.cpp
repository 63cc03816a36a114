#include "core/circle/edits/values.h"
#include "core/circle/rules/rules.h"
#include "core/circle/world/claims.h"

#include <QRegularExpression>

/// Records that the server loads without a word, and that fail once players meet them.
namespace wj::circle {

namespace {

bool spoilsIfEmpty(const Column &column, Kind kind)
{
    return (&column == &column::keywords && kind == Kind::Mob)
           || (&column == &column::name && kind == Kind::Room) || &column == &extra::text
           || &column == &quest::summary || &column == &quest::accept || &column == &quest::complete;
}

void checkEmptyTexts(FileFindings &findings, const Record &record)
{
    for (const Cell &cell : record.cells()) {
        if (cell.begin != cell.end)
            continue;
        if (const QString crash = crashIfEmpty(*cell.column, record.kind()); !crash.isEmpty()) {
            Problem &problem = findings.crashes(u"empty-text", cell.range(), crash);
            if (cell.column == &column::description)
                problem.fix = findings.splicing(
                    Tr::tr("Add an empty line"), true,
                    {{cell.range(), QByteArray(lineEndingNear(findings.file().bytes(), cell.begin))}});
        } else if (spoilsIfEmpty(*cell.column, record.kind())) {
            findings.warn(u"empty-text", cell.range(),
                          Tr::tr("%1 is empty, so players get nothing, or read “(null)”. Fill it in.")
                              .arg(Tr::tr(cell.column->label)));
        }
    }
}

void checkClaim(FileFindings &findings, const Record &record)
{
    const Claim *claim = claimOn(record.kind(), record.vnum());
    if (!claim || !claim->label || !findings.catalog().isWhole())
        return;
    const Catalog &catalog = findings.catalog();
    const QString cause = Tr::tr("tbaMUD’s own code makes %1 %2.")
                              .arg(mention(record.kind(), record.vnum()), Tr::tr(claim->label))
                          + u' ';
    const auto exists = [&](int vnum) { return catalog.resolve(claim->kind, vnum).isValid(); };
    const QRegularExpression hints(QLatin1StringView(claim->hints),
                                   QRegularExpression::CaseInsensitiveOption);
    if (claim->part == Claim::Board && !std::ranges::all_of(claim->vnums, exists))
        findings.crashes(u"claimed-vnum", record.heading(),
                         cause
                             + Tr::tr("The server exits at the first command beside it, as it lacks some of "
                                      "the other boards. Renumber it."));
    else if (claim->part == Claim::PetShop
             && catalog.loaded(Kind::Room).value(catalog.loaded(Kind::Room).size() - 1).vnum == record.vnum())
        findings.crashes(u"claimed-vnum", record.heading(),
                         cause
                             + Tr::tr("It crashes at “list”, as no room for the pets follows. Renumber it."));
    else if (!QString(record.name() + u' ' + record.text(column::keywords)).contains(hints)
             && !record.hasFlag(mob::bits, specBit))
        findings.warn(u"claimed-vnum", record.heading(),
                      cause + Tr::tr("If that is not meant, renumber it."));
}

void checkDrink(FileFindings &findings, const Record &item)
{
    const qint64 capacity = item.number(object::capacity);
    const qint64 contents = item.number(object::contents);
    // The server divides one by the other, to choose among its words for how full it is.
    if (capacity >= 0 && contents < 0 && -3 * contents >= capacity)
        findings.crashes(u"odd-object", item.find(object::contents)->range(),
                         Tr::tr("Contents below zero crash tbaMUD at “look in”. For an endless supply, make "
                                "the capacity -1."));
    // Its table of names has one more row, which ends it.
    if (const int liquid = item.number(object::liquid);
        liquid < 0 || liquid > stockNames(List::Liquid).size())
        findings.crashes(u"odd-object", item.find(object::liquid)->range(),
                         Tr::tr("tbaMUD takes this liquid’s name from stray memory, and may crash."));
    if (item.find(object::weight) && item.number(object::weight) < contents
        && item.hasFlag(object::wear, takeBit) && findings.habits().isTba())
        findings.report({u"odd-object", Severity::Info}, item.find(object::weight)->range(),
                        Tr::tr("A drink’s weight includes its contents, so the server raises this to %1.")
                            .arg(contents + 5));
}

void checkWeapon(FileFindings &findings, const Record &item)
{
    constexpr int firstNonWeapon = 99;
    if (const int attack = item.number(object::attack);
        attack >= stockNames(List::Attack).size() && attack < firstNonWeapon)
        findings.crashes(
            u"odd-object", item.find(object::attack)->range(),
            Tr::tr("tbaMUD has no words for this attack, and crashes at a blow. Choose another."));
    if (item.hasFlag(object::wear, wieldBit)
        && (item.number(object::diceCount) <= 0 || item.number(object::diceSides) <= 0))
        findings.warn(u"odd-object", item.find(object::diceCount)->range(),
                      Tr::tr("These dice roll no damage, so this weapon is worse than bare hands."));
}

void checkSpells(FileFindings &findings, const Record &item)
{
    // Clone, create food and animate dead.
    static const QHash<int, std::pair<Kind, int>> needs{
        {9, {Kind::Mob, 10}}, {12, {Kind::Object, 10}}, {45, {Kind::Mob, 11}}};
    for (const Cell &cell : item.cells()) {
        const auto [kind, vnum] = needs.value(cell.value);
        if (cell.column->list == List::Spell && vnum > 0 && findings.catalog().isWhole()
            && !findings.catalog().resolve(kind, vnum).isValid())
            findings.warn(
                u"missing-record", cell.range(),
                Tr::tr("This spell makes %1, which the world lacks, so it fails.").arg(mention(kind, vnum)));
    }
}

void checkItem(FileFindings &findings, const Record &item)
{
    const int type = item.number(object::type);
    if ((type == Drink || type == Fountain) && item.find(object::liquid))
        checkDrink(findings, item);
    else if (type == Weapon && item.find(object::attack))
        checkWeapon(findings, item);
    else if (type == Scroll || type == Potion || type == Wand || type == Staff)
        checkSpells(findings, item);
}

void checkMobile(FileFindings &findings, const Record &mobile)
{
    const Cell *position = mobile.find(mob::position);
    if (!position || !mobile.find(mob::hitPoints))
        return;
    if (position->value == 0)
        findings.warn(u"odd-mobile", position->range(),
                      Tr::tr("This mobile loads dead. Choose another position."));
    if (position->value < 0 || position->value > standingPosition)
        findings.crashes(
            u"odd-mobile", position->range(),
            Tr::tr("tbaMUD takes the words for this position from stray memory, and may crash."));
    // The server divides by the most that a foe can have.
    const DiceParts dice = mobile.dice(mob::hitPoints);
    if ((dice.count > 0 && dice.sides > 0 ? dice.count : 0) + dice.bonus <= 0)
        findings.warn(
            u"odd-mobile", mobile.find(mob::hitPoints)->range(),
            Tr::tr("This mobile can load with no hit points. tbaMUD then crashes, unless a player’s "
                   "first blow kills it."));
}

/// tbaMUD converts these lines as it starts.
void checkOldLine(FileFindings &findings, const Record &record)
{
    constexpr int aggressiveBit = 5;
    constexpr int choosyBits = 0b111 << 8;
    const Cell *affects = record.find(column::affects);
    const QByteArrayView written = record.written(column::affects);
    if (!affects || flagShift(column::affects, written) == 0)
        return;
    const auto isDropped = [](int bit) { return bit == 12 || bit == 15 || bit == 22; };
    if (affects->value != 0 && isDigit(written.front()))
        findings.warn(u"misread-value", affects->range(),
                      Tr::tr("In an old line, tbaMUD reads a number of affects one bit lower than CircleMUD "
                             "did, so sanctuary becomes waterwalk. Write them as letters."));
    else if (record.kind() == Kind::Mob
             && (std::ranges::any_of(record.flags(column::affects), isDropped)
                 || (record.hasFlag(mob::bits, aggressiveBit)
                     && (record.number(mob::bits) & choosyBits) != 0)))
        findings.warn(u"misread-value", affects->range(),
                      Tr::tr("From an old line, tbaMUD drops charm, poison and sleep, and an aggressive "
                             "mobile’s choice of victims."));
}

void checkHeader(FileFindings &findings, const Record &header)
{
    if (const Cell *top = header.find(zone::top); top && asLoaded(top->value) < 0)
        findings.crashes(
            u"misread-value", top->range(),
            Tr::tr("With this last vnum the zone’s first reset never ends, so tbaMUD hangs as it "
                   "starts. The highest is %1.")
                .arg(highestVnum));
    static const QRegularExpression flags(uR"(^[0\s]*(?:[1-9][0-9]*|[a-g]+)[-0-9\s]*$)"_s);
    if (!header.find(zone::bits) && findings.habits().isTba() && header.text(column::rest).contains(flags))
        findings.warn(u"misread-value", header.find(column::rest)->range(),
                      Tr::tr("The server drops these flags. It needs all four words of them and both levels, "
                             "as in “a 0 0 0 -1 -1”."));
}

void checkQuest(FileFindings &findings, const Record &quest)
{
    const Cell *highest = quest.find(quest::values[3]);
    if (highest && highest->value < std::max(quest.number(quest::values[2]), 1))
        findings.warn(
            u"odd-quest", highest->range(),
            Tr::tr("No player’s level lies between the lowest and the highest, so nobody can join."));
}

} // namespace

void checkInPlay(FileFindings &findings)
{
    // All this is known only from the code of the stock games.
    if (findings.habits().dialect() == Dialect::Derived)
        return;
    const WorldFile &file = findings.file();
    const Kind kind = file.kind();
    // A source with lists of its own has other tables, and other claims.
    const bool isStock = findings.habits().isStock();
    for (int index = 0; index < file.size() && file[index].kind() == kind; ++index) {
        const Record record = file[index];
        checkEmptyTexts(findings, record);
        if (findings.habits().isTba() && (kind == Kind::Mob || kind == Kind::Object))
            checkOldLine(findings, record);
        if (findings.habits().isTba() && isStock)
            checkClaim(findings, record);
        if (kind != Kind::Room && record.written(column::shortName).contains('%')
            && record.find(column::trigger))
            findings.crashes(
                u"misread-value", record.find(column::shortName)->range(),
                Tr::tr("With a % in this name, tbaMUD crashes when it logs an error in its script."));
        if (kind == Kind::Zone)
            checkHeader(findings, record);
        else if (kind == Kind::Quest)
            checkQuest(findings, record);
        else if (kind == Kind::Mob && isStock)
            checkMobile(findings, record);
        else if (kind == Kind::Object && isStock)
            checkItem(findings, record);
    }
}

void checkArrival(const World &world, const FindingsOf &findingsOf)
{
    constexpr int deathBit = 1;
    constexpr int closedBit = 0;
    const Catalog &catalog = catalogOf(world);
    const RecordAddress start = catalog.resolve(Kind::Room, catalog.config().start);
    if (!start.isValid() || !catalog.isWhole() || catalog.habits().dialect() == Dialect::Derived)
        return;
    if (const Record room = recordAt(world, start); room.hasFlag(room::bits, deathBit))
        findingsOf(start.document)
            .warn(u"no-start", room.find(room::bits)->range(),
                  Tr::tr("Players start here, and it kills whoever walks back in. Clear the flag “death”."));
    const ZoneRange *zone = catalog.zoneOf(catalog.config().start);
    if (zone && fileOf(world, zone->file)[0].hasFlag(zone::bits, closedBit))
        findingsOf(zone->file)
            .warn(u"no-start", fileOf(world, zone->file)[0].find(zone::bits)->range(),
                  Tr::tr("Players start in this zone, and cannot walk in it. Clear the flag “closed”."));
}

} // namespace wj::circle
