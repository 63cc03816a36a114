#pragma once

#include "app/graph/graph_view.h"
#include "app/workspace/actions.h"
#include "core/layout/room_groups.h"

#include <QLabel>

namespace wj {

/// Colours the graph's rooms by the chosen field, and says under it what each colour means.
class ColourKey : public QLabel
{
    Q_OBJECT
public:
    ColourKey(GraphView &view, const Context &context);

    /// With no field, rooms have their usual colours. It is remembered for each game.
    const Grouping &grouping() const { return m_grouping; }
    void setGrouping(const Grouping &grouping);

private:
    struct Entry
    {
        QString text;
        QRgb hue = 0;
        qsizetype rooms = 0;
    };
    struct Colouring
    {
        QList<Entry> entries;
        QHash<RecordId, QRgb> hues;
    };
    static Colouring colour(const QList<RoomGroup> &groups, const QHash<QString, QRgb> &before);
    QString settingName() const;
    void regroup();
    void showEntries();

    GraphView &m_view;
    Context m_context;
    Grouping m_grouping;
    DocumentId m_zone = -1;
    QList<Entry> m_entries;
    LatestJob m_job;
};

} // namespace wj
