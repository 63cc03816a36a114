#include "tests/bench/dungeon.h"

#include "app/grid/levels/stack_view.h"
#include "app/window/main_window.h"
#include "app/window/map_editor.h"
#include "core/map/shapes.h"
#include "tests/bench/timing.h"

#include <QApplication>
#include <QKeyEvent>

namespace wj::bench {
namespace {

/// To and fro, on two cells of floor that lie side by side.
double timeWalking(MainWindow &window, MapState &state)
{
    const Cells floor = cellsHolding(state.level(), state.legend().floor());
    QList<QPoint> starts;
    floor.forEach([&](QPoint cell, Glyph) {
        if (floor.contains(cell + QPoint(1, 0)))
            starts.append(cell);
    });
    if (starts.isEmpty())
        return 0;
    state.setCursor(starts[starts.size() / 2]);
    window.registry()["map.walk"]->setChecked(true);
    settle();
    auto *grid = window.findChild<GridView *>();
    QList<double> steps;
    for (int step = 0; step < 41; ++step) {
        const QPoint from = state.cursor();
        QKeyEvent key(QEvent::KeyPress, step % 2 == 0 ? Qt::Key_Right : Qt::Key_Left, {});
        steps.append(untilRepainted([&] { QApplication::sendEvent(grid, &key); }));
        if (state.cursor() == from)
            qFatal("The walker did not move");
    }
    window.registry()["map.walk"]->setChecked(false);
    return quantile(steps);
}

double timeStack(MainWindow &window, const MapState &state)
{
    auto *stack = window.findChild<StackView *>();
    window.registry()["level.stack"]->setChecked(true);
    while (mapped(stack->picture().plates, &StackPicture::Plate::z) != state.map().heights())
        settle();
    const double frame = median(21, [&] { stack->viewport()->repaint(); });
    window.registry()["level.stack"]->setChecked(false);
    return frame;
}

} // namespace

void benchDungeon(const QString &folder)
{
    Preferences preferences;
    Workspace workspace;
    MainWindow window(workspace, preferences);
    window.showNormal();
    if (!window.open(folder))
        qFatal("The maps could not be opened");
    window.resize(1920, 1080);
    MapState &state = window.findChild<MapEditor *>()->state();
    state.setNightVision(true);
    double step = 0;
    double frame = 0;
    for (const DocumentId map : workspace.world().documents(Document::Map)) {
        emit workspace.reveal({map});
        state.setZ(std::ranges::max(state.map().heights(), {}, [&](int z) {
            return cellsHolding(state.map().level(z), state.legend().floor()).count();
        }));
        step = std::max(step, timeWalking(window, state));
        frame = std::max(frame, timeStack(window, state));
    }
    report("A step of the walk on the slowest real map, and repaint", step, 4);
    report("A frame of the stack, likewise", frame, 4);
}

} // namespace wj::bench
