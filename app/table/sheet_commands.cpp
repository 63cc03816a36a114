#include "app/table/sheet_commands.h"

#include "app/widgets/banner.h"
#include "app/widgets/data_table.h"
#include "app/widgets/progress.h"
#include "core/store/files.h"
#include "core/table/exchange.h"
#include "core/text/limits.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace wj {

namespace {

table::Reporter reporterTo(Progress &progress)
{
    return [&progress](int done, int total) { return advance(progress, done, total); };
}

/// From just before where the two first differ, as that may be far into a description.
QString fromFirstDifference(const QString &text, const QString &other)
{
    constexpr qsizetype lead = 12;
    constexpr qsizetype mostShown = 300;
    const qsizetype same = std::ranges::mismatch(text, other).in1 - text.begin();
    const qsizetype begin = same > 2 * lead ? text.lastIndexOf(u' ', same - lead) + 1 : 0;
    return printable((begin > 0 ? u"…"_s : QString()) + text.mid(begin, mostShown).simplified());
}

DataTable *changesTable(const World &world, const QList<table::CellChange> &changes)
{
    QList<DataTable::Row> rows;
    for (const auto &[cell, before, row, line] : changes) {
        const Document &file = world[cell.record.document];
        rows.append({{QString::number(row), row},
                     {printable(file.fileName() + u' ' + file.records().key(cell.record.record))},
                     {printable(cell.field)},
                     {fromFirstDifference(before, cell.text)},
                     {fromFirstDifference(cell.text, before)}});
    }
    auto *view = new DataTable(Tr::tr("Changes"));
    view->setContents({{Tr::tr("Row"), 6, Qt::AlignRight},
                       {Tr::tr("Record"), 18},
                       {Tr::tr("Field"), 16},
                       {Tr::tr("Before")},
                       {Tr::tr("After")}},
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

bool confirmImport(QWidget *parent, const World &world, const QString &fileName, const table::Import &import)
{
    const int count = int(import.changes.size());
    FormDialog dialog(parent, Tr::tr("Import %1").arg(fileName));
    dialog.add({}, plainLabel(count > 0 ? Tr::tr("%n cell(s) will change.", "", count)
                                        : Tr::tr("No cell will change.")));
    if (count > 0)
        dialog.add({}, changesTable(world, import.changes));
    if (!import.faults.isEmpty())
        dialog.add({}, new Banner)
            ->tell(Severity::Warning, Tr::tr("These parts of the sheet will be left out."));
    if (!import.faults.isEmpty() || !import.notes.isEmpty())
        dialog.add({}, faultsView(import.faults + import.notes));
    QPushButton *accept = dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
    accept->setText(import.faults.isEmpty() ? Tr::tr("&Import") : Tr::tr("&Import the Rest"));
    accept->setEnabled(count > 0);
    dialog.resize(860, count > 0 ? 460 : 0);
    return dialog.run([] { return QString(); });
}

} // namespace

QString exportSheetAfterAsking(Workspace &workspace, QWidget *parent, const QString &path,
                               const table::Rows &rows, const QStringList &fields)
{
    QFileDialog dialog(parent, Tr::tr("Export Table"), path, Tr::tr("Tables (*.csv)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(u"csv"_s);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString chosen = dialog.selectedFiles().value(0);
    if (workspace.world().find(chosen) >= 0) {
        emit workspace.refused(Tr::tr("%1 is one of the world’s files. Choose another name.").arg(chosen));
        return {};
    }
    std::optional<Result<void>> written;
    runWithProgress(parent, Tr::tr("Exporting the table…"),
                    [&, world = workspace.world()](Progress &progress) {
                        const QString csv = table::csvOf(world, rows, fields, reporterTo(progress));
                        // Without the mark, Excel takes UTF-8 for an older encoding.
                        if (!progress.isCanceled())
                            written = writeFile(chosen, "\xEF\xBB\xBF" + csv.toUtf8());
                    });
    if (written && !*written)
        emit workspace.refused(written->error());
    else if (written)
        emit workspace.informed(Tr::tr("Exported %n row(s) to %1.", "", int(rows.size())).arg(chosen));
    return chosen;
}

QString importSheetAfterAsking(Workspace &workspace, QWidget *parent, const QString &path)
{
    QString chosen = QFileDialog::getOpenFileName(parent, Tr::tr("Import Table"), path,
                                                  Tr::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (chosen.isEmpty())
        return chosen;
    const World world = workspace.world();
    std::optional<Result<table::Import>> read;
    runWithProgress(parent, Tr::tr("Reading the sheet…"), [&](Progress &progress) {
        read = readFile(chosen, limits::fileBytes).transform([&](const QByteArray &bytes) {
            return table::importSheet(world, table::filesOf(world, -1), bytes, reporterTo(progress));
        });
        if (progress.isCanceled())
            read.reset();
    });
    if (!read)
        return chosen;
    if (!*read) {
        emit workspace.refused(read->error());
        return chosen;
    }
    const table::Import &import = **read;
    if (import.changes.isEmpty() && import.faults.isEmpty())
        emit workspace.informed(Tr::tr("Nothing differs in the sheet’s %n row(s).", "", import.rows));
    else if (confirmImport(parent, world, QFileInfo(chosen).fileName(), import)
             && workspace.perform(Tr::tr("Import Table"), import.edit))
        emit workspace.informed(Tr::tr("Changed %n cell(s).", "", int(import.changes.size())));
    return chosen;
}

} // namespace wj
