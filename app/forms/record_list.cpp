#include "app/forms/record_list.h"

#include "app/clashes/clashes.h"
#include "app/forms/dragged_things.h"
#include "app/forms/record_commands.h"
#include "app/widgets/controls.h"
#include "app/widgets/empty_note.h"
#include "app/widgets/icons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace wj {

class RecordList::Model : public QAbstractListModel
{
public:
    Model(const Context &context, QObject *parent)
        : QAbstractListModel(parent), m_workspace(context.workspace), m_clashes(context.clashes)
    {
    }

    DocumentId document() const { return m_document; }
    const QList<RecordId> &ids() const { return m_rows; }
    RecordId idAt(int row) const { return m_rows.value(row); }
    QModelIndex indexOf(RecordId id) const { return index(int(m_rows.indexOf(id))); }

    void list(DocumentId document, const QString &filter)
    {
        m_document = document;
        m_filter = filter;
        keepWhere([this](RecordAddress record) { return matches(record); });
    }

    void follow(const Change &change)
    {
        const QList<DocumentId> files = zoneAround(m_workspace.world(), m_document).files;
        const bool isOurs = std::ranges::any_of(files, [&](DocumentId id) { return change.touches(id); });
        if (!isOurs && files == m_files)
            return;
        // A record must not vanish while it is being edited, nor a new one stay hidden.
        if (change.effect == Effect::Structure) {
            const QSet<RecordId> listed = m_filter.isEmpty()
                                              ? QSet<RecordId>()
                                              : QSet(m_rows.cbegin(), m_rows.cend()) + change.records.added;
            keepWhere(
                [&](RecordAddress record) { return listed.contains(m_workspace.world().idOf(record)); });
        }
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const World &world = m_workspace.world();
        const RecordAddress record = world.locate(idAt(index.row()));
        if (!record.isValid())
            return {};
        const bool isZone = world[record.document].isZone();
        switch (role) {
        case Qt::DisplayRole:
            return printable(titleOf(world, record));
        case Qt::DecorationRole:
            if (m_clashes.has(idAt(index.row())))
                return icon(Severity::Warning);
            return icon(isZone ? outlineOf(world, record).kind : RecordKind::Template);
        case Qt::AccessibleDescriptionRole:
            return m_clashes.has(idAt(index.row())) ? Clashes::tr("Has a clash") : QString();
        case Qt::ToolTipRole:
            return plainToolTip(titleOf(world, record)
                                + (isZone ? u'\n' + kindLabel(outlineOf(world, record).kind) : QString()));
        default:
            return {};
        }
    }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        using enum RecordKind;
        const World &world = m_workspace.world();
        const RecordAddress record = world.locate(idAt(index.row()));
        const bool isThing = record.isValid() && world[record.document].isZone()
                             && (Mobile | Item | Narrative).testFlag(outlineOf(world, record).kind);
        return QAbstractListModel::flags(index).setFlag(Qt::ItemIsDragEnabled, isThing);
    }

    QMimeData *mimeData(const QModelIndexList &indexes) const override
    {
        return new DraggedThings(m_workspace, mapped(indexes, [this](const QModelIndex &index) {
                                     return making::Dragged{idAt(index.row())};
                                 }));
    }

private:
    bool matches(RecordAddress record) const
    {
        const World &world = m_workspace.world();
        const Game &game = world.gameOf(record.document);
        return titleOf(world, record).contains(m_filter, Qt::CaseInsensitive)
               || (world[record.document].isZone()
                   && kindLabel(game.outline(world, record).kind).contains(m_filter, Qt::CaseInsensitive))
               || game.value(world, record, game.traits().proseField).contains(m_filter, Qt::CaseInsensitive);
    }

    void keepWhere(const std::function<bool(RecordAddress)> &passesFilter)
    {
        m_files = zoneAround(m_workspace.world(), m_document).files;
        QList<RecordId> rows;
        for (const DocumentId id : std::as_const(m_files)) {
            const Document &file = m_workspace.world()[id];
            rows += file.isZone() ? file.ids().all().first(file.records().recordCount()) : file.ids().all();
        }
        if (!m_filter.isEmpty())
            rows.removeIf([&](RecordId id) { return !passesFilter(m_workspace.world().locate(id)); });
        if (rows == m_rows)
            return;
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }

    const Workspace &m_workspace;
    const Clashes &m_clashes;
    DocumentId m_document = -1; ///< the zone's lead
    QList<DocumentId> m_files;
    QString m_filter;
    QList<RecordId> m_rows;
};

