#include "core/circle/transfer_rules.h"

#include "core/circle/edits/resets.h"
#include "core/circle/transfer/clip_text.h"
#include "core/circle/transfer/legend.h"
#include "core/circle/transfer/pasting.h"
#include "core/circle/transfer/relocation.h"
#include "core/circle/vetting.h"

namespace wj::circle {

namespace {

Result<transfer::Plan> vettedPlan(const World &world, const Result<transfer::Plan> &plan)
{
    return vetted(world, plan.transform(transfer::editIn)).and_then([&](const Edit &) { return plan; });
}

class TransferRules : public transfer::Rules
{
public:
    Result<QByteArray> copy(const World &world, const QList<RecordAddress> &records) const override
    {
        return clipTextOf(world, records);
    }
    QByteArray legendOf(const World &world, const QByteArray &text) const override
    {
        return circle::legendOf(world, text);
    }
    Result<transfer::Plan> paste(const World &world, const transfer::Clip &clip,
                                 RecordAddress near) const override
    {
        return vettedPlan(world, pasteRecords(world, clip, near));
    }
    Result<transfer::Plan> move(const World &world, const QList<RecordAddress> &records,
                                RecordAddress near) const override
    {
        return vettedPlan(world, moveToZone(world, records, near.document));
    }
    Result<Edit> place(const World &world, const QList<RecordAddress> &things,
                       RecordAddress holder) const override
    {
        return vetted(world, placeThings(world, things, holder));
    }
    Result<transfer::Plan> rename(const World &world, RecordAddress record, const QString &key,
                                  Uses uses) const override
    {
        return vettedPlan(world, renumberTo(world, record, key, uses));
    }
    Result<transfer::Plan> renumber(const World &world, const QList<RecordAddress> &records,
                                    const QString &firstKey) const override
    {
        return vettedPlan(world, renumberFrom(world, records, firstKey));
    }
    Result<Edit> rekey(const World &world, const QList<transfer::NewKey> &keys) const override
    {
        return giveVnums(world, keys);
    }

    Result<transfer::Plan> renumberZone(const World &world, DocumentId zone, int number) const override
    {
        if (number == rangeOfZone(world, zone).number)
            return {};
        return vettedPlan(
            world, shiftOf(world, zone, world, number, true).and_then(std::bind_front(shiftZone, world)));
    }
    Result<transfer::Plan> copyZone(const World &from, DocumentId zone, const World &to,
                                    int number) const override
    {
        const auto plan =
            shiftOf(from, zone, to, number, false).and_then(std::bind_front(copyWholeZone, from, to));
        // A zone in a folder of its own is not meant to load by itself.
        return catalogOf(to).allFiles().isEmpty() ? plan : vettedPlan(to, plan);
    }

    /// Deleting a room takes its resets, and what they load is the whole world's.
    QList<RecordAddress> withBelongings(const World & /*world*/,
                                        const QList<RecordAddress> &records) const override
    {
        return records;
    }

    Result<Edit> leaveStubs(const World &world, DocumentId file, const QList<int> &rooms) const override
    {
        QSet<int> vnums;
        for (const int room : rooms) {
            if (const int vnum = fileOf(world, file)[room].vnum();
                catalogOf(world).find(Kind::Room, vnum) == RecordAddress{file, room})
                vnums.insert(vnum);
        }
        Patches patches(world);
        for (const Use &use : usesOf(world, Kind::Room, [&](int vnum) { return vnums.contains(vnum); })) {
            if (use.cell->column == &way::to)
                patches.replace(use.from.document, use.cell->range(), "-1");
        }
        return patches.edit();
    }
};

} // namespace

const transfer::Rules &transferRules()
{
    static const TransferRules rules;
    return rules;
}

} // namespace wj::circle
