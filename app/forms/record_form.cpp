#include "app/forms/record_form.h"

#include "app/clashes/field_clashes.h"
#include "app/forms/several_form.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/widgets/theme.h"

#include <QApplication>
#include <QEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>

namespace wj {
namespace {

void collectInputs(QLayout *layout, QList<QWidget *> &inputs)
{
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem *item = layout->itemAt(index);
        QWidget *widget = item->widget();
        if (widget && widget->isHidden())
            continue;
        if (widget && (widget->focusPolicy() & Qt::TabFocus))
            inputs.append(widget);
        else
            collectInputs(widget ? widget->layout() : item->layout(), inputs);
    }
}

/// Lines the editors up. A name that the game ignores may be of any length, so it widens only its own row.
int labelWidthFor(const QList<FieldRow *> &rows)
{
    int width = 0;
    for (const FieldRow *row : rows) {
        if (row->isKnown())
            width = std::max(width, row->fontMetrics().horizontalAdvance(row->label() + u"  "_s));
    }
    return width;
}

} // namespace

SteadyScrollArea::SteadyScrollArea()
{
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &SteadyScrollArea::followRow);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        if (!m_isFollowing)
            m_row = nullptr;
    });
}

void SteadyScrollArea::holdStill(QWidget *row)
{
    if (std::exchange(m_row, row) == row || !row)
        return;
    m_top = row->y() - verticalScrollBar()->value();
    row->installEventFilter(this);
}

bool SteadyScrollArea::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_row && event->type() == QEvent::Move)
        followRow();
    return QScrollArea::eventFilter(watched, event);
}

void SteadyScrollArea::followRow()
{
    const QScopedValueRollback guard(m_isFollowing, true);
    if (m_row && !m_row->isAncestorOf(window()->focusWidget()))
        m_row = nullptr;
    if (m_row)
        verticalScrollBar()->setValue(m_row->y() - m_top);
}

RecordForm::RecordForm(const Context &context)
    : m_context(context), m_several(new SeveralForm(context.workspace)),
      m_clashes(new FieldClashes(context, m_column, [this](const QString &name) { return rowNamed(name); }))
{
    setAccessibleName(tr("Record form"));
    QAction *add = context.actions.add(
        Menu::Zone, {"record.addField", tr("Add &Field…"), "Ctrl+I", "list-add"}, [this] { offerFields(); });
    context.actions.add(
        Menu::Zone, {"record.fieldMenu", tr("More for This Field…"), "Alt+Return", nullptr, this}, [this] {
            if (FieldRow *row = rowWith(focusWidget()))
                row->showMenu();
            else if (SharedRow *shared = m_several->rowWith(focusWidget()))
                shared->showMenu();
        });
    QToolButton *addButton = toolButton(add);
    addButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QBoxLayout *top = rowOf({m_icon, m_heading, addButton});
    top->setStretch(1, 1);
    m_column->setSpacing(7);
    m_column->setContentsMargins(0, 2, 4, 2);
    scrolling(widgetOf(m_column), m_scroll);
    m_scroll->setMinimumWidth(fontMetrics().averageCharWidth() * 64); // the graph gives way first
    m_several->setMinimumWidth(m_scroll->minimumWidth());
    m_help->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_help->setAlignment(Qt::AlignTop);
    setLayout(columnOf({widgetOf(top), m_remark, m_problem, m_scroll, m_several, m_help}));
    layout()->setContentsMargins(8, 4, 2, 2);

    Workspace *workspace = &context.workspace;
    connect(workspace, &Workspace::changed, this, &RecordForm::refresh);
    connect(workspace, &Workspace::problemsChanged, this, [this] {
        m_scroll->holdStill(rowWith(QApplication::focusWidget()));
        showProblems();
    });
    connect(workspace, &Workspace::selected, this, [this](const Place &place) {
        if (place.record != m_shown || m_severalCount > 0 || !place.several.isEmpty())
            refresh();
    });
    connect(m_clashes, &FieldClashes::cardsChanged, this, &RecordForm::chainTabs);
    connect(m_clashes, &FieldClashes::editRequested, this, &RecordForm::focusField);
    connect(m_clashes, &FieldClashes::wanted, this, &RecordForm::scrollTo);
    connect(m_several, &SeveralForm::rowsChanged, this, &RecordForm::chainTabs);
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget *, QWidget *focused) { followFocus(focused); });
    refresh();
    // The heading's icon is a picture in the old colours.
    followPalette(this, [this] { showHeading(); });
}

