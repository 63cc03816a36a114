#pragma once

#include "app/workspace/actions.h"

#include <QLineEdit>
#include <QListView>

namespace wj {

/// The records of the current jar, filtered by Ref, name, kind or description.
class RecordList : public QWidget
{
    Q_OBJECT
public:
    explicit RecordList(const Context &context);
    void focusFilter();

signals:
    void activated();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Model;
    QStringList titlesInSight() const;
    void showSelection();

    Workspace &m_workspace;
    Model *m_model;

    QLineEdit *m_filter;
    QListView *m_list = new QListView;
    QStringList m_titles; ///< those in sight after the last change
    bool m_isFollowing = false;
    bool m_isChoosing = false; ///< the list is itself changing the selection
};

/// In one column, and in as few ranges as can be. `rows` has the record of each of the model's rows.
QItemSelection cellsOfRecords(const QAbstractItemModel &model, int column, const QList<RecordId> &rows,
                              const QList<RecordId> &records);

} // namespace wj
