#include "app/grid/gesture.h"

#include "core/map/paint.h"
#include "core/map/shapes.h"

namespace wj {
namespace {

/// The brush, the eraser, and the scatter and cave brushes.
class Stroke : public Gesture
{
public:
    Stroke(MapState &state, Tool tool, QPoint from)
        : Gesture(state), m_tool(tool), m_isStamp(tool == Tool::Brush && state.stamp().count() > 1),
          m_tip(m_isStamp ? state.stamp().translated(-state.stamp().bounds().center())
                          : state.brushTip(tool == Tool::Eraser ? voidGlyph : state.glyph())),
          m_first(from), m_last(from)
    {
        dab(from);
    }
    void moveTo(QPoint cell, Qt::KeyboardModifiers /*modifiers*/) override
    {
        for (const QPoint step : cellsBetween(std::exchange(m_last, cell), cell).sliced(1))
            dab(step);
        if (m_tool == Tool::Cave && !state().selection().isEmpty())
            painted() = confined(preview());
    }
    void finish() override
    {
        if (m_tool == Tool::Brush && !preview().isEmpty())
            return state().paintStamp(Tr::tr("Paint"), preview(),
                                      m_first - state().stamp().bounds().center());
        paint(m_tool == Tool::Eraser ? Tr::tr("Erase")
              : m_tool == Tool::Cave ? Tr::tr("Dig Cave")
                                     : Tr::tr("Paint"));
    }

private:
    void dab(QPoint cell)
    {
        const Level level = state().level();
        const Legend &legend = state().legend();
        if (m_tool == Tool::Cave)
            return digCave(painted(), level, legend, cell, m_tip, state().masonry());
        const Cells cells = confined(m_tip.translated(cell));
        // Each step of history sprinkles anew, and the hover shows just what a click would give.
        if (m_tool == Tool::Scatter)
            painted().lay(scattered(level, legend, cells, state().options().mix,
                                    state().workspace().history().index()));
        else
            painted().lay(m_isStamp ? cells : withDoorsFitted(level, legend, cells));
    }

    Tool m_tool;
    bool m_isStamp;
    Cells m_tip;
    QPoint m_first;
    QPoint m_last;
};

/// Drags a boss or an artifact, or a lair with its boss.
class MovingSpawn : public Gesture
{
public:
    MovingSpawn(MapState &state, QPoint anchor)
        : Gesture(state), m_anchor(anchor), m_point(state.chosenPoint())
    {
        // Of two on one cell, the chosen one is meant.
        if (state.spawns().points.value(m_point).cell != anchor)
            m_point = state.spawns().pointAt(anchor);
        if (m_point >= 0)
            state.choosePoint(m_point);
    }
    void moveTo(QPoint cell, Qt::KeyboardModifiers /*modifiers*/) override
    {
        LevelSpawns moved = state().spawns();
        if (m_point < 0 || m_point >= moved.points.size())
            return;
        SpawnPoint &point = moved.points[m_point];
        if (point.cell != m_anchor) {
            for (QPoint &lairCell : point.lair)
                lairCell += cell - m_anchor;
        }
        if (point.cell)
            *point.cell += cell - m_anchor;
        showSpawns(moved);
    }
    void finish() override
    {
        if (m_point >= 0 && m_point < spawns().points.size())
            state().setSpawnPoint(Tr::tr("Move Spawn"), m_point, spawns().points[m_point]);
    }

private:
    QPoint m_anchor;
    int m_point;
};

class Shape : public Gesture
{
public:
    Shape(MapState &state, Tool tool, QPoint anchor) : Gesture(state), m_tool(tool), m_anchor(anchor) {}

    void moveTo(QPoint cell, Qt::KeyboardModifiers modifiers) override
    {
        setBox(m_anchor, modifiers.testFlag(Qt::ShiftModifier) ? evened(cell) : cell);
        const Glyph glyph = state().glyph();
        const bool isFilled = state().options().fillsShapes;
        Cells shape;
        if (m_tool == Tool::Room) {
            painted() = confined(joinedRoom(state().level(), state().legend(), box(), state().masonry()));
            return;
        }
        if (m_tool == Tool::Line) {
            for (const QPoint step : cellsBetween(m_anchor, box().topLeft() + box().bottomRight() - m_anchor))
                shape.set(step, glyph);
        } else {
            shape = m_tool == Tool::Ellipse ? ellipseShape(box(), isFilled, glyph)
                                            : rectangleShape(box(), isFilled, glyph);
        }
        painted() = confined(shape.tiledWith(state().stamp(), box().topLeft()));
    }

