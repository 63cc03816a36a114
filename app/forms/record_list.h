#pragma once

#include "app/workspace/workspace.h"

#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>

namespace wj {

/// The records of the current jar, filtered by Ref, name, kind or description.
class RecordList : public QWidget
{
    Q_OBJECT
public:
    explicit RecordList(Workspace &workspace);
    void focusFilter();

signals:
    void activated();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Model;
    void follow(bool isEdited);

    Workspace &m_workspace;
    Model *m_model;
    QSortFilterProxyModel m_filtered;
    QLineEdit *m_filter;
    QListView *m_list = new QListView;
    bool m_isFollowing = false;
};

} // namespace wj
