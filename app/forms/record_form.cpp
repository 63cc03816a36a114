#include "app/forms/record_form.h"

#include "app/clashes/field_clashes.h"
#include "app/forms/several_form.h"
#include "app/widgets/icons.h"
#include "app/widgets/picker.h"
#include "app/widgets/theme.h"

#include <QApplication>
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

/// A name that the game ignores may be of any length, so it widens only its own row.
void lineUp(const QList<FieldRow *> &rows)
{
    int width = 0;
    for (const FieldRow *row : rows)
        width = std::max(width, row->labelWidth());
    for (FieldRow *row : rows)
        row->setLabelWidth(width);
}

bool holdsField(const page::Section &section, const QString &name)
{
    return std::ranges::any_of(section.items,
                               [&](const page::Item &item) { return page::covers(item.field.name, name); });
}

/// For a shut card. A value that is more than a few words is left out.
QString titleAndValue(const World &world, RecordAddress record, const Field &field)
{
    QString value = world.gameOf(record.document).value(world, record, field.name);
    if (field.type == Field::Choice && field.countsChoices)
        value = field.choices.value(value.toInt(), value);
    const bool isPlain = field.type != Field::Flags && field.type != Field::Group;
    return isPlain && !value.isEmpty() && value.size() <= 20 ? field.title() + u": "_s + printable(value)
                                                             : field.title();
}

} // namespace

RecordForm::RecordForm(const Context &context, MakePart makePart)
    : m_context(context), m_makePart(std::move(makePart)), m_several(new SeveralForm(context.workspace)),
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
    m_add = toolButton(add);
    m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QBoxLayout *top = rowOf({m_icon, m_title, m_add});
    top->setStretch(1, 1);
    scrolling(m_column->parentWidget(), m_scroll);
    m_scroll->setMinimumWidth(fontMetrics().averageCharWidth() * 64); // the graph gives way first
    m_several->setMinimumWidth(m_scroll->minimumWidth());
    m_help->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_help->setAlignment(Qt::AlignTop);
    setLayout(columnOf({widgetOf(top), m_remark, m_problem, m_scroll, m_several, m_help}));
    layout()->setContentsMargins(8, 4, 2, 2);

    Workspace *workspace = &context.workspace;
    connect(workspace, &Workspace::changed, this, [this](const Change &change) { refresh(change.effect); });
    connect(workspace, &Workspace::problemsChanged, this, [this] {
        m_scroll->holdStill(rowWith(QApplication::focusWidget()));
        openTroubledCards();
        showProblems();
    });
    connect(&context.clashes, &Clashes::changed, this, &RecordForm::openTroubledCards);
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

FieldRow *RecordForm::rowFor(const page::Item &item)
{
    const Field &field = item.field;
    const QString shape = QString::number(2 * item.style + int(field.isWide));
    FieldRow *&row = m_pool[{game().traits().id, field.name, field.label, field.help, shape}];
    if (!row) {
        row = new FieldRow(m_context, item);
        row->setParent(m_scroll->widget());
    }
    return row;
}

void RecordForm::refresh(Effect effect)
{
    const RecordId selected = m_context.workspace.selection().record;
    const QList<RecordAddress> records = m_context.workspace.selectedRecords();
    const bool isSeveral = records.size() > 1;
    const bool wasSeveral = std::exchange(m_severalCount, isSeveral ? records.size() : 0) > 0;
    const bool isAnother = std::exchange(m_shown, selected) != selected || isSeveral != wasSeveral;
    // First, as it may still have typing to send for the records before.
    m_several->setRecords(isSeveral ? records : QList<RecordAddress>());
    if (isAnother) {
        m_context.workspace.endTyping();
        m_isOpenHere.clear();
    }
    m_scroll->holdStill(isAnother ? nullptr : rowWith(QApplication::focusWidget()));
    m_plan =
        record().isValid() && !isSeveral ? page::planOf(m_context.workspace.world(), record()) : page::Plan();
    // Or the focus would pass to whatever comes next, and the keys with it.
    if (!record().isValid() && isAncestorOf(window()->focusWidget()))
        setFocus();
    if (isAnother)
        noteTroubledCards();
    const bool hasOtherRows = showPlan(isAnother || effect == Effect::Structure);
    m_scroll->setVisible(!isSeveral);
    m_several->setVisible(isSeveral);
    showHeading();
    if (isAnother) {
        m_scroll->verticalScrollBar()->setValue(0);
        m_help->clear();
    }
    if (isAnother || hasOtherRows)
        showProblems();
}

