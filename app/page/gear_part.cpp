#include "app/forms/inputs.h"
#include "app/page/parts.h"
#include "app/widgets/icons.h"

#include <QEvent>

namespace wj {
namespace {

/// A box for each slot. Typing a name there offers what fits, and emptying it takes the thing away.
class GearPart : public PagePart
{
public:
    explicit GearPart(Workspace &workspace) : m_workspace(workspace)
    {
        m_grid->setSpacing(3);
        m_grid->setColumnStretch(1, 1);
        m_loads->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_loads->setAccessibleDescription(Tr::tr("Each copy that loads has things of its own."));
        QBoxLayout *column = columnOf({m_loads, m_nowhere});
        column->addLayout(m_grid);
        setLayout(column);
        connect(m_loads, &QComboBox::activated, this, [this](int index) {
            m_holder = m_loads->itemData(index).value<RecordId>();
            refresh(false);
        });
    }

    void refresh(bool isAfresh) override
    {
        constexpr qsizetype mostRows = 60;
        ++m_refreshes;
        if (isAfresh)
            showHolders();
        m_slots = holder().isValid() ? rules().slotsOf(world(), holder()) : QList<page::Slot>();
        if (m_slots.size() > mostRows)
            m_slots.remove(mostRows - 1, m_slots.size() - mostRows);
        while (m_rows.size() < m_slots.size())
            makeRow();
        for (qsizetype index = 0; index < m_rows.size(); ++index)
            showRow(index, isAfresh);
    }

private:
    struct Row
    {
        QLabel *label = nullptr;
        QLineEdit *box = nullptr;
        QLabel *note = nullptr;
        QToolButton *go = nullptr;
        QAction *remove = nullptr;
    };

    const World &world() const { return m_workspace.world(); }
    const page::Rules &rules() const { return *world().game().pageRules(); }
    RecordAddress holder() const { return world().locate(m_holder); }

    void showHolders()
    {
        const QList<RecordAddress> holders = rules().holders(world(), m_workspace.selectedRecord());
        m_loads->clear();
        for (const RecordAddress one : holders) {
            const RecordAddress room = roomOf(world(), one);
            m_loads->addItem(Tr::tr("Copy %1 of %2: %3")
                                 .arg(m_loads->count() + 1)
                                 .arg(holders.size())
                                 .arg(room.isValid() ? printable(titleOf(world(), room)) : QString()),
                             QVariant::fromValue(world().idOf(one)));
        }
        m_loads->setCurrentIndex(int(std::max<qsizetype>(holders.indexOf(holder()), 0)));
        m_holder = m_loads->currentData().value<RecordId>();
        m_loads->setVisible(holders.size() > 1);
        m_nowhere->setVisible(holders.isEmpty());
    }

    void makeRow()
    {
        const int index = int(m_rows.size());
        Row row{plainLabel({}, QPalette::PlaceholderText), lineEdit({}),
                plainLabel({}, QPalette::PlaceholderText),
                toolButton("go-next", Tr::tr("Go there"),
                           [this, index] { m_workspace.revealRecord(m_slots[index].thing); })};
        row.remove = row.box->addAction(icon("remove"), QLineEdit::TrailingPosition);
        row.remove->setText(Tr::tr("Take Away"));
        row.label->setWordWrap(false);
        row.note->setWordWrap(false);
        row.note->setMaximumWidth(12 * fontMetrics().horizontalAdvance(u'0'));
        row.box->setAccessibleDescription(
            Tr::tr("Type part of a name, or press Down, and choose. Empty the box to take the thing away."));
        useWorldHistory(row.box);
        addCompletion(row.box, [this, index](const QString &typed) { return suggestions(index, typed); });
        connect(row.remove, &QAction::triggered, this, [this, index] { refill(index, {}); });
        const auto finish = [this, index] {
            if (!isVisible()) // the form has moved on
                return;
            if (isEmptied(index))
                refill(index, {});
            else if (m_rows[index].box->isModified())
                showRow(index, true);
        };
        connect(row.box, &QLineEdit::editingFinished, this, finish);
        connect(&m_workspace, &Workspace::flushRequested, this, finish);
        filterEvents(row.box, [box = row.box](const QEvent *event) {
            if (event->type() == QEvent::MouseButtonRelease && !box->isModified()
                && !box->hasSelectedText()) {
                box->selectAll();
                emit box->textEdited({});
            }
            return false;
        });
        for (int column = 0;
             QWidget * widget : std::initializer_list<QWidget *>{row.label, row.box, row.note, row.go})
            m_grid->addWidget(widget, index, column++);
        m_rows.append(row);
    }

