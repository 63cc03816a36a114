#include "core/circle/edits/exits.h"
#include "core/circle/edits/values.h"
#include "core/circle/rules/rules.h"

namespace wj::circle {

namespace {

QString consequenceOf(const Column &column, Kind holder)
{
    if (holder == Kind::Reset)
        return Tr::tr("The server disables this command, and those chained to it.");
    if (&column == &way::to)
        return Tr::tr("This exit leads nowhere.");
    if (&column == &way::key || &column == &object::key)
        return Tr::tr("Nothing unlocks this.");
    if (&column == &quest::previous)
        return Tr::tr("tbaMUD crashes when a player asks for this quest’s details.");
    if (&column == &shop::keeper)
        return Tr::tr("Nobody keeps this shop.");
    return Tr::tr("The server leaves it out.");
}

/// Whether the server makes any use of this vnum.
bool matters(const Record &record, const Block &block, const Cell &cell)
{
    const Column *column = cell.column;
    if (column == &way::key)
        return record.in(block).number(way::door) != 0;
    if (column == &quest::values[5])
        return stockNames(List::QuestType).value(record.number(quest::type)) == u"return-object";
    return vnumIn(cell) >= 0 || record.kind() == Kind::Reset || column == &shop::keeper
           || column == &quest::master;
}

void checkAttachment(FileFindings &findings, const Record &record, const Cell &cell, RecordAddress trigger)
{
    static const QHash<Kind, int> attachments{
        {Kind::Mob, ToMob}, {Kind::Object, ToObject}, {Kind::Room, ToRoom}};
    const int attach = recordAt(findings.world(), trigger).number(script::attach);
    if (attach != attachments.value(record.kind(), record.number(reset::attach)))
        findings.warn(u"wrong-trigger", cell.range(),
                      Tr::tr("Trigger %1 is written for another kind of thing (%2), so its events mean "
                             "something else here.")
                          .arg(cell.value)
                          .arg(findings.habits().vocabulary().nameOf(List::Attach, attach)));
}

void checkVnum(FileFindings &findings, const Record &record, const Cell &cell)
{
    const Catalog &catalog = findings.catalog();
    const Kind kind = cell.column->target;
    const int vnum = vnumIn(cell);
    if (const RecordAddress found = catalog.resolve(kind, vnum); found.isValid()) {
        if (kind == Kind::Trigger)
            checkAttachment(findings, record, cell, found);
        return;
    }
    // CircleMUD loads an object with no room, to put it somewhere next.
    if (vnum < 0
        && (cell.column == &way::key || (record.kind() == Kind::Reset && !findings.habits().isTba())))
        return;
    QString cause = Tr::tr("There is no %1.");
    if (catalog.find(kind, vnum).isValid())
        cause = Tr::tr("The server cannot find %1, as it is out of order or its file is not in the index.");
    const QString message =
        cause.arg(mention(kind, vnum)) + u' ' + consequenceOf(*cell.column, record.kind());
    if (cell.column == &quest::previous)
        findings.crashes(u"missing-record", cell.range(), message);
    else
        findings.warn(u"missing-record", cell.range(), message);
}

void checkObject(FileFindings &findings, const Record &item, bool isStock)
{
    constexpr int highestLevel = 34;
    const auto complain = [&](const Column &column, const QString &message) {
        findings.warn(u"odd-object", item.find(column)->range(), message);
    };
    for (const Column *column : {&object::weight, &object::rent}) {
        if (item.number(*column) < 0)
            complain(
                *column,
                Tr::tr("%1 is below zero, which the server logs as an error.").arg(Tr::tr(column->label)));
    }
    if (!isStock)
        return;
    const int capacity = item.number(object::capacity);
    for (const Column *amount : {&object::contents, &object::charges, &object::occupied}) {
        if (item.find(*amount) && item.number(*amount) > capacity
            && (capacity > 0 || amount != &object::contents))
            complain(*amount, Tr::tr("%1 is above the capacity of %2, which the server logs as an error.")
                                  .arg(Tr::tr(amount->label))
                                  .arg(capacity));
    }
    if (const int level = item.number(object::spellLevel); level < 0 || level > highestLevel)
        complain(object::spellLevel,
                 Tr::tr("A spell’s level runs from 0 to %1. The server logs any other as an error.")
                     .arg(highestLevel));
    if (item.number(object::type) == Drink && item.find(column::keywords) && findings.habits().isTba()) {
        const Cell &keywords = *item.find(column::keywords);
        if (drinkKeywords().contains(item.text(column::keywords).section(u' ', -1), Qt::CaseInsensitive))
            return;
        const QString word = drinkKeywords().value(item.number(object::liquid), drinkKeywords().first());
        findings
            .report(
                {u"odd-object", Severity::Warning}, keywords.range(),
                Tr::tr("A drink’s last keyword must name a liquid, such as %1, or the server logs an error.")
                    .arg(word))
            .fix = findings.replacing(Tr::tr("Add the keyword %1").arg(word), false,
                                      {keywords.end, keywords.end}, ' ' + word.toUtf8());
    }
}

} // namespace

void checkVnums(FileFindings &findings)
{
    if (!findings.catalog().isWhole())
        return;
    for (int index = 0; index < findings.file().size(); ++index) {
        const Record record = findings.file()[index];
        for (const Block &block : record.blocks()) {
            for (const Cell &cell : record.cellsIn(block)) {
                if (cell.column->type == Column::Vnum && matters(record, block, cell))
                    checkVnum(findings, record, cell);
            }
            const Cell *target = block.part == Part::Exit ? record.in(block).find(way::to) : nullptr;
            if (target && target->value == 0 && record.in(block).written(way::view).isEmpty())
                findings.warn(u"misread-value", target->range(),
                              Tr::tr("The server takes room 0 for nowhere, so this exit cannot be used. Name "
                                     "another room, or write -1."));
        }
    }
}

void checkDoors(FileFindings &findings)
{
    for (int index = 0; index < findings.file().roomCount(); ++index) {
        const Record room = findings.file()[index];
        for (const Block &exit : room.blocks(Part::Exit)) {
            if (room.in(exit).number(way::door) == 0)
                continue;
            const auto back = exitBack(findings.world(), {findings.id(), index}, exit.number);
            if (back && exitValues(findings.world(), *back).number(way::door) == 0)
                findings.report(
                    {u"one-sided-door", Severity::Info}, room.in(exit).find(way::door)->range(),
                    Tr::tr("The exit back from room %1 has no door, so it is always open from there.")
                        .arg(room.in(exit).vnum(way::to)));
        }
    }
}

void checkObjects(FileFindings &findings)
{
    const WorldFile &file = findings.file();
    const bool isStock = findings.habits().isStock();
    for (int index = 0; index < file.size(); ++index) {
        if (file.kind() == Kind::Object)
            checkObject(findings, file[index], isStock);
        else if (file.kind() == Kind::Mob && findings.habits().isTba() && isStock
                 && file[index].hasFlag(mob::bits, reservedMobBit))
            findings.warn(
                u"misread-value", file[index].find(mob::bits)->range(),
                Tr::tr("Flag %1 is the server’s own. It clears it, and logs an error.").arg(reservedMobBit));
    }
}

} // namespace wj::circle
