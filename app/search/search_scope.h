#pragma once

#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"
#include "core/search/search.h"

#include <QCheckBox>
#include <QComboBox>

namespace wj {

/// Chooses the zone, the kind of record and the field that a search looks in.
class SearchScope : public QWidget
{
    Q_OBJECT
public:
    explicit SearchScope(Workspace &workspace);
    Query narrowed(Query query) const;
    bool isWholeWorld() const;

signals:
    void changed();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void listFields();
    void startOver();

    Workspace &m_workspace;
    QCheckBox *m_isProse = new QCheckBox(tr("Prose only"));
    QCheckBox *m_isThisZone = new QCheckBox(tr("This zone or map"));
    QComboBox *m_kind;
    QComboBox *m_field;
    DocumentId m_current = -1; ///< the lead file of the zone that the user is in
    LatestJob m_listing;
};

} // namespace wj
