#include "app/graph/world_view.h"

#include "app/drawing/export.h"
#include "app/graph/world_canvas.h"
#include "app/widgets/controls.h"
#include "core/text/lists.h"

#include <QKeyEvent>
#include <QPainter>

namespace wj {
namespace {

QString mappedTitle(const ZoneMap::Zone &zone)
{
    return printable((zone.key + u' ' + zone.name).trimmed());
}

} // namespace

WorldView::WorldView(const Context &context)
    : m_context(context), m_canvas(new WorldCanvas(context.preferences)),
      m_find(lineEdit(tr("Find a zone"), tr("Find a zone"))), m_about(oneLineLabel())
{
    m_find->setClearButtonEnabled(true);
    m_find->setMaximumWidth(180);
    m_find->installEventFilter(this);
    m_about->setObjectName("aboutZone");
    QBoxLayout *top = rowOf({m_find, m_about});
    top->setStretch(1, 1);
    top->setContentsMargins(4, 0, 4, 0);
    setLayout(columnOf({widgetOf(top), m_canvas}));
    setFocusProxy(m_canvas);

    connect(m_find, &QLineEdit::textChanged, this, &WorldView::find);
    connect(m_find, &QLineEdit::returnPressed, this, [this] { enter(m_canvas->marks().current); });
    connect(m_canvas, &WorldCanvas::pointed, this, &WorldView::describe);
    connect(m_canvas, &WorldCanvas::activated, this, &WorldView::enter);
    connect(m_canvas, &WorldCanvas::typed, this, [this](const QString &text) {
        m_find->setFocus();
        m_find->setText(text);
    });
    connect(&context.workspace, &Workspace::changed, this, &WorldView::remap);
    connect(&context.workspace, &Workspace::documentsChanged, this, &WorldView::remap);
    connect(&context.workspace, &Workspace::worldReplaced, this, [this] { m_canvas->setPicture({}); });
}

Canvas *WorldView::canvas()
{
    return m_canvas;
}

void WorldView::open(DocumentId zone)
{
    m_zone = zone;
    m_find->clear();
    if (m_isStale)
        remap();
    if (zone >= 0)
        showZone(zone);
}

void WorldView::remap()
{
    m_isStale = true;
    if (m_zone < 0)
        return m_mapping.cancel();
    m_mapping.start(
        [world = m_context.workspace.world()](const std::stop_token &stop) { return zoneMapOf(world, stop); },
        [this](const ZoneMap &map) {
            const QList<ZoneMap::Zone> before = m_canvas->picture().map().zones;
            const DocumentId current = before.value(m_canvas->marks().current, {m_zone}).lead;
            m_isStale = false;
            m_canvas->setPicture(WorldPicture(map));
            showZone(std::ranges::contains(map.zones, current, &ZoneMap::Zone::lead) ? current : m_zone);
            if (before.isEmpty())
                showFirst();
            if (!m_find->text().isEmpty())
                find();
        });
}

void WorldView::showZone(DocumentId lead)
{
    const QList<ZoneMap::Zone> &zones = m_canvas->picture().map().zones;
    const auto found = std::ranges::find(zones, lead, &ZoneMap::Zone::lead);
    m_canvas->setCurrent(found == zones.end() ? -1 : int(found - zones.begin()));
}

void WorldView::showFirst()
{
    constexpr double readable = 0.48;
    m_canvas->fit();
    const int current = m_canvas->marks().current;
    if (m_canvas->scale() >= readable || current < 0)
        return;
    const QRectF bounds = m_canvas->picture().bounds();
    m_canvas->setViewpoint({bounds.center(), readable});
    m_canvas->ensureVisible(m_canvas->picture().boxOf(current).adjusted(-150, -90, 150, 90));
}

QList<int> WorldView::matches() const
{
    const QString text = m_find->text().trimmed();
    const QList<ZoneMap::Zone> &zones = m_canvas->picture().map().zones;
    QList<int> found;
    for (int zone = 0; zone < zones.size(); ++zone) {
        if (mappedTitle(zones[zone]).contains(text, Qt::CaseInsensitive))
            found.append(zone);
    }
    std::ranges::stable_partition(found, [&](int zone) {
        return zones[zone].key.compare(text, Qt::CaseInsensitive) == 0
               || zones[zone].name.compare(text, Qt::CaseInsensitive) == 0;
    });
    return found;
}

void WorldView::find()
{
    if (m_find->text().trimmed().isEmpty()) {
        m_canvas->setFound(std::nullopt);
        if (m_canvas->marks().current < 0)
            showZone(m_zone);
        return;
    }
    const QList<int> found = matches();
    m_canvas->setFound(QSet(found.begin(), found.end()));
    m_canvas->setCurrent(found.value(0, -1));
}

bool WorldView::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        m_find->clear();
        m_canvas->setFocus();
        return true;
    }
    if (key != Qt::Key_Down && key != Qt::Key_Up)
        return false;
    if (const QList<int> found = matches(); !found.isEmpty()) {
        const qsizetype next = found.indexOf(m_canvas->marks().current) + (key == Qt::Key_Down ? 1 : -1);
        m_canvas->setCurrent(found[std::max<qsizetype>(next + found.size(), 0) % found.size()]);
    }
    return true;
}

void WorldView::describe()
{
    const ZoneMap &map = m_canvas->picture().map();
    const WorldPicture::Marks &marks = m_canvas->marks();
    const int zone = marks.hovered >= 0 ? marks.hovered : marks.current;
    QStringList sentences;
    if (zone >= 0) {
        QStringList neighbours;
        for (const ZoneMap::Join &join : map.joins) {
            if (join.from == zone || join.to == zone)
                neighbours.append(mappedTitle(map.zones[join.from == zone ? join.to : join.from]));
        }
        sentences.append(tr("%1: %n room(s).", "", map.zones[zone].rooms).arg(mappedTitle(map.zones[zone])));
        if (!map.zones[zone].isEnabled)
            sentences.append(tr("The game does not load it."));
        sentences.append(neighbours.isEmpty() ? tr("No exit joins it to another zone.")
                                              : tr("It joins %1.").arg(commaList(neighbours)));
    } else if (marks.found) {
        sentences.append(tr("No zone has that in its name."));
    }
    m_about->setText(sentences.join(u' '));
    m_about->setToolTip(plainToolTip(m_about->text()));
    m_canvas->setAccessibleDescription(m_about->text() + u' '
                                       + tr("Arrow keys or typing choose a zone, and Enter opens it."));
}

void WorldView::enter(int zone)
{
    if (zone < 0)
        return;
    emit m_context.workspace.reveal({m_canvas->picture().map().zones[zone].lead});
    m_context.actions["zone.graph"]->trigger();
}

std::function<Result<void>()> WorldView::pictureJob(const QString &path) const
{
    return [world = m_context.workspace.world(), path] {
        const WorldPicture picture(zoneMapOf(world));
        return exportScene(world, path, picture.bounds(), [&](QPainter &painter, const QPalette &palette) {
            picture.draw(painter, picture.bounds(), palette, {});
        });
    };
}

} // namespace wj
