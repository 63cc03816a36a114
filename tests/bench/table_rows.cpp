#include "tests/bench/table_rows.h"

#include "app/table/cell_grid.h"
#include "app/window/main_window.h"
#include "tests/bench/timing.h"

#include <QApplication>
#include <QComboBox>

namespace wj::bench {

void benchTable(const QString &folder)
{
    constexpr int edited = 10'000;
    Preferences preferences;
    Workspace workspace;
    MainWindow window(workspace, preferences);
    window.showNormal();
    window.resize(1366, 768);
    window.open(folder);
    workspace.revealRecord(startRoom(workspace.world()));
    settle();
    auto *grid = window.findChild<CellGrid *>();
    auto *model = window.findChild<TableModel *>();
    for (QComboBox *box : window.findChildren<QComboBox *>()) {
        if (box->accessibleName() == u"Where from")
            box->setCurrentIndex(1);
    }
    const auto timed = [](const std::function<void()> &prepare, const std::function<void()> &work) {
        QList<double> times;
        while (times.size() < 5) {
            prepare();
            settle();
            times.append(millisecondsOf([&] {
                work();
                QApplication::processEvents();
            }));
        }
        return quantile(times);
    };

    report("Open the table of 100,000 rooms, and repaint",
           timed([&] { window.registry()["zone.graph"]->trigger(); },
                 [&] { window.registry()["zone.table"]->trigger(); }),
           200);
    if (model->rowCount() < edited)
        qFatal("The table has too few rows");
    const auto unsort = [&] { grid->sortByColumn(-1, Qt::AscendingOrder); };
    double slowest = 0;
    for (int column = 0; column < model->columnCount(); ++column)
        slowest = std::max(slowest, timed(unsort, [&] { grid->sortByColumn(column, Qt::DescendingOrder); }));
    report("Sort it, by the slowest column", slowest, 200);
    unsort();
    slowest = 0;
    for (const QString &query : {u"dragon"_s, u"lantern gate"_s, u"façade"_s})
        slowest = std::max(slowest, timed([&] { model->setFilter({}); }, [&] { model->setFilter(query); }));
    report("Filter it, by the slowest of three queries", slowest, 200);
    model->setFilter({});

    const int name = model->firstField();
    const auto selectNames = [&] {
        workspace.history().setIndex(0);
        grid->selectionModel()->select({model->index(0, name), model->index(edited, name)},
                                       QItemSelectionModel::ClearAndSelect);
    };
    report("Set one field of 10,000 of them, and repaint", timed(selectNames, [&] { grid->fillDown(); }),
           1000);
    if (model->index(edited, name).data() != model->index(0, name).data())
        qFatal("Nothing was filled down");
    workspace.history().setIndex(0);
}

} // namespace wj::bench
