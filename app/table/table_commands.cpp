#include "app/table/sheet_commands.h"
#include "app/table/table_view.h"
#include "app/widgets/progress.h"

#include <QDir>
#include <QFileInfo>
#include <QHeaderView>
#include <QListWidget>
#include <QPushButton>
#include <QToolBar>

namespace wj {
namespace {

struct OfferedColumn
{
    QString field;
    QString label;
};

QList<OfferedColumn> columnsToOffer(const World &world, const table::Rows &rows, QStringList fields)
{
    for (const QString &field : table::fieldsFor(world, rows)) {
        if (!fields.contains(field, Qt::CaseInsensitive))
            fields.append(field);
    }
    QList<OfferedColumn> offered;
    for (const QString &field : std::as_const(fields)) {
        // The name of a part says enough, and the one record that has it can take long to find.
        const auto column = field.contains(u'.') ? std::nullopt : table::columnFor(world, rows, field);
        const bool saysMore = column && column->title().compare(field, Qt::CaseInsensitive) != 0;
        offered.append({field, saysMore ? u"%1 (%2)"_s.arg(column->title(), field)
                               : column ? column->title()
                                        : field});
    }
    return offered;
}

/// Asks which fields of these records to show. Those chosen before keep their order. Nothing if cancelled.
std::optional<QStringList> chooseColumns(QWidget *parent, const World &world, const table::Rows &rows,
                                         const QStringList &chosen, const QStringList &usual)
{
    const auto find = [&](Progress &) { return columnsToOffer(world, rows, chosen); };
    const auto offered =
        unlessCancelled(parent, Tr::tr("Finding the fields…"), find).value_or(QList<OfferedColumn>());
    if (offered.isEmpty())
        return std::nullopt;

    FormDialog dialog(parent, Tr::tr("Choose Columns"));
    auto *filter = dialog.add({}, lineEdit(Tr::tr("Find a field"), Tr::tr("Find a field")));
    auto *list = dialog.add({}, new QListWidget);
    list->setAccessibleName(Tr::tr("Columns"));
    list->setMinimumHeight(280);
    for (const OfferedColumn &column : offered)
        (new QListWidgetItem(printable(column.label), list))
            ->setCheckState(chosen.contains(column.field) ? Qt::Checked : Qt::Unchecked);
    QObject::connect(filter, &QLineEdit::textChanged, list, [list](const QString &text) {
        for (int row = list->count() - 1; row >= 0; --row) {
            list->setRowHidden(row, !list->item(row)->text().contains(text.trimmed(), Qt::CaseInsensitive));
            if (!list->isRowHidden(row))
                list->setCurrentRow(row);
        }
    });
    bool wantsUsual = false;
    QObject::connect(dialog.findChild<QDialogButtonBox *>()->addButton(QDialogButtonBox::RestoreDefaults),
                     &QPushButton::clicked, &dialog, [&] {
                         wantsUsual = true;
                         dialog.accept();
                     });
    if (!dialog.run())
        return std::nullopt;
    QStringList fields;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            fields.append(offered[row].field);
    }
    return wantsUsual ? usual : fields;
}

} // namespace

