#include "app/circle/resets_page.h"

#include "app/widgets/controls.h"
#include "app/widgets/empty_note.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "core/circle/circle.h"
#include "core/circle/edits/resets.h"
#include "core/circle/vetting.h"
#include "core/circle/world/boot.h"
#include "core/circle/world/folders.h"

#include <QShortcut>

namespace wj::circle {

ResetsPage::ResetsPage(const Context &context) : m_workspace(context.workspace)
{
    setAccessibleName(Tr::tr("Resets"));
    m_list->setAccessibleName(Tr::tr("Reset commands"));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setAlternatingRowColors(true);
    m_list->setSpacing(2);
    setFocusProxy(m_list);
    new EmptyNote(m_list, Tr::tr("This zone loads nothing yet. Add a command with the + button."));
    Actions &actions = context.actions;
    QMenu *menu = actions.addSubmenu(Menu::Zone, Tr::tr("Resets"));
    QBoxLayout *buttons = rowOf({});
    for (QAction *action :
         {actions.add(Menu::Zone, {"reset.add", Tr::tr("Add a Command…"), "Ins", "list-add", m_list, menu},
                      [this] { offerCommands(); }),
          actions.add(Menu::Zone, {"reset.up", Tr::tr("Run Earlier"), "Alt+Up", "go-up", m_list, menu},
                      [this] { shift(-1); }),
          actions.add(Menu::Zone, {"reset.down", Tr::tr("Run Later"), "Alt+Down", "go-down", m_list, menu},
                      [this] { shift(1); })})
        buttons->addWidget(toolButton(action));
    buttons->addStretch();
    setLayout(columnOf({widgetOf(buttons), m_list}));
    new QShortcut(QKeySequence::Delete, m_list, actions["record.delete"], &QAction::trigger,
                  Qt::WidgetShortcut);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_workspace.selectRecord({m_listed, row + 1});
    });
    connect(&m_workspace, &Workspace::changed, this, &ResetsPage::rebuild);
    connect(&m_workspace, &Workspace::selected, this, [this, menu] {
        menu->menuAction()->setVisible(zoneFile() >= 0);
        if (zoneFile() != m_listed)
            rebuild();
        showSelection();
    });
}

void ResetsPage::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    rebuild();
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

void ResetsPage::rebuild()
{
    const QSignalBlocker quiet(m_list);
    const World &world = m_workspace.world();
    m_listed = isVisible() ? zoneFile() : -1;
    const int count = m_listed < 0 ? 0 : fileOf(world, m_listed).size() - 1;
    while (m_list->count() > count)
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < count; ++row) {
        const RecordAddress address{m_listed, row + 1};
        const Step &step = bootOf(world)[address];
        const bool isChained = recordAt(world, address).number(reset::chained) != 0;
        const bool runs = step.outcome == Step::Ran || step.outcome == Step::Unknown;
        QListWidgetItem *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText((isChained ? u"↳ "_s : QString()) + printable(resetInWords(world, address)));
        item->setIcon(runs ? QIcon() : icon(Severity::Warning));
        item->setToolTip(plainToolTip(toText(recordAt(world, address).heading().in(world[m_listed].bytes()))
                                      + (runs ? QString() : u'\n' + Tr::tr("does not load at first"))));
    }
    showSelection();
}

void ResetsPage::showSelection()
{
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(chosen().value_or(RecordAddress{.record = 0}).record - 1);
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
                              m_workspace.selectRecord(created->addressIn(after.document));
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
