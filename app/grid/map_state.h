#pragma once

#include "app/workspace/workspace.h"
#include "core/edits/map_edits.h"
#include "core/map/cells.h"
#include "core/map/generate/terrain.h"
#include "core/map/overlay.h"
#include "core/map/reach/reach.h"
#include "core/map/rows/effects.h"
#include "core/map/sight.h"
#include "core/map/spawns/spawns.h"

namespace wj {

enum class Tool {
    Brush,
    Scatter,
    Cave,
    Line,
    Rectangle,
    Ellipse,
    Room,
    Fill,
    Eraser,
    Pick,
    Type,
    MoveSpawn,
    SelectBox,
    Lasso,
    SelectConnected,
    SelectAlike
};

/// What of a player's sight the grid shows, for the cell that is pointed at.
enum class Lens { None, SeenFromHere, SeeingHere };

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
        Lens lens = Lens::None;
        bool hasRoundBrush = true;
        bool showsSpawns = true;
        ScatterMix mix;
    };
    /// What was last worked out about where players can go.
    struct Survey
    {
        std::optional<MapPosition> start;
        std::shared_ptr<const Reach> reach;
        Route route;
    };
    static constexpr int largestBrush = 25;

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
    /// The levels that are picked in the list or the stack, for shifting together.
    const QList<int> &pickedLevels() const { return m_pickedLevels; }
    void pickLevels(const QList<int> &heights) { m_pickedLevels = heights; }
    /// Keeps the level, the cursor and the selection on the same cells, wherever those now are.
    void followReload(const World &before);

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
    /// Makes the stamp out of cells from the clipboard. If they were taken here, placing them brings their
    /// spawns, and after a cut their pins.
    void setPastedStamp(const Cells &cells);
    /// Notes that the selected cells are about to be cut, or else that they were only copied.
    void noteClipboard(bool isCut);
    void transformStamp(CellTransform::Kind kind);
    /// 0 for a tool that has no size.
    int brushSize() const
    {
        return m_tool == Tool::Brush && m_stamp.count() > 1 ? 0 : m_brushSizes.value(m_tool);
    }
    void setBrushSize(int size);
    Cells brushTip(Glyph glyph) const
    {
        return wj::brushTip(std::max(brushSize(), 1), m_options.hasRoundBrush, glyph);
    }
    Masonry masonry() const { return m_masonry; }
    const Cells &selection() const { return m_selection; }
    void setSelection(Cells selection);
    QPoint cursor() const { return m_cursor; }
    void setCursor(QPoint cell);
    const Options &options() const { return m_options; }
    template <typename T>
    void setOption(T Options::*option, T value)
    {
        m_options.*option = std::move(value);
        emit toolChanged();
    }

    const LevelSpawns &spawns() const { return m_spawns; }
    Creatures creatures() const { return Creatures::with(m_workspace.world().settings(legendName)); }
    /// An index into the level's bosses and artifacts, or -1.
    int chosenPoint() const { return m_chosenPoint; }
    void choosePoint(int point);
    /// An index past the end adds one. Either way, it is chosen afterwards.
    bool setSpawnPoint(const QString &title, int point, const SpawnPoint &wanted);
    /// The Cell rows of the world, and of this map. They are read again only when their jar has changed.
    const rows::Book &book() const { return readRows().book; }
    const rows::Effects &rows() const { return readRows().effects; }
    const Survey &survey() const { return m_survey; }
    void setSurvey(Survey survey);
    /// It holds until the next edit.
    Sight sight() const;
    void setNightVision(bool isOn);

    /// Refuses, with a message, while there is no level to work on.
    bool hasLevel() const;
    bool hasSelection() const;
    /// Asks first if the edit would change where existing stairs lead. Every command that changes cells or
    /// levels comes through here, and then emits stairsAgreed(). `move` says where the edit takes cells.
    bool allows(const Result<Edit> &edit, const PositionMove &move = {}, Falls falls = Falls::Included);
    /// Makes the edit, if that is allowed.
    bool perform(const QString &title, const Result<Edit> &edit, const PositionMove &move = {},
                 Falls falls = Falls::Included);
    bool paint(const QString &title, const Cells &cells);
    /// Paints a stroke of the stamp, which was first put down with its corner at `corner`.
    void paintStamp(const QString &title, const Cells &cells, QPoint corner);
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
    void pointChosen();
    /// Asks the grid to scroll there.
    void cellWanted(QPoint cell);
    void surveyChanged();
    /// The builder knows where the stairs now lead.
    void stairsAgreed();

private:
    struct KeptSelection
    {
        QByteArray bytes;
        int z = 0;
        Cells cells;
    };

    /// Asks nothing about the stairs in `agreed`, and adds to those.
    bool allowsOn(const MapFile &before, const Result<Edit> &edit, const PositionMove &move, Falls falls,
                  QList<MapPosition> &agreed) const;
    struct ReadRows
    {
        QByteArray bytes;
        QString file;
        rows::Book book;
        rows::Effects effects;
    };

    const ReadRows &readRows() const;
    void followEdit(const Change &change);
    void announceCells();

    Workspace &m_workspace;
    MapFile m_noMap;
    DocumentId m_document = -1;
    int m_z = 0;
    QList<int> m_pickedLevels;
    Tool m_tool = Tool::Brush;
    Tool m_resumedTool = Tool::Brush;
    Cells m_stamp;
    Glyph m_lastGlyph = legend().wall();
    Cells m_selection;
    Cells m_lifted; ///< the selection before it began to float
    QList<CellTransform> m_floatSteps;
    QList<MapPosition> m_floatStairs;                  ///< that the builder has let it reroute
    QHash<DocumentId, KeptSelection> m_keptSelections; ///< of the maps in other tabs
    QPoint m_cursor;
    std::optional<MapPosition>
        m_beforeEdit;  ///< the cursor and level of this map, as the last edit found them
    int m_reloads = 0; ///< that moved cells
    Options m_options;
    QMap<Tool, int> m_brushSizes{{Tool::Brush, 1}, {Tool::Scatter, 5}, {Tool::Cave, 3}, {Tool::Eraser, 1}};
    Masonry m_masonry;
    std::optional<CutCells> m_cut; ///< it has steps only while it is the stamp
    LevelSpawns m_spawns;
    int m_chosenPoint = -1;
    Survey m_survey;
    mutable ReadRows m_rows;
    Eyes m_eyes;
};

} // namespace wj
