#include "app/circle/resets_page.h"

#include "app/circle/field_editors.h"
#include "app/circle/resets_model.h"
#include "app/widgets/empty_note.h"
#include "app/widgets/look.h"
#include "app/widgets/picker.h"
#include "core/circle/circle.h"
#include "core/circle/edits/resets.h"
#include "core/circle/vetting.h"
#include "core/circle/world/folders.h"

#include <QApplication>
#include <QHeaderView>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace wj::circle {

namespace {

/// Its editors write to the selected reset by themselves, which is the one of the current row.
class ResetDelegate : public QStyledItemDelegate
{
public:
    ResetDelegate(const Context &context, ResetsModel *model, Banner *complaint)
        : QStyledItemDelegate(model), m_context(context), m_model(model), m_complaint(complaint)
    {
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex &index) const override
    {
        const FormField field = *m_model->fieldAt(index);
        m_context.workspace.selectRecord({m_model->file(), index.row() + 1});
        m_context.workspace.endTyping();
        FieldEditor *editor = editorFor({m_context.workspace, field.name, field.label}, field,
                                        m_context.preferences.fixedFont());
        editor->setParent(parent);
        editor->setObjectName(field.name);
        editor->setAutoFillBackground(true);
        connect(editor, &FieldEditor::complained, m_complaint,
                [this](const QString &reason) { m_complaint->tell(Severity::Error, reason); });
        // A view sees the focus leave only an editor that is a single box.
        connect(
            qApp, &QApplication::focusChanged, editor,
            [this, editor, cell = QPersistentModelIndex(index),
             view = static_cast<QTableView *>(parent->parentWidget())] {
                const QWidget *now = QApplication::focusWidget();
                if (now && view->indexWidget(cell) == editor && !editor->isAncestorOf(now)
                    && !QApplication::activePopupWidget())
                    emit const_cast<ResetDelegate *>(this)->closeEditor(editor);
            },
            Qt::QueuedConnection);
        return editor;
    }
    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        // Undo may have made it another command.
        if (m_model->fieldAt(index).value_or(FormField()).name == editor->objectName()
            && m_context.workspace.selectedRecord() == RecordAddress{m_model->file(), index.row() + 1})
            static_cast<FieldEditor *>(editor)->refresh();
    }
    void setModelData(QWidget * /*editor*/, QAbstractItemModel * /*model*/,
                      const QModelIndex & /*index*/) const override
    {
    }
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex & /*index*/) const override
    {
        editor->setGeometry(option.rect);
    }

private:
    Context m_context;
    ResetsModel *m_model;
    Banner *m_complaint;
};

} // namespace

ResetsPage::ResetsPage(const Context &context)
    : m_workspace(context.workspace), m_model(new ResetsModel(context.workspace, this))
{
    m_table->setAccessibleName(Tr::tr("Reset commands"));
    m_table->setModel(m_model);
    m_table->setItemDelegate(new ResetDelegate(context, m_model, m_complaint));
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setAlternatingRowColors(true);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    QHeaderView *header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft);
    header->setHighlightSections(false);
    header->setDefaultSectionSize(9 * fontMetrics().horizontalAdvance(u'0'));
    for (const int column : {ResetsModel::What, ResetsModel::Where})
        header->setSectionResizeMode(column, QHeaderView::Stretch);
    setFocusProxy(m_table);
    new EmptyNote(m_table, Tr::tr("This zone loads nothing yet. Add a command with the + button."));

    Actions &actions = context.actions;
    QMenu *menu = actions.addSubmenu(Menu::Zone, Tr::tr("Resets"));
    QAction *show = actions.add(
        Menu::Zone, {"reset.show", Tr::tr("Resets"), "Ctrl+6", "view-refresh", nullptr, menu},
        [this, &actions] {
            if (zoneFile() < 0)
                return;
            actions["zone.graph"]->trigger(); // other views keep their place when the selection changes
            m_workspace.revealRecord(chosen().value_or(
                RecordAddress{zoneFile(), fileOf(m_workspace.world(), zoneFile()).size() > 1 ? 1 : 0}));
        });
    QBoxLayout *top = rowOf({sectionHeading(Tr::tr("What each reset does, in order"))});
    top->setStretch(0, 1);
    for (QAction *action :
         {actions.add(Menu::Zone, {"reset.add", Tr::tr("Add a Command…"), "Ins", "list-add", m_table, menu},
                      [this] { offerCommands(); }),
          actions.add(Menu::Zone, {"reset.up", Tr::tr("Run Earlier"), "Alt+Up", "go-up", m_table, menu},
                      [this] { shift(-1); }),
          actions.add(Menu::Zone, {"reset.down", Tr::tr("Run Later"), "Alt+Down", "go-down", m_table, menu},
                      [this] { shift(1); })})
        top->addWidget(toolButton(action));
    QLabel *hint =
        plainLabel(Tr::tr("Enter edits a cell. A chained command runs only if the one before it did."),
                   QPalette::PlaceholderText);
    setLayout(columnOf({cardOf(columnOf({widgetOf(top), m_table, m_complaint, hint}))}));
    layout()->setContentsMargins(gap::row, gap::tight, 0, gap::tight);
    new QShortcut(
        QKeySequence::Delete, m_table, this,
        [this, remove = actions["record.delete"]] {
            if (chosen())
                remove->trigger();
        },
        Qt::WidgetShortcut);

    connect(m_table, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (!m_table->indexWidget(index) && m_model->fieldAt(index))
            m_table->edit(index);
    });
    // Not the current cell, which a view chooses by itself as it takes the focus.
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &cells) {
                m_complaint->hide();
                if (const RecordAddress reset{m_model->file(), cells.value(0).top() + 1};
                    !cells.isEmpty() && reset != chosen())
                    m_workspace.selectRecord(reset);
            });
    connect(&m_workspace, &Workspace::changed, this, &ResetsPage::refresh);
    connect(&m_workspace, &Workspace::selected, this, [this, menu, show] {
        menu->menuAction()->setVisible(zoneFile() >= 0);
        show->setVisible(zoneFile() >= 0);
        zoneFile() == m_model->file() ? showSelection() : refresh();
    });
}

