#include "app/grid/map_state.h"

#include "core/map/paint.h"
#include "core/world/pins.h"

#include <QPointer>

namespace wj {

MapState::MapState(Workspace &workspace) : m_workspace(workspace), m_stamp({}, legend().wall())
{
    connect(&workspace, &Workspace::changed, this, &MapState::followEdit);
}

std::optional<int> MapState::zAbove(int steps) const
{
    const QList<int> heights = map().heights();
    const qsizetype index = heights.indexOf(m_z) - steps;
    return steps != 0 && index >= 0 && index < heights.size() ? std::optional(heights[index]) : std::nullopt;
}

void MapState::open(DocumentId id, std::optional<int> z)
{
    emit leavingLevel();
    m_document = id;
    m_z = z && map().level(*z).exists() ? *z : map().parts().isEmpty() ? 0 : map().parts().first().header.z;
    m_selection = {};
    m_floatSteps.clear();
    if (!level().bounds().contains(m_cursor))
        m_cursor = level().bounds().topLeft();
    emit levelChanged();
    emit cellsChanged();
}

void MapState::setZ(int z)
{
    if (z != m_z)
        open(m_document, z);
}

void MapState::followEdit(const Change &change)
{
    const Edit &edit = change.edit;
    if (!isOpen())
        return;
    if (std::ranges::any_of(edit, [this](const Patch &patch) { return patch.document != m_document; }))
        emit otherFilesChanged();
    if (const QList<int> heights = map().heights(); !heights.isEmpty() && !heights.contains(m_z))
        setZ(std::ranges::min(heights, {}, [this](int z) { return std::abs(qint64(z) - m_z); }));
    else if (std::ranges::any_of(edit, [this](const Patch &patch) {
                 return patch.document == m_document
                        || m_workspace.world()[patch.document].role() == Document::Settings;
             }))
        emit cellsChanged();
}

void MapState::setTool(Tool tool)
{
    if (m_tool != Tool::Type && m_tool != Tool::Pick)
        m_resumedTool = m_tool;
    m_tool = tool;
    emit toolChanged();
}

void MapState::setStamp(const Cells &stamp)
{
    if (stamp.isEmpty())
        return;
    const Cells solid =
        stamp.mapped([](QPoint, Glyph glyph) { return glyph == voidGlyph ? Glyph() : glyph; });
    const Cells &kept = solid.isEmpty() ? stamp : solid;
    m_stamp = kept.translated(-kept.bounds().topLeft());
    if (m_stamp.count() == 1)
        m_lastGlyph = glyph();
    const Tool wanted = m_tool == Tool::Pick ? m_resumedTool : m_tool;
    setTool(wanted <= Tool::Fill && wanted != Tool::Room ? wanted : Tool::Brush);
    emit stampChanged();
}

void MapState::dropStamp()
{
    if (m_stamp.count() > 1)
        setStamp(Cells({}, m_lastGlyph));
}

void MapState::setSelection(Cells selection)
{
    m_floatSteps.clear();
    m_selection = std::move(selection);
    emit marksChanged();
}

void MapState::setCursor(QPoint cell)
{
    m_cursor = cell;
    emit marksChanged();
    m_workspace.select(Place::of(m_document, {cell, m_z}));
}

bool MapState::paint(const QString &title, const Cells &cells)
{
    return isOpen() && m_workspace.perform(title, m_document, paintCells(map(), m_z, cells, legend()));
}

void MapState::transformSelection(const QString &title, CellTransform::Kind kind, QPoint offset)
{
    if (m_floatSteps.isEmpty() || !m_workspace.isTyping(&m_floatSteps)) {
        m_workspace.endTyping();
        m_floatSteps.clear();
        m_lifted = m_selection;
    }
    const QRect box = m_selection.bounds();
    if (const int gap = (box.width() - box.height()) / 2;
        kind == CellTransform::TurnRight || kind == CellTransform::TurnLeft)
        offset += QPoint(gap, -gap);
    const QList<CellTransform> steps = m_floatSteps + QList{CellTransform{kind, box, offset}};
    const auto moved = m_workspace.amend(&m_floatSteps, title, [&](const World &world) {
        return transformCells(world, m_document, m_z, m_lifted, steps);
    });
    if (!moved)
        return emit m_workspace.refused(moved.error());
    setSelection(steps.last()(m_selection, legend()));
    m_floatSteps = steps;
    m_workspace.onUndoOrRedo(&m_floatSteps, [state = QPointer(this), document = m_document, z = m_z,
                                             before = m_lifted, after = m_selection](bool isDone) {
        if (state && state->m_document == document && state->m_z == z)
            state->setSelection(isDone ? after : before);
    });
}

} // namespace wj