QItemSelection cellsOfRecords(const QAbstractItemModel &model, int column, const QList<RecordId> &rows,
                              const QList<RecordId> &records)
{
    const QSet wanted(records.begin(), records.end());
    QItemSelection cells;
    for (int first = 0; first < rows.size(); ++first) {
        int end = first;
        while (end < rows.size() && wanted.contains(rows[end]))
            ++end;
        if (end > first)
            cells.select(model.index(first, column), model.index(end - 1, column));
        first = end;
    }
    return cells;
}

RecordList::RecordList(const Context &context)
    : m_workspace(context.workspace), m_model(new Model(context, this)),
      m_filter(lineEdit(tr("Filter records"), tr("Filter by Ref, name or text")))
{
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    m_list->setAccessibleName(tr("Records"));
    m_list->setModel(m_model);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setUniformItemSizes(true);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_list->setIconSize({16, 16});
    m_list->setSpacing(1);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(columnOf({m_filter, m_list}));

    addRecordMenu(m_list, context.actions);
    new EmptyNote(m_list, tr("No records to show. Clear the filter, or choose Zone > New."));

    const auto relist = [this] {
        const QScopedValueRollback guard(m_isFollowing, true);
        m_model->list(zoneAround(m_workspace.world(), m_workspace.selection().document).lead,
                      m_filter->text().trimmed());
    };
    connect(m_filter, &QLineEdit::textChanged, this, [this, relist] {
        relist();
        showSelection();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_isFollowing)
            return;
        const QScopedValueRollback guard(m_isChoosing, true);
        QList<RecordId> chosen;
        for (const QModelIndex &index : m_list->selectionModel()->selection().indexes())
            chosen.append(m_model->idAt(index.row()));
        m_workspace.selectSeveral(chosen, m_model->idAt(m_list->currentIndex().row()));
    });
    connect(&context.clashes, &Clashes::changed, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(m_list, &QListView::activated, this, &RecordList::activated);
    connect(&m_workspace, &Workspace::changed, this, [this](const Change &change) {
        const QScopedValueRollback guard(m_isFollowing, true);
        m_model->follow(change);
        // Most keystrokes change no title, and a repaint costs far more than looking.
        const QStringList old = std::exchange(m_titles, titlesInSight());
        if (change.effect == Effect::Structure || old.size() != m_titles.size())
            m_list->viewport()->update();
        for (int row = 0; row < m_titles.size(); ++row) {
            if (m_titles[row] != old.value(row))
                m_list->update(m_model->index(m_list->verticalScrollBar()->value() + row));
        }
        showSelection();
    });
    connect(&m_workspace, &Workspace::selected, this, [this, relist](const Place &place) {
        if (zoneAround(m_workspace.world(), place.document).lead != m_model->document()) {
            const QSignalBlocker quiet(m_filter);
            m_filter->clear();
            relist();
        }
        showSelection();
    });
}

void RecordList::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

QStringList RecordList::titlesInSight() const
{
    QStringList titles;
    const int step = std::max(m_list->sizeHintForRow(0), 1);
    const int first = m_list->verticalScrollBar()->value();
    const int end = std::min(first + m_list->viewport()->height() / step + 2, m_model->rowCount({}));
    for (int row = first; row < end; ++row)
        titles.append(m_model->index(row).data().toString());
    return titles;
}

void RecordList::showSelection()
{
    if (m_isChoosing)
        return;
    const QScopedValueRollback guard(m_isFollowing, true);
    const Place &place = m_workspace.selection();
    QItemSelectionModel *selection = m_list->selectionModel();
    selection->setCurrentIndex(m_model->indexOf(place.record), QItemSelectionModel::ClearAndSelect);
    if (!place.several.isEmpty())
        selection->select(cellsOfRecords(*m_model, 0, m_model->ids(), place.several),
                          QItemSelectionModel::Select);
}

bool RecordList::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return QApplication::sendEvent(m_list, event);
    if (key == Qt::Key_Escape)
        m_filter->clear();
    if (key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    if (!m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_model->index(0));
    emit activated();
    return true;
}

} // namespace wj
