#include "core/changes/records/tree.h"

#include "core/changes/blend.h"
#include "core/changes/records/alignment.h"
#include "core/changes/rules.h"
#include "core/text/encoding.h"
#include "core/world/rooms.h"

#include <QDir>

namespace wj::changes {
namespace {

using Version = const Piece *Versions<const Piece *>::*;
constexpr std::array everyVersion{&Versions<const Piece *>::ours, &Versions<const Piece *>::theirs,
                                  &Versions<const Piece *>::base};

const World &worldOf(const Versions<World> &worlds, Version version)
{
    return version == everyVersion[0]   ? worlds.ours
           : version == everyVersion[1] ? worlds.theirs
                                        : worlds.base;
}

QByteArray bytesOf(const Piece *piece)
{
    return piece ? piece->bytes : QByteArray();
}

std::optional<std::pair<QByteArray, QByteArray>> writingOf(const Piece *piece)
{
    return piece ? std::optional(std::pair(piece->meaning, piece->bytes)) : std::nullopt;
}

/// What it says, however that is laid out.
std::optional<std::pair<QByteArray, QString>> senseOf(const Piece *piece)
{
    if (!piece)
        return std::nullopt;
    const bool isReadable = piece->read && piece->bytes.isValidUtf8();
    return std::pair(piece->meaning,
                     isReadable ? piece->read(piece->bytes) : QString::fromLatin1(piece->bytes.simplified()));
}

QString textOf(const Piece *piece, const QByteArray &bytes)
{
    return piece && piece->read ? piece->read(bytes) : toText(bytes).remove(u'\r');
}

bool canMergeParts(const Node &node)
{
    const auto &[base, ours, theirs] = node.pieces;
    if (node.pieces.any([](const Piece *piece) { return piece && !piece->cut; }))
        return false;
    // A record or a file that both added has fields in common. Two new lines of resets have not.
    return node.any().isList || (ours && theirs && (base || !node.whole || !node.any().slot.isEmpty()));
}

bool isAgreed(const Node &node, const Arbiter &arbiter)
{
    return arbiter.agreed(node.pieces.mapped(writingOf)).has_value();
}

bool holdsRecords(const Node &node)
{
    return std::ranges::any_of(node.parts, [](const Node *part) { return part->any().records > 0; });
}

/// Writes one file's merged pieces, and counts its records as it goes.
class Writer
{
public:
    explicit Writer(Arbiter &arbiter) : m_arbiter(arbiter) {}

    int records() const { return m_records; }

    std::optional<QByteArray> write(const Node &node)
    {
        if (node.clash >= 0) {
            Clash &clash = m_arbiter.clashes()[node.clash];
            clash.path = node.file->path();
            clash.record = m_records;
        }
        if (node.verdict)
            return take(node.of(*node.verdict));
        if (!node.hasVerdictInside) {
            if (const auto agreed = m_arbiter.agreed(node.pieces.mapped(writingOf)))
                return take(*agreed == writingOf(node.pieces.ours) ? node.pieces.ours : node.pieces.theirs);
        }
        if (node.isOpen && (node.hasVerdictInside || canMergeParts(node)))
            return node.any().join && !node.any().field.isEmpty() ? writeList(node) : writeParts(node);
        const auto senses = node.pieces.mapped(senseOf);
        const bool canBlend = node.any().blend && node.pieces.ours && node.pieces.theirs;
        // Where lines are blended, as in a script, their layout may be what was edited.
        if (const auto agreed = m_arbiter.agreed(senses); agreed && (!canBlend || node.any().read))
            return take(*agreed == senses.ours ? node.pieces.ours : node.pieces.theirs);
        if (canBlend && !m_arbiter.doubtsBase() && senses.ours->first == senses.theirs->first)
            return choose(node, node.any().blend(node.pieces.mapped(bytesOf)));
        return take(node.of(decide(node.clashAbout(), node)));
    }

private:
    std::optional<QByteArray> take(const Piece *piece)
    {
        if (!piece)
            return std::nullopt;
        m_records += piece->records;
        return piece->bytes;
    }

    Side decide(Clash clash, const Node &node)
    {
        if (m_leaning)
            return *m_leaning;
        bool isInRecord = node.pieces.ours && node.pieces.ours->records > 0;
        for (const Node *whole = node.whole; whole; whole = whole->whole)
            isInRecord = isInRecord || whole->any().records > 0;
        clash.record = isInRecord ? m_records : -1;
        return m_arbiter.decide(clash);
    }

    QByteArray choose(const Node &node, const Outcomes<QByteArray> &outcomes)
    {
        if (outcomes.ours == outcomes.theirs)
            return outcomes.ours;
        Clash clash = node.clashAbout();
        clash.texts.ours = textOf(&node.any(), outcomes.ours);
        clash.texts.theirs = textOf(&node.any(), outcomes.theirs);
        return decide(clash, node) == Side::Ours ? outcomes.ours : outcomes.theirs;
    }

