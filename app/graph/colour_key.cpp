#include "app/graph/colour_key.h"

#include "app/drawing/graph_painter.h"
#include "app/widgets/theme.h"

namespace wj {
namespace {

/// Whether the groups are the kinds of terrain, which have colours that players would guess.
bool areTerrains(const QList<RoomGroup> &groups)
{
    QSet<quint32> tints;
    for (const RoomGroup &group : groups) {
        if (group.tint && !group.value.isEmpty())
            tints.insert(*group.tint);
    }
    return tints.size() == groups.size() && tints != QSet<quint32>{0};
}

} // namespace

ColourKey::ColourKey(GraphView &view, const Context &context) : m_view(view), m_context(context)
{
    setObjectName("colourKey");
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setMargin(4);
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hide();
    Workspace *workspace = &context.workspace;
    connect(workspace, &Workspace::worldReplaced, this, [this] {
        const QStringList kept = m_context.preferences.store().value(settingName()).toStringList();
        m_grouping = {kept.value(0), kept.value(1), kept.value(2)};
    });
    connect(workspace, &Workspace::changed, this, [this](const Change &change) {
        if (change.touches(m_zone))
            regroup();
    });
    connect(workspace, &Workspace::dangerChanged, this, &ColourKey::showEntries);
    connect(&view, &GraphView::redrawn, this, [this] {
        if (std::exchange(m_zone, m_view.document()) != m_view.document()) {
            m_entries.clear();
            regroup();
        }
    });
    followPalette(this, [this] { showEntries(); });
}

QString ColourKey::settingName() const
{
    return u"graph/colours/"_s + m_context.workspace.world().game().traits().id;
}

void ColourKey::setGrouping(const Grouping &grouping)
{
    m_grouping = grouping;
    m_entries.clear();
    m_context.preferences.store().setValue(settingName(),
                                           QStringList{grouping.field, grouping.label, grouping.item});
    regroup();
}

ColourKey::Colouring ColourKey::colour(const QList<RoomGroup> &groups, const QHash<QString, QRgb> &before)
{
    const bool isTerrain = areTerrains(groups);
    QList<QRgb> unused(groupHues.begin(), groupHues.end() - 1);
    const qsizetype most = isTerrain ? groups.size() : unused.size();
    // A value keeps its colour through edits, even if another overtakes it.
    QHash<QString, QRgb> kept;
    for (const RoomGroup &group : groups.first(std::min(most, groups.size()))) {
        if (unused.removeOne(before.value(group.value)))
            kept.insert(group.value, before[group.value]);
    }
    Colouring colouring;
    for (const RoomGroup &group : groups) {
        QList<Entry> &entries = colouring.entries;
        if (group.value.isEmpty())
            entries.append({tr("none")});
        else if (isTerrain)
            entries.append({group.value, *group.tint});
        else if (entries.size() < most)
            entries.append(
                {group.value, kept.contains(group.value) ? kept[group.value] : unused.takeFirst()});
        else if (entries.size() == most)
            entries.append({tr("other"), groupHues.back()});
        entries.last().rooms += group.rooms.size();
        for (const RecordId room : group.rooms)
            colouring.hues.insert(room, entries.last().hue);
    }
    return colouring;
}

void ColourKey::regroup()
{
    if (m_zone < 0 || m_grouping.field.isEmpty()) {
        m_job.cancel();
        m_view.setHues(std::nullopt);
        return showEntries();
    }
    QHash<QString, QRgb> before;
    for (const Entry &entry : std::as_const(m_entries))
        before.insert(entry.text, entry.hue);
    m_job.start(
        [world = m_context.workspace.world(), zone = m_zone, by = m_grouping,
         before](const std::stop_token &stop) { return colour(groupRooms(world, zone, by, stop), before); },
        [this](const Colouring &colouring) {
            m_entries = colouring.entries;
            m_view.setHues(colouring.hues);
            showEntries();
        });
}

void ColourKey::showEntries()
{
    constexpr int longest = 28;
    const auto unbroken = [](const QString &text) {
        const QString shown = text.size() > longest ? text.left(longest - 1) + u'…' : text;
        return printable(shown).toHtmlEscaped().replace(u' ', u"&nbsp;"_s);
    };
    QStringList parts{u"<b>%1</b>"_s.arg(unbroken(m_grouping.label))};
    for (const Entry &entry : std::as_const(m_entries))
        parts.append(
            u"<span style='background-color:%1'>&nbsp;&nbsp;&nbsp;&nbsp;&nbsp;</span>&nbsp;%2&nbsp;(%3)"_s
                .arg(fillOfHue(entry.hue, palette()).name(), unbroken(entry.text),
                     locale().toString(entry.rooms)));
    setText(parts.join(u"&nbsp;&nbsp; "));
    // Danger has colours of its own, which come first.
    setVisible(!m_entries.isEmpty() && m_view.marks().danger.isEmpty());
}

} // namespace wj
