#include "app/grid/grid_view.h"

#include "app/clashes/clash_pane.h"
#include "app/clashes/clashes.h"
#include "app/drawing/map_markers.h"
#include "app/grid/row_marks.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/map/passages.h"

#include <QPaintEvent>
#include <QPainter>
#include <QTimer>

namespace wj {

GridView::GridView(MapState &state, const Preferences &preferences, Clashes &clashes)
    : Canvas(preferences, 20), m_state(state), m_preferences(preferences), m_clashes(clashes),
      m_cells(preferences.fixedFont(), palette())
{
    setAccessibleName(tr("Map grid"));
    setAccessibleDescription(
        tr("Arrow keys move the cursor. Enter uses the tool, and Shift with an arrow drags it."));
    restyle();
    const auto repaintAll = [this] {
        viewport()->update();
        update();
    };
    for (const auto signal : {&MapState::cellsChanged, &MapState::toolChanged, &MapState::stampChanged,
                              &MapState::pointChosen, &MapState::surveyChanged})
        connect(&state, signal, this, repaintAll);
    connect(&state, &MapState::cellsChanged, this, &GridView::updateScrollBars);
    connect(&state, &MapState::cellWanted, this, &GridView::showCell);
    connect(this, &Canvas::viewpointChanged, this, repaintAll);
    connect(&preferences, &Preferences::changed, this, &GridView::restyle);
    connect(&state.workspace(), &Workspace::problemsChanged, this, repaintAll);
    connect(&state.workspace(), &Workspace::differencesChanged, this,
            [this](const QSet<RecordId> &, const CellRuns &cells) {
                m_changed = cells;
                viewport()->update();
            });
    connect(&clashes, &Clashes::changed, this, repaintAll);
    connect(&state, &MapState::marksChanged, this, [this, repaintAll] {
        if (!m_seen)
            repaintAll();
        if (const int clash = clashAt(m_state.cursor()); clash >= 0 && hasFocus() && !isMidGesture())
            m_clashes.setCurrent(clash);
    });
    connect(&state, &MapState::levelChanged, this, [this] {
        restyle();
        findPins();
    });
    connect(&state.workspace(), &Workspace::documentsChanged, this, &GridView::findPins); // pins name a path
    connect(&state, &MapState::otherFilesChanged, this, [this] {
        restyle();
        findPins();
    });
}

void GridView::restyle()
{
    m_cells = MapPainter(m_preferences.fixedFont(), palette());
    setViewportMargins(fontMetrics().horizontalAdvance(u"-888"_s) + 6, fontMetrics().height() + 3, 0, 0);
    viewport()->update();
}

void GridView::findPins()
{
    m_pins = pinsOn(m_state.workspace().world(), m_state.document());
    m_pins.removeIf([this](const Pin &pin) { return pin.position.z != m_state.z(); });
    viewport()->update();
}

const Pin *GridView::pinAt(QPoint cell) const
{
    const auto found = std::ranges::find(m_pins, cell, [](const Pin &pin) { return pin.position.cell; });
    return found == m_pins.end() ? nullptr : &*found;
}

QString GridView::describe(QPoint cell) const
{
    const Glyph glyph = m_state.level().at(cell);
    QStringList parts{tr("x %1, y %2, z %3").arg(cell.x()).arg(cell.y()).arg(m_state.z())};
    if (glyph.exists())
        parts.append(u"“%1” %2"_s.arg(printable(glyph.text()), m_state.legend()[glyph].name));
    parts += landingsOf(cell);
    if (const int point = m_state.spawns().pointAt(cell); point >= 0) {
        const SpawnPoint &spawn = m_state.spawns().points[point];
        parts.append(spawn.cell == cell ? labelOf(spawn) : tr("Lair of %1").arg(printable(spawn.name)));
    }
    if (const auto &reach = m_state.survey().reach; reach && reach->at({cell, m_state.z()}) != Access::None)
        parts.append(nameOf(reach->at({cell, m_state.z()})));
    if (m_state.options().lens == Lens::SeeingHere)
        parts.append(tr("Cells that see it: %1").arg(throughLens(cell).count()));
    else if (m_state.options().lens == Lens::SeenFromHere && m_state.sight().isTooDark(m_state.level(), cell))
        parts.append(tr("Too dark to see. N gives night vision."));
    if (const int clash = clashAt(cell); clash >= 0)
        parts.append(tr("Clash with %1").arg(m_clashes.all()[clash].other));
    if (const rows::Effect *effect = m_state.rows().at({cell, m_state.z()}))
        parts += summaryOf(*effect);
    if (const Pin *pin = pinAt(cell))
        parts.append(titleOf(m_state.workspace().world(), pin->room));
    for (const Problem &problem : m_state.workspace().problems(m_state.document())) {
        if (problem.cell == MapPosition{cell, m_state.z()})
            parts.append(problem.message);
    }
    return parts.join(u"  ·  "_s);
}

QStringList GridView::landingsOf(QPoint cell) const
{
    const Glyph glyph = m_state.level().at(cell);
    if (!m_state.legend()[glyph].traits.testAnyFlags({LegendEntry::Up, LegendEntry::Down, LegendEntry::Fall}))
        return {};
    if (const rows::Effect *effect = m_state.rows().at({cell, m_state.z()}); effect && effect->link)
        return {};
    const Passages passages(m_state.map(), m_state.legend());
    QStringList landings;
    for (const Passage way : passages.from(glyph)) {
        QString place = tr("the respawn point");
        if (const auto arrival = passages.follow({cell, m_state.z()}, way)) {
            const auto &[to, z] = arrival->position;
            place = tr("x %1, y %2, %3").arg(to.x()).arg(to.y()).arg(levelTitle(m_state.map(), z));
            if (!arrival->isPartner)
                place = tr("%1, without a partner").arg(place);
        }
        landings.append((way == Passage::Up     ? tr("Up to %1")
                         : way == Passage::Down ? tr("Down to %1")
                                                : tr("Falls to %1"))
                            .arg(place));
    }
    return landings;
}

QList<double> GridView::scales() const
{
    const double ratio = devicePixelRatio();
    QList<double> offered;
    for (const int stride : {16, 12, 8, 6, 4, 3, 2})
        offered.append(1 / ratio / stride);
    for (const int pixels :
         {1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20, 25, 30, 35, 40, 50, 64, 80, 100, 128})
        offered.append(pixels / ratio);
    return offered;
}

QPoint GridView::cellAt(QPointF pixel) const
{
    const QPointF point = toScene(pixel);
    return {qFloor(point.x()), qFloor(point.y())};
}

void GridView::setGesture(const Gesture *gesture, std::optional<QPoint> pointer)
{
    m_gesture = gesture;
    m_pointer = pointer;
    if (!m_seen) {
        viewport()->update();
        update();
    }
}

void GridView::setWalk(const Cells &inSight, const Cells *seen)
{
    // A step changes little, so only the squares round its two ends are drawn again.
    for (const QPoint walker : {std::exchange(m_walker, m_state.cursor()), m_state.cursor()}) {
        constexpr QPoint corner(Sight::range + 1, Sight::range + 1);
        viewport()->update(fromScene(QRectF(QRect(walker - corner, walker + corner))).toAlignedRect());
    }
    m_inSight = inSight;
    if (std::exchange(m_seen, seen) != seen) {
        viewport()->update();
        update();
    }
}

Cells GridView::throughLens(QPoint cell) const
{
    return m_state.options().lens == Lens::SeenFromHere ? m_state.sight().from(m_state.level(), cell)
                                                        : m_state.sight().onto(m_state.level(), cell);
}

bool GridView::event(QEvent *event)
{
    if (event->type() == QEvent::Paint)
        paintRulers();
    else if (event->type() == QEvent::PaletteChange)
        restyle();
    else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return Canvas::event(event);
}

void GridView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    if (m_seen) {
        paintCells(
            painter,
            {.level = m_state.level(), .legend = m_state.legend(), .inSight = &m_inSight, .seen = m_seen},
            event->rect());
        return paintCursor(painter);
    }
    const MapState::Options &options = m_state.options();
    const bool hasLens = options.lens != Lens::None;
    const Cells lit = hasLens ? throughLens(m_pointer.value_or(m_state.cursor())) : Cells();
    const Cells &selection = m_gesture ? m_gesture->selection() : m_state.selection();
    const MapScene scene{
        m_state.level(),
        m_state.legend(),
        m_state.zAbove(options.ghost).transform([this](int z) { return m_state.map().level(z); }),
        m_gesture ? &m_gesture->preview() : nullptr,
        &selection,
        options.highlightsGlyph ? m_state.glyph() : Glyph(),
        options.overlay,
        options.hasGridLines,
        m_state.survey().reach ? m_state.survey().reach->shadingOf(m_state.z()) : nullptr,
        hasLens ? &lit : nullptr};

