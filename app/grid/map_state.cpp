#include "app/grid/map_state.h"

#include "app/widgets/controls.h"
#include "core/changes/maps/alignment.h"
#include "core/changes/maps/match_levels.h"
#include "core/edits/cell_rows.h"
#include "core/map/paint.h"
#include "core/map/spawns/spawn_edits.h"
#include "core/text/lists.h"

#include <QApplication>
#include <QPointer>

namespace wj {

MapState::MapState(Workspace &workspace) : m_workspace(workspace), m_stamp({}, legend().wall())
{
    connect(&workspace, &Workspace::changed, this, &MapState::followEdit);
    connect(&workspace, &Workspace::reloaded, this, &MapState::followReload);
    connect(&workspace, &Workspace::closing, this, [this] { m_cut.reset(); });
    connect(&workspace, &Workspace::worldReplaced, this, [this] { m_keptSelections.clear(); });
    m_options.mix.shares = {{legend().material(Material::Forest), 3},
                            {legend().material(Material::Grass), 1}};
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
    if (m_document != id && !m_selection.isEmpty() && m_document < m_workspace.world().size())
        m_keptSelections.insert(m_document, {map().bytes(), m_z, m_selection});
    if (std::exchange(m_document, id) != id) {
        m_survey = {};
        m_beforeEdit.reset();
    }
    m_chosenPoint = -1;
    m_z = z && map().level(*z).exists() ? *z : map().parts().isEmpty() ? 0 : map().parts().first().header.z;
    const KeptSelection kept = m_keptSelections.take(id);
    m_selection = kept.z == m_z && kept.bytes == map().bytes() ? kept.cells : Cells();
    m_floatSteps.clear();
    if (!level().bounds().contains(m_cursor))
        m_cursor = level().bounds().topLeft();
    m_spawns = spawnsOf(map(), m_z);
    emit levelChanged();
    emit cellsChanged();
}

void MapState::announceCells()
{
    m_spawns = spawnsOf(map(), m_z);
    m_chosenPoint = std::min(m_chosenPoint, int(m_spawns.points.size()) - 1);
    emit cellsChanged();
}

void MapState::setZ(int z)
{
    if (z != m_z)
        open(m_document, z);
}

const MapState::ReadRows &MapState::readRows() const
{
    const Jar jar = m_workspace.world().settings(rows::jarName);
    const QString file = isOpen() ? m_workspace.world().relativePath(m_document) : QString();
    if (file != m_rows.file || !isSameState(jar.bytes(), m_rows.bytes)) {
        const rows::Book book = rows::Book::read(jar);
        m_rows = {jar.bytes(), file, book, {book, file}};
    }
    return m_rows;
}

void MapState::followEdit(const Change &change)
{
    const Edit &edit = change.edit;
    m_beforeEdit = MapPosition{m_cursor, m_z};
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
        announceCells();
}

void MapState::followReload(const World &before)
{
    using namespace changes::maps;
    if (!isOpen() || !m_beforeEdit || m_document >= before.size()
        || isSameState(before[m_document].state(), m_workspace.world()[m_document].state()))
        return;
    const auto [cursor, z] = *m_beforeEdit;
    const MapFile &old = before[m_document].map();
    const QMap<int, int> heights = matchLevels(old, map());
    const Cells selected = m_selection;
    setZ(heights.value(z, m_z));
    const Alignment moved = heights.contains(z) ? align(old.level(z), level()) : Alignment();
    Cells kept;
    selected.forEach([&](QPoint cell, Glyph glyph) {
        if (moved.isClose && !moved.columns.deletes(cell.x()) && !moved.rows.deletes(cell.y()))
            kept.set(moved.placeOf(cell), glyph);
    });
    if (!moved.isClose || !moved.columns.isStill() || !moved.rows.isStill())
        ++m_reloads;
    setSelection(kept);
    if (const QPoint cell = moved.placeOf(cursor); cell != m_cursor || z != m_z)
        setCursor(cell);
}

void MapState::setTool(Tool tool)
{
    if (m_tool != Tool::Type && m_tool != Tool::Pick)
        m_resumedTool = m_tool;
    if (tool == Tool::Room && m_resumedTool != tool) {
        m_masonry = {legend().wall(), legend().floor()};
        m_masonry.choose(m_lastGlyph, legend());
    } else if (tool == Tool::Cave && m_resumedTool != tool) {
        m_masonry = {legend().material(Material::Rock), legend().floor()};
    }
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
    const bool suits = wanted == Tool::Room || wanted == Tool::Cave
                           ? m_stamp.count() == 1 && m_masonry.choose(glyph(), legend())
                           : wanted <= Tool::Fill && wanted != Tool::Scatter;
    if (m_cut)
        m_cut->steps.clear();
    setTool(suits ? wanted : Tool::Brush);
    emit stampChanged();
}

void MapState::noteClipboard(bool isCut)
{
    m_cut = {
        m_document, m_z, m_selection.takenFrom(level()), {}, isCut ? std::nullopt : std::optional(map())};
    QStringList taken;
    QStringList left;
    for (const SpawnPoint &point : std::as_const(m_spawns.points)) {
        if (point.cell && m_selection.contains(*point.cell))
            taken.append(printable(point.name));
        else if (std::ranges::any_of(point.lair, [this](QPoint cell) { return m_selection.contains(cell); }))
            left.append(printable(point.name));
    }
    if (!left.isEmpty())
        emit m_workspace.informed(
            tr("A lair goes only with its boss. Not in the selection: %1.").arg(commaList(left)));
    else if (!taken.isEmpty())
        emit m_workspace.informed(tr("Pasting these cells also brings: %1.").arg(commaList(taken)));
}

void MapState::setPastedStamp(const Cells &cells)
{
    setSelection({});
    setTool(Tool::Brush);
    setStamp(cells);
    if (!m_cut)
        return;
    m_cut->cells =
        m_cut->cells.mapped([](QPoint, Glyph glyph) { return glyph == voidGlyph ? Glyph() : glyph; });
    const QRect box = m_cut->cells.bounds();
    if (m_cut->cells.translated(-box.topLeft()) == m_stamp)
        m_cut->steps = {{CellTransform::Move, box, -box.topLeft()}};
}

void MapState::transformStamp(CellTransform::Kind kind)
{
    const CellTransform step{kind, m_stamp.bounds()};
    const QList<CellTransform> steps = m_cut ? m_cut->steps : QList<CellTransform>();
    setStamp(step(m_stamp, legend()));
    if (!steps.isEmpty())
        m_cut->steps = steps + QList{step};
}

void MapState::setBrushSize(int size)
{
    if (brushSize() > 0)
        m_brushSizes[m_tool] = std::clamp(size, 1, largestBrush);
    emit toolChanged();
}

void MapState::choosePoint(int point)
{
    m_chosenPoint = point;
    emit pointChosen();
}

bool MapState::setSpawnPoint(const QString &title, int point, const SpawnPoint &wanted)
{
    const bool isDone = m_workspace.perform(
        title, m_document, wj::setSpawnPoint(map(), m_z, point, wanted, legend(), creatures()));
    choosePoint(isDone ? point : m_chosenPoint);
    return isDone;
}

void MapState::setSurvey(Survey survey)
{
    m_survey = std::move(survey);
    emit surveyChanged();
}

Sight MapState::sight() const
{
    const World &world = m_workspace.world();
    return {legend(), world.settings(legendName), isOpen() ? world[m_document].fileName() : QString(),
            m_eyes};
}

void MapState::setNightVision(bool isOn)
{
    m_eyes.hasNightVision = isOn;
    emit marksChanged();
}

bool MapState::hasLevel() const
{
    if (!level().exists())
        emit m_workspace.refused(tr("This map has no levels yet. Add one first."));
    return level().exists();
}

bool MapState::hasSelection() const
{
    if (m_selection.isEmpty())
        emit m_workspace.refused(tr("Select some cells first."));
    return !m_selection.isEmpty();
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

bool MapState::allows(const Result<Edit> &edit, const PositionMove &move, Falls falls)
{
    QList<MapPosition> agreed;
    return allowsOn(map(), edit, move, falls, agreed);
}

bool MapState::allowsOn(const MapFile &before, const Result<Edit> &edit, const PositionMove &move,
                        Falls falls, QList<MapPosition> &agreed) const
{
    if (!edit || edit->isEmpty() || before.heights().size() < 2)
        return true;
    MapFile after = before;
    for (const Patch &patch : *edit) {
        if (patch.document == m_document)
            after.apply(patch.splices);
    }
    const QList<Reroute> found = reroutes(waysOf(before, legend(), falls), after, legend(), move);
    if (std::ranges::all_of(found, [&](const Reroute &one) { return agreed.contains(one.was.from); }))
        return true;
    const bool hasStairs =
        std::ranges::any_of(found, [](const Reroute &one) { return one.was.passage != Passage::Fall; });
    if (!confirm(QApplication::activeWindow(),
                 hasStairs ? tr("This would change where stairs lead.")
                           : tr("Some falls would end elsewhere."),
                 describeReroutes(found, before, after, legend()).join(u'\n'), tr("&Change Anyway")))
        return false;
    agreed += mapped(found, [](const Reroute &one) { return one.was.from; });
    return true;
}

bool MapState::perform(const QString &title, const Result<Edit> &edit, const PositionMove &move, Falls falls)
{
    if (!allows(edit, move, falls) || !m_workspace.perform(title, edit))
        return false;
    emit stairsAgreed();
    return true;
}

// Walls are often built under open air, so paint does not ask about falls. Problems lists those that fail.
bool MapState::paint(const QString &title, const Cells &cells)
{
    return isOpen()
           && perform(title, editOf(m_document, paintCells(map(), m_z, cells, legend())), {}, Falls::LeftOut);
}

void MapState::paintStamp(const QString &title, const Cells &cells, QPoint corner)
{
    if (!m_cut || m_cut->steps.isEmpty()) {
        paint(title, cells);
        return;
    }
    CutCells cut = *m_cut;
    cut.steps.append({CellTransform::Move, m_stamp.bounds(), corner});
    perform(title, pasteCells(m_workspace.world(), m_document, m_z, cells, cut), {}, Falls::LeftOut);
}

void MapState::transformSelection(const QString &title, CellTransform::Kind kind, QPoint offset)
{
    if (m_floatSteps.isEmpty() || !m_workspace.isTyping(&m_floatSteps)) {
        m_workspace.endTyping();
        m_floatSteps.clear();
        m_floatStairs.clear();
        m_lifted = m_selection;
    }
    const QRect box = m_selection.bounds();
    if (const int gap = (box.width() - box.height()) / 2;
        kind == CellTransform::TurnRight || kind == CellTransform::TurnLeft)
        offset += QPoint(gap, -gap);
    const QList<CellTransform> steps = m_floatSteps + QList{CellTransform{kind, box, offset}};
    bool isAllowed = true;
    const auto moved = m_workspace.amend(&m_floatSteps, title, [&](const World &world) -> Result<Edit> {
        const Result<Edit> edit = transformCells(world, m_document, m_z, m_lifted, steps);
        isAllowed = allowsOn(world[m_document].map(), edit, moveOf(m_z, m_lifted, steps), Falls::LeftOut,
                             m_floatStairs);
        return isAllowed ? edit : refuse(QString());
    });
    if (!isAllowed)
        return;
    if (!moved)
        return emit m_workspace.refused(moved.error());
    emit stairsAgreed();
    setSelection(steps.last()(m_selection, legend()));
    m_floatSteps = steps;
    m_workspace.onUndoOrRedo(&m_floatSteps, [state = QPointer(this), document = m_document, z = m_z,
                                             before = m_lifted, after = m_selection,
                                             reloads = m_reloads](bool isDone) {
        if (state && state->m_document == document && state->m_z == z)
            state->setSelection(state->m_reloads != reloads ? Cells() : isDone ? after : before);
    });
}

} // namespace wj
