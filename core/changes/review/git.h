#pragma once

#include "core/changes/review/review.h"

/// Reads git's last commit. It writes nothing, fetches nothing, and runs none of a repository's filters or
/// hooks.
namespace wj::review {

struct Commit
{
    QString title;                    ///< its short name and subject
    QHash<QString, QByteArray> files; ///< by absolute path, with the line endings that git would check out
    /// Files and folders of which it says nothing: ignored ones, links, submodules and those that are not
    /// open.
    QSet<QString> unknown;
    QHash<QByteArray, QByteArray> blobs; ///< by name, so that reading again is cheap
};

/// It waits for git, so keep it off the interface thread.
Result<Commit> lastCommit(const World &world, const Commit &earlier = {}, const std::stop_token &stop = {});
/// A file of which the commit says nothing is compared with what was saved.
Baseline committedFiles(const World &world, const Commit &commit);

} // namespace wj::review
