#include "app/circle/dialect_dialog.h"

#include "app/widgets/controls.h"
#include "core/circle/world/catalog.h"

#include <QHeaderView>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

namespace wj::circle {

namespace {

enum NameColumn { ListColumn, NumberColumn, TextColumn };

void addNameRow(QTableWidget &table, const OwnName &own)
{
    QComboBox *list = comboBox(Tr::tr("List"));
    for (const List one : extensibleLists())
        list->addItem(nameOfList(one), int(one));
    list->setCurrentIndex(list->findData(int(own.list)));
    auto *number = new QSpinBox;
    number->setAccessibleName(Tr::tr("Number or bit"));
    number->setMaximum(999);
    number->setValue(own.number);
    QLineEdit *name = lineEdit(Tr::tr("Name"));
    name->setText(own.name);
    QObject::connect(list, &QComboBox::activated, number, [list, number] {
        number->setValue(int(stockNames(List(list->currentData().toInt())).size()));
    });
    const int row = table.rowCount();
    table.insertRow(row);
    table.setCellWidget(row, ListColumn, list);
    table.setCellWidget(row, NumberColumn, number);
    table.setCellWidget(row, TextColumn, name);
}

/// A row with no name is dropped.
QList<OwnName> namesIn(const QTableWidget &table)
{
    QList<OwnName> names;
    for (int row = 0; row < table.rowCount(); ++row) {
        const OwnName own{
            List(qobject_cast<QComboBox *>(table.cellWidget(row, ListColumn))->currentData().toInt()),
            qobject_cast<QSpinBox *>(table.cellWidget(row, NumberColumn))->value(),
            qobject_cast<QLineEdit *>(table.cellWidget(row, TextColumn))->text().simplified()};
        if (!own.name.isEmpty())
            names.append(own);
    }
    return names;
}

} // namespace

void chooseDialectAfterAsking(Workspace &workspace, QWidget *parent)
{
    const DialectChoice old = dialectChoice(workspace.world());
    FormDialog dialog(parent, Tr::tr("Dialect"));
    QComboBox *game = dialog.add(Tr::tr("&Game"), comboBox(Tr::tr("Game")));
    game->addItem(
        Tr::tr("As the files suggest: %1").arg(dialectLabel(catalogOf(workspace.world()).habits().found())));
    for (const Dialect dialect : {Dialect::Tba, Dialect::Circle, Dialect::Derived})
        game->addItem(dialectLabel(dialect), int(dialect));
    game->setCurrentIndex(old.dialect ? game->findData(int(*old.dialect)) : 0);
    dialog.add({}, plainLabel(Tr::tr("Name your game’s own flags, sectors and types, and the forms will "
                                     "offer them. Clear a name to remove its row."),
                              QPalette::PlaceholderText));
    auto *table = dialog.add({}, new QTableWidget(0, 3));
    table->setAccessibleName(Tr::tr("Your own names"));
    table->setHorizontalHeaderLabels({Tr::tr("List"), Tr::tr("Number or bit"), Tr::tr("Name")});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setTabKeyNavigation(false);
    table->setMinimumWidth(table->fontMetrics().averageCharWidth() * 64);
    for (const OwnName &own : old.names)
        addNameRow(*table, own);
    auto *add = dialog.add({}, new QPushButton(Tr::tr("&Add a Name")));
    add->setAutoDefault(false);
    QObject::connect(add, &QPushButton::clicked, table, [table] {
        addNameRow(*table, {List::RoomFlag, int(stockNames(List::RoomFlag).size())});
        table->cellWidget(table->rowCount() - 1, ListColumn)->setFocus();
    });
    dialog.run([&] {
        const DialectChoice choice{
            game->currentIndex() == 0 ? std::nullopt : std::optional(Dialect(game->currentData().toInt())),
            namesIn(*table)};
        const DocumentId jar = workspace.settingsJar(dialectJarName);
        const Result<Edit> edit = chooseDialect(workspace.world(), jar, choice);
        return edit && workspace.perform(Tr::tr("Dialect"), edit) ? QString() : edit.error();
    });
}

} // namespace wj::circle
