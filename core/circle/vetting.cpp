#include "core/circle/vetting.h"

#include "core/circle/rules/rules.h"
#include "core/circle/world/fit.h"

namespace wj::circle {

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
