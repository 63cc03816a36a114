#include "core/circle/vetting.h"

#include "core/circle/rules/rules.h"
#include "core/circle/world/fit.h"

namespace wj::circle {

namespace {

/// Whether the edit brings in records of a kind that the game does not have, or names one.
bool introduces(const World &before, const World &after, Kind kind)
{
    const Catalog &catalog = catalogOf(before);
    if (catalog.habits().isTba() || !catalog.isWhole() || catalog.index(kind) >= 0
        || !catalog.loaded(kind).isEmpty())
        return false;
    const auto uses = [kind](const World &world) {
        return usesOf(world, kind, [](int) { return true; }).size();
    };
    return !catalogOf(after).loaded(kind).isEmpty() || uses(after) > uses(before);
}

} // namespace

Result<Edit> vetted(const World &world, const Result<Edit> &edit)
{
    if (!edit || edit->isEmpty())
        return edit;
    const Catalog &before = catalogOf(world);
    if (before.habits().dialect() == Dialect::Foreign)
        return refuse(Tr::tr("These files are in another format. Edit them as source."));
    const Result<Edited> edited = afterFaithful(world, *edit);
    if (!edited || edited->effect == Effect::Text)
        return edited.and_then([&](const Edited &) { return edit; });
    const World &after = edited->world;
    if (introduces(world, after, Kind::Trigger))
        return refuse(Tr::tr("This game has no triggers, so its server would stop at one."));
    if (introduces(world, after, Kind::Quest))
        return refuse(Tr::tr("This game has no files of quests, so its server would never load one."));
    if (recordsPastEnd(after).size() > recordsPastEnd(world).size())
        return refuse(Tr::tr("This game’s source takes so high a vnum for the end of the file. Choose one "
                             "below %1.")
                          .arg(loreOf(world).value_or(Lore()).endingVnum));
    QStringList reasons = reasonsToStop(after, documentsOf(*edit));
    if (const QStringList known = reasons.isEmpty() ? reasons : reasonsToStop(world, documentsOf(*edit));
        reasons.size() > known.size()) {
        for (const QString &reason : known)
            reasons.removeOne(reason);
        return refuse(Tr::tr("After this change the world would not load.") + u' ' + reasons.first());
    }
    for (const Kind kind : {Kind::Zone, Kind::Trigger, Kind::Room, Kind::Mob, Kind::Object}) {
        if (catalogOf(after).disorder(kind) > before.disorder(kind))
            return refuse(Tr::tr("This would put vnums out of order, and the server could not find some "
                                 "records. Choose a number in the zone’s own range."));
    }
    return edit;
}

Result<Created> vetted(const World &world, const Result<Created> &created)
{
    return vetted(world, created.transform(editIn)).transform([&](const Edit &) { return *created; });
}

} // namespace wj::circle