bool RecordForm::isOpen(const page::Section &section) const
{
    return !section.folds || m_isOpenHere.value(section.title, m_isLeftOpen.value(section.title));
}

bool RecordForm::showPlan(bool isAfresh)
{
    // Or each widget that appears would have the whole sheet laid out.
    m_column->setEnabled(false);
    m_rows.clear();
    QList<QWidget *> widgets;
    for (const page::Section &section : std::as_const(m_plan.sections)) {
        if (!section.title.isEmpty())
            widgets.append(headingFor(section));
        if (isOpen(section))
            widgets += widgetsFor(section, isAfresh);
    }
    // Only now, as hiding moves the focus, which would make an editor look at a record that it no longer
    // shows.
    const QList<QWidget *> old = std::exchange(m_widgets, widgets);
    if (old != widgets) {
        for (QWidget *widget : old) {
            m_column->removeWidget(widget);
            if (!widgets.contains(widget))
                widget->hide();
        }
        for (QWidget *widget : std::as_const(widgets)) {
            m_column->insertWidget(m_column->count() - 1, widget);
            if (!qobject_cast<Banner *>(widget))
                widget->show();
        }
    }
    m_clashes->refresh();
    m_column->setEnabled(true);
    return old != widgets;
}

QWidget *RecordForm::headingFor(const page::Section &section)
{
    CardHeading *&heading = m_headings[section.title];
    if (!heading) {
        heading = new CardHeading(section.title);
        connect(heading, &CardHeading::toggled, this, [this, title = section.title](bool isOpen) {
            m_isOpenHere[title] = m_isLeftOpen[title] = isOpen;
            refresh(Effect::Text);
        });
    }
    page::Section shown = section;
    if (!isOpen(section)) {
        for (page::Item &item : shown.items)
            item.field.label = titleAndValue(m_context.workspace.world(), record(), item.field);
    }
    heading->showSection(shown, isOpen(section));
    return heading;
}

QList<QWidget *> RecordForm::widgetsFor(const page::Section &section, bool isAfresh)
{
    QList<QWidget *> widgets;
    QList<FieldRow *> rows;
    qsizetype banners = 0; ///< those of tiles wait for the end of their run
    for (const page::Item &item : section.items) {
        banners = item.style == page::Item::Tile ? banners : 0;
        if (item.style == page::Item::Part) {
            PagePart *&part = m_parts[item.field.name];
            part = part ? part : m_makePart(item.field.name);
            part->refresh(isAfresh || part->isHidden());
            widgets.append(part);
            continue;
        }
        FieldRow *row = rows.emplaceBack(rowFor(item));
        row->setEnabled(!item.field.isLocked);
        row->refresh();
        widgets.insert(widgets.size() - banners, row);
        widgets += row->bannersOutside();
        banners += row->bannersOutside().size();
    }
    lineUp(rows);
    m_rows += rows;
    if (section.offers.isEmpty())
        return widgets;
    ChipBar *&offers = m_offers[section.title];
    offers = offers ? offers : new ChipBar;
    offers->showChips(mapped(section.offers, [this](const Field &field) {
        return ChipBar::Chip{u"+ "_s + field.title(), tr("Add %1").arg(field.title()), field.help,
                             [this, name = field.name] { addField(name); }};
    }));
    return widgets << offers;
}

