// Times the editor's work in one process, and prints rows of a Markdown table. tests/bench/run starts it.
#include "app/forms/record_form.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "app/window/map_editor.h"
#include "core/changes/review/review.h"
#include "core/dice/sweep.h"
#include "core/layout/layout.h"
#include "core/map/shapes.h"
#include "core/play/server.h"
#include "tests/bench/dungeon.h"
#include "tests/bench/growth.h"
#include "tests/bench/large_zone.h"
#include "tests/bench/map_building.h"
#include "tests/bench/pages.h"
#include "tests/bench/stock_world.h"
#include "tests/bench/table_rows.h"
#include "tests/bench/timing.h"
#include "tests/support/search.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QTcpSocket>
#include <QThreadPool>

#include <cstdio>
#include <deque>

using namespace wj;
using namespace wj::bench;

namespace {

void benchGrid(MainWindow &window, Workspace &workspace)
{
    emit workspace.reveal({workspace.world().documents(Document::Map).first()});
    settle();
    auto *view = window.findChild<GridView *>();
    MapState &state = window.findChild<MapEditor *>()->state();
    window.resize(window.size() + QSize(1920, 1080) - view->viewport()->size());
    settle();
    const auto slowestFrame = [view] {
        double slowest = 0;
        for (const double scale : {0.25, 0.5, 1.0, 2.0, 4.0, 6.0, 7.0, 10.0, 20.0, 64.0, 128.0}) {
            view->setViewpoint({{500, 500}, scale});
            slowest = std::max(slowest, median(15, [&] { view->viewport()->repaint(); }));
        }
        return slowest;
    };
    report("A 1920x1080 frame of the map, at the slowest zoom", slowestFrame(), 4);
    benchMapBuilding(state);
    report("That frame with 20 bosses and reach shaded", slowestFrame(), 8);
    state.setSurvey({});
    workspace.history().setIndex(0);

    view->setViewpoint({{500, 500}, 2});
    const auto mouse = [&](QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          Qt::LeftButton, {});
        QApplication::sendEvent(view->viewport(), &event);
    };
    QList<double> steps;
    mouse(QEvent::MouseButtonPress, {100, 100});
    for (int step = 1; step <= 510; ++step)
        steps.append(millisecondsOf([&] { mouse(QEvent::MouseMove, {100.0 + 3 * step, 100.0 + step}); }));
    mouse(QEvent::MouseButtonRelease, {1630, 610});
    report("A brush step, near the 5th (without its frame)", quantile(steps.first(10)), 2);
    report("A brush step, near the 500th", quantile(steps.last(20)), 2);

    state.paint({}, rectangleShape(state.level().bounds(), true, state.legend().floor()));
    QList<double> fills, undos;
    for (int run = 0; run < 5; ++run) {
        settle();
        fills.append(millisecondsOf([&] { Gesture::start(state, Tool::Fill, {5, 5}, {})->finish(); }));
        settle();
        undos.append(millisecondsOf([&] { workspace.history().undo(); }));
    }
    report("Fill the whole level", quantile(fills), 100);
    report("Undo that", quantile(undos), 100);
    workspace.history().setIndex(0);
}

void benchZone(MainWindow &window, Workspace &workspace)
{
    const DocumentId zone = workspace.world().documents(Document::ZoneFile).first();
    window.resize(1366, 768);
    workspace.revealRecord({zone, 2});
    settle();
    int record = 2;
    report("Change record, and repaint",
           median(41,
                  [&] {
                      workspace.selectRecord({zone, ++record});
                      QApplication::processEvents();
                  }),
           16);
    window.findChild<RecordForm *>()->focusField(u"Description"_s);
    QList<double> keys, checks;
    for (int run = 0; run < 31; ++run) {
        settle();
        bool isCurrent = false;
        const QObject receiver;
        QObject::connect(&workspace, &Workspace::problemsChanged, &receiver, [&] { isCurrent = true; });
        checks.append(millisecondsOf([&] {
            keys.append(millisecondsOf([&] {
                QKeyEvent key(QEvent::KeyPress, Qt::Key_A, {}, u"a"_s);
                QApplication::sendEvent(window.focusWidget(), &key);
                QApplication::processEvents();
            }));
            while (!isCurrent)
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }));
    }
    report("A keystroke in a description, and repaint", quantile(keys), 4);
    report("From that keystroke until problems are current", quantile(checks), 50);
    const World &world = workspace.world();
    report("Lay out 1,000 rooms",
           median(9,
                  [&] {
                      const RoomGraph graph = roomGraphOf(world, zone);
                      linksOf(graph, layOutRooms(graph));
                  }),
           100);
    report("Search 100,000 locations for a word that is not there",
           median(9, [&] { test::search(world, {u"dragon"_s}); }), 100);
    report("Search them for a rare phrase of common words",
           median(5, [&] { test::search(world, {u"lantern gate mossy"_s}); }), 100);
    report("Search them with a regular expression",
           median(3, [&] { test::search(world, {.text = u"drag(on|ons)"_s, .isRegex = true}); }), 1000);
    report("Review the unsaved changes",
           median(5, [&] { review::compare(world, review::savedFiles(world)); }), 100);
    workspace.history().setIndex(0);
}

