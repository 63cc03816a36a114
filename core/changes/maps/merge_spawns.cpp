#include "core/changes/maps/merge_spawns.h"

#include "core/map/autonomy.h"
#include "core/map/spawns/spawns.h"

#include <algorithm>

namespace wj::changes::maps {
namespace {

/// An element of a block, or a creature in a list.
struct Node
{
    QString name;
    QByteArray lead;   ///< the white space and remarks before it
    QByteArray opener; ///< or all of it, if it is not taken apart
    QList<Node> children;
    QByteArray closer;     ///< with all that follows the last child
    QByteArrayList traits; ///< what it is known by in another version, the surest first
    QString title;
    QList<QPoint> lair;
    bool isLost = false;

    bool isList() const { return name == u"entities"; }
    QByteArray body() const
    {
        return opener + mapped(children, &Node::text).join(isList() ? "," : "") + closer;
    }
    QByteArray text() const { return lead + body(); }
};
using MaybeNode = std::optional<Node>;

class BlockReader
{
public:
    BlockReader(const QByteArray &block, const QSet<QPoint> &lost) : m_map("<z>0</z>\n" + block), m_lost(lost)
    {
        if (const AutonomyBlock *found = m_map.blockOf(0); found && found->isClosed) {
            m_reading = readBlock(m_map, *found);
            m_points = spawnsOf(m_map, 0).points;
        }
    }

    /// Nothing if it is not well-formed.
    MaybeNode root() const
    {
        if (m_reading.elements.isEmpty() || !m_reading.error.isEmpty())
            return std::nullopt;
        Node node = read(0, m_map.lines()[1].begin, 0);
        node.closer += m_map.bytes().sliced(m_reading.elements[0].whole.end);
        return node;
    }

private:
    QByteArray bytesOf(qsizetype begin, qsizetype end) const
    {
        return m_map.bytes().sliced(begin, end - begin);
    }

    Node read(int index, qsizetype start, int depth) const
    {
        const BlockElement &element = m_reading.elements[index];
        Node node{element.name, bytesOf(start, element.whole.begin),
                  bytesOf(element.whole.begin, element.whole.end)};
        node.traits = {node.opener.simplified()};
        node.title = element.name;
        qsizetype at = element.content.begin;
        if (node.isList() && element.closerName && element.children.isEmpty()) {
            at += trimmedEnd(element.content.in(m_map.bytes())).size();
            node.children = creaturesIn(bytesOf(element.content.begin, at));
        } else if (depth == 0 || (depth == 1 && !node.isList() && !element.children.isEmpty())) {
            for (const int child : element.children)
                node.children.append(
                    read(child, std::exchange(at, m_reading.elements[child].whole.end), depth + 1));
        } else {
            node.traits.append(element.name.toUtf8());
            return node;
        }
        node.opener = bytesOf(element.whole.begin, element.content.begin);
        node.closer = bytesOf(at, element.whole.end);
        const auto point = std::ranges::find(m_points, index, &SpawnPoint::element);
        if (point == m_points.end()) {
            node.traits.append(element.name.toUtf8());
            return node;
        }
        const QByteArray name = (element.name + u' ' + point->name).toUtf8();
        const QByteArray place =
            point->cell ? u"%1 %2 %3"_s.arg(element.name).arg(point->cell->x()).arg(point->cell->y()).toUtf8()
                        : "";
        node.traits << name + place << name << place;
        node.title =
            point->isArtifact ? Tr::tr("Artifact %1").arg(point->name) : Tr::tr("Boss “%1”").arg(point->name);
        node.lair = point->lair;
        node.isLost = (point->cell && m_lost.contains(*point->cell))
                      || std::ranges::any_of(point->lair, [&](QPoint cell) { return m_lost.contains(cell); });
        joinCoordinates(node.children);
        return node;
    }

    static QList<Node> creaturesIn(const QByteArray &list)
    {
        QList<Node> creatures;
        if (list.isEmpty())
            return creatures;
        for (const QByteArray &item : list.split(',')) {
            const QByteArray name = item.sliced(item.indexOf(']') + 1).split('(').first().trimmed();
            creatures.append({.opener = item, .traits = {item.trimmed(), name}, .title = toText(name)});
        }
        return creatures;
    }

