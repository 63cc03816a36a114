#pragma once

#include "app/grid/cell_commands.h"
#include "app/grid/grid_input.h"
#include "app/grid/levels/level_commands.h"
#include "app/grid/levels/reshape_commands.h"
#include "app/grid/spawns/spawn_commands.h"
#include "app/workspace/editor.h"
#include "core/map/picture_options.h"

class QTreeView;

namespace wj {

class GlyphPalette;
class LevelForm;

/// A map's grid with its tool bar and panels.
class MapEditor : public Editor
{
    Q_OBJECT
public:
    explicit MapEditor(const Context &context);
    ~MapEditor() override;

    QList<Panel> panels() const override;
    void open(DocumentId id, const QVariantMap &view) override;
    QVariantMap viewState() const override;
    void goTo(const Place &place) override;
    Canvas *canvas() const override { return m_view->isHidden() ? nullptr : m_view; }
    bool choosePicture() override;
    QString pictureSuffix() const override;
    std::function<Result<void>()> pictureJob(const QString &path) const override;

    MapState &state() { return m_state; }

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// A map whose encoding hides its lines would be damaged by any edit.
    void followFault();
    /// The stack takes the place of the grid while it is shown.
    void addStack(const QTreeView &levels);

    bool m_isEditable = true;
    Context m_context;
    MapState m_state;
    GridView *m_view;
    GridInput m_input;
    CellCommands m_cellCommands;
    LevelCommands m_levelCommands;
    ReshapeCommands m_reshapeCommands;
    SpawnCommands m_spawnCommands;
    GlyphPalette *m_palette;
    LevelForm *m_form;
    QWidget *m_spawns;
    QWidget *m_reach;
    QWidget *m_rows;
    QWidget *m_toolOptions;
    QWidget *m_levels;
    QWidget *m_stack = nullptr;
    MapPicture m_picture{.levels = {0}, .hasMarkers = true};
};

} // namespace wj
