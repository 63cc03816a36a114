#include "core/changes/records/moves.h"

namespace wj::changes {
namespace {

/// All that changed about one subject.
struct Placings
{
    QList<Node *> old;
    QList<Node *> fresh;
};

/// Where a side puts it, in words.
QString whereaboutsOf(const Node *node, Side side)
{
    if (!node || !node->of(side))
        return {};
    const Versions<World> &worlds = node->file->worlds();
    return side == Side::Ours ? node->titleIn(worlds.ours, &Versions<const Piece *>::ours)
                              : node->titleIn(worlds.theirs, &Versions<const Piece *>::theirs);
}

/// `old` may be null. Each side's node is where it has the thing now, if anywhere.
void settle(Node *old, Node *ours, Node *theirs, const QString &cause, Arbiter &arbiter)
{
    Clash clash = (old ? old : ours)->clashAbout();
    clash.subject = Clash::Record;
    clash.cause = cause;
    if (old) {
        clash.label = old->any().records > 0 ? QString() : toText(old->any().bytes);
        clash.texts = {clash.title, whereaboutsOf(ours, Side::Ours), whereaboutsOf(theirs, Side::Theirs)};
    } else {
        clash.texts.theirs = theirs->clashAbout().texts.theirs;
    }
    const qsizetype index = arbiter.clashes().size();
    const Side winner = arbiter.decide(clash);
    for (Node *node : {old, ours, theirs}) {
        if (node)
            node->award(winner);
    }
    if (ours && arbiter.clashes().size() > index)
        ours->clash = index;
}

void settleSubject(const Placings &placings, Arbiter &arbiter)
{
    const auto addedBy = [&](Side side) {
        QList<Node *> nodes = placings.fresh;
        nodes.removeIf([side](const Node *node) { return !node->of(side); });
        return nodes;
    };
    Outcomes<QList<Node *>> added{addedBy(Side::Ours), addedBy(Side::Theirs)};
    const auto placeOf = [](Node *old, Side side, QList<Node *> &arrivals) {
        return old->of(side) ? old : arrivals.isEmpty() ? nullptr : arrivals.takeFirst();
    };
    for (Node *old : placings.old) {
        Node *ours = placeOf(old, Side::Ours, added.ours);
        Node *theirs = placeOf(old, Side::Theirs, added.theirs);
        const auto isMoved = [old](const Node *now) { return now && now != old; };
        if (ours == theirs || !(isMoved(ours) || isMoved(theirs)) || old->isUnchangedBy(Side::Ours)
            || old->isUnchangedBy(Side::Theirs))
            continue;
        settle(old, ours, theirs,
               isMoved(ours) && isMoved(theirs) ? Tr::tr("Both moved this, to different places.")
               : isMoved(ours)                  ? Tr::tr("You moved this, and they changed or removed it.")
                                                : Tr::tr("They moved this, and you changed or removed it."),
               arbiter);
    }
    for (Node *ours : std::as_const(added.ours)) {
        for (Node *theirs : std::as_const(added.theirs)) {
            const QByteArray &claim = ours->any().claim;
            if (claim.isEmpty())
                break;
            if (ours->whole != theirs->whole && ours->any().records == 0 && claim == theirs->any().claim
                && !ours->pieces.theirs && !theirs->pieces.ours)
                settle(nullptr, ours, theirs, Tr::tr("Both added this, differently."), arbiter);
        }
    }
}

} // namespace

void settleMoves(std::deque<FileTree> &files, Arbiter &arbiter)
{
    QMap<QString, Placings> subjects;
    for (FileTree &file : files) {
        for (Node &node : file.nodes()) {
            const auto &[base, ours, theirs] = node.pieces;
            if (node.any().subject.isEmpty() || (base && ours && theirs))
                continue;
            if (base)
                subjects[base->subject].old.append(&node);
            else
                subjects[node.any().subject].fresh.append(&node);
        }
    }
    for (const Placings &placings : std::as_const(subjects))
        settleSubject(placings, arbiter);
}

} // namespace wj::changes