    /// A form shows a list as one field, so all the clashes of its entries are one.
    QByteArray writeList(const Node &node)
    {
        const auto leaning = [&](Side side) {
            m_leaning = side;
            const QByteArray bytes = writeParts(node);
            m_leaning.reset();
            return bytes;
        };
        return choose(node, {leaning(Side::Ours), leaning(Side::Theirs)});
    }

    QByteArray writeParts(const Node &node)
    {
        bool takesTheirOrder = false;
        if (!node.theirOrder.isEmpty()) {
            Clash clash = node.clashAbout();
            clash.label = Tr::tr("Order");
            clash.cause = Tr::tr("Both put these in another order.");
            clash.id += u"/order"_s;
            takesTheirOrder = decide(clash, node) == Side::Theirs;
        }
        const auto &order = takesTheirOrder ? node.theirOrder : node.parts;
        QByteArrayList parts;
        for (const Node *part : order) {
            if (const auto bytes = write(*part))
                parts.append(*bytes);
        }
        if (node.any().records > 0 && !holdsRecords(node))
            ++m_records;
        return node.any().join ? node.any().join(node.pieces.mapped(bytesOf), parts) : parts.join();
    }

    Arbiter &m_arbiter;
    int m_records = 0;
    std::optional<Side> m_leaning;
};

bool isInOrderOfRank(const QList<Piece> &parts)
{
    return std::ranges::is_sorted(parts, {}, &Piece::rank);
}

} // namespace

bool Node::isUnchangedBy(Side side) const
{
    return senseOf(of(side)) == senseOf(pieces.base);
}

void Node::award(Side side)
{
    verdict = side;
    for (Node *outer = whole; outer; outer = outer->whole)
        outer->hasVerdictInside = true;
}

QString Node::titleIn(const World &world, Version version) const
{
    for (const Node *node = this; node; node = node->whole) {
        if (const Piece *piece = node->pieces.*version; piece && piece->records > 0)
            return titleOf(world, {world.find(file->path()), piece->record});
    }
    return {};
}

Clash Node::clashAbout() const
{
    const Piece &piece = any();
    Clash clash{.subject = piece.records > 0       ? Clash::Record
                           : piece.field.isEmpty() ? Clash::Text
                                                   : Clash::Field,
                .path = file->path(),
                .label = piece.label,
                .cause = !pieces.ours     ? (pieces.base ? Tr::tr("You removed this, and they changed it.")
                                                         : Tr::tr("Only their version has this."))
                         : !pieces.theirs ? (pieces.base ? Tr::tr("They removed this, and you changed it.")
                                                         : Tr::tr("Only your version has this."))
                         : pieces.base    ? Tr::tr("Both changed this.")
                                          : Tr::tr("Both added this, differently."),
                .field = piece.field};
    const auto textIn = [&](Version version) {
        const Piece *own = pieces.*version;
        if (!own || own->records == 0 || !own->slot.isEmpty() || !own->kin.isEmpty())
            return textOf(own, bytesOf(own));
        // Lines of a list, such as resets, read better in the game's words.
        const World &world = worldOf(file->worlds(), version);
        QStringList lines;
        for (int record = own->record; record < own->record + own->records; ++record)
            lines.append(titleOf(world, {world.find(file->path()), record}));
        return lines.join(u'\n');
    };
    clash.texts = {textIn(everyVersion[2]), textIn(everyVersion[0]), textIn(everyVersion[1])};
    for (const Version version : everyVersion) {
        if (clash.title.isEmpty())
            clash.title = titleIn(worldOf(file->worlds(), version), version);
    }
    if (clash.title.isEmpty())
        clash.title = file->name();
    for (const Node *node = this; node->whole; node = node->whole)
        clash.id.prepend(u'/' + toText(node->name));
    clash.id.prepend(file->name());
    return clash;
}

FileTree::FileTree(const Versions<World> &worlds, const QString &path, const Arbiter &arbiter)
    : m_worlds(worlds), m_path(path),
      m_states(worlds.mapped([&](const World &world) { return stateAt(world, path); }))
{
    const auto files = m_states.mapped([](const FileState &state) { return state.value_or(QByteArray()); });
    const bool isText = !files.any(encodingFaultIn);
    const Versions<QByteArray> texts = isText ? tidied(files) : files;
    const World &owner = m_states.ours ? worlds.ours : worlds.theirs;
    const DocumentId id = owner.find(path);
    const Rules &rules = rulesOf(owner, id);
    const auto read = [&](const World &world, const QByteArray &text) -> const Document * {
        const DocumentId own = world.find(path);
        const bool isRead = own >= 0 && world[own].bytes() == text;
        return &m_documents.emplace_back(isRead ? world[own] : owner.read(path, owner[id].role(), text));
    };
    const Versions<const Document *> documents{read(worlds.base, texts.base), read(worlds.ours, texts.ours),
                                               read(worlds.theirs, texts.theirs)};
    const bool isUnderstood =
        !documents.any([&](const Document *file) { return !rules.isUnderstood(*file); });
    const auto rootOf = [&](const World &world, const FileState &state,
                            const Document *file) -> const Piece * {
        if (!state)
            return nullptr;
        return &m_roots.emplace_back(
            isUnderstood ? rules.cut(world, *file)
                         : Piece{.bytes = file->bytes(), .blend = isText ? blendLines : nullptr});
    };
    m_nodes.push_back({.file = this,
                       .pieces = {rootOf(worlds.base, m_states.base, documents.base),
                                  rootOf(worlds.ours, m_states.ours, documents.ours),
                                  rootOf(worlds.theirs, m_states.theirs, documents.theirs)}});
    // Opening a node adds more.
    for (size_t next = 0; next < m_nodes.size();) {
        Node &node = m_nodes[next++];
        const auto &[base, ours, theirs] = node.pieces;
        const bool mayHideMove = node.any().hasSubjects && (!base || (ours && theirs) || node.any().isList)
                                 && !node.pieces.any([](const Piece *piece) { return piece && !piece->cut; })
                                 && (bytesOf(ours) != bytesOf(base) || bytesOf(theirs) != bytesOf(base));
        if (mayHideMove || (!isAgreed(node, arbiter) && canMergeParts(node)))
            open(node);
    }
}

void FileTree::open(Node &node)
{
    node.isOpen = true;
    node.cuts = node.pieces.mapped([](const Piece *piece) { return piece ? piece->cut() : QList<Piece>(); });
    const Versions<QByteArrayList> names = namesOfParts(node.cuts);
    QHash<QByteArray, Node *> parts;
    const auto enter = [&](const QList<Piece> &pieces, const QByteArrayList &own, Version version) {
        for (qsizetype index = 0; index < own.size(); ++index) {
            Node *&part = parts[own[index]];
            if (!part)
                part = &m_nodes.emplace_back(this, &node, own[index]);
            part->pieces.*version = &pieces[index];
        }
    };
    enter(node.cuts.base, names.base, everyVersion[2]);
    enter(node.cuts.ours, names.ours, everyVersion[0]);
    enter(node.cuts.theirs, names.theirs, everyVersion[1]);

    const bool isRanked = !node.cuts.any(std::not_fn(isInOrderOfRank));
    const auto arranged = [&](const QByteArrayList &order) {
        QList<Node *> nodes = mapped(order, [&](const QByteArray &name) { return parts[name]; });
        if (isRanked)
            std::ranges::stable_sort(nodes, {}, [](const Node *part) { return part->any().rank; });
        return nodes;
    };
    const auto [ours, theirs] = mergedOrder(names);
    node.parts = arranged(ours);
    // The order of parts that have names of their own means nothing to a game.
    if (ours != theirs
        && std::ranges::any_of(node.parts, [](const Node *part) { return part->any().slot.isEmpty(); }))
        node.theirOrder = arranged(theirs);
}

QString FileTree::name() const
{
    return QDir(m_worlds.ours.root()).relativeFilePath(m_path);
}

FileState FileTree::merged(Arbiter &arbiter) const
{
    const Node &root = m_nodes.front();
    const auto stateOf = [this](Side side) { return side == Side::Ours ? m_states.ours : m_states.theirs; };
    if (const auto agreed = arbiter.agreed(m_states); agreed && !root.hasVerdictInside)
        return *agreed;
    const qsizetype earlier = arbiter.clashes().size();
    Writer writer(arbiter);
    const FileState text = writer.write(root);
    const auto files = m_states.mapped([](const FileState &state) { return state.value_or(QByteArray()); });
    if (!text || !m_states.ours || !m_states.theirs || files.any(encodingFaultIn))
        return text == (root.pieces.ours ? FileState(root.pieces.ours->bytes) : std::nullopt)
                   ? m_states.ours
                   : m_states.theirs;
    // Sound pieces can add up to lines that are read another way.
    const bool isCounted = holdsRecords(root) && !isAgreed(root, arbiter);
    const Document::Role role = m_documents.front().role();
    QByteArray bytes = withHabitsOf(files, *text);
    if ((!isCounted || m_worlds.ours.read(m_path, role, *text).records().size() == writer.records())
        && rulesOf(m_worlds.ours, m_worlds.ours.find(m_path)).readsBack(m_worlds, m_path, bytes))
        return bytes;
    arbiter.clashes().resize(earlier);
    Clash clash = root.clashAbout();
    clash.cause = Tr::tr("Both changed this, and the changes together would be misread.");
    clash.id += u"/whole"_s;
    return stateOf(arbiter.decide(clash));
}

} // namespace wj::changes
