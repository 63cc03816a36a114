#include "app/forms/shared_row.h"

#include "app/forms/field_row.h"
#include "app/forms/inputs.h"
#include "app/widgets/delay.h"
#include "core/table/arithmetic.h"
#include "core/table/typed_text.h"

#include <QApplication>
#include <QCheckBox>
#include <QMenu>
#include <QScopedValueRollback>

namespace wj {

namespace {

/// What stands in a box that has no value to show.
QString standInFor(const table::SharedField &field)
{
    if (!field.text || !field.inherited)
        return Tr::tr("Several values");
    return printable(*field.text + *field.inherited);
}

class SharedText : public SharedRow
{
public:
    SharedText(Workspace &workspace, const table::SharedField &field, GrowingText *text)
        : SharedRow(workspace, field, text), m_text(text)
    {
        constexpr qsizetype mostAtEachKey = 200;
        connect(text, &GrowingText::edited, this,
                [this] { recordCount() > mostAtEachKey ? m_batch.start() : sendText(); });
        connect(&workspace, &Workspace::flushRequested, this, [this] { flush(); });
        connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *left) {
            if (left != m_text)
                return;
            flush();
            if (this->workspace().isTyping(this))
                this->workspace().endTyping();
        });
    }

    void flush() override
    {
        if (m_batch.isActive())
            sendText();
        // The sum is done. Left in the box, it would be done again at the next key.
        if (workspace().isTyping(this) && table::isArithmetic(m_text->text())) {
            workspace().endTyping();
            reload();
        }
    }

protected:
    void load(const table::SharedField &field, bool isAnother) override
    {
        const QString text = field.text.value_or(QString());
        m_text->setPlaceholderText(text.isEmpty() ? standInFor(field) : QString());
        const bool isInHand = m_batch.isActive() || isRefused() || workspace().isTyping(this)
                              || m_text->text().simplified() == text.simplified();
        if (isAnother || !m_text->hasFocus() || !isInHand)
            m_text->setText(text);
    }

private:
    void sendText()
    {
        m_batch.stop();
        const QString text = column().type == Field::Prose ? m_text->text() : m_text->text().trimmed();
        bool wereMixed = false;
        send([&](const World &world, const table::Rows &rows) {
            wereMixed = std::ranges::any_of(
                rows, [&](RecordAddress row) { return textIn(world, row) != textIn(world, rows.first()); });
            // Deleting what was typed gives each record its own text back.
            return text.isEmpty() && wereMixed ? QList<NewText>() : table::sameForAll(rows, name(), text);
        });
        m_text->setPlaceholderText(wereMixed ? Tr::tr("Several values") : QString());
    }

    QString textIn(const World &world, RecordAddress row) const
    {
        return table::rulesOf(world, row.document).text(world, row, name());
    }

    GrowingText *m_text;
    Delay m_batch{400, [this] { sendText(); }};
};

class SharedChoice : public SharedRow
{
public:
    SharedChoice(Workspace &workspace, const table::SharedField &field, QComboBox *box)
        : SharedRow(workspace, field, box), m_box(box)
    {
        box->addItems(field.column.choices);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::textActivated, this, [this](const QString &choice) {
            if (!sendOnce(choice))
                m_box->setCurrentIndex(m_held);
            m_held = m_box->currentIndex();
        });
    }

protected:
    void load(const table::SharedField &field, bool /*isAnother*/) override
    {
        m_held = field.text ? int(column().choices.indexOf(*field.text, 0, Qt::CaseInsensitive)) : -1;
        m_box->setPlaceholderText(standInFor(field));
        m_box->setCurrentIndex(m_held);
    }

private:
    QComboBox *m_box;
    int m_held = -1;
};

