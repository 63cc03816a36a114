#pragma once

#include "core/text/merge.h"
#include "core/world/world.h"

#include <QMap>

#include <stop_token>

/// Works with the user's own git. Whatever only reads writes nothing, fetches nothing, and runs none of a
/// repository's filters or hooks. Everything here waits for git, so keep it off the interface thread.
namespace wj::git {

/// A file as a commit or the index lists it.
struct Entry
{
    QByteArray blob;     ///< the name of its content
    bool isPlain = true; ///< false for a link, a submodule, and a file too large to read
};
/// By absolute path.
using Tree = QMap<QString, Entry>;

struct Index
{
    Tree settled;
    Versions<Tree> unmerged;

    QStringList unmergedPaths() const;
};

/// The part of a repository that lies in one folder. No file's name is ever an argument: git works in that
/// folder, and is asked for objects by their hashes.
class Repository
{
public:
    explicit Repository(QString folder, std::stop_token stop = {})
        : m_folder(std::move(folder)), m_stop(std::move(stop))
    {
    }
    /// Those that hold a world's files: the one that its root is in, and any that start further down.
    static QList<Repository> around(const World &world, const std::stop_token &stop = {});

    const QString &folder() const { return m_folder; }

    /// What git prints, or else its complaint.
    Result<QByteArray> run(const QStringList &arguments, const QByteArray &input = {}) const;
    /// None if git fails.
    QStringList lines(const QStringList &arguments, const QByteArray &input = {}) const;
    /// Those of a listing made with -z. None if git fails.
    QByteArrayList entries(const QStringList &arguments) const;
    QString pathOf(const QByteArray &name) const;
    /// Where git keeps one of its own files, such as `info/attributes`.
    QString ownFile(const QString &name) const;

    Result<Tree> tree(const QString &revision) const;
    Index index() const;
    /// The files whose CRLF git turns into LF as it commits.
    QSet<QString> convertedFiles() const;
    /// Whether any of these is stored through a filter, so that what git holds need not be its text.
    bool filtersAny(const QSet<QString> &paths) const;

private:
    QString m_folder;
    std::stop_token m_stop;
};

} // namespace wj::git
