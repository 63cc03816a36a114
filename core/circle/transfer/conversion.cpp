#include "core/circle/transfer/conversion.h"

#include "core/circle/edits/patches.h"
#include "core/circle/files/flags.h"

namespace wj::circle {

namespace {

/// What is to stand for a cell. `isWide` asks for tbaMUD's lines, with their four words of flags.
QByteArray convertedCell(const Habits &habits, const Record &record, const Cell &cell, bool isWide)
{
    const Column *of = cell.column;
    QByteArray written = cell.range().in(record.bytes()).toByteArray();
    const bool hasTwoForms = std::ranges::contains(
        std::array{&room::bits, &mob::bits, &column::affects, &object::bits, &object::wear}, of);
    if (hasTwoForms && written.contains(' ') != isWide) {
        const int offset = habits.vocabulary().offsetOf(*of, written);
        const QList<int> bits = mapped(record.flags(*of), [offset](int bit) { return bit - offset; });
        const QByteArray none = isWide ? "0 0 0 0" : "0";
        const bool lacksAffects = of == &object::wear && !record.find(column::affects);
        return writeFlags(none, bits, true, flagShift(*of, none)).value_or(written)
               + (lacksAffects ? " 0 0 0 0" : "");
    }
    if (!isWide || record.kind() == Kind::Shop)
        return written;
    if (record.kind() == Kind::Zone && of == &column::name && !record.find(zone::builders))
        return "None.~\n" + written;
    if (record.letter() == 'G' && of == &reset::limit && !record.find(reset::unused))
        return written + " -1";
    if (of == &object::longName && written.isEmpty() && !habits.isTba())
        return "."; // as unseen, where none would crash the game
    // It would start a colour.
    return of->isString() && !habits.isTba() ? written.replace('@', "@*") : written;
}

} // namespace

World inDialectOf(const World &model, World world)
{
    const Habits &habits = catalogOf(world).habits();
    const Dialect wanted = catalogOf(model).habits().dialect();
    if (habits.dialect() == Dialect::Derived || wanted == Dialect::Derived)
        return world;
    Patches patches(world);
    for (const DocumentId id : catalogOf(world).allFiles()) {
        for (int index = 0; index < fileOf(world, id).size(); ++index) {
            const Record record = fileOf(world, id)[index];
            for (const Cell &cell : record.cells()) {
                if (cell.column == &zone::builders && wanted == Dialect::Circle)
                    patches.remove(id, {cell.begin, lineFrom(record.bytes(), cell.begin).next});
                else
                    patches.replace(id, cell.range(),
                                    convertedCell(habits, record, cell, wanted == Dialect::Tba));
            }
        }
    }
    world.apply(patches.edit());
    return world;
}

} // namespace wj::circle