    paintCells(painter, scene, event->rect());
    paintChanges(painter);
    paintClashes(painter);
    paintOutline(painter, lit);
    paintOutline(painter, selection);
    paintRoute(painter);
    if (options.showsSpawns || m_state.tool() == Tool::MoveSpawn)
        drawSpawns(painter, {fromScene(QPointF()), scale()},
                   m_gesture ? m_gesture->spawns() : m_state.spawns(), m_state.chosenPoint());
    if (options.showsSpawns)
        drawRows(painter, {fromScene(QPointF()), scale()}, visibleScene().adjusted(-1, -1, 0, 0),
                 m_state.rows(), {m_state.cursor(), m_state.z()},
                 [this](QPoint cell) { return m_gesture ? m_gesture->carried(cell) : cell; });
    paintMarks(painter);
    if (hasLens && m_pointer)
        painter.drawRect(fromScene(QRectF(*m_pointer, QSize(1, 1))));
    paintCursor(painter);
}

void GridView::paintChanges(QPainter &painter) const
{
    const QRectF visible = visibleScene();
    QList<QRectF> areas;
    for (const QRect &run : m_changed.value({m_state.document(), m_state.z()})) {
        if (visible.intersects(run))
            areas.append(fromScene(QRectF(run)));
    }
    // No glyph has this colour, and the outline still shows when a cell is less than a pixel.
    QColor colour(0xE0, 0x30, 0xC0);
    painter.setPen(QPen(colour, 2));
    colour.setAlpha(56);
    painter.setBrush(colour);
    painter.drawRects(areas);
}