    void showRow(qsizetype index, bool dropsTyping)
    {
        const Row &row = m_rows[index];
        const page::Slot slot = m_slots.value(index);
        const bool isFull = slot.thing.isValid();
        const QString name = isFull ? printable(outlineOf(world(), slot.thing).name) : QString();
        row.label->setText(printable(slot.label));
        row.note->setText(printable(slot.note));
        row.remove->setVisible(isFull);
        row.box->setAccessibleName(slot.label.isEmpty()
                                       ? Tr::tr("Add a thing")
                                       : Tr::tr("Slot %1: %2").arg(index + 1).arg(slot.label));
        row.box->setPlaceholderText(slot.label.isEmpty() ? Tr::tr("Add…")
                                    : isFull             ? outlineOf(world(), slot.thing).key
                                                         : Tr::tr("nothing"));
        if (dropsTyping || !row.box->isModified()) {
            row.box->setModified(false);
            showText(row.box, name);
        }
        if (dropsTyping) {
            row.note->setToolTip(plainToolTip(slot.note));
            row.box->setToolTip(isFull ? plainToolTip(titleOf(world(), slot.thing)) : QString());
            row.go->setAccessibleName(Tr::tr("Go to %1").arg(name));
        }
        for (QWidget *widget : std::initializer_list<QWidget *>{row.label, row.box, row.note})
            widget->setVisible(index < m_slots.size());
        row.go->setVisible(isFull);
    }

    bool isEmptied(qsizetype index) const
    {
        const QLineEdit *box = m_rows[index].box;
        return box->isModified() && box->text().isEmpty() && m_slots.value(index).thing.isValid();
    }

    QList<Suggestion> suggestions(qsizetype index, const QString &typed)
    {
        if (isEmptied(index) || index >= m_slots.size() || !holder().isValid())
            return {};
        const bool namesSlots = m_slots[index].place == page::Slot::anywhere;
        QList<Suggestion> found;
        for (const page::Slot &one : rules().choicesFor(world(), holder(), m_slots[index], typed.trimmed())) {
            QStringList words{titleOf(world(), one.thing), namesSlots ? one.label : QString(), one.note};
            words.removeAll(QString());
            found.append({{}, printable(words.join(u"  ·  "_s)), [this, index, one, offered = m_refreshes] {
                              if (offered == m_refreshes) // or the slots may be others
                                  refill(index, one);
                          }});
        }
        if (found.isEmpty())
            found.append({{},
                          typed.isEmpty() ? Tr::tr("Nothing fits here yet. Try Zone > New.")
                                          : Tr::tr("Nothing of that name fits here."),
                          [this] { refresh(true); }});
        return found;
    }

    void refill(qsizetype index, const page::Slot &wanted)
    {
        const bool wasLast = index == m_slots.size() - 1;
        const bool hadFocus = m_rows[index].box->hasFocus();
        m_rows[index].box->setModified(false);
        m_workspace.perform(wanted.thing.isValid() ? Tr::tr("Give Thing") : Tr::tr("Take Away"),
                            rules().refill(world(), holder(), m_slots[index], wanted));
        refresh(true);
        if (hadFocus && !m_slots.isEmpty())
            m_rows[wasLast ? m_slots.size() - 1 : std::min(index, m_slots.size() - 1)].box->setFocus(
                Qt::TabFocusReason);
    }

    Workspace &m_workspace;
    QComboBox *m_loads = comboBox(Tr::tr("Which copy"));
    QLabel *m_nowhere =
        plainLabel(Tr::tr("It can be given things once it loads somewhere."), QPalette::PlaceholderText);
    QGridLayout *m_grid = new QGridLayout;
    RecordId m_holder = RecordId::None;
    QList<page::Slot> m_slots;
    QList<Row> m_rows;
    quint64 m_refreshes = 0;
};

} // namespace

PagePart *gearPart(Workspace &workspace)
{
    return new GearPart(workspace);
}

} // namespace wj
