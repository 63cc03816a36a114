#include "tests/bench/pages.h"

#include "app/forms/record_form.h"
#include "app/window/main_window.h"
#include "tests/bench/timing.h"

namespace wj::bench {
namespace {

QList<RecordAddress> pagesIn(const World &world, DocumentId zone, RecordKinds kinds)
{
    QList<RecordAddress> found;
    for (const DocumentId file : zoneAround(world, zone).files) {
        for (const int record : recordsOf(world, file, kinds))
            found.append({file, record});
    }
    return found;
}

} // namespace

void benchPages(const QString &folder)
{
    Preferences preferences;
    Workspace workspace;
    MainWindow window(workspace, preferences);
    window.showNormal();
    window.resize(1366, 768);
    window.open(folder);
    const World &world = workspace.world();
    const RecordKinds things = RecordKind::Mobile | RecordKind::Item;
    const DocumentId zone = std::ranges::max(
        zoneLeads(world), {}, [&](DocumentId lead) { return pagesIn(world, lead, things).size(); });
    const QList<RecordAddress> mobiles = pagesIn(world, zone, RecordKind::Mobile);
    const QList<RecordAddress> items = pagesIn(world, zone, RecordKind::Item);
    const auto row = [&](const char *work, double milliseconds, int target) {
        report((world.game().traits().id.toUtf8() + ": " + work).constData(), milliseconds, target);
    };
    const auto timeTurns = [&](const QList<RecordAddress> &one, const QList<RecordAddress> &other) {
        QList<double> times;
        for (qsizetype turn = 0; turn < 41; ++turn) {
            const QList<RecordAddress> &pages = turn % 2 == 0 ? one : other;
            settle();
            times.append(untilRepainted([&] { workspace.selectRecord(pages[turn % pages.size()]); }));
        }
        return quantile(times);
    };
    workspace.revealRecord(mobiles.first());
    row("from one mobile’s page to the next, and repaint", timeTurns(mobiles, mobiles), 16);
    row("between a mobile’s page and an item’s", timeTurns(mobiles, items), 16);
    row("between a room’s graph and a mobile’s page",
        timeTurns(mobiles, pagesIn(world, zone, RecordKind::Location)), 16);

    for (const auto &[field, work] :
         {std::pair(world.game().traits().proseField, "a keystroke in a mobile’s description, and repaint"),
          {QString(), "a keystroke in its name"}}) {
        workspace.revealRecord(mobiles.first());
        window.findChild<RecordForm *>()->focusField(field);
        settle();
        row(work, timeSteadyTyping(window.focusWidget()), 4);
        if (workspace.history().index() != 1)
            qFatal("Nothing was typed");
        workspace.history().setIndex(0);
    }
}

} // namespace wj::bench
