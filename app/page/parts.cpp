#include "app/page/parts.h"

#include "app/widgets/icons.h"
#include "app/widgets/look.h"
#include "app/widgets/theme.h"
#include "app/workspace/latest_job.h"
#include "core/text/lists.h"
#include "core/world/use_wording.h"

#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>

namespace wj {
namespace {

/// The few rooms around one. A click goes to a room.
class SmallGraph : public QWidget
{
public:
    SmallGraph(Workspace &workspace, const GraphPicture &graph) : m_workspace(workspace), m_graph(graph)
    {
        setAccessibleName(Tr::tr("Rooms nearby"));
        setFixedHeight(10 * fontMetrics().height());
        setCursor(Qt::PointingHandCursor);
    }

    /// The first is in the middle.
    void showRooms(const QList<RecordId> &rooms)
    {
        m_marks.selected = {rooms.begin(), rooms.end()};
        m_centre = rooms.value(0);
        update();
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().alternateBase());
        painter.setTransform(view());
        m_graph.draw(painter, view().inverted().mapRect(QRectF(rect())), palette(), m_marks, &m_faces);
    }
    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (const RecordId room = m_graph.roomAt(view().inverted().map(event->position()), scale);
            room != RecordId::None)
            m_workspace.revealRecord(m_workspace.world().locate(room));
    }

private:
    static constexpr double scale = 0.44;

    QTransform view() const
    {
        const auto room = std::ranges::find(m_graph.rooms(), m_centre, &GraphPicture::Room::id);
        const QPointF centre = room == m_graph.rooms().end() ? QPointF() : room->box().center();
        const QPoint shift = rect().center() - (centre * scale).toPoint();
        return {scale, 0, 0, scale, double(shift.x()), double(shift.y())};
    }

    Workspace &m_workspace;
    const GraphPicture &m_graph;
    GraphPicture::Marks m_marks;
    RecordId m_centre = RecordId::None;
    FaceCache m_faces{faceCacheBytes / 16};
};

class PlacePart : public PagePart
{
public:
    PlacePart(const Context &context, const GraphPicture &graph)
        : m_context(context), m_graph(new SmallGraph(context.workspace, graph))
    {
        setLayout(columnOf({m_graph, m_words, m_commands}));
    }

    void refresh(bool isAfresh) override
    {
        if (!isAfresh)
            return;
        const World &world = m_context.workspace.world();
        const RecordAddress record = m_context.workspace.selectedRecord();
        const QList<RecordAddress> rooms = page::roomsOf(world, record);
        QList<RecordId> drawn;
        for (const RecordAddress room : rooms) {
            if (room.document == zoneAround(world, record.document).rooms)
                drawn.append(world.idOf(room));
        }
        m_graph->showRooms(drawn);
        m_graph->setVisible(!drawn.isEmpty());
        const QString first = rooms.isEmpty() ? QString() : printable(titleOf(world, rooms.first()));
        m_words->setText(rooms.isEmpty() ? Tr::tr("It is in no room yet.")
                         : rooms.size() == 1
                             ? first
                             : Tr::tr("In %n room(s), such as %1", "", int(rooms.size())).arg(first));
        const RecordKind kind = outlineOf(world, record).kind;
        QList<const char *> commands;
        if (kind == RecordKind::Mobile || kind == RecordKind::Item || kind == RecordKind::Narrative)
            commands.append("record.move");
        if (kind == RecordKind::Item)
            commands.append("record.equip");
        showCommands(m_commands, m_context.actions, commands);
    }

private:
    Context m_context;
    SmallGraph *m_graph;
    QLabel *m_words = oneLineLabel();
    ChipBar *m_commands = new ChipBar;
};

