#pragma once

#include "app/atlas/gazetteer.h"
#include "app/atlas/html.h"

namespace wj::atlas {

struct IndexLine
{
    QString name;
    QString anchor;
    QString where; ///< its zone or map
    QString key;
};

/// What one zone or map adds to the atlas.
struct Page
{
    Html body;
    Html card; ///< on the front page
    QList<IndexLine> index;
};

Page zonePage(const Gazetteer &gazetteer, const Zone &zone);
/// The graph, in which each room and each label is a link.
Html zonePlan(const Gazetteer &gazetteer, const Zone &zone);
/// Its mere shape, for a card.
Html zoneSketch(const Zone &zone);
/// How the zones join. Empty if none do.
Html worldPlan(const World &world, const Gazetteer &gazetteer);
/// What the marks on those graphs mean.
Html planKey(bool isForPlayers);

/// `shown` is the map itself or, for players, their view of it. Empty if that has no cells.
Page mapPage(const World &world, DocumentId map, const MapFile &shown, const Gazetteer &gazetteer,
             bool isForPlayers);

Html indexPage(const QList<IndexLine> &lines);

} // namespace wj::atlas
