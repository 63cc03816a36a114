#include "app/forms/transfer_notice.h"

#include "app/widgets/controls.h"
#include "app/widgets/data_table.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace wj {

namespace {

QWidget *tableOfArrivals(const transfer::Plan &plan)
{
    QList<DataTable::Row> rows;
    int keyWidth = 9;
    for (const transfer::Arrival &arrival : plan.arrivals) {
        // Keys are mostly capitals, which are wider than the average letter.
        keyWidth = std::clamp(int(arrival.outline.key.size()) * 4 / 3 + 2, keyWidth, 24);
        rows.append({{printable(arrival.oldKey)},
                     {printable(arrival.outline.key)},
                     {kindLabel(arrival.outline.kind)},
                     {printable(arrival.outline.name)}});
    }
    auto *table = new DataTable(Tr::tr("Records"));
    table->setContents(
        {{Tr::tr("Was"), keyWidth}, {Tr::tr("Becomes"), keyWidth}, {Tr::tr("Kind"), 12}, {Tr::tr("Name")}},
        rows);
    return table;
}

QWidget *listOfNotes(const QStringList &notes)
{
    auto *text = new QPlainTextEdit(printable(u"• "_s + notes.join(u"\n• ")));
    text->setAccessibleName(Tr::tr("What will change"));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    return text;
}

} // namespace

bool agreesToPlan(QWidget *parent, const QString &title, const QString &question, const QString &verb,
                  const transfer::Plan &plan)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(headingLabel(printable(question)));
    layout->addWidget(tableOfArrivals(plan), 1);
    layout->addWidget(plainLabel(plan.notes.isEmpty() ? Tr::tr("Every exit and use will follow.")
                                                      : Tr::tr("What will change:")));
    if (!plan.notes.isEmpty())
        layout->addWidget(listOfNotes(plan.notes), 1);
    auto *buttons = dialogButtons(&dialog, QDialogButtonBox::Cancel);
    QPushButton *go = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    layout->addWidget(buttons);
    go->setDefault(true);
    go->setFocus();
    dialog.resize(620, plan.notes.isEmpty() ? 300 : 430);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace wj
