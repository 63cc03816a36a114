#include "tests/bench/growth.h"

#include "app/forms/record_form.h"
#include "app/window/main_window.h"
#include "app/workspace/deletion.h"
#include "core/games/games.h"
#include "core/store/files.h"
#include "tests/bench/merges.h"
#include "tests/bench/timing.h"
#include "tests/support/search.h"

#include <QApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>

#include <cstdio>
#include <ctime>

namespace wj::bench {
namespace {

struct OpenWindow
{
    explicit OpenWindow(const QString &path)
    {
        window.showNormal();
        window.open(path);
        settle();
    }
    Preferences preferences;
    Workspace workspace;
    MainWindow window{workspace, preferences};
};

/// Of every thread, until the checks and layout that the work set off have ended too.
double processorMilliseconds(const std::function<void()> &work)
{
    const std::clock_t start = std::clock();
    work();
    settle();
    return double(std::clock() - start) * 1000 / CLOCKS_PER_SEC;
}

double bytesWrittenSoFar()
{
    QFile counts(u"/proc/self/io"_s);
    return counts.open(QIODevice::ReadOnly) ? counts.readAll().simplified().split(' ').value(3).toDouble()
                                            : 0;
}

void putQuickly(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

/// Rooms in rows of 100.
QByteArray gridOfRooms(int rooms, const QString &arrow = u"→"_s)
{
    QString text = u"Ref: Z\nZone: Grid\nDisabled: FALSE\n%%\n"_s;
    for (int room = 0; room < rooms; ++room) {
        text += u"Ref: L%1\nName: Room\n%2Exits:"_s.arg(room).arg(room == 0 ? u"Start:\n" : u"");
        for (const auto &[way, step, isOpen] : {std::tuple('N', -100, room >= 100),
                                                {'E', 1, room % 100 < 99},
                                                {'S', 100, room + 100 < rooms},
                                                {'W', -1, room % 100 > 0}}) {
            if (isOpen && room + step < rooms)
                text += u" %1%2L%3"_s.arg(way).arg(way == 'E' ? arrow : u"→"_s).arg(room + step);
        }
        text += u"\n\nA room like all the others.\n%%\n"_s;
    }
    return text.toUtf8();
}

double replaceAndSaveAll(const QString &folder, double &writtenPerSaved)
{
    OpenWindow app(folder);
    const World &world = app.workspace.world();
    const QList<Hit> hits =
        test::search(world, {u"lantern gate mossy"_s}) + test::search(world, {u"Zone "_s, true});
    const double before = bytesWrittenSoFar();
    double saved = 0;
    const double time = processorMilliseconds([&] {
        app.workspace.perform({}, replaceHits(world, hits, u"Renamed text"_s));
        for (const DocumentId id : world.modifiedDocuments())
            saved += double(world[id].bytes().size());
        app.window.registry()["file.saveAll"]->trigger();
    });
    writtenPerSaved = (bytesWrittenSoFar() - before) / saved;
    return world.modifiedDocuments().isEmpty() ? time : qInf();
}

double reloadSmallFiles(int count)
{
    const QTemporaryDir folder;
    const auto writeAll = [&](const QByteArray &name) {
        for (int file = 0; file < count; ++file)
            putQuickly(folder.filePath(u"z%1.wrj"_s.arg(file)),
                       "Ref: Z" + QByteArray::number(file) + "\nZone: z\nDisabled: FALSE\n%%\nRef: L1\nName: "
                           + name + "\nStart:\nExits:\n\nText.\n");
    };
    writeAll("Hall");
    const OpenWindow app(folder.path());
    writeAll("Crypt");
    return processorMilliseconds([&] {
        while (!app.workspace.world()[count - 1].bytes().contains("Crypt"))
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
}

double deleteMostRooms(int rooms)
{
    const QTemporaryDir folder;
    putQuickly(folder.filePath(u"z.wrj"_s), gridOfRooms(rooms));
    OpenWindow app(folder.path());
    QList<RecordAddress> doomed;
    for (int room = 1; room <= rooms; ++room) {
        if (room % 5 >= 2)
            doomed.append({0, room});
    }
    QTimer::singleShot(
        0, [] { qobject_cast<QMessageBox *>(QApplication::activeModalWidget())->defaultButton()->click(); });
    const double time = processorMilliseconds([&] { deleteAfterAsking(app.workspace, &app.window, doomed); });
    return app.workspace.history().count() == 1 ? time : qInf();
}

double fixArrows(int fixes)
{
    const QTemporaryDir folder;
    putQuickly(folder.filePath(u"z.wrj"_s), gridOfRooms(fixes * 100 / 99, u"->"_s));
    bool isFixed = false;
    const double time = processorMilliseconds([&] {
        World world = openWorld(folder.path()).value().world;
        world.apply(fixSafely(world, {0}).value());
        isFixed = !saveFiles(world, ownTargets(world, {0})).error && !world[0].bytes().contains("->");
    });
    return isFixed ? time : qInf();
}

double openLongDescription(int bytes)
{
    const QTemporaryDir folder;
    const QByteArray line = "Some words of prose that fill most of a line, as the house style has it.\n";
    putQuickly(folder.filePath(u"z.wrj"_s), gridOfRooms(1).chopped(3) + line.repeated(bytes / line.size()));
    OpenWindow app({});
    return processorMilliseconds([&] { app.window.open(folder.filePath(u"z.wrj"_s)); });
}

void reportGrowth(const char *work, double small, double large, const char *target)
{
    std::printf("| %s | %.0f ms | %.0f ms | %.1f | %s |\n", work, small, large, large / small, target);
    std::fflush(stdout);
}

} // namespace

void benchGrowth(const QString &tenZones, const QString &hundredZones, const QString &only)
{
    const auto measureGrowth = [&](const char *work, auto job, int size, const char *target) {
        if (!QLatin1StringView(work).contains(only))
            return;
        const auto medianAt = [&](int n) { return quantile({job(n), job(n), job(n)}); };
        const double small = medianAt(size / 10);
        reportGrowth(work, small, medianAt(size), target);
    };
    if (const QString work = u"Replace in 100 zones and Save All, writing %1 times their size"_s;
        work.contains(only)) {
        double writtenPerSaved = 0;
        const double small = replaceAndSaveAll(tenZones, writtenPerSaved);
        const double large = replaceAndSaveAll(hundredZones, writtenPerSaved);
        reportGrowth(qPrintable(work.arg(writtenPerSaved, 0, 'f', 1)), small, large, "1 s; 4 times");
    }
    measureGrowth("5,000 small files change on disk", reloadSmallFiles, 5000, "2 s");
    measureGrowth("Delete 6,000 of 10,000 rooms", deleteMostRooms, 10'000, "1 s");
    measureGrowth("Make and save 50,000 fixes, as `check --fix` does", fixArrows, 50'000, "3 s");
    measureGrowth("Merge a 1000x1000 level with an inserted column", mergeReshapedLevel, 1'000'000,
                  "500 ms; 12 times");
    measureGrowth("Merge a zone of 10,000 equal resets", mergeEqualResets, 10'000, "12 times");
    measureGrowth("Merge a renumbering of 20,000 rooms", mergeRenumberedRooms, 20'000, "12 times");
    measureGrowth("Open a description of 5 MB", openLongDescription, 5'000'000, "");
}

} // namespace wj::bench