void TableView::addCommands(const Context &context, QToolBar *bar)
{
    Actions &actions = context.actions;
    QMenu *menu = actions.addSubmenu(Menu::Zone, tr("In the Table"));
    // From another view, a command first shows the table. One that needs cells chosen goes no further.
    const auto add = [&](Actions::Spec spec, const std::function<void()> &run) {
        spec.submenu = menu;
        spec.scope = this;
        return actions.add(Menu::Zone, spec, [this, &actions, run, needsCells = !spec.text.endsWith(u'…')] {
            const bool wasShown = m_zone >= 0;
            if (!wasShown)
                actions["zone.table"]->trigger();
            if (run && m_zone >= 0 && (wasShown || !needsCells))
                run();
        });
    };
    const auto column = [this] { return m_grid->currentIndex().column(); };
    add({"table.fillDown", tr("&Fill Down"), "Ctrl+D", "go-down"}, [this] { m_grid->fillDown(); });
    add({"table.addOrScale", tr("A&dd or Scale…"), "", "list-add"}, [this] { m_grid->addOrScale(); });
    add({"table.copy", tr("&Copy Cells"), "", "edit-copy"}, [this] { m_grid->copyCells(); });
    add({"table.paste", tr("&Paste Cells"), "", "edit-paste"}, [this] { m_grid->pasteCells(); });
    add({"table.clear", tr("Cle&ar Cells"), "", "edit-clear"}, [this] { m_grid->clearCells(); });
    QAction *goTo = add({"table.goTo", tr("&Go to This Record"), "", "go-next"}, [this] {
        if (const RecordAddress record = m_model->recordAt(m_grid->currentIndex().row()); record.isValid()) {
            m_scope->setCurrentIndex(0);
            m_showsForm->setChecked(true);
            m_workspace.revealRecord(record);
            relist();
        }
    });
    connect(m_grid, &CellGrid::recordActivated, goTo, &QAction::trigger);
    menu->addSeparator();
    add({"table.sort", tr("&Sort by This Column"), "", "view-sort"}, [this, column] {
        const bool isRising = m_model->sortColumn() == column()
                              && m_grid->horizontalHeader()->sortIndicatorOrder() == Qt::AscendingOrder;
        m_grid->sortByColumn(column(), isRising ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    add({"table.columnLeft", tr("Move Column &Left")}, [this, column] { moveField(column(), column() - 1); });
    add({"table.columnRight", tr("Move Column &Right")},
        [this, column] { moveField(column(), column() + 1); });
    bar->addAction(add({"table.columns", tr("C&olumns…"), "", "view-list-details"}, [this] {
        const World &world = m_workspace.world();
        if (const auto fields = chooseColumns(this, world, table::rowsOf(world, m_model->all()),
                                              m_model->listing().fields, usualFields()))
            setFields(*fields);
    }));
    menu->addSeparator();
    bar->addAction(
        add({"table.export", tr("&Export CSV…"), "", "document-export"}, [this] { exportSheet(); }));
    bar->addAction(add({"table.import", tr("&Import CSV…"), "", "document-import"}, [this, &context] {
        emit m_workspace.flushRequested();
        const QString start = m_sheetPath.isEmpty() ? m_workspace.world().root() : m_sheetPath;
        if (const QString path = importSheetAfterAsking(context, this, start); !path.isEmpty())
            m_sheetPath = path;
    }));
    bar->addAction(m_showsForm = add({"table.form", tr("For&m"), "", "view-split-left-right"}, {}));
    showTick(m_showsForm, m_settings.value(u"table/form"_s, true).toBool());
    connect(m_showsForm, &QAction::toggled, this, [this](bool isOn) {
        m_settings.setValue(u"table/form"_s, isOn);
        emit formWishChanged();
    });

    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(m_grid->viewport()->mapToGlobal(at)); });
    m_grid->horizontalHeader()->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_grid->horizontalHeader()->addAction(actions["table.columns"]);
}

void TableView::exportSheet()
{
    emit m_workspace.flushRequested();
    const World &world = m_workspace.world();
    const QString name = QFileInfo(isWholeWorld() ? world.root() : world[m_zone].path()).completeBaseName();
    const QDir folder = m_sheetPath.isEmpty() ? QDir(world.root()) : QFileInfo(m_sheetPath).dir();
    const QString path = exportSheetAfterAsking(
        m_workspace, this, folder.filePath(u"%1-%2.csv"_s.arg(name, table::kindName(kind()))),
        table::rowsOf(world, m_model->shown()), m_model->listing().fields);
    if (!path.isEmpty())
        m_sheetPath = path;
}

} // namespace wj
