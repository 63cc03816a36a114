#pragma once

#include "app/forms/shared_row.h"
#include "app/workspace/latest_job.h"

#include <QScrollArea>

namespace wj {

/// The fields that the selected records share, while there are several.
class SeveralForm : public QScrollArea
{
    Q_OBJECT
public:
    explicit SeveralForm(Workspace &workspace);

    /// With none, it lets go of those that it had.
    void setRecords(const table::Rows &records);
    /// Falls back on the first field.
    void focusField(const QString &name);
    /// Those that none of them has yet.
    void offerFields();
    /// Null outside its rows.
    SharedRow *rowWith(const QWidget *input) const;

signals:
    void rowsChanged();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showFields(const QList<table::SharedField> &fields);
    SharedRow *rowFor(const table::SharedField &field);

    Workspace &m_workspace;
    QList<RecordId> m_records;
    QStringList m_names; ///< a field stays in its place for as long as these records are shown
    QString m_awaited;   ///< is to have the focus once its row is there
    QBoxLayout *m_column = columnOf({nullptr});
    QHash<QStringList, SharedRow *> m_pool;
    QList<SharedRow *> m_rows;
    LatestJob m_reading;
    bool m_isStale = true; ///< the rows show other records
};

} // namespace wj