    void finish() override
    {
        paint(m_tool == Tool::Room      ? Tr::tr("Draw Room")
              : m_tool == Tool::Line    ? Tr::tr("Draw Line")
              : m_tool == Tool::Ellipse ? Tr::tr("Draw Ellipse")
                                        : Tr::tr("Draw Rectangle"));
    }

private:
    /// Equal sides or, for a line, the nearest of the eight directions.
    QPoint evened(QPoint cell) const
    {
        const QPoint gap = cell - m_anchor;
        const int longest = std::max(std::abs(gap.x()), std::abs(gap.y()));
        const auto side = [&](int length) {
            return m_tool == Tool::Line && 2 * std::abs(length) < longest ? 0
                   : length < 0                                           ? -longest
                                                                          : longest;
        };
        return m_anchor + QPoint(side(gap.x()), side(gap.y()));
    }

    Tool m_tool;
    QPoint m_anchor;
};

class Flood : public Gesture
{
public:
    explicit Flood(MapState &state) : Gesture(state) {}
    void moveTo(QPoint cell, Qt::KeyboardModifiers /*modifiers*/) override
    {
        if (m_region.contains(cell))
            return;
        m_region = connectedCells(state().level(), cell);
        painted() = confined(m_region.tiledWith(state().stamp(), {}));
    }
    void finish() override
    {
        if (m_region.isEmpty())
            emit state().workspace().refused(
                Tr::tr("There are no cells here to fill. Draw a filled rectangle to make some."));
        else
            paint(Tr::tr("Fill"));
    }

private:
    Cells m_region;
};

class Picking : public Gesture
{
public:
    Picking(MapState &state, QPoint anchor) : Gesture(state), m_anchor(anchor) {}
    void moveTo(QPoint cell, Qt::KeyboardModifiers /*modifiers*/) override { setBox(m_anchor, cell); }
    void finish() override { state().setStamp(cellsIn(state().level(), box())); }

private:
    QPoint m_anchor;
};

class Selecting : public Gesture
{
public:
    Selecting(MapState &state, Tool tool, QPoint anchor, Qt::KeyboardModifiers modifiers)
        : Gesture(state), m_tool(tool), m_anchor(anchor), m_modifiers(modifiers)
    {
    }

    void moveTo(QPoint cell, Qt::KeyboardModifiers /*modifiers*/) override
    {
        const Level level = state().level();
        if (m_tool == Tool::SelectBox) {
            setBox(m_anchor, cell);
            m_chosen = cellsIn(level, box());
        } else if (m_tool == Tool::Lasso) {
            m_loop.append(cell);
            m_chosen = cellsInLoop(level, m_loop);
        } else if (!m_chosen.contains(cell)) {
            m_chosen = m_tool == Tool::SelectConnected ? connectedCells(level, cell)
                                                       : cellsHolding(level, level.at(cell));
        } else {
            return;
        }
        Cells combined =
            m_modifiers & (Qt::ShiftModifier | Qt::ControlModifier) ? state().selection() : Cells();
        if (m_modifiers.testFlag(Qt::ControlModifier))
            combined = combined.mapped(
                [this](QPoint at, Glyph glyph) { return m_chosen.contains(at) ? Glyph() : glyph; });
        else
            combined.lay(m_chosen);
        showSelected(std::move(combined));
    }
    void finish() override { state().setSelection(selection()); }

private:
    Tool m_tool;
    QPoint m_anchor;
    Qt::KeyboardModifiers m_modifiers;
    QList<QPoint> m_loop;
    Cells m_chosen;
};

class Moving : public Gesture
{
public:
    Moving(MapState &state, QPoint anchor)
        : Gesture(state), m_anchor(anchor), m_lifted(state.selection().takenFrom(state.level()))
    {
    }

