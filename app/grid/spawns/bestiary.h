#pragma once

#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"
#include "core/search/map_search.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace wj {

/// Who lives where, in all the world's maps.
class Bestiary : public QDialog
{
    Q_OBJECT
public:
    Bestiary(Workspace &workspace, QWidget *parent);

private:
    void fill();
    void visit(int row);

    Workspace &m_workspace;
    QLineEdit *m_filter;
    QTreeWidget *m_list = new QTreeWidget;
    QLabel *m_summary;
    QList<Habitat> m_habitats;
    QList<Place> m_places;
    LatestJob m_job;
};

} // namespace wj
