#include "app/forms/record_list.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace wj {

class RecordList::Model : public QAbstractListModel
{
public:
    Model(const Workspace &workspace, QObject *parent) : QAbstractListModel(parent), m_workspace(workspace) {}

    void follow(bool isEdited)
    {
        const Place &place = m_workspace.selection();
        const int count = place.record < 0 ? 0 : m_workspace.world()[place.document].jar().size();
        if (place.document != m_document || count != m_count) {
            beginResetModel();
            m_document = place.document;
            m_count = count;
            endResetModel();
        } else if (isEdited && count > 0) {
            emit dataChanged(index(0), index(count - 1));
        }
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : m_count; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const int record = index.row();
        if (m_document != m_workspace.selection().document
            || record >= m_workspace.world()[m_document].jar().size())
            return {};
        const Document &document = m_workspace.world()[m_document];
        const Zone &zone = document.zone();
        const QString kind = document.isZone() ? kindLabel(zone[record].kind) : QString();
        switch (role) {
        case Qt::DisplayRole:
            return printable(zone.title(record));
        case Qt::DecorationRole:
            return icon(document.isZone() ? zone[record].kind : RecordKind::Template);
        case Qt::ToolTipRole:
            return plainToolTip((zone.title(record) + u'\n' + kind).trimmed());
        case Qt::UserRole:
            return QStringList{zone.title(record), kind, zone.description(record)}.join(u'\n');
        default:
            return {};
        }
    }

private:
    const Workspace &m_workspace;
    DocumentId m_document = -1;
    int m_count = 0;
};

RecordList::RecordList(Workspace &workspace)
    : m_workspace(workspace), m_model(new Model(workspace, this)),
      m_filter(lineEdit(tr("Filter records"), tr("Filter by Ref, name or text")))
{
    m_filter->setClearButtonEnabled(true);
    m_filter->installEventFilter(this);
    m_filtered.setSourceModel(m_model);
    m_filtered.setFilterRole(Qt::UserRole);
    m_filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filtered.setDynamicSortFilter(false); // a record must not vanish while it is being edited
    m_list->setAccessibleName(tr("Records"));
    m_list->setModel(&m_filtered);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setSpacing(1);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(columnOf({m_filter, m_list}));

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        {
            const QScopedValueRollback guard(m_isFollowing, true);
            m_filtered.setFilterFixedString(text.trimmed());
        }
        follow(false);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &chosen) {
                if (!m_isFollowing && !chosen.isEmpty())
                    m_workspace.select(Place::of({m_workspace.selection().document,
                                                  m_filtered.mapToSource(chosen.indexes().first()).row()}));
            });
    connect(m_list, &QListView::activated, this, &RecordList::activated);
    connect(&workspace, &Workspace::changed, this, [this] { follow(true); });
    connect(&workspace, &Workspace::selected, this, [this] { follow(false); });
}

void RecordList::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void RecordList::follow(bool isEdited)
{
    const QScopedValueRollback guard(m_isFollowing, true);
    m_model->follow(isEdited);
    m_list->setCurrentIndex(m_filtered.mapFromSource(m_model->index(m_workspace.selection().record)));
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
        m_list->setCurrentIndex(m_filtered.index(0, 0));
    emit activated();
    return true;
}

} // namespace wj