FieldRow *RecordForm::rowFor(const Field &field)
{
    FieldRow *&row = m_pool[{game().traits().id, field.name, field.label, field.help}];
    if (!row) {
        row = new FieldRow(m_context, field);
        row->setParent(m_scroll->widget());
    }
    return row;
}

void RecordForm::refresh()
{
    constexpr qsizetype mostRows = 200;
    const RecordId selected = m_context.workspace.selection().record;
    const QList<RecordAddress> records = m_context.workspace.selectedRecords();
    const bool isSeveral = records.size() > 1;
    const bool wasSeveral = std::exchange(m_severalCount, isSeveral ? records.size() : 0) > 0;
    const bool isAnother = std::exchange(m_shown, selected) != selected || isSeveral != wasSeveral;
    // First, as it may still have typing to send for the records before.
    m_several->setRecords(isSeveral ? records : QList<RecordAddress>());
    if (isAnother)
        m_context.workspace.endTyping();
    m_scroll->holdStill(isAnother ? nullptr : rowWith(QApplication::focusWidget()));
    QList<FieldRow *> rows;
    if (record().isValid() && !isSeveral) {
        for (const Field &field : game().fields(m_context.workspace.world(), record()).mid(0, mostRows))
            rows.emplaceBack(rowFor(field))->setEnabled(!field.isLocked);
    }
    // Or the focus would pass to whatever comes next, and the keys with it.
    if (!record().isValid() && isAncestorOf(window()->focusWidget()))
        setFocus();
    showRows(rows);
    m_clashes->refresh();
    m_scroll->setVisible(!isSeveral);
    m_several->setVisible(isSeveral);
    showHeading();
    chainTabs();
    if (isAnother) {
        m_scroll->verticalScrollBar()->setValue(0);
        m_help->clear();
        showProblems();
    }
}

void RecordForm::showRows(const QList<FieldRow *> &rows)
{
    // Before any hiding moves the focus, which would make an editor look at a record that it no longer shows.
    for (FieldRow *row : rows)
        row->refresh();
    const QList<FieldRow *> old = std::exchange(m_rows, rows);
    if (old == rows)
        return;
    for (FieldRow *row : old) {
        m_column->removeWidget(row);
        if (!rows.contains(row))
            row->hide();
    }
    const int labelWidth = labelWidthFor(rows);
    for (FieldRow *row : rows) {
        row->setLabelWidth(labelWidth);
        m_column->insertWidget(m_column->count() - 1, row);
        row->show();
    }
}

void RecordForm::showHeading()
{
    if (m_severalCount > 0) {
        m_icon->hide();
        m_heading->setText(tr("%Ln record(s)", "", int(m_severalCount)));
        m_remark->setText(tr("A change here goes to them all."));
        return m_remark->show();
    }
    const World &world = m_context.workspace.world();
    const bool isZone = record().isValid() && world[record().document].isZone();
    m_icon->setVisible(isZone);
    if (isZone) {
        const RecordKind kind = outlineOf(world, record()).kind;
        // Even the same picture would have the whole window laid out again, at every key.
        if (const QPixmap picture = icon(kind).pixmap({16, 16}, devicePixelRatio());
            picture.toImage() != m_icon->pixmap().toImage())
            m_icon->setPixmap(picture);
        m_heading->setText(kindLabel(kind));
    } else if (!record().isValid() && record().document >= 0
               && world[record().document].records().size() > 0) {
        m_heading->clear();
    } else {
        m_heading->setText(record().isValid() ? tr("Record %1").arg(record().record + 1)
                                              : tr("This file has no records yet."));
    }
    m_remark->setText(isZone ? game().remark(world, record()) : QString());
    m_remark->setVisible(!m_remark->text().isEmpty());
}

void RecordForm::showProblems()
{
    QHash<FieldRow *, QList<Problem>> byRow;
    for (const Problem &problem : m_context.workspace.problems(record().document)) {
        const auto row = std::ranges::find_if(m_rows, [&](const FieldRow *one) {
            return one->name().compare(problem.field, Qt::CaseInsensitive) == 0;
        });
        if (problem.id == m_shown && m_severalCount == 0)
            byRow[row == m_rows.end() ? nullptr : *row].append(problem);
    }
    for (FieldRow *row : std::as_const(m_rows))
        row->showProblems(byRow.value(row));
    showGravest(m_problem, m_context.workspace, byRow.value(nullptr));
    chainTabs();
}

