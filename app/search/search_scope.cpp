#include "app/search/search_scope.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "core/proof/text_rules.h"

namespace wj {

SearchScope::SearchScope(Workspace &workspace)
    : m_workspace(workspace), m_kind(comboBox(tr("Kind of record to search"))),
      m_field(comboBox(tr("Field to search")))
{
    m_field->setEditable(true);
    m_field->setInsertPolicy(QComboBox::NoInsert);
    m_field->lineEdit()->setPlaceholderText(tr("Any field"));
    m_field->lineEdit()->setAccessibleName(m_field->accessibleName());
    m_field->lineEdit()->setClearButtonEnabled(true);
    m_isProse->setToolTip(tr("Only what players read: no Refs, keywords, codes or scripts"));
    setLayout(rowOf({m_isProse, m_isThisZone, nullptr, m_kind, m_field}));
    startOver();
    for (QComboBox *box : {m_kind, m_field}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(12);
        box->setMinimumWidth(50);
        box->setMaxVisibleItems(20);
        box->setToolTip(box->accessibleName());
        connect(box, &QComboBox::currentTextChanged, this, &SearchScope::changed);
    }
    connect(&workspace, &Workspace::worldReplaced, this, &SearchScope::startOver);
    for (const QCheckBox *box : {m_isProse, m_isThisZone})
        connect(box, &QCheckBox::toggled, this, &SearchScope::changed);
    connect(&workspace, &Workspace::selected, this, [this](const Place &place) {
        const DocumentId lead = zoneAround(m_workspace.world(), place.document).lead;
        if (lead >= 0 && std::exchange(m_current, lead) != lead && m_isThisZone->isChecked())
            emit changed();
    });
}

void SearchScope::showEvent(QShowEvent * /*event*/)
{
    listFields();
}

void SearchScope::startOver()
{
    const QSignalBlocker quiet(this);
    m_current = -1;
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
    return !m_isProse->isChecked() && !m_isThisZone->isChecked() && m_kind->currentIndex() == 0
           && m_field->currentText().trimmed().isEmpty();
}

Query SearchScope::narrowed(Query query) const
{
    query.files = zoneAround(m_workspace.world(), m_isThisZone->isChecked() ? m_current : -1).files;
    query.takes = m_isProse->isChecked() ? proof::isProse : nullptr;
    query.kinds = RecordKinds::fromInt(m_kind->currentData().toInt());
    query.field = m_field->currentText().trimmed();
    return query;
}

} // namespace wj
