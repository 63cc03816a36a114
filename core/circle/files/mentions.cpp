#include "core/circle/files/mentions.h"

namespace wj::circle {

namespace {

/// In the order of dg::Sort.
constexpr auto mentionColumns = std::apply(
    [](auto... kinds) { return std::array{column::vnum("commands", script::commands.label, kinds)...}; },
    std::array{Kind::Mob, Kind::Object, Kind::Room, Kind::Quest, Kind::Trigger});

} // namespace

TriggerScript scriptOf(const Record &record)
{
    TriggerScript read{dg::readScript(record.written(script::commands), record.number(script::attach)), {}};
    for (const auto &[text, slot, sort] : read.mentions) {
        const auto [begin, end] = rangeIn(record, text);
        // Older games give a zone's own number, where tbaMUD takes a vnum.
        if (slot != "zone" || text.size() > 3 || !record.grammar().isDerived())
            read.cells.push_back({&mentionColumns[int(sort) - int(dg::Sort::MobVnum)], int(begin), int(end),
                                  text.toInt(), record.grammar().hasWideVnums()});
    }
    return read;
}

std::vector<Cell> cellsAndMentions(const Record &record)
{
    std::vector<Cell> cells;
    std::ranges::merge(record.cells(), scriptOf(record).cells, std::back_inserter(cells), {}, &Cell::begin,
                       &Cell::begin);
    return cells;
}

bool isMention(const Cell &cell)
{
    return std::ranges::any_of(mentionColumns, [&](const Column &one) { return &one == cell.column; });
}

Kind kindOf(dg::Sort vnum)
{
    return mentionColumns[int(vnum) - int(dg::Sort::MobVnum)].target;
}

} // namespace wj::circle
