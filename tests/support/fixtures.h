#pragma once

#include "core/games/games.h"
#include "core/store/save.h"
#include "core/wolfmud/wolfmud.h"
#include "core/wolfmud/zone/links.h"
#include "core/world/rooms.h"
#include "core/world/world.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace wj::test {

using namespace wolfmud;

/// A path in the source tree, and one in the corpus.
QString sourcePath(const QString &relative);
QString corpusPath(const QString &relative);
/// The files of a corpus folder that match a pattern.
QStringList corpusFiles(const QString &folder, const QString &pattern);
QJsonArray corpusCases(const QString &name);

/// These end the test program on failure: nothing after them could be trusted.
QByteArray contentsOf(const QString &path);
void put(const QString &path, QByteArrayView bytes);
World opened(const QString &path);

/// Saves one document, with any journal beside the world's files.
SaveReport saveOne(const World &world, DocumentId id, const QString &path,
                   Overwrite overwrite = Overwrite::IfUnchanged);

/// The edit that Restore makes after a crash.
Edit recover(World &world, const UnsavedWork &work);

template <typename T>
T accepted(const Result<T> &result)
{
    if (!result)
        qFatal("Refused: %s", qPrintable(result.error()));
    return *result;
}

/// The reason, or nothing if it was accepted.
template <typename T>
QString refusal(const Result<T> &result)
{
    return result ? QString() : result.error();
}

/// A temporary folder, with a space and an accent in its path.
class Scratch
{
public:
    Scratch();
    /// Starts as a writable copy of `folder`.
    explicit Scratch(const QString &folder);

    QString path(const QString &relative = {}) const;
    QByteArray read(const QString &relative) const { return contentsOf(path(relative)); }

private:
    QTemporaryDir m_folder;
};

/// The file as it is, and with CRLF, a byte-order mark, no final newline, and bytes that are not UTF-8.
QList<QByteArray> variantsOf(const QByteArray &bytes);

/// A world in memory, of zones named a.wrj, b.wrj and so on.
World zonesOf(const QList<QByteArray> &files);

struct Run
{
    int status = -1;
    QByteArray out;
    QByteArray err;
};
Run runCli(const QStringList &arguments);

template <typename List>
auto pick(QRandomGenerator &random, const List &list)
{
    return list[random.bounded(int(std::size(list)))];
}

} // namespace wj::test
