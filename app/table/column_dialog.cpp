#include "app/table/column_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/progress.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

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

} // namespace

std::optional<QStringList> chooseColumns(QWidget *parent, const World &world, const table::Rows &rows,
                                         const QStringList &chosen, const QStringList &usual)
{
    QList<OfferedColumn> offered;
    runWithProgress(parent, Tr::tr("Finding the fields…"), [&](Progress &progress) {
        offered = columnsToOffer(world, rows, chosen);
        if (progress.isCanceled())
            offered.clear();
    });
    if (offered.isEmpty())
        return std::nullopt;

    FormDialog dialog(parent, Tr::tr("Choose Columns"));
    auto *filter = dialog.add({}, lineEdit(Tr::tr("Find a field"), Tr::tr("Find a field")));
    auto *list = dialog.add({}, new QListWidget);
    list->setAccessibleName(Tr::tr("Columns"));
    list->setMinimumHeight(280);
    for (const OfferedColumn &column : std::as_const(offered))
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
    if (!dialog.run([] { return QString(); }))
        return std::nullopt;
    QStringList fields;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            fields.append(offered[row].field);
    }
    return wantsUsual ? usual : fields;
}

} // namespace wj