void ResetsPage::open(DocumentId zone)
{
    m_isOpen = zone >= 0;
    refresh();
}

DocumentId ResetsPage::zoneFile() const
{
    const World &world = m_workspace.world();
    const DocumentId file = m_workspace.selection().document;
    if (file < 0 || &world.game() != &game() || !world[file].isZone())
        return -1;
    const DocumentId zone = siblingOf(world, file, Kind::Zone);
    return zone >= 0 && fileOf(world, zone).size() > 0 ? zone : -1;
}

std::optional<RecordAddress> ResetsPage::chosen()
{
    const RecordAddress selected = m_workspace.selectedRecord();
    if (selected.document == zoneFile() && selected.record > 0)
        return selected;
    return std::nullopt;
}

void ResetsPage::refresh()
{
    m_model->showFile(m_isOpen ? zoneFile() : -1);
    showSelection();
}

void ResetsPage::showSelection()
{
    const int row = chosen().value_or(RecordAddress{.record = 0}).record - 1;
    const QModelIndex current = m_table->currentIndex();
    if (row != m_table->selectionModel()->selectedIndexes().value(0).row())
        m_table->setCurrentIndex(
            m_model->index(row, current.isValid() ? current.column() : ResetsModel::What));
}

void ResetsPage::offerCommands()
{
    if (zoneFile() < 0)
        return;
    const RecordAddress after =
        chosen().value_or(RecordAddress{zoneFile(), fileOf(m_workspace.world(), zoneFile()).size() - 1});
    const QList<std::pair<char, QString>> commands{{'M', Tr::tr("Load a mobile in a room")},
                                                   {'O', Tr::tr("Load an object in a room")},
                                                   {'G', Tr::tr("Give an object to the last mobile")},
                                                   {'E', Tr::tr("Equip the last mobile")},
                                                   {'P', Tr::tr("Put an object into a container")},
                                                   {'D', Tr::tr("Set a door")},
                                                   {'R', Tr::tr("Remove an object from a room")},
                                                   {'T', Tr::tr("Attach a trigger")},
                                                   {'V', Tr::tr("Set a variable")}};
    QList<Picker::Item> items;
    for (const auto &[letter, words] : commands) {
        items.append({{}, words, QChar::fromLatin1(letter), [this, after, letter] {
                          const auto created =
                              vetted(m_workspace.world(), insertReset(m_workspace.world(), after, letter));
                          if (m_workspace.perform(Tr::tr("Add Command"), created.transform(editIn)))
                              m_workspace.revealRecord(created->addressIn(after.document));
                      }});
    }
    new Picker(window(), Tr::tr("Which command?"), Picker::among(items));
}

void ResetsPage::shift(int steps)
{
    if (const auto reset = chosen())
        m_workspace.perform(Tr::tr("Move Command"),
                            vetted(m_workspace.world(), shiftReset(m_workspace.world(), *reset, steps)));
    else
        emit m_workspace.refused(Tr::tr("Select a command on the Resets page first."));
}

} // namespace wj::circle
