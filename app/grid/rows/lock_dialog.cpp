#include "app/grid/rows/lock_dialog.h"

#include "app/widgets/controls.h"
#include "core/map/picture_options.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace wj {
namespace {

using rows::Lock;
using Kinds = QList<Lock::Kind>;

class LockDialog : public FormDialog
{
public:
    LockDialog(QWidget *parent, const QString &text, bool isOnLockedDoor)
        : FormDialog(parent, Tr::tr("Lock")), m_lock(text)
    {
        if (text.isEmpty() && isOnLockedDoor)
            m_lock.set(Lock::Kinds, Lock::choices(Lock::Kinds)[Lock::ByDoor]);
        addChoices(Tr::tr("Goes by"), Lock::Kinds);
        addText(Tr::tr("&Key, item or flag"), Lock::Key, {Lock::ByDoor, Lock::ByKey, Lock::ByFlag});
        addRow(Tr::tr("The item is"),
               widgetOf(
                   rowOf({tick(Tr::tr("Held"), Lock::IsHeld), tick(Tr::tr("Worn"), Lock::IsWorn), nullptr})),
               {Lock::ByKey});
        addRow(Tr::tr("Levels"),
               widgetOf(rowOf({level(Tr::tr("Lowest level"), Lock::LowestLevel), plainLabel(u"–"_s),
                               level(Tr::tr("Highest level"), Lock::HighestLevel), nullptr})),
               {Lock::ByLevel});
        addChoices(Tr::tr("Classes"), Lock::Classes, {Lock::ByClass});
        addChoices(Tr::tr("Times of day"), Lock::Times, {Lock::ByTime});
        addChoices(Tr::tr("Moons"), Lock::Moons, {Lock::ByMoon});
        addChoices(Tr::tr("Alignments"), Lock::Alignments, {Lock::ByAlignment});
        addText(Tr::tr("Told on &passing"), Lock::Success);
        addText(Tr::tr("Told on &failing"), Lock::Failure);
        m_refusal = add(Tr::tr("A &teleport sends others to"),
                        lineEdit(Tr::tr("A teleport sends others to"), u"x, y, z"_s));
        m_refusal->setText(m_lock.refusal().transform(rows::placeText).value_or(QString()));
        addHint(Tr::tr(
            "A player must meet all that is ticked. Door needs a locked door, and overrides the rest."));
        enableRows();
    }

    std::optional<QString> ask()
    {
        const bool isAccepted = run([this] {
            const QList<int> cell = numbersIn(m_refusal->text());
            if (!m_refusal->text().trimmed().isEmpty() && (cell.size() != 3 || cell[0] <= 0))
                return Tr::tr("Give the cell as x, y, z. The game needs an x above 0.");
            if (m_refusal->isModified())
                m_lock.setRefusal(cell.isEmpty() ? std::nullopt
                                                 : std::optional(MapPosition{{cell[0], cell[1]}, cell[2]}));
            if (std::ranges::any_of(findChildren<QLineEdit *>(),
                                    [](const QLineEdit *input) { return input->text().contains(u'|'); }))
                return Tr::tr("A lock’s texts cannot hold “|”, which parts its fields.");
            return m_lock.fault();
        });
        return isAccepted ? std::optional(m_lock.text()) : std::nullopt;
    }

private:
    /// It counts only for a lock of one of these kinds, if any are given.
    void addRow(const QString &label, QWidget *input, const Kinds &kinds)
    {
        m_rows.append({add(label, input), kinds});
    }

    void enableRows()
    {
        const Kinds chosen = m_lock.kinds();
        for (const auto &[input, kinds] : std::as_const(m_rows))
            input->setEnabled(kinds.isEmpty() || std::ranges::any_of(kinds, [&](Lock::Kind kind) {
                                  return chosen.contains(kind);
                              }));
    }

    void addChoices(const QString &label, Lock::Field field, const Kinds &kinds = {})
    {
        constexpr int columns = 4;
        auto *grid = new QGridLayout;
        grid->setContentsMargins({});
        grid->setVerticalSpacing(2);
        const QStringList kindNames{Tr::tr("Door"),       Tr::tr("Class"),    Tr::tr("Time of day"),
                                    Tr::tr("Moon"),       Tr::tr("Level"),    Tr::tr("Item"),
                                    Tr::tr("Quest flag"), Tr::tr("Alignment")};
        QStringList names = Lock::choices(field);
        names.removeIf([](const QString &name) { return name == u"None" || name == u"All"; });
        for (const QString &name : std::as_const(names)) {
            auto *box = new QCheckBox(field == Lock::Kinds ? kindNames[grid->count()]
                                                           : QString(name).replace(u'_', u' '));
            box->setChecked(m_lock.chosen(field).contains(name));
            grid->setColumnStretch(grid->count() % columns, 1);
            grid->addWidget(box, grid->count() / columns, grid->count() % columns);
            connect(box, &QCheckBox::toggled, this, [=, this](bool isOn) {
                QStringList chosen = m_lock.chosen(field);
                chosen.removeIf([&](const QString &one) { return one == name || one == u"None"; });
                m_lock.set(field, (isOn ? chosen << name : chosen).join(u','));
                enableRows();
            });
        }
        addRow(label, widgetOf(grid), kinds);
    }

    void addText(const QString &label, Lock::Field field, const Kinds &kinds = {})
    {
        QLineEdit *input = lineEdit(QString(label).remove(u'&'));
        input->setText(m_lock[field]);
        connect(input, &QLineEdit::textChanged, this,
                [=, this](const QString &text) { m_lock.set(field, text); });
        addRow(label, input, kinds);
    }

    QCheckBox *tick(const QString &text, Lock::Field field)
    {
        auto *box = new QCheckBox(text);
        box->setChecked(m_lock[field].contains(u"true", Qt::CaseInsensitive));
        connect(box, &QCheckBox::toggled, this,
                [=, this](bool isOn) { m_lock.set(field, isOn ? u"True"_s : QString()); });
        return box;
    }

    QSpinBox *level(const QString &name, Lock::Field field)
    {
        QSpinBox *box = numberBox(m_lock[field].toInt(), 0, 9999);
        box->setAccessibleName(name);
        box->setSpecialValueText(Tr::tr("Any"));
        connect(box, &QSpinBox::valueChanged, this,
                [=, this](int value) { m_lock.set(field, value > 0 ? QString::number(value) : QString()); });
        return box;
    }

    Lock m_lock;
    QList<std::pair<QWidget *, Kinds>> m_rows;
    QLineEdit *m_refusal = nullptr;
};

} // namespace

std::optional<QString> askForLock(QWidget *parent, const QString &text, bool isOnLockedDoor)
{
    return LockDialog(parent, text, isOnLockedDoor).ask();
}

} // namespace wj
