#pragma once

#include "app/workspace/workspace.h"
#include "core/map/cells.h"
#include "core/map/overlay.h"

namespace wj {

enum class Tool {
    Brush,
    Line,
    Rectangle,
    Ellipse,
    Room,
    Fill,
    Eraser,
    Pick,
    Type,
    SelectBox,
    SelectConnected,
    SelectAlike
};

/// What the grid, the palette and the level panels share: which level is open, and what the builder holds.
class MapState : public QObject
{
    Q_OBJECT
public:
    struct Options
    {
        bool fillsShapes = false;
        bool hasGridLines = false;
        bool highlightsGlyph = false;
        int ghost = 0; ///< 1 shows the level above, and -1 the one below
        Overlay overlay = Overlay::None;
    };

    explicit MapState(Workspace &workspace);

    Workspace &workspace() const { return m_workspace; }
    bool isOpen() const { return m_document >= 0; }
    DocumentId document() const { return m_document; }
    /// An empty map while nothing is open.
    const MapFile &map() const { return isOpen() ? m_workspace.world()[m_document].map() : m_noMap; }
    const Legend &legend() const { return m_workspace.world().legend(); }
    int z() const { return m_z; }
    Level level() const { return map().level(m_z); }
    /// The z that many levels higher, if there is one.
    std::optional<int> zAbove(int steps) const;
    void open(DocumentId id, std::optional<int> z);
    void setZ(int z);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    /// Back to the tool from before typing or picking.
    void resumeTool() { setTool(m_resumedTool); }
    /// Never empty, and starts at 0,0.
    const Cells &stamp() const { return m_stamp; }
    /// The stamp's first glyph.
    Glyph glyph() const { return m_stamp.rows().begin()->second.glyphs.front(); }
    /// Also takes up the brush, unless the tool in hand paints with the stamp. Void among other cells is left
    /// out.
    void setStamp(const Cells &stamp);
    /// Back from a stamp of several cells to the last single glyph.
    void dropStamp();
    const Cells &selection() const { return m_selection; }
    void setSelection(Cells selection);
    QPoint cursor() const { return m_cursor; }
    void setCursor(QPoint cell);
    const Options &options() const { return m_options; }
    template <typename T>
    void setOption(T Options::*option, T value)
    {
        m_options.*option = value;
        emit toolChanged();
    }

    bool paint(const QString &title, const Cells &cells);
    /// Changes the selected cells, and keeps them selected. They float until something else is done: what
    /// they pass over comes back, and it is all one undo step. Turns are about their middle.
    void transformSelection(const QString &title, CellTransform::Kind kind, QPoint offset = {});

signals:
    /// The document or z is about to be another.
    void leavingLevel();
    void levelChanged();
    /// Pins or the legend may differ. It comes before cellsChanged(), whose listeners look at them.
    void otherFilesChanged();
    /// The map's bytes, or the legend.
    void cellsChanged();
    void toolChanged();
    void stampChanged();
    /// The selection or the cursor.
    void marksChanged();

private:
    void followEdit(const Change &change);

    Workspace &m_workspace;
    MapFile m_noMap;
    DocumentId m_document = -1;
    int m_z = 0;
    Tool m_tool = Tool::Brush;
    Tool m_resumedTool = Tool::Brush;
    Cells m_stamp;
    Glyph m_lastGlyph = legend().wall();
    Cells m_selection;
    Cells m_lifted; ///< the selection before it began to float
    QList<CellTransform> m_floatSteps;
    QPoint m_cursor;
    Options m_options;
};

} // namespace wj
