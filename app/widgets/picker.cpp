#include "app/widgets/picker.h"

#include "app/widgets/icons.h"
#include "core/search/search.h"
#include "core/world/rooms.h"

#include <QKeyEvent>
#include <QTimer>

namespace wj {

Picker::Picker(QWidget *parent, const QString &prompt, Find find)
    : QDialog(parent->window(), Qt::Popup), m_find(std::move(find)), m_text(lineEdit(prompt, prompt)),
      m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    stretchFirstColumn(m_list);
    auto *frame = new QFrame;
    frame->setFrameShape(QFrame::Box);
    frame->setForegroundRole(QPalette::PlaceholderText);
    frame->setLayout(columnOf({m_text, m_list}));
    frame->layout()->setContentsMargins(8, 8, 8, 8);
    setLayout(columnOf({frame}));
    connect(m_text, &QLineEdit::textChanged, this, &Picker::fill);
    connect(m_list, &QTreeWidget::itemClicked, this, &Picker::choose);
    fill();
    resize(560, 380);
    move(parent->window()->mapToGlobal(QPoint((parent->window()->width() - width()) / 2, 60)));
    show();
    m_text->setFocus();
}

Picker::Find Picker::among(const QList<Item> &items)
{
    return [items](const QString &text) {
        QList<Item> found = items;
        for (const QString &word : text.split(u' ', Qt::SkipEmptyParts))
            found.removeIf([&](const Item &item) { return !item.text.contains(word, Qt::CaseInsensitive); });
        std::ranges::stable_partition(found, [&](const Item &item) {
            return item.text.startsWith(text.trimmed(), Qt::CaseInsensitive);
        });
        // So that “south” is not taken for “southeast”.
        std::ranges::stable_partition(found, [&](const Item &item) {
            return (u' ' + QString(item.text).remove(u'…'))
                .endsWith(u' ' + text.trimmed(), Qt::CaseInsensitive);
        });
        return found;
    };
}

Picker::Find Picker::rooms(const World &world, const std::function<void(RecordAddress)> &take)
{
    return [&world, take](const QString &text) {
        QList<Item> items;
        for (const Landmark &found : findLandmarks(world, text, 200)) {
            if (const RecordAddress room = world.locate(found.record); isRoom(world, room))
                items.append({icon(RecordKind::Location), found.title, world[found.document].fileName(),
                              std::bind_front(take, room)});
        }
        return items;
    };
}

void Picker::fill()
{
    m_items = m_find(m_text->text());
    m_list->clear();
    for (const Item &item : std::as_const(m_items)) {
        auto *row = new QTreeWidgetItem(m_list, {item.text, item.detail});
        row->setIcon(0, item.icon);
        row->setForeground(1, palette().placeholderText());
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (m_items.isEmpty())
        (new QTreeWidgetItem(m_list, {tr("Nothing matches")}))->setDisabled(true);
    else
        m_list->setCurrentItem(m_list->topLevelItem(0));
}

void Picker::choose()
{
    const int row = m_list->currentIndex().row();
    if (row < 0 || row >= m_items.size())
        return;
    // Once the focus is back where it was.
    QTimer::singleShot(0, parent(), m_items[row].run);
    accept();
}

void Picker::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return choose();
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        // Not through the application, which would pass a key that the list ignores back up to here.
        static_cast<QObject *>(m_list)->event(event);
        return event->accept();
    default:
        QDialog::keyPressEvent(event);
    }
}

} // namespace wj
