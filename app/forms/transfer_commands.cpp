#include "app/forms/transfer_commands.h"

#include "app/forms/transfer_notice.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/widgets/progress.h"
#include "app/workspace/deletion.h"
#include "app/workspace/out_of_sight.h"
#include "core/edits/marks.h"
#include "core/table/rows.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTimer>
#include <QUuid>

namespace wj {

using transfer::Plan;

namespace {

/// Beside the text, as a file's bytes need not be UTF-8.
constexpr QLatin1StringView recordsFormat("application/x-worldjar-records");
constexpr QLatin1StringView originFormat("application/x-worldjar-origin");
constexpr QLatin1StringView legendFormat("application/x-worldjar-legend");
constexpr QLatin1StringView spoilersFormat("application/x-worldjar-spoilers");
constexpr QLatin1StringView cutFormat("application/x-worldjar-cut");
constexpr QLatin1StringView takenFormat("application/x-worldjar-taken");

/// Records on the system's clipboard. Other programs see only their text.
struct RecordClipboard
{
    transfer::Clip clip;
    QStringList spoilers; ///< the keys of those that are
    QByteArray cut;       ///< names the cut that put them there, if one did
    bool isTaken = false; ///< that cut has been pasted

    static RecordClipboard read();
    void write() const;
};

RecordClipboard RecordClipboard::read()
{
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return {};
    if (!data->hasFormat(recordsFormat))
        return {{data->text().toUtf8()}};
    return {
        {data->data(recordsFormat), QString::fromUtf8(data->data(originFormat)), data->data(legendFormat)},
        QString::fromUtf8(data->data(spoilersFormat)).split(u'\n', Qt::SkipEmptyParts),
        data->data(cutFormat),
        data->hasFormat(takenFormat)};
}

void RecordClipboard::write() const
{
    auto *data = new QMimeData;
    data->setText(toText(clip.text));
    data->setData(recordsFormat, clip.text);
    data->setData(originFormat, clip.origin.toUtf8());
    data->setData(legendFormat, clip.legend);
    data->setData(spoilersFormat, spoilers.join(u'\n').toUtf8());
    if (!cut.isEmpty())
        data->setData(cutFormat, cut);
    if (isTaken)
        data->setData(takenFormat, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

/// A plan with notes is shown before it is carried out. `records` are those that the user chose.
Result<Plan> namingOtherZones(const World &world, Result<Plan> plan, const QList<RecordAddress> &records)
{
    const QList<DocumentId> seen = mapped(records, &RecordAddress::document);
    if (const QString note = plan ? noteOnOthers(world, documentsOf(plan->edit), seen) : QString();
        !note.isEmpty())
        plan->notes.append(note);
    return plan;
}

} // namespace

TransferCommands::TransferCommands(const Context &context, QWidget *graph)
    : QObject(graph), m_workspace(context.workspace), m_graph(graph)
{
    const auto add = [&](const Actions::Spec &spec, const std::function<void()> &run) {
        context.actions.add(Menu::Zone, spec, [this, run] {
            emit m_workspace.flushRequested();
            run();
        });
    };
    add({"record.cut", tr("Cu&t Records"), "Ctrl+X", "edit-cut", graph}, [this] { copy(true); });
    add({"record.copy", tr("&Copy Records"), "Ctrl+C", "edit-copy", graph}, [this] { copy(false); });
    add({"record.paste", tr("&Paste Records"), "Ctrl+V", "edit-paste", graph}, [this] { paste(); });
    add({"record.moveToZone", tr("Move to &Zone…"), "Ctrl+Shift+X", "go-jump"}, [this] { chooseZone(); });
    add({"record.renumber", tr("&Renumber in Order…"), "Shift+F2"}, [this] { renumber(); });
    connect(&m_workspace, &Workspace::worldReplaced, this, [this] { m_cut = {}; });
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this,
            &TransferCommands::finishCutTakenElsewhere, Qt::QueuedConnection);
}

std::optional<Result<Plan>> TransferCommands::workOut(const MakePlan &make) const
{
    return unlessCancelled(window(), tr("Working out what must change…"),
                           [&, world = m_workspace.world()](Progress &) {
                               Result<Plan> plan = make(world);
                               if (plan)
                                   plan->edit = world.stamped(plan->edit);
                               return plan;
                           });
}

std::optional<Plan> TransferCommands::planOf(const MakePlan &make) const
{
    const std::optional<Result<Plan>> plan = workOut(make);
    if (plan && !*plan)
        emit m_workspace.refused(plan->error());
    return plan && *plan ? std::optional(**plan) : std::nullopt;
}

void TransferCommands::carryOut(const QString &title, const Plan &plan)
{
    if (!m_workspace.perform(title, plan.edit))
        return;
    QList<RecordId> chosen;
    for (const transfer::Arrival &arrival : plan.arrivals) {
        if (arrival.isChosen)
            chosen.append(arrival.id);
    }
    const QList<RecordAddress> arrived = table::rowsOf(m_workspace.world(), chosen);
    if (arrived.isEmpty())
        return;
    m_workspace.revealRecord(arrived.first());
    m_workspace.selectSeveral(chosen, chosen.first());
}

void TransferCommands::copy(bool isCut)
{
    const QList<RecordAddress> records = m_workspace.selectedRecords();
    const Result<transfer::Clip> clip = transfer::copy(m_workspace.world(), records);
    if (!clip)
        return emit m_workspace.refused(clip.error());
    m_cut =
        isCut ? Cut{QUuid::createUuid().toByteArray(), table::idsOf(m_workspace.world(), records), clip->text}
              : Cut();
    RecordClipboard{*clip, marks::spoilersAmong(m_workspace.world(), records), m_cut.name}.write();
    const int count = int(records.size());
    emit m_workspace.informed(isCut ? tr("%n record(s) will move when you paste.", "", count)
                                    : tr("Copied %n record(s).", "", count));
}

void TransferCommands::paste()
{
    RecordClipboard held = RecordClipboard::read();
    const RecordAddress near = m_workspace.selectedRecord();
    const bool isCut = !held.cut.isEmpty() && !held.isTaken;
    if (const QList<RecordAddress> cut = table::rowsOf(m_workspace.world(), m_cut.records);
        isCut && held.cut == m_cut.name && !cut.isEmpty()) {
        if (!move(cut, near, false))
            return;
        // Pasting again makes copies of them as they are now.
        const QList<RecordAddress> moved =
            table::rowsOf(m_workspace.world(), std::exchange(m_cut, {}).records);
        if (const auto clip = transfer::copy(m_workspace.world(), moved))
            RecordClipboard{*clip, marks::spoilersAmong(m_workspace.world(), moved)}.write();
        return;
    }
    const DocumentId jar = m_workspace.settingsJar(marks::jarName);
    const std::optional<Plan> plan = planOf([&](const World &world) {
        return marks::withSpoilers(world, jar, held.spoilers, transfer::paste(world, held.clip, near));
    });
    if (!plan)
        return;
    const QString question = tr("Paste %n record(s) into %1?", "", int(plan->arrivals.size()))
                                 .arg(zoneTitle(m_workspace.world(), near.document));
    if (!plan->notes.isEmpty() && !agreesToPlan(window(), tr("Paste Records"), question, tr("&Paste"), *plan))
        return;
    carryOut(tr("Paste Records"), *plan);
    emit m_workspace.informed(tr("Pasted %n record(s).", "", int(plan->arrivals.size())));
    // This tells the window that cut them.
    held.isTaken = true;
    if (isCut)
        held.write();
}

bool TransferCommands::move(const QList<RecordAddress> &records, RecordAddress near, bool alwaysAsks)
{
    const std::optional<Plan> plan = planOf([&](const World &world) {
        return namingOtherZones(world, transfer::move(world, records, near), records + QList{near});
    });
    if (!plan)
        return false;
    const int count = int(plan->arrivals.size());
    const QString question =
        tr("Move %n record(s) to %1?", "", count).arg(zoneTitle(m_workspace.world(), near.document));
    if ((alwaysAsks || !plan->notes.isEmpty())
        && !agreesToPlan(window(), tr("Move Records"), question, tr("&Move"), *plan))
        return false;
    carryOut(tr("Move Records"), *plan);
    emit m_workspace.informed(tr("Moved %n record(s).", "", count));
    return true;
}

void TransferCommands::finishCutTakenElsewhere()
{
    if (m_cut.name.isEmpty())
        return;
    if (isMidGesture())
        return QTimer::singleShot(std::chrono::seconds(1), this, &TransferCommands::finishCutTakenElsewhere);
    if (const RecordClipboard held = RecordClipboard::read(); !held.isTaken || held.cut != m_cut.name)
        return;
    emit m_workspace.flushRequested();
    const Cut cut = std::exchange(m_cut, {});
    const QList<RecordAddress> records = table::rowsOf(m_workspace.world(), cut.records);
    if (records.isEmpty())
        return;
    const World &world = m_workspace.world();
    if (transfer::copy(world, records).value_or(transfer::Clip()).text != cut.text)
        return emit m_workspace.refused(tr("The records were pasted in another window. They also stay here, "
                                           "as they have changed since you cut them."));
    deleteAfterAsking(m_workspace, window(), transfer::withBelongings(world, records),
                      tr("They were cut here, and pasted in another window."));
}

void TransferCommands::chooseZone()
{
    const World &world = m_workspace.world();
    const DocumentId here = m_workspace.selection().document;
    if (transfer::withBelongings(world, m_workspace.selectedRecords()).isEmpty())
        return emit m_workspace.refused(tr("Select some rooms, mobiles or items of a zone first."));
    QList<Picker::Item> zones;
    for (const DocumentId lead : zoneLeads(world)) {
        if (lead == zoneAround(world, here).lead)
            continue;
        const bool hasHeader =
            world[lead].records().size() > 0 && outlineOf(world, {lead, 0}).kind == RecordKind::Header;
        zones.append({icon(Document::ZoneFile),
                      printable(hasHeader ? titleOf(world, {lead, 0}) : zoneTitle(world, lead)),
                      world[lead].fileName(),
                      [this, lead] { move(m_workspace.selectedRecords(), {lead}, true); }});
    }
    if (zones.isEmpty())
        return emit m_workspace.refused(tr("This world has no other zone. Make one with New Zone first."));
    new Picker(window(), tr("Move to which zone?"), Picker::among(zones));
}

void TransferCommands::renumber()
{
    const World &world = m_workspace.world();
    const QList<RecordAddress> records = m_workspace.selectedRecords();
    if (records.isEmpty())
        return emit m_workspace.refused(tr("Select some rooms, mobiles or items of a zone first."));
    FormDialog dialog(window(), tr("Renumber in Order"));
    auto *first = dialog.addLine(world.game().wording().firstKey);
    first->setText(outlineOf(world, records.first()).key);
    first->selectAll();
    dialog.addHint(
        tr("%n record(s) will count up from this, in the order of the list. Their uses change with them.", "",
           int(records.size())));
    std::optional<Result<Plan>> plan;
    const bool isAccepted = dialog.run([&] {
        plan = workOut([&records, key = first->text()](const World &now) {
            return namingOtherZones(now, transfer::renumber(now, records, key), records);
        });
        return plan && !*plan ? plan->error() : QString();
    });
    if (!isAccepted || !plan)
        return;
    const Plan &made = **plan;
    if (made.notes.isEmpty()
        || agreesToPlan(window(), tr("Renumber in Order"),
                        tr("Renumber %n record(s)?", "", int(made.arrivals.size())), tr("&Renumber"), made))
        carryOut(tr("Renumber Records"), made);
}

void TransferCommands::duplicate()
{
    const QList<RecordAddress> records = m_workspace.selectedRecords();
    const DocumentId jar = m_workspace.settingsJar(marks::jarName);
    const std::optional<Plan> plan = planOf([&](const World &world) {
        return transfer::copy(world, records).and_then([&](const transfer::Clip &clip) {
            return marks::withSpoilers(world, jar, marks::spoilersAmong(world, records),
                                       transfer::paste(world, clip, {records.first().document}));
        });
    });
    if (plan
        && (plan->notes.isEmpty()
            || agreesToPlan(window(), tr("Duplicate Records"),
                            tr("Duplicate %n record(s)?", "", int(plan->arrivals.size())), tr("&Duplicate"),
                            *plan)))
        carryOut(tr("Duplicate Records"), *plan);
}

} // namespace wj
