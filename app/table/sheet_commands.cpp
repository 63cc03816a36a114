#include "app/table/sheet_commands.h"

#include "app/clashes/merging.h"
#include "app/widgets/banner.h"
#include "app/widgets/data_table.h"
#include "app/widgets/path_input.h"
#include "app/widgets/progress.h"
#include "core/store/files.h"
#include "core/table/exchange.h"
#include "core/text/limits.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace wj {

namespace {

/// From just before where the two first differ, as that may be far into a description.
QString fromFirstDifference(const QString &text, const QString &other)
{
    constexpr qsizetype lead = 12;
    constexpr qsizetype mostShown = 300;
    const qsizetype same = std::ranges::mismatch(text, other).in1 - text.begin();
    const qsizetype begin = same > 2 * lead ? text.lastIndexOf(u' ', same - lead) + 1 : 0;
    return printable((begin > 0 ? u"…"_s : QString()) + text.mid(begin, mostShown).simplified());
}

DataTable *changesTable(const World &world, const table::CellChanges &changes)
{
    QList<DataTable::Row> rows;
    for (const auto &[cell, texts, row, line, clashes] : changes) {
        const Document &file = world[cell.record.document];
        const QString both = clashes ? Tr::tr("Clashes") : Tr::tr("Merged");
        rows.append({{QString::number(row), row},
                     {printable(file.fileName() + u' ' + file.records().key(cell.record.record))},
                     {printable(cell.field)},
                     {fromFirstDifference(texts.ours, cell.text)},
                     {fromFirstDifference(cell.text, texts.ours)},
                     {texts.base == texts.ours ? QString() : both}});
    }
    auto *view = new DataTable(Tr::tr("Changes"));
    view->setContents({{Tr::tr("Row"), 9},
                       {Tr::tr("Record"), 18},
                       {Tr::tr("Field"), 14},
                       {Tr::tr("Before")},
                       {Tr::tr("After")},
                       {Tr::tr("Changed here too"), 8}},
                      rows);
    return view;
}

QPlainTextEdit *faultsView(const QList<table::SheetFault> &faults)
{
    QStringList lines;
    for (const table::SheetFault &fault : faults)
        lines.append(Tr::tr("Row %1: %2").arg(QString::number(fault.row), printable(fault.message)));
    auto *view = new QPlainTextEdit(lines.join(u'\n'));
    view->setAccessibleName(Tr::tr("What is left out"));
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setMaximumHeight(view->fontMetrics().lineSpacing() * 7);
    return view;
}

QString summaryOf(const table::CellChanges &ticked)
{
    const int clashes = int(std::ranges::count_if(ticked, &table::CellChange::clashes));
    const int others = int(ticked.size()) - clashes;
    QString summary =
        others > 0 ? Tr::tr("%n cell(s) will change.", "", others) : Tr::tr("No cell will change.");
    if (clashes > 0)
        summary += u' ' + Tr::tr("You will be asked to settle %n clash(es).", "", clashes);
    return summary;
}

/// The changes that were left ticked. None if the dialog was cancelled.
table::CellChanges chooseChanges(QWidget *parent, const World &world, const QString &fileName,
                                 const table::Import &import)
{
    FormDialog dialog(parent, Tr::tr("Import %1").arg(fileName));
    QPushButton *accept = dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
    accept->setText(import.faults.isEmpty() ? Tr::tr("&Import") : Tr::tr("&Import the Rest"));
    accept->setEnabled(false);
    QLabel *summary = dialog.add({}, plainLabel(summaryOf({})));
    table::CellChanges ticked;
    if (!import.changes.isEmpty()) {
        DataTable *list = dialog.add({}, changesTable(world, import.changes));
        auto *all = dialog.addCheck(Tr::tr("Tick &all"));
        QObject::connect(all, &QCheckBox::clicked, list, &DataTable::tickAll);
        QObject::connect(list, &DataTable::ticksChanged, &dialog, [&, list, all] {
            ticked.clear();
            for (int row = 0; row < import.changes.size(); ++row) {
                if (list->isTicked(row))
                    ticked.append(import.changes[row]);
            }
            all->setChecked(ticked.size() == import.changes.size());
            summary->setText(summaryOf(ticked));
            accept->setEnabled(!ticked.isEmpty());
        });
        list->tickAll(true);
        list->setCurrentRow(0);
        list->setFocus();
    }
    if (!import.faults.isEmpty())
        dialog.add({}, new Banner)
            ->tell(Severity::Warning, Tr::tr("These parts of the sheet will be left out."));
    if (!import.faults.isEmpty() || !import.notes.isEmpty())
        dialog.add({}, faultsView(import.faults + import.notes));
    dialog.resize(960, import.changes.isEmpty() ? 0 : 460);
    return dialog.run() ? ticked : table::CellChanges();
}

void makeChanges(const Context &context, QWidget *parent, const table::CellChanges &changes)
{
    Workspace &workspace = context.workspace;
    const QString title = Tr::tr("Import Table");
    if (std::ranges::any_of(changes, &table::CellChange::clashes))
        performMerge(context, parent, {title, Tr::tr("the sheet"), [changes](const World &world) {
                                           return table::versionsFor(world, changes);
                                       }});
    else if (!changes.isEmpty() && workspace.perform(title, table::editFor(workspace.world(), changes)))
        emit workspace.informed(Tr::tr("Changed %n cell(s).", "", int(changes.size())));
}

} // namespace

QString exportSheetAfterAsking(Workspace &workspace, QWidget *parent, const QString &path,
                               const table::Rows &rows, const QStringList &fields)
{
    QString chosen = askSavePath(parent, Tr::tr("Export Table"), path, Tr::tr("Tables (*.csv)"), u"csv"_s);
    if (chosen.isEmpty())
        return {};
    std::optional<Result<void>> written;
    runWithProgress(parent, Tr::tr("Exporting the table…"),
                    [&, world = workspace.world()](Progress &progress) {
                        const QString csv = table::csvOf(world, rows, fields, reporterTo(progress));
                        if (!progress.isCanceled())
                            written = table::writeSheet(world, chosen, csv);
                    });
    if (written && !*written)
        emit workspace.refused(written->error());
    else if (written)
        emit workspace.informed(Tr::tr("Exported %n row(s) to %1.", "", int(rows.size())).arg(chosen));
    return chosen;
}

QString importSheetAfterAsking(const Context &context, QWidget *parent, const QString &path)
{
    Workspace &workspace = context.workspace;
    QString chosen = QFileDialog::getOpenFileName(parent, Tr::tr("Import Table"), path,
                                                  Tr::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (chosen.isEmpty())
        return chosen;
    const World world = workspace.world();
    const auto read = unlessCancelled(parent, Tr::tr("Reading the sheet…"), [&](Progress &progress) {
        return readFile(chosen, limits::fileBytes).transform([&](const QByteArray &bytes) {
            return table::importSheet(world, table::filesOf(world, -1), bytes, reporterTo(progress));
        });
    });
    if (!read)
        return chosen;
    if (!*read) {
        emit workspace.refused(read->error());
        return chosen;
    }
    const table::Import &import = **read;
    if (import.changes.isEmpty() && import.faults.isEmpty())
        emit workspace.informed(Tr::tr("Nothing is new in the sheet’s %n row(s).", "", import.rows));
    else
        makeChanges(context, parent, chooseChanges(parent, world, QFileInfo(chosen).fileName(), import));
    return chosen;
}

} // namespace wj