bool RecordForm::noteTroubledCards()
{
    QStringList fields;
    for (const Problem &problem : m_context.workspace.problems(record().document)) {
        if (problem.id == m_shown && problem.severity != Severity::Info)
            fields.append(problem.field);
    }
    for (const Clashes::Item &item : m_context.clashes.all()) {
        if (item.place.record == m_shown)
            fields.append(item.clash.field);
    }
    const qsizetype known = m_isOpenHere.size();
    for (const page::Section &section : std::as_const(m_plan.sections)) {
        if (!isOpen(section) && !m_isOpenHere.contains(section.title)
            && std::ranges::any_of(fields, std::bind_front(holdsField, std::cref(section))))
            m_isOpenHere.insert(section.title, true);
    }
    return m_isOpenHere.size() > known;
}

void RecordForm::openTroubledCards()
{
    if (noteTroubledCards())
        refresh(Effect::Text);
}

void RecordForm::showHeading()
{
    m_add->setVisible(m_plan.noun.isEmpty() || game().traits().takesAnyField); // cards offer all others
    if (m_severalCount > 0) {
        m_icon->hide();
        m_title->setWords(tr("%Ln record(s)", "", int(m_severalCount)));
        m_remark->setText(tr("A change here goes to them all."));
        return m_remark->show();
    }
    const World &world = m_context.workspace.world();
    const bool isZone = record().isValid() && world[record().document].isZone();
    m_icon->setVisible(isZone);
    if (isZone) {
        const Outline outline = outlineOf(world, record());
        // Even the same picture would have the whole window laid out again, at every key.
        if (const QPixmap picture = icon(outline.kind).pixmap({16, 16}, devicePixelRatio());
            picture.toImage() != m_icon->pixmap().toImage())
            m_icon->setPixmap(picture);
        // A reset's name is a whole sentence, which its remark has room for.
        const bool hasName = !m_plan.noun.isEmpty() && outline.kind != RecordKind::Command;
        if (hasName)
            m_title->setWords(printable(outline.name), m_plan.noun + u' ' + printable(outline.key.left(24)));
        else
            m_title->setWords(m_plan.noun.isEmpty() ? kindLabel(outline.kind) : m_plan.noun);
    } else if (!record().isValid() && record().document >= 0
               && world[record().document].records().size() > 0) {
        m_title->setWords({});
    } else if (record().isValid()) {
        m_title->setWords(tr("Record %1").arg(record().record + 1));
    } else {
        m_title->setWords({}, tr("This file has no records yet."));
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
    if (std::exchange(m_chained, inputs) == inputs)
        return;
    for (qsizetype index = 1; index < inputs.size(); ++index)
        setTabOrder(inputs[index - 1], inputs[index]);
}

bool RecordForm::focusNextPrevChild(bool isNext)
{
    chainTabs(); // editors gain and lose boxes as they are used
    return QWidget::focusNextPrevChild(isNext);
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
    if (!m_scroll->isAncestorOf(focused) || m_shown != m_context.workspace.selection().record)
        return;
    const FieldRow *row = rowWith(focused);
    const QString own = focused->accessibleDescription();
    m_help->setText(row && own.isEmpty() ? row->help() : own);
    m_help->setToolTip(plainToolTip(m_help->text()));
    if (!row)
        return;
    if (std::exchange(m_lastFocused, focused) != focused
        || m_context.workspace.selection().field != row->name())
        m_context.workspace.endTyping();
    if (m_context.workspace.selection().field != row->name())
        m_context.workspace.selectRecord(record(), row->name());
}

FieldRow *RecordForm::rowNamed(const QString &name) const
{
    const auto found =
        std::ranges::find_if(m_rows, [&](const FieldRow *row) { return page::covers(row->name(), name); });
    return found == m_rows.end() ? nullptr : *found;
}

void RecordForm::focusField(const QString &name)
{
    if (m_severalCount > 0)
        return m_several->focusField(name);
    const auto card = std::ranges::find_if(m_plan.sections, std::bind_back(holdsField, name));
    if (card != m_plan.sections.end() && !isOpen(*card)) {
        m_isOpenHere.insert(card->title, true);
        refresh(Effect::Text);
    }
    FieldRow *found = rowNamed(name);
    const bool startsWithName =
        !m_rows.isEmpty() && (!m_plan.noun.isEmpty() || m_rows.first()->name() == game().traits().nameField);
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
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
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