/// Finding them takes a search of the world, so they follow the rest of the page.
class UsesPart : public PagePart
{
public:
    explicit UsesPart(Workspace &workspace) : m_workspace(workspace)
    {
        m_list->setAccessibleName(Tr::tr("Who names it"));
        m_list->setAccessibleDescription(Tr::tr("Enter goes there."));
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setUniformItemSizes(true);
        m_list->setIconSize({16, 16});
        m_list->viewport()->setAutoFillBackground(false);
        m_list->viewport()->setCursor(Qt::PointingHandCursor);
        setLayout(columnOf({m_list}));
        const auto go = [this](const QModelIndex &index) {
            if (index.row() < m_uses.size())
                emit m_workspace.reveal(Use(m_uses[index.row()]).place);
        };
        connect(m_list, &QListWidget::activated, this, go, Qt::QueuedConnection);
        connect(m_list, &QListWidget::clicked, this, go, Qt::QueuedConnection);
    }

    void refresh(bool isAfresh) override
    {
        if (!isAfresh)
            return;
        if (std::exchange(m_shown, m_workspace.selection().record) != m_workspace.selection().record)
            showUses({}, Tr::tr("Looking…"));
        m_search.start(std::bind_front(usesIn, m_workspace.world(), m_workspace.selectedRecord()),
                       [this](const QList<Use> &uses) { showUses(uses, Tr::tr("Nothing names it.")); });
    }

private:
    struct Use
    {
        Place place;
        RecordKind kind = RecordKind::Item;
        QString words;
    };

    /// One for each record, as an heir may name its prototype in every field.
    static QList<Use> usesIn(const World &world, RecordAddress record, const std::stop_token &stop)
    {
        QList<Use> uses;
        const QList<Reference> all = stop.stop_requested() ? QList<Reference>() : usesOfKey(world, record);
        const auto wordsWith = [&](Reference use, const QString &field) {
            use.field = use.field.contains(u'.') ? use.field : field; // the words for a part need its name
            return useInWords(world, use);
        };
        for (auto next = all.begin(); next != all.end();) {
            const Reference &use = *next;
            QStringList fields;
            for (; next != all.end() && next->from == use.from; ++next) {
                if (!fields.contains(next->field) && wordsWith(*next, {}) == wordsWith(use, {}))
                    fields.append(next->field);
            }
            uses.append({Place::of(world, use.from, use.field), outlineOf(world, use.from).kind,
                         printable(wordsWith(use, commaList(fields)))});
        }
        return uses;
    }

    void showUses(const QList<Use> &uses, const QString &ifNone)
    {
        constexpr int mostRows = 6;
        m_uses = uses;
        m_list->clear();
        for (const Use &use : uses)
            (new QListWidgetItem(icon(use.kind), use.words, m_list))->setToolTip(plainToolTip(use.words));
        if (uses.isEmpty())
            (new QListWidgetItem(ifNone, m_list))->setForeground(palette().placeholderText());
        m_list->setFixedHeight(std::min(m_list->count(), mostRows) * m_list->sizeHintForRow(0));
    }

    Workspace &m_workspace;
    QListWidget *m_list = new QListWidget;
    QList<Use> m_uses;
    RecordId m_shown = RecordId::None;
    LatestJob m_search;
};

} // namespace

PagePart *makePagePart(const Context &context, const GraphPicture &graph, const QString &name)
{
    if (name == u"#place")
        return new PlacePart(context, graph);
    if (name == u"#uses")
        return new UsesPart(context.workspace);
    return name == u"#gear" ? gearPart(context.workspace) : dicePart(context);
}

void showCommands(ChipBar *bar, const Actions &actions, const QList<const char *> &ids)
{
    QList<ChipBar::Chip> chips;
    for (const char *id : ids) {
        if (QAction *action = actions[id]; action->isVisible()) {
            const QString text = action->text().remove(u'&');
            chips.append({text, text, action->toolTip(), [action] { action->trigger(); }});
        }
    }
    bar->showChips(chips);
    bar->setVisible(!chips.isEmpty());
}

} // namespace wj
