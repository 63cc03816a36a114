#pragma once

#include "app/clashes/clashes.h"
#include "app/widgets/delay.h"

#include <QTreeWidget>

namespace wj {

/// What is in each room, container and mobile of the current zone. Dragging a thing moves it.
class ContentsTree : public QTreeWidget
{
    Q_OBJECT
public:
    ContentsTree(Workspace &workspace, const Clashes &clashes);

protected:
    void showEvent(QShowEvent *event) override;
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QList<QTreeWidgetItem *> &items) const override;
    void startDrag(Qt::DropActions actions) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    RecordAddress addressOf(const QTreeWidgetItem *item) const;
    void rebuild();
    void addThing(QTreeWidgetItem *parent, const Holding &held);
    /// Children are made only when seen: shared contents can multiply without bound, or form a cycle.
    void fill(QTreeWidgetItem *item);
    void showSelection();

    Workspace &m_workspace;
    const Clashes &m_clashes;
    DocumentId m_document = -1; ///< the zone's lead
    QSet<QList<RecordId>> m_expanded;
    Delay m_delay{150, [this] { rebuild(); }};
};

} // namespace wj
