#pragma once

#include "core/changes/clash.h"
#include "core/changes/piece.h"
#include "core/changes/versions.h"

#include <deque>

namespace wj::changes {

class FileTree;

/// One piece in all three versions.
struct Node
{
    const FileTree *file = nullptr;
    Node *whole = nullptr;
    QByteArray name;
    Versions<const Piece *> pieces{}; ///< null in a version that lacks it

    bool isOpen = false; ///< it has been cut into parts
    Versions<QList<Piece>> cuts;
    QList<Node *> parts;      ///< in the order to write them, and then those that neither side has
    QList<Node *> theirOrder; ///< where both reordered them

    std::optional<Side> verdict; ///< whose version it is to be, if that was decided elsewhere
    bool hasVerdictInside = false;
    qsizetype clash = -1; ///< one that should be shown here

    const Piece *of(Side side) const { return side == Side::Ours ? pieces.ours : pieces.theirs; }
    /// Ours, or else any.
    const Piece &any() const
    {
        return *(pieces.ours ? pieces.ours : pieces.theirs ? pieces.theirs : pieces.base);
    }
    /// Whether this side has it as the base does, apart from layout.
    bool isUnchangedBy(Side side) const;
    void award(Side side);
    /// A clash about it, with its id, its title and the texts that each version has.
    Clash clashAbout() const;
    /// The record that holds it in one version, by its key and name.
    QString titleIn(const World &world, const Piece *Versions<const Piece *>::*version) const;
};

/// Three versions of a file, cut only as finely as their differences need.
class FileTree
{
public:
    FileTree(const Versions<World> &worlds, const QString &path, const Arbiter &arbiter);
    Q_DISABLE_COPY_MOVE(FileTree)

    const Versions<World> &worlds() const { return m_worlds; }
    const QString &path() const { return m_path; }
    QString name() const;
    /// Each whole comes before its parts.
    std::deque<Node> &nodes() { return m_nodes; }

    /// Asks `arbiter` about each clash.
    FileState merged(Arbiter &arbiter) const;

private:
    void open(Node &node);

    const Versions<World> &m_worlds;
    QString m_path;
    Versions<FileState> m_states;
    std::deque<Document> m_documents; ///< with their habits tidied
    std::deque<Piece> m_roots;
    std::deque<Node> m_nodes;
};

} // namespace wj::changes
