#include "tests/bench/large_zone.h"

#include "app/forms/record_form.h"
#include "app/graph/graph_view.h"
#include "app/window/main_window.h"
#include "tests/bench/timing.h"

#include <QApplication>

#include <cstdio>
#include <sys/resource.h>

namespace wj::bench {

void benchLargeZone(const QString &folder)
{
    Preferences preferences;
    Workspace workspace;
    MainWindow window(workspace, preferences);
    window.showNormal();
    window.resize(1366, 768);
    window.open(folder);
    const RecordAddress corner = startRoom(workspace.world());
    const int records = workspace.world()[corner.document].records().size();

    QList<double> digs, undos;
    for (int run = 0; run < 9; ++run) {
        workspace.revealRecord(corner);
        settle();
        digs.append(untilRepainted([&] { window.registry()["dig.w"]->trigger(); }));
        if (workspace.world()[corner.document].records().size() != records + 1)
            qFatal("No room was dug");
        settle();
        undos.append(untilRepainted([&] { workspace.history().undo(); }));
    }
    workspace.revealRecord(corner);
    settle();
    window.findChild<RecordForm *>()->focusField(u"Description"_s);
    const double keystroke = timeSteadyTyping(window.focusWidget());
    settle();
    if (workspace.history().index() != 1)
        qFatal("Nothing was typed");
    report("A keystroke in one zone of 100,000 rooms, and repaint", keystroke, 50);
    report("A dig there", quantile(digs), 200);
    report("The first dig, which also starts the journal", digs.first(), 200);
    report("Undo a dig", quantile(undos), 200);
    auto *graph = window.findChild<GraphView *>();
    for (const auto &[work, scale] : {std::pair("A frame of its graph, panning at 75%", 0.75),
                                      std::pair("A frame at 22%, the least with names", 0.22)}) {
        QPointF centre = graph->picture().bounds().center();
        report(work,
               median(41,
                      [&] {
                          graph->setViewpoint({centre += QPointF(20, 10), scale});
                          graph->viewport()->repaint();
                      }),
               4);
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("| That window’s peak memory | %ld MiB | 600 MiB |\n", usage.ru_maxrss / 1024);

    window.registry()["zone.manuscript"]->trigger();
    settle();
    const double inManuscript = timeSteadyTyping(window.focusWidget());
    if (workspace.history().index() != 2)
        qFatal("Nothing was typed");
    report("A keystroke in that zone’s manuscript, and repaint", inManuscript, 50);
    workspace.history().setIndex(0);
}

} // namespace wj::bench
