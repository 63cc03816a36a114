#pragma once

#include "core/world/world.h"

#include <QMap>

/// Fighters that are kept with the world, for Balance. Each piece of gear has an entry of its own, so that
/// two people's additions to one kit merge.
namespace wj::kits {

constexpr QLatin1StringView jarName("kits.wrj");

struct Kit
{
    QString name;
    QString player;               ///< such as `warrior:15`, in a game that has classes
    QMap<QString, QString> typed; ///< numbers in place of the player's own
    QList<RecordId> gear;
    QStringList lost; ///< the keys of gear that is no longer where the kit says
    bool operator==(const Kit &) const = default;
};

QList<Kit> read(const World &world);
// `jar` is what World::ensureSettings() gave for jarName. Names match in any letter case.
/// Replaces the kit of that name.
Result<Edit> save(const World &world, DocumentId jar, const Kit &kit);
Result<Edit> forget(const World &world, DocumentId jar, const QString &name);

/// The same edit, after which kits still have the gear that it renames or moves, and none that it deletes.
Result<Edit> followRecords(const World &world, const Result<Edit> &edit);

} // namespace wj::kits