    /// One side's x with the other's y is a place that neither chose.
    static void joinCoordinates(QList<Node> &settings)
    {
        const auto x = std::ranges::find(settings, u"x"_s, &Node::name);
        if (x != settings.end() && x + 1 != settings.end() && x[1].name == u"y") {
            x->opener += x[1].text();
            x->traits.first() = x->opener;
            x->title = u"x, y"_s;
            settings.erase(x + 1);
        }
    }

    MapFile m_map;
    const QSet<QPoint> &m_lost;
    BlockReading m_reading;
    QList<SpawnPoint> m_points;
};

/// Nodes that are the same in several versions get the same key.
QByteArrayList keysOf(const QList<Node> &base, const QList<Node> &side)
{
    QByteArrayList keys(side.size());
    QList<bool> isTaken(base.size());
    for (qsizetype rank = 0; rank < 4; ++rank) {
        QHash<QByteArray, QList<qsizetype>> waiting;
        for (qsizetype index = 0; index < base.size(); ++index) {
            if (!isTaken[index] && !base[index].traits.value(rank).isEmpty())
                waiting[base[index].traits[rank]].append(index);
        }
        for (qsizetype index = 0; index < side.size(); ++index) {
            if (QList<qsizetype> &alike = waiting[side[index].traits.value(rank)];
                keys[index].isEmpty() && !alike.isEmpty()) {
                isTaken[alike.first()] = true;
                keys[index] = QByteArray::number(alike.takeFirst());
            }
        }
    }
    // Both sides may add a boss or a creature, but a setting can have only one value.
    QHash<QByteArray, int> added;
    for (qsizetype index = 0; index < side.size(); ++index) {
        const Node &node = side[index];
        const QByteArray name = node.traits.value(node.traits.size() == 2 && !node.name.isEmpty());
        if (keys[index].isEmpty())
            keys[index] = '+' + name + QByteArray::number(++added[name]);
    }
    return keys;
}

class NodeMerger
{
public:
    NodeMerger(const Versions<QSet<QPoint>> &returned, const Referee &referee)
        : m_returned(returned), m_referee(referee), m_arbiter(referee.arbiter())
    {
    }

    MaybeNode merge(Versions<MaybeNode> nodes, const QString &id, const QString &label) const
    {
        for (const Hand side : bothSides) {
            if (MaybeNode &node = of(nodes, side); node && node->isLost)
                node = nodes.base.transform(
                    [&](const Node &old) { return putBack(*node, old, {u"x"_s, u"y"_s, u"lairCells"_s}); });
            else if (node && nodes.base && lostOnlyReturned(side, *nodes.base, *node))
                node = putBack(*node, *nodes.base, {u"lairCells"_s});
        }
        const auto bodies =
            nodes.mapped([](const MaybeNode &node) { return node ? node->body() : QByteArray(); });
        const bool holdsLost = nodes.any(
            [](const MaybeNode &node) { return node && std::ranges::any_of(node->children, &Node::isLost); });
        const bool holdsReturned = nodes.base && nodes.ours && nodes.theirs && nodes.base->name == u"autonomy"
                                   && !(m_returned.ours + m_returned.theirs).isEmpty();
        if (const auto agreed = m_arbiter.agreed(bodies); agreed && !holdsLost && !holdsReturned)
            return withLead(agreed == bodies.ours ? nodes.ours : nodes.theirs, nodes);
        // The order of a lair's cells tells only in what order it grew.
        if (nodes.ours && nodes.theirs && nodes.ours->name == u"lairCells") {
            const auto cells = bodies.mapped([](QByteArray body) {
                const QByteArrayList words = body.replace('<', ' ').replace('>', ' ').simplified().split(' ');
                return QSet<QByteArray>(words.begin(), words.end());
            });
            if (const auto agreed = m_arbiter.agreed(cells); agreed && !m_arbiter.doubtsBase()) {
                const bool isOurs =
                    cells.ours == cells.theirs ? bodies.ours < bodies.theirs : agreed == cells.ours;
                return withLead(isOurs ? nodes.ours : nodes.theirs, nodes);
            }
        }
        // A list or a block that is not there is one that is empty.
        const Node &any = nodes.ours ? *nodes.ours : *nodes.theirs;
        const bool isBag = any.isList() || any.name == u"autonomy";
        const bool isWhole =
            nodes.any([&](const MaybeNode &node) { return node ? node->closer.isEmpty() : !isBag; });
        if (isWhole)
            return of(nodes, m_referee.decide(id, {.label = label, .texts = bodies.mapped(toText)}));
        const Node empty{any.name, any.lead, any.opener, {}, nodes.base.value_or(any).closer};
        Node merged =
            mergeParts(nodes.mapped([&](const MaybeNode &node) { return node.value_or(empty); }), id, label);
        return merged.children.isEmpty() && isBag ? std::nullopt : withLead(merged, nodes);
    }

private:
    static MaybeNode withLead(MaybeNode node, const Versions<MaybeNode> &nodes)
    {
        if (node && nodes.base && nodes.ours && nodes.theirs)
            node->lead = nodes.ours->lead == nodes.base->lead ? nodes.theirs->lead : nodes.ours->lead;
        return node;
    }