void RecordForm::chainTabs()
{
    QList<QWidget *> inputs;
    collectInputs(layout(), inputs);
    inputs.removeOne(m_scroll);
    collectInputs(m_severalCount > 0 ? m_several->widget()->layout() : m_column, inputs);
    for (qsizetype index = 1; index < inputs.size(); ++index)
        setTabOrder(inputs[index - 1], inputs[index]);
}

FieldRow *RecordForm::rowWith(const QWidget *input) const
{
    const auto row =
        std::ranges::find_if(m_rows, [input](const FieldRow *one) { return one->isAncestorOf(input); });
    return row == m_rows.end() ? nullptr : *row;
}

void RecordForm::followFocus(QWidget *focused)
{
    if (const SharedRow *shared = m_several->rowWith(focused))
        m_help->setText(shared->column().help);
    const FieldRow *row = rowWith(focused);
    if (!row || m_shown != m_context.workspace.selection().record)
        return;
    m_help->setText(row->help());
    m_help->setToolTip(plainToolTip(row->help()));
    if (std::exchange(m_lastFocused, focused) != focused
        || m_context.workspace.selection().field != row->name())
        m_context.workspace.endTyping();
    if (m_context.workspace.selection().field != row->name())
        m_context.workspace.selectRecord(record(), row->name());
}

FieldRow *RecordForm::rowNamed(const QString &name) const
{
    const auto found = std::ranges::find_if(m_rows, [&](const FieldRow *row) {
        return row->name().compare(name, Qt::CaseInsensitive) == 0 || name.startsWith(row->name() + u'.');
    });
    return found == m_rows.end() ? nullptr : *found;
}

void RecordForm::focusField(const QString &name)
{
    if (m_severalCount > 0)
        return m_several->focusField(name);
    FieldRow *found = rowNamed(name);
    const bool startsWithName = !m_rows.isEmpty() && m_rows.first()->name() == game().traits().nameField;
    FieldRow *row = found ? found : m_rows.value(startsWithName ? 0 : 1, m_rows.value(0));
    if (!row)
        return;
    // As if by Tab, which selects a name for typing over.
    row->clearFocus();
    row->setFocus(row->name() == game().traits().nameField || !found ? Qt::TabFocusReason
                                                                     : Qt::OtherFocusReason);
    scrollTo(row);
}

void RecordForm::scrollTo(QWidget *row)
{
    // Once the rows have been laid out.
    QTimer::singleShot(0, row, [this, row] {
        m_scroll->ensureVisible(0, row->y() + std::min(row->height(), m_scroll->height()) / 2, 0,
                                row->height() / 2);
    });
}

void RecordForm::offerFields()
{
    if (m_severalCount > 0)
        return m_several->offerFields();
    if (!record().isValid())
        return emit m_context.workspace.refused(tr("Add a record first."));
    QList<Picker::Item> offered;
    for (const Field &field : game().addableFields(m_context.workspace.world(), record())) {
        const QString &name = field.name;
        offered.append(
            {{}, field.title(), fontMetrics().elidedText(field.help, Qt::ElideRight, 410), [this, name] {
                 addField(name);
             }});
    }
    new Picker(this, tr("Choose a field, or type any name"),
               [this, among = Picker::among(offered)](const QString &typed) {
                   QList<Picker::Item> items = among(typed);
                   const QString name = typed.trimmed();
                   if (!name.isEmpty() && game().traits().takesAnyField
                       && (items.isEmpty() || items.first().text.compare(name, Qt::CaseInsensitive) != 0))
                       items.append(
                           {{}, name, tr("Add a field of this name"), [this, name] { addField(name); }});
                   return items;
               });
}

void RecordForm::addField(const QString &name)
{
    if (!m_context.workspace.perform(tr("Add %1").arg(name),
                                     game().addField(m_context.workspace.world(), record(), name)))
        return;
    focusField(name);
    if (FieldRow *row = rowNamed(name))
        row->startTyping();
}

} // namespace wj