    void moveTo(QPoint cell, Qt::KeyboardModifiers /*modifiers*/) override
    {
        m_offset = cell - m_anchor;
        painted() = m_lifted.mapped([](QPoint, Glyph) { return voidGlyph; });
        painted().lay(m_lifted, m_offset);
        showSelected(m_lifted.translated(m_offset));
        LevelSpawns moved = state().spawns();
        for (SpawnPoint &point : moved.points) {
            point.cell = point.cell.transform([this](QPoint at) { return carried(at); });
            point.lair = mapped(point.lair, [this](QPoint at) { return carried(at); });
        }
        showSpawns(moved);
    }
    QPoint carried(QPoint cell) const override { return m_lifted.contains(cell) ? cell + m_offset : cell; }
    void finish() override
    {
        state().transformSelection(Tr::tr("Move Cells"), CellTransform::Move, m_offset);
    }

private:
    QPoint m_anchor;
    QPoint m_offset;
    Cells m_lifted;
};

} // namespace

std::unique_ptr<Gesture> Gesture::start(MapState &state, Tool tool, QPoint cell,
                                        Qt::KeyboardModifiers modifiers)
{
    std::unique_ptr<Gesture> gesture;
    if (tool == Tool::MoveSpawn)
        gesture = std::make_unique<MovingSpawn>(state, cell);
    else if (tool <= Tool::Cave || tool == Tool::Eraser)
        gesture = std::make_unique<Stroke>(state, tool,
                                           modifiers.testFlag(Qt::ShiftModifier) ? state.cursor() : cell);
    else if (tool == Tool::Fill)
        gesture = std::make_unique<Flood>(state);
    else if (tool == Tool::Pick || tool == Tool::Type)
        gesture = std::make_unique<Picking>(state, cell);
    else if (tool < Tool::Fill)
        gesture = std::make_unique<Shape>(state, tool, cell);
    else if (modifiers == Qt::NoModifier && state.selection().contains(cell))
        gesture = std::make_unique<Moving>(state, cell);
    else
        gesture = std::make_unique<Selecting>(state, tool, cell, modifiers);
    gesture->moveTo(cell, {});
    return gesture;
}

void Gesture::setBox(QPoint from, QPoint to)
{
    constexpr int longestSide = 4000;
    const QPoint gap = to - from;
    m_box = QRect::span(from, from
                                  + QPoint(std::clamp(gap.x(), -longestSide, longestSide),
                                           std::clamp(gap.y(), -longestSide, longestSide)));
}

Cells Gesture::confined(Cells cells) const
{
    const Cells &selection = m_state.selection();
    if (selection.isEmpty())
        return cells;
    return cells.mapped([&](QPoint cell, Glyph glyph) { return selection.contains(cell) ? glyph : Glyph(); });
}

void Gesture::paint(const QString &title)
{
    if (m_preview.isEmpty() && !m_state.selection().isEmpty())
        emit m_state.workspace().refused(
            Tr::tr("Paint stays inside the selection. Press Esc to select nothing."));
    else
        m_state.paint(title, m_preview);
}

void Typing::type(const QString &text)
{
    for (const QChar unit : text) {
        const QPoint cell = state().cursor();
        painted().set(cell, m_isHalfTyped ? Glyph{preview().at(cell).first, unit.unicode()}
                                          : Glyph{unit.unicode(), u' '});
        m_isHalfTyped = !m_isHalfTyped;
        state().setCursor(cell + QPoint(m_isHalfTyped ? 0 : 1, 0));
    }
    std::ignore = send(); // half a glyph may be refused where the whole is not
}

void Typing::backspace()
{
    const QPoint cell = state().cursor() - QPoint(std::exchange(m_isHalfTyped, false) ? 0 : 1, 0);
    painted() = preview().mapped([cell](QPoint at, Glyph glyph) { return at == cell ? Glyph() : glyph; });
    state().setCursor(cell);
    std::ignore = send();
}

void Typing::newLine()
{
    m_isHalfTyped = false;
    state().setCursor({m_margin, state().cursor().y() + 1});
}

void Typing::moveTo(QPoint cell, Qt::KeyboardModifiers /*modifiers*/)
{
    m_isHalfTyped = false;
    m_margin = cell.x();
}

void Typing::finish()
{
    if (const Result<void> sent = send(); !sent) {
        cancel();
        emit state().workspace().refused(sent.error());
    }
    state().workspace().endTyping();
}

void Typing::cancel()
{
    painted() = {};
    std::ignore = send();
}

Result<void> Typing::send()
{
    return state().workspace().amend(this, Tr::tr("Type Cells"), [this](const World &world) {
        return editOf(state().document(),
                      paintCells(world[state().document()].map(), state().z(), preview(), world.legend()));
    });
}

} // namespace wj
