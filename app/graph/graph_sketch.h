#pragma once

class QPainter;

namespace wj {

class GraphView;

/// Draws what lies over the graph, in scene units: handles, a drag in progress, and where the selected room's
/// stairs arrive.
void paintSketch(QPainter &painter, const GraphView &view);

} // namespace wj
