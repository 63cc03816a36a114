#include "app/search/search_scope.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"

namespace wj {
namespace {

/// In the list of zones, beside the ids of their lead files.
constexpr int wholeWorldScope = -1;
constexpr int currentZoneScope = -2;

} // namespace

SearchScope::SearchScope(Workspace &workspace)
    : m_workspace(workspace), m_zone(comboBox(tr("Zone to search"))),
      m_kind(comboBox(tr("Kind of record to search"))), m_field(comboBox(tr("Field to search")))
{
    m_field->setEditable(true);
    m_field->setInsertPolicy(QComboBox::NoInsert);
    m_field->lineEdit()->setPlaceholderText(tr("Any field"));
    m_field->lineEdit()->setAccessibleName(m_field->accessibleName());
    m_field->lineEdit()->setClearButtonEnabled(true);
    setLayout(rowOf({m_zone, m_kind, m_field}));
    startOver();
    for (QComboBox *box : {m_zone, m_kind, m_field}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        box->setMinimumWidth(50);
        box->setMaxVisibleItems(20);
        box->setToolTip(box->accessibleName());
        connect(box, &QComboBox::currentTextChanged, this, &SearchScope::changed);
    }
    connect(&workspace, &Workspace::worldReplaced, this, &SearchScope::startOver);
    connect(&workspace, &Workspace::documentsChanged, this, &SearchScope::listZones);
    connect(&workspace, &Workspace::selected, this, [this](const Place &place) {
        const DocumentId lead = zoneAround(m_workspace.world(), place.document).lead;
        if (lead >= 0 && std::exchange(m_current, lead) != lead && m_zone->currentData() == currentZoneScope)
            emit changed();
    });
}

void SearchScope::showEvent(QShowEvent * /*event*/)
{
    listZones();
    listFields();
}

void SearchScope::startOver()
{
    const QSignalBlocker quiet(this);
    m_current = -1;
    m_zone->clear();
    listZones();
    m_kind->clear();
    m_kind->addItem(tr("Any kind"), 0);
    const RecordKinds offered = m_workspace.world().game().traits().creatable | RecordKind::Header;
    for (int bit = 1; bit < int(RecordKind::Command); bit *= 2) {
        if (const auto kind = RecordKind(bit); offered.testFlag(kind))
            m_kind->addItem(icon(kind), kindLabel(kind), bit);
    }
    m_listing.cancel();
    m_field->clear();
    listFields();
}

void SearchScope::listZones()
{
    if (!isVisible() && m_zone->count() > 0)
        return;
    const QSignalBlocker quiet(this);
    const World &world = m_workspace.world();
    const QVariant chosen = m_zone->currentData();
    m_zone->clear();
    m_zone->addItem(tr("Whole world"), wholeWorldScope);
    m_zone->addItem(tr("This zone or map"), currentZoneScope);
    if (!isVisible())
        return;
    for (const DocumentId id : zoneLeads(world) + world.documents(Document::Map))
        m_zone->addItem(printable(zoneTitle(world, id)), id);
    m_zone->setCurrentIndex(std::max(m_zone->findData(chosen), 0));
}

void SearchScope::listFields()
{
    if (!isVisible() || m_field->count() > 0)
        return;
    m_listing.start(
        [world = m_workspace.world()](const std::stop_token &stop) { return searchableFields(world, stop); },
        [this](const QStringList &names) {
            const QSignalBlocker quiet(this);
            const QString typed = m_field->currentText();
            m_field->addItems(QStringList{QString()} + names);
            m_field->setEditText(typed);
        });
}

bool SearchScope::isWholeWorld() const
{
    return m_zone->currentIndex() == 0 && m_kind->currentIndex() == 0
           && m_field->currentText().trimmed().isEmpty();
}

Query SearchScope::narrowed(Query query) const
{
    const int zone = m_zone->currentData().toInt();
    query.files = zoneAround(m_workspace.world(), zone == currentZoneScope ? m_current : zone).files;
    query.kinds = RecordKinds::fromInt(m_kind->currentData().toInt());
    query.field = m_field->currentText().trimmed();
    return query;
}

} // namespace wj
