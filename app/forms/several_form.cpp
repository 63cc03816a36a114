#include "app/forms/several_form.h"

#include "app/widgets/picker.h"

#include <QTimer>

namespace wj {

SeveralForm::SeveralForm(Workspace &workspace) : m_workspace(workspace)
{
    setAccessibleName(tr("Shared fields"));
    m_column->setSpacing(7);
    m_column->setContentsMargins(0, 2, 4, 2);
    scrolling(widgetOf(m_column), this);
}

void SeveralForm::setRecords(const table::Rows &records)
{
    const QList<RecordId> ids = table::idsOf(m_workspace.world(), records);
    if (ids != m_records) {
        m_records = ids;
        m_names.clear();
        m_reading.cancel();
        // Until they are read, the rows still belong to the records before.
        for (SharedRow *row : QList(m_rows))
            row->flush();
        if (std::ranges::any_of(m_rows, [this](const SharedRow *row) { return m_workspace.isTyping(row); }))
            m_workspace.endTyping();
        m_isStale = true;
    }
    refresh();
}

void SeveralForm::showEvent(QShowEvent *event)
{
    refresh();
    QScrollArea::showEvent(event);
}

void SeveralForm::refresh()
{
    constexpr qsizetype mostReadAtOnce = 1000;
    if (m_records.isEmpty() || !isVisible())
        return;
    const auto read = [world = m_workspace.world(), ids = m_records,
                       names = m_names](const std::stop_token &) {
        return table::sharedFields(world, table::rowsOf(world, ids), names);
    };
    if (m_records.size() <= mostReadAtOnce)
        return showFields(read({}));
    widget()->setEnabled(!m_isStale);
    m_reading.start(read, [this](const QList<table::SharedField> &fields) { showFields(fields); });
}

SharedRow *SeveralForm::rowFor(const table::SharedField &field)
{
    const Field &column = field.column;
    SharedRow *&row =
        m_pool[QStringList{field.name, column.title(), QString::number(column.type)} + column.choices];
    if (!row) {
        row = SharedRow::make(m_workspace, field);
        row->setParent(widget());
    }
    return row;
}

void SeveralForm::showFields(const QList<table::SharedField> &fields)
{
    constexpr qsizetype mostRows = 200;
    QList<SharedRow *> rows;
    int labelWidth = 0;
    m_names.clear();
    for (const table::SharedField &field : fields.mid(0, mostRows)) {
        m_names.append(field.name);
        rows.emplace_back(rowFor(field))->refresh(m_records, field);
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(field.column.title() + u"  "_s));
    }
    m_isStale = false;
    widget()->setEnabled(true);
    if (const QList<SharedRow *> old = std::exchange(m_rows, rows); old != rows) {
        for (SharedRow *row : old) {
            m_column->removeWidget(row);
            if (!rows.contains(row))
                row->hide();
        }
        for (SharedRow *row : std::as_const(rows)) {
            row->setLabelWidth(std::min(labelWidth, fontMetrics().averageCharWidth() * 26));
            m_column->insertWidget(m_column->count() - 1, row);
            row->show();
        }
        emit rowsChanged();
    }
    if (!m_awaited.isEmpty())
        focusField(std::exchange(m_awaited, {}));
}

SharedRow *SeveralForm::rowWith(const QWidget *input) const
{
    const auto row =
        std::ranges::find_if(m_rows, [input](const SharedRow *one) { return one->isAncestorOf(input); });
    return row == m_rows.end() ? nullptr : *row;
}

void SeveralForm::focusField(const QString &name)
{
    SharedRow *row = m_rows.value(std::max<qsizetype>(m_names.indexOf(name, 0, Qt::CaseInsensitive), 0));
    if (!row)
        return;
    row->setFocus(Qt::TabFocusReason);
    // Once the rows have been laid out.
    QTimer::singleShot(0, row, [this, row] { ensureWidgetVisible(row); });
}

void SeveralForm::offerFields()
{
    const World &world = m_workspace.world();
    const table::Rows records = table::rowsOf(world, m_records);
    QList<Picker::Item> offered;
    for (const table::SharedField &field :
         table::sharedFields(world, records, table::fieldsFor(world, records))) {
        if (m_names.contains(field.name, Qt::CaseInsensitive))
            continue;
        offered.append({{},
                        field.column.title(),
                        fontMetrics().elidedText(field.column.help, Qt::ElideRight, 300),
                        [this, name = field.name] {
                            m_names.append(m_awaited = name);
                            refresh();
                        }});
    }
    new Picker(this, tr("Choose a field to give them all"), Picker::among(offered));
}

} // namespace wj