void benchDice()
{
    const auto time = [](const QString &text) {
        return median(9, [&] { std::ignore = dice::distributionOf(*dice::parse(text)); });
    };
    report("`100d100`", time(u"100d100"_s), 5);
    report("`1000d6`", time(u"1000d6"_s), 5);
    double slowest = 0;
    for (const QString &text :
         u"100d20kh50 100d6dl1 10d10! 100d6 50d10kh25 100d20kh3 20d20kh10"_s.split(u' '))
        slowest = std::max(slowest, time(text));
    report("The slowest of `100d20kh50`, `100d6dl1` and five more", slowest, 16);

    slowest = 0;
    for (
        const QString &text :
        u"max(d8!,d6!)|min(2d6,d12,10)|abs(d6-d6)|if(d20+5>=15,2d6+3,0)|let @r=2d20kh1; "
        u"if(@r=20,2d8+3,if(@r+5>=15,d8+3,0))|"
        u"let @a=d6; let @b=d6; if(@a=@b,2*(@a+@b),@a+@b)|5d10>=8f1|6d10>=8!>=9|3d20dl1dh1|2d{0,0,1,2}|(d4)d6|alike(5d6)"_s
            .split(u'|'))
        slowest = std::max(slowest, time(text));
    report("The slowest of twelve with `let`, `if`, `max`, `alike` and the like", slowest, 5);

    const QString attack = u"let @r=2d20kh1; if(@r=20,2d8+3,if(@r+5>=@armour,d8+3,0))"_s;
    const auto scopes = *dice::scopesOver({{u"armour"_s, {1, 100}}}, {});
    report("An attack with criticals, for 100 values of armour",
           median(9,
                  [&] {
                      std::ignore = dice::checkSweep({attack}, scopes);
                      for (const dice::Scope &scope : scopes)
                          dice::summaryOf(*dice::distributionOf(*dice::parse(attack, scope)), 10);
                  }),
           50);
}

/// The guests share the editor's thread, so their own work counts against it.
void benchTelnet(const World &world)
{
    constexpr int guests = 200;
    struct Guest
    {
        QTcpSocket socket;
        std::deque<qint64> sent;
    };
    play::Session game(world, 1);
    play::Server server(game);
    std::ignore = server.listen(QHostAddress::LocalHost, 0);
    QElapsedTimer clock;
    clock.start();
    QList<double> replies;
    std::deque<Guest> crowd(guests);
    for (int number = 0; Guest & guest : crowd) {
        guest.socket.connectToHost(QHostAddress::LocalHost, server.port());
        guest.socket.write("Guest" + QByteArray::number(number++) + '\n');
        QObject::connect(&guest.socket, &QTcpSocket::readyRead, [&] {
            for (qsizetype rooms = guest.socket.readAll().count("You see exits");
                 rooms > 0 && !guest.sent.empty(); --rooms) {
                replies.append(double(clock.nsecsElapsed() - guest.sent.front()) / 1e6);
                guest.sent.pop_front();
            }
        });
    }
    QEventLoop loop;
    QTimer::singleShot(1000, &loop, &QEventLoop::quit);
    loop.exec();
    qint64 sent = 0;
    const qint64 start = clock.elapsed();
    QTimer pace;
    pace.setTimerType(Qt::PreciseTimer);
    pace.callOnTimeout([&] {
        // One command a millisecond, each timed from when it was due.
        for (; sent < clock.elapsed() - start; ++sent) {
            crowd[sent % guests].sent.push_back((start + sent + 1) * 1'000'000);
            crowd[sent % guests].socket.write(std::array{"east\n", "look\n", "west\n"}[sent / guests % 3]);
        }
    });
    pace.start(1);
    QTimer::singleShot(4000, &loop, &QEventLoop::quit);
    loop.exec();
    report("200 guests at 5 commands a second: 99% of replies",
           replies.size() < sent * 9 / 10 ? qInf() : quantile(replies, 0.99), 20);
}

} // namespace

int main(int argc, char *argv[])
try {
    const QApplication application(argc, argv);
    setUpApplication();
    if (QApplication::arguments().value(1) == u"--growth") {
        benchGrowth(QApplication::arguments().value(2), QApplication::arguments().value(3),
                    QApplication::arguments().value(4));
        return 0;
    }
    if (QApplication::arguments().value(1) == u"--stock-world") {
        benchStockWorld(QApplication::arguments().value(2));
        return 0;
    }
    if (QApplication::arguments().value(1) == u"--pages") {
        benchPages(QApplication::arguments().value(2));
        return 0;
    }
    if (QApplication::arguments().value(1) == u"--dungeon") {
        benchDungeon(QApplication::arguments().value(2));
        return 0;
    }
    if (QApplication::arguments().value(1) == u"--table") {
        benchTable(QApplication::arguments().value(2));
        return 0;
    }
    if (QApplication::arguments().value(1) == u"--large-zone") {
        benchLargeZone(QApplication::arguments().value(2));
        return 0;
    }
    Preferences preferences;
    Workspace workspace;
    MainWindow window(workspace, preferences);
    window.showNormal();
    if (!window.open(QApplication::arguments().value(1)))
        return 1;
    benchGrid(window, workspace);
    benchZone(window, workspace);
    benchDice();
    benchTelnet(workspace.world());
    return 0;
} catch (const std::exception &refusal) {
    qFatal("Work that was to be timed was refused: %s", refusal.what());
}