int GridView::clashAt(QPoint cell) const
{
    const QList<Clashes::Item> &all = m_clashes.all();
    const auto found = std::ranges::find_if(all, [&](const Clashes::Item &item) {
        return item.place.document == m_state.document() && item.place.z == m_state.z()
               && item.clash.cells.contains(cell);
    });
    return found == all.end() ? -1 : int(found - all.begin());
}

void GridView::paintClashes(QPainter &painter) const
{
    const QRect visible = visibleScene().toAlignedRect().adjusted(-1, -1, 1, 1);
    for (const Clashes::Item &item : m_clashes.all()) {
        if (item.place.document == m_state.document() && item.place.z == m_state.z())
            drawClashMark(painter, {fromScene(QPointF()), scale()}, item.clash.cells, visible);
    }
}

/// A band at a time, which stays in the processor's cache until it is copied to the window.
void GridView::paintCells(QPainter &painter, const MapScene &scene, const QRect &area)
{
    constexpr int bandHeight = 60;
    const double ratio = devicePixelRatio();
    // Bands overlap by a pixel, so that rounding at a fractional scale leaves no gap.
    if (const QSize size(qCeil(viewport()->width() * ratio), bandHeight + 1); m_band.size() != size)
        m_band = QImage(size, QImage::Format_RGB32);
    m_band.setDevicePixelRatio(ratio);
    const QPoint origin = (-fromScene(QPointF()) * ratio).toPoint();
    const int end = qCeil((area.bottom() + 1) * ratio);
    for (int top = qFloor(area.top() * ratio) / bandHeight * bandHeight; top < end; top += bandHeight) {
        m_cells.render(m_band, scene, origin + QPoint(0, top), scale() * ratio);
        painter.drawImage(QPointF(0, top / ratio), m_band);
    }
}

void GridView::paintRoute(QPainter &painter) const
{
    const MapState::Survey &survey = m_state.survey();
    const CellPlane plane{fromScene(QPointF()), scale()};
    const QRectF visible = visibleScene().adjusted(-2, -2, 1, 1);
    const QList<MapPosition> &cells = survey.route.cells;
    QList<QLineF> steps;
    for (qsizetype index = 1; index < cells.size(); ++index) {
        if (cells[index].z == m_state.z() && cells[index - 1].z == m_state.z()
            && visible.contains(cells[index].cell))
            steps.append(
                {plane.areaOf(cells[index - 1].cell).center(), plane.areaOf(cells[index].cell).center()});
    }
    const double width = std::clamp(scale() / 6, 1.0, 4.0);
    painter.setRenderHint(QPainter::Antialiasing, scale() >= 7);
    painter.setPen(QPen(palette().link(), width, Qt::SolidLine, scale() >= 7 ? Qt::RoundCap : Qt::FlatCap));
    painter.drawLines(steps);
    if (survey.start && survey.start->z == m_state.z()) {
        painter.setPen(QPen(palette().base(), 2));
        painter.setBrush(palette().link());
        painter.drawEllipse(plane.areaOf(survey.start->cell).center(), width + 3, width + 3);
    }
}