    /// Whether the side's lair shrank just by lines that it deleted, and that a clash has brought back.
    bool lostOnlyReturned(Hand side, const Node &old, const Node &node) const
    {
        QList<QPoint> rest = old.lair;
        return rest.removeIf([&](QPoint cell) { return of(m_returned, side).contains(cell); }) > 0
               && rest == node.lair;
    }

    static Node putBack(Node node, const Node &old, const QStringList &names)
    {
        const auto isPlace = [&](const Node &child) { return names.contains(child.name); };
        node.children.removeIf(isPlace);
        for (qsizetype index = 0; index < old.children.size(); ++index) {
            if (isPlace(old.children[index]))
                node.children.insert(std::min(index, node.children.size()), old.children[index]);
        }
        return node;
    }

    Node mergeParts(const Versions<Node> &nodes, const QString &id, const QString &label) const
    {
        Node merged = nodes.ours;
        merged.opener = m_referee.settle(id + u" opener"_s, label, nodes.mapped(&Node::opener), toText);
        merged.closer = m_referee.settle(id + u" closer"_s, label, nodes.mapped(&Node::closer), toText);
        merged.children.clear();
        auto keys =
            nodes.mapped([&](const Node &node) { return keysOf(nodes.base.children, node.children); });
        const auto byKey = forEachHand([&](Hand hand) {
            QHash<QByteArray, MaybeNode> children;
            for (qsizetype index = 0; index < of(keys, hand).size(); ++index)
                children.insert(of(keys, hand)[index], of(nodes, hand).children[index]);
            return children;
        });
        const QByteArrayList order = mergedOrder(keys).ours;
        for (const QByteArray &key : order) {
            const auto children = byKey.mapped([&](const auto &all) { return all.value(key); });
            const QString title = (children.ours ? children.ours : children.theirs)->title;
            if (const MaybeNode child =
                    merge(children, id + u'/' + toText(key), u"%1: %2"_s.arg(label, title)))
                merged.children.append(*child);
        }
        return merged;
    }

    const Versions<QSet<QPoint>> &m_returned;
    const Referee &m_referee;
    const Arbiter &m_arbiter;
};

} // namespace

QByteArray mergeSpawns(const Versions<QByteArray> &blocks, const Versions<QSet<QPoint>> &lost,
                       const Versions<QSet<QPoint>> &returned, const Referee &referee)
{
    const auto roots =
        forEachHand([&](Hand hand) { return BlockReader(of(blocks, hand), of(lost, hand)).root(); });
    if (std::ranges::any_of(allHands,
                            [&](Hand hand) { return !of(roots, hand) && !of(blocks, hand).isEmpty(); }))
        return referee.mergeLines(u"spawns"_s, Tr::tr("Spawns"), blocks);
    const MaybeNode merged = NodeMerger(returned, referee).merge(roots, u"spawns"_s, Tr::tr("Spawns"));
    return merged ? merged->text() : QByteArray();
}

} // namespace wj::changes::maps
