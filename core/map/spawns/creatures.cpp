#include "core/map/spawns/creatures.h"

#include "core/map/autonomy.h"
#include "core/text/result.h"

#include <QResource>

namespace wj {
namespace {

void addCreatures(const Jar &jar, Creatures &creatures)
{
    for (int index = 0; index < jar.size(); ++index) {
        const auto addTo = [&](QStringList &list, QStringView field) {
            for (const QString &name : jar[index].value(field).split(u',')) {
                if (!name.trimmed().isEmpty())
                    list.append(name.simplified().toLower());
            }
        };
        addTo(creatures.names, u"Creatures");
        addTo(creatures.professions, u"Professions");
    }
}

} // namespace

Creatures Creatures::with(const Jar &legend)
{
    bool isOtherGame = false;
    for (int index = 0; index < legend.size(); ++index)
        isOtherGame = isOtherGame || legend[index].has(u"Game");
    Creatures creatures;
    if (!isOtherGame)
        addCreatures(Jar(QResource(u":/legends/dragons-spine-creatures.wrj"_s).uncompressedData()),
                     creatures);
    addCreatures(legend, creatures);
    return creatures;
}

bool Creatures::knows(const QString &name) const
{
    return names.isEmpty() || names.contains(name.trimmed().toLower()) || isBlockInteger(name);
}

bool Creatures::knowsProfession(const QString &profession) const
{
    return professions.isEmpty() || professions.contains(profession.trimmed().toLower());
}

} // namespace wj