/// A flag that only some have is half ticked. Each box changes its own flag, and leaves the others.
class SharedFlags : public SharedRow
{
public:
    SharedFlags(Workspace &workspace, const table::SharedField &field, QWidget *boxes)
        : SharedRow(workspace, field, boxes)
    {
        constexpr int columns = 3;
        boxes->setAccessibleName(field.column.title());
        auto *grid = new QGridLayout(boxes);
        grid->setContentsMargins(8, 0, 0, 0);
        grid->setVerticalSpacing(0);
        for (const QString &flag : field.column.choices) {
            auto *box = new QCheckBox(flag);
            const int index = int(m_boxes.size());
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(box, index / columns, index % columns);
            grid->setColumnStretch(index % columns, 1);
            m_boxes.append(box);
            m_held.append(Qt::Unchecked);
            connect(box, &QCheckBox::clicked, this, [this, index] { toggle(index); });
        }
        boxes->setFocusProxy(m_boxes.value(0));
    }

protected:
    void load(const table::SharedField &field, bool /*isAnother*/) override
    {
        for (qsizetype index = 0; index < m_boxes.size(); ++index) {
            const qsizetype count = field.flagCounts.value(column().choices[index]);
            hold(index, count == 0              ? Qt::Unchecked
                        : count < recordCount() ? Qt::PartiallyChecked
                                                : Qt::Checked);
        }
    }

private:
    void hold(qsizetype index, Qt::CheckState state)
    {
        m_boxes[index]->setTristate(state == Qt::PartiallyChecked);
        m_boxes[index]->setCheckState(m_held[index] = state);
    }

    void toggle(qsizetype index)
    {
        const bool isOn = m_held[index] != Qt::Checked;
        const bool isSent = sendOnce([&](const World &world, const table::Rows &rows) {
            return table::withFlag(world, rows, name(), column().choices[index], isOn);
        });
        hold(index, !isSent ? m_held[index] : isOn ? Qt::Checked : Qt::Unchecked);
    }

    QList<QCheckBox *> m_boxes;
    QList<Qt::CheckState> m_held;
};

} // namespace

SharedRow *SharedRow::make(Workspace &workspace, const table::SharedField &field)
{
    const Field &column = field.column;
    if (column.type == Field::Choice)
        return new SharedChoice(workspace, field, comboBox(column.title()));
    if (column.type == Field::Flags)
        return new SharedFlags(workspace, field, new QWidget);
    auto *text = new GrowingText(column.title(), column.type == Field::Prose ? 3 : 1);
    text->setHoldsProse(column.type == Field::Prose);
    return new SharedText(workspace, field, text);
}

SharedRow::SharedRow(Workspace &workspace, const table::SharedField &field, QWidget *input)
    : m_workspace(workspace), m_name(field.name), m_column(field.column),
      m_label(plainLabel(m_column.title()))
{
    m_label->setToolTip(plainToolTip(m_column.help));
    QToolButton *clear =
        toolButton("edit-clear", tr("Clear %1 in All").arg(m_column.title()), [this] { clearAll(); });
    clear->setToolTip(plainToolTip(clear->text()));
    QSizePolicy keepsPlace = clear->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    clear->setSizePolicy(keepsPlace);

    layOutRow(this, m_label, columnOf({input, m_complaint}), clear,
              m_column.type == Field::Prose || m_column.type == Field::Flags);
    clear->setVisible(m_column.mayBeEmpty);
    setFocusProxy(input);
}

void SharedRow::clearAll()
{
    flush();
    if (sendOnce(QString()))
        load({m_name, m_column, QString()}, true);
}

void SharedRow::showMenu()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Clear in All"), this, &SharedRow::clearAll)->setEnabled(m_column.mayBeEmpty);
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

void SharedRow::refresh(const QList<RecordId> &records, const table::SharedField &field)
{
    if (m_isSending)
        return;
    const bool isAnother = std::exchange(m_records, records) != records;
    if (isAnother || !isAncestorOf(QApplication::focusWidget()))
        m_complaint->hide();
    load(field, isAnother);
}

void SharedRow::reload()
{
    const World &world = m_workspace.world();
    load(table::sharedFields(world, table::rowsOf(world, m_records), {m_name}).value(0), true);
}

bool SharedRow::send(const MakeCells &make)
{
    const QScopedValueRollback guard(m_isSending, true);
    const QString title = tr("Edit %1 of %n Record(s)", "", int(m_records.size())).arg(m_column.title());
    QString note;
    const Result<void> sent = m_workspace.amend(this, title, [&](const World &world) {
        return table::setTyped(world, make(world, table::rowsOf(world, m_records)), note);
    });
    if (!sent)
        m_workspace.abandon(this);
    m_complaint->tell(Severity::Error, sent.error_or(note));
    return sent.has_value();
}

bool SharedRow::sendOnce(const MakeCells &make)
{
    m_workspace.endTyping();
    const bool isSent = send(make);
    m_workspace.endTyping();
    return isSent;
}

bool SharedRow::sendOnce(const QString &text)
{
    return sendOnce(
        [&](const World &, const table::Rows &rows) { return table::sameForAll(rows, m_name, text); });
}

} // namespace wj
