#pragma once

#include "core/changes/git/repository.h"
#include "core/changes/versions.h"

namespace wj::git {

using changes::Files;
using Blobs = QHash<QByteArray, QByteArray>; ///< by name

/// Reads versions of one world's files from a repository, and each content only once.
class Reader
{
public:
    enum class Endings { AsCommitted, AsCheckedOut };
    Reader(Repository repository, World world, Endings endings, Blobs known = {});

    const Repository &repository() const { return m_repository; }
    const World &world() const { return m_world; }
    /// Those that it has needed.
    const Blobs &blobs() const { return m_blobs; }

    /// False for a file that is on the disk and not open, which is no part of what is being edited.
    bool mayBeOfWorld(const QString &path) const;
    /// The world's files among these.
    Result<Files> filesOf(const Tree &tree);
    Result<Files> filesAt(const QString &revision);

private:
    Result<void> readBlobs(const Tree &tree);

    Repository m_repository;
    World m_world;
    QSet<QString> m_converted;
    Blobs m_known;
    Blobs m_blobs;
};

struct Commit
{
    QString title; ///< its short name and subject
    Files files;   ///< with the line endings that git would check out
    /// Files and folders of which it says nothing: ignored ones, links, submodules and those that are not
    /// open.
    QSet<QString> unknown;
    Blobs blobs; ///< so that reading again is cheap
};

Result<Commit> lastCommit(const World &world, const Commit &earlier = {}, const std::stop_token &stop = {});
/// A file of which the commit says nothing is compared with what was saved.
Files committedFiles(const World &world, const Commit &commit);

} // namespace wj::git
