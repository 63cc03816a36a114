#pragma once

#include "core/map/spawns/spawns.h"
#include "core/world/world.h"

#include <QRegularExpression>

#include <stop_token>

namespace wj {

/// A match in a map: in a level's name, a comment, a line of its spawns, or the name of a glyph that it
/// holds.
struct MapHit
{
    enum Kind { LevelName, Comment, Spawn, Terrain };

    DocumentId document = -1;
    Kind kind = LevelName;
    MapPosition position;
    qsizetype offset = 0; ///< of the match in the file, or of the cell
    QString text;
    qsizetype begin = 0; ///< in the text
    qsizetype length = 0;
    qint64 cells = 1; ///< a glyph that is common on a level gives one hit for them all
};
/// Searches these maps in the order given, and each in file order.
QList<MapHit> searchMaps(const World &world, const QList<DocumentId> &maps, const QRegularExpression &pattern,
                         qsizetype limit, const std::stop_token &stop = {});

struct Habitat : Inhabitant
{
    DocumentId map = -1;
};
/// Who lives where, by creature, then by map and line.
QList<Habitat> bestiaryOf(const World &world);

} // namespace wj
