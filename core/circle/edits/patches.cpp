#include "core/circle/edits/patches.h"

#include "core/circle/rules/rules.h"

namespace wj::circle {

void Patches::replace(DocumentId file, ByteRange range, QByteArrayView bytes)
{
    add(file, spliceDifference(m_world[file].bytes(), range, bytes));
}

void Patches::insert(DocumentId file, qsizetype offset, QByteArray lines)
{
    const QByteArray &bytes = m_world[file].bytes();
    if (!lines.isEmpty())
        add(file, {insertLines(bytes, offset,
                               lines.replace("\r\n", "\n").replace('\n', lineEndingNear(bytes, offset)))});
}

Edit Patches::edit() const
{
    Edit edit;
    for (auto [file, splices] : QMap(m_splices).asKeyValueRange()) {
        std::ranges::stable_sort(splices, {}, [](const Splice &splice) {
            return std::tuple(splice.range.begin, splice.range.size() > 0, -splice.range.end);
        });
        Splices apart;
        for (const Splice &splice : std::as_const(splices)) {
            if (apart.isEmpty() || splice.range.begin >= apart.last().range.end)
                apart.append(splice);
        }
        edit += *editOf(file, apart);
    }
    return edit;
}

Result<Edit> vetted(const World &world, const Result<Edit> &edit)
{
    if (!edit || edit->isEmpty())
        return edit;
    const Catalog &before = catalogOf(world);
    if (before.habits().dialect() == Dialect::Foreign)
        return refuse(Tr::tr("These files are in another format. Edit them as source."));
    World after = world;
    if (after.apply(*edit).effect == Effect::Text)
        return edit;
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
