#include "tests/bench/stock_world.h"

#include "app/atlas/atlas.h"
#include "app/forms/record_form.h"
#include "app/widgets/transcript.h"
#include "app/window/main_window.h"
#include "core/balance/survey.h"
#include "core/edits/transfer.h"
#include "core/layout/zone_map.h"
#include "core/proof/manuscript.h"
#include "core/proof/proofread.h"
#include "core/world/rooms.h"
#include "tests/bench/merges.h"
#include "tests/bench/timing.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QFileInfo>

namespace wj::bench {
namespace {

void playUntilInRoom(MainWindow &window)
{
    window.registry()["play.real"]->trigger();
    const auto showsRoom = [](const Transcript *one) {
        return one->accessibleName() == u"Real game transcript" && one->toPlainText().contains(u"Exits:");
    };
    const QList<Transcript *> transcripts = window.findChildren<Transcript *>();
    for (const QDeadlineTimer patience(20'000); std::ranges::none_of(transcripts, showsRoom);) {
        if (patience.hasExpired())
            qFatal("The real game showed no room");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

RecordAddress longestScriptOf(const World &world)
{
    QList<RecordAddress> triggers;
    for (const DocumentId file : world.documents(Document::ZoneFile)) {
        for (const int record : recordsOf(world, file, RecordKind::Trigger))
            triggers.append({file, record});
    }
    return std::ranges::max(triggers, {}, [&](RecordAddress one) {
        return world[one.document].records().range(one.record).size();
    });
}

} // namespace

void benchStockWorld(const QString &folder)
{
    Preferences preferences;
    Workspace workspace;
    MainWindow window(workspace, preferences);
    window.showNormal();
    window.resize(1366, 768);
    report("Open tbaMUD’s stock world, until it is drawn", untilRepainted([&] { window.open(folder); }), 500);
    workspace.revealRecord(startRoom(workspace.world()));
    settle();
    window.findChild<RecordForm *>()->focusField(u"description"_s);
    const double keystroke = timeSteadyTyping(window.focusWidget());
    if (workspace.history().index() != 1)
        qFatal("Nothing was typed");
    report("A keystroke in a description there, and repaint", keystroke, 4);
    workspace.history().setIndex(0);
    workspace.revealRecord(longestScriptOf(workspace.world()), u"commands"_s);
    settle();
    report("A keystroke in its longest script, and repaint", timeSteadyTyping(window.focusWidget()), 8);
    if (workspace.history().index() != 1)
        qFatal("Nothing was typed");
    workspace.history().setIndex(0);
    if (const QString server = qEnvironmentVariable("WORLDJAR_TBAMUD"); !server.isEmpty()) {
        preferences.setServerProgram(u"tbamud"_s, QFileInfo(server).absoluteFilePath());
        report("F7 there, until the real game shows the room", median(3, [&] { playUntilInRoom(window); }),
               3000);
        window.registry()["play.realStop"]->trigger();
    }
    report("Map its zones", median(3, [&] { zoneMapOf(workspace.world()); }), 500);
    const RecordAddress start = startRoom(workspace.world());
    QList<RecordAddress> rooms;
    for (int room = start.record + 1; room <= start.record + 20; ++room)
        rooms.append({start.document, room});
    const DocumentId nextZone = workspace.world().find(workspace.world().root() + u"/zon/31.zon"_s);
    report("Work out a move of 20 rooms to another zone there",
           median(3,
                  [&] {
                      if (!transfer::move(workspace.world(), rooms, {nextZone}))
                          qFatal("The move was refused");
                  }),
           500);
    benchStockMerges(workspace.world());
    report("Proofread all of it",
           median(3,
                  [&] {
                      const World &world = workspace.world();
                      const proof::Dictionary dictionary(proof::languagesOf(world));
                      if (!dictionary.isValid()
                          || proof::proofread(world, zoneLeads(world), dictionary).isEmpty())
                          qFatal("Nothing was proofread");
                  }),
           10'000);
    report("Its atlas for reviewers",
           median(3, [&] { std::ignore = atlasOf(workspace.world(), {}).value(); }), 10'000);
    report("A new player against every mobile there, on one core",
           median(3,
                  [&] {
                      const balance::Survey survey = balance::Survey::of(workspace.world(), {}).value();
                      for (qsizetype index = 0; index < survey.mobiles().size(); ++index)
                          std::ignore = survey.fight(index);
                  }),
           2000);
}

} // namespace wj::bench