void GridView::paintOutline(QPainter &painter, const Cells &cells) const
{
    if (cells.isEmpty())
        return;
    QList<QLineF> edges;
    const QRect area = (visibleScene().toAlignedRect() & cells.bounds()).adjusted(-1, -1, 1, 1);
    std::vector<Glyph> above(area.width());
    std::vector<Glyph> row(area.width());
    cells.overlay(area.topLeft(), above);
    for (int y = area.top() + 1; scale() >= 7 && y <= area.bottom(); ++y) {
        std::ranges::fill(row, Glyph());
        cells.overlay({area.left(), y}, row);
        for (int column = 1; column < area.width(); ++column) {
            const QPointF corner = fromScene(QPointF(area.left() + column, y));
            if (row[column].exists() != above[column].exists())
                edges.append({corner, corner + QPointF(scale(), 0)});
            if (row[column].exists() != row[column - 1].exists())
                edges.append({corner, corner + QPointF(0, scale())});
        }
        std::swap(row, above);
    }
    // In two tones, so that it shows on any ground.
    for (const QPen &pen : {QPen(palette().base(), 3), QPen(palette().text(), 1)}) {
        painter.setPen(pen);
        painter.drawLines(edges);
    }
}

void GridView::paintMarks(QPainter &painter) const
{
    const auto areaOf = [this](QPoint cell) {
        return fromScene(QRectF(m_gesture ? m_gesture->carried(cell) : cell, QSize(1, 1)));
    };
    const QRectF visible = visibleScene().adjusted(-1, -1, 0, 0);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Problem &problem : m_state.workspace().problems(m_state.document())) {
        if (!problem.cell || problem.cell->z != m_state.z() || problem.severity == Severity::Info
            || !visible.contains(problem.cell->cell))
            continue;
        painter.setBrush(Qt::NoBrush);
        for (const QPen &pen : {QPen(palette().base(), 4), QPen(colourOf(problem.severity, palette()), 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(areaOf(problem.cell->cell).adjusted(-3, -3, 3, 3));
        }
    }
    for (const Pin &pin : m_pins)
        drawPin(painter, areaOf(pin.position.cell));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette().text(), 1, Qt::DashLine));
    if (m_gesture && !m_gesture->box().isEmpty())
        painter.drawRect(fromScene(QRectF(m_gesture->box())));
}

void GridView::paintCursor(QPainter &painter) const
{
    const QRectF area = fromScene(QRectF(m_state.cursor(), QSize(1, 1)));
    if (m_seen) {
        QFont font = m_preferences.fixedFont();
        font.setPixelSize(std::max(1, qRound(scale() * 0.8)));
        font.setBold(true);
        painter.setFont(font);
        painter.fillRect(area, palette().highlight());
        painter.setPen(palette().color(QPalette::HighlightedText));
        painter.drawText(area, Qt::AlignCenter, u"@"_s);
    }
    if (m_state.level().exists()) {
        const QColor colour = palette().color(hasFocus() ? QPalette::Highlight : QPalette::PlaceholderText);
        for (const QPen &pen : {QPen(palette().base(), 4), QPen(colour, 2)}) {
            painter.setPen(pen);
            painter.drawRect(area);
        }
    } else if (m_state.isOpen()) {
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         tr("This map has no levels yet. Choose Level > Add Level."));
    }
}

void GridView::paintRulers()
{
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.82);
    painter.setFont(small);
    const QRect view = viewport()->geometry();
    const QRectF visible = visibleScene();
    const QPoint marked = m_pointer.value_or(m_state.cursor());
    for (const bool isAcross : {true, false}) {
        const QRect band = isAcross ? QRect(view.left(), 0, view.width(), view.top())
                                    : QRect(0, view.top(), view.left(), view.height());
        const auto slot = [&](int cell, double length) {
            const QPointF at = fromScene(QPointF(cell + 0.5, cell + 0.5)) + view.topLeft();
            return isAcross ? QRectF(at.x() - length / 2, 0, length, band.height())
                            : QRectF(0, at.y() - length / 2, band.width(), length);
        };
        painter.setClipRect(band);
        if (!m_seen)
            painter.fillRect(
                slot(isAcross ? marked.x() : marked.y(), std::max(scale(), 2.0)),
                mixed(palette().color(QPalette::Window), palette().color(QPalette::Highlight), 0.4));
        const int first = qFloor(isAcross ? visible.left() : visible.top());
        const int last = qCeil(isAcross ? visible.right() : visible.bottom());
        const int widest = std::max(painter.fontMetrics().horizontalAdvance(QString::number(first)),
                                    painter.fontMetrics().horizontalAdvance(QString::number(last)));
        int step = 1;
        for (int turn = 0; step * scale() < (isAcross ? widest + 8 : painter.fontMetrics().height() + 3);
             ++turn)
            step = turn % 3 == 1 ? step * 5 / 2 : step * 2;
        painter.setPen(palette().color(QPalette::PlaceholderText));
        for (int cell = first / step * step; cell <= last; cell += step)
            painter.drawText(slot(cell, 100), Qt::AlignCenter, QString::number(cell));
    }
}

} // namespace wj
