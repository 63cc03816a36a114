#include "tests/support/fixtures.h"

#include "core/changes/disk/recovery.h"
#include "core/changes/merge/unsettled.h"
#include "core/games/games.h"
#include "core/store/files.h"
#include "core/text/limits.h"
#include "tests/support/kills.h"

#include <QDirListing>
#include <QJsonDocument>
#include <QProcess>

namespace wj::test {

QString sourcePath(const QString &relative)
{
    return QDir(QStringLiteral(WORLDJAR_SOURCE_DIR)).filePath(relative);
}

QString corpusPath(const QString &relative)
{
    return QDir(qEnvironmentVariable("WORLDJAR_CORPUS")).absoluteFilePath(relative);
}

QStringList corpusFiles(const QString &folder, const QString &pattern)
{
    QStringList paths;
    for (const auto &entry : QDirListing(corpusPath(folder), {pattern}, QDirListing::IteratorFlag::Recursive))
        paths.append(entry.filePath());
    if (paths.isEmpty())
        qFatal("The corpus has no %s in %s", qPrintable(pattern), qPrintable(folder));
    paths.sort();
    return paths;
}

QJsonArray corpusCases(const QString &name)
{
    QJsonArray cases = QJsonDocument::fromJson(contentsOf(corpusPath(u"cases/"_s + name))).array();
    if (cases.isEmpty())
        qFatal("The corpus has no cases in %s", qPrintable(name));
    return cases;
}

QByteArray contentsOf(const QString &path)
{
    return accepted(readFile(path, limits::fileBytes));
}

void put(const QString &path, QByteArrayView bytes)
{
    accepted(writeFile(path, bytes).transform([] { return true; }));
}

World opened(const QString &path)
{
    return accepted(openWorld(path)).world;
}

Edit recover(World &world, const UnsavedWork &work)
{
    const Edit folders = changes::prepareRecovery(world, work);
    const auto outcome = changes::mergeInto(world, changes::recoveredVersions(world, work), u"the disk"_s);
    return folders + editTo(world, accepted(outcome));
}

SaveReport saveOne(const World &world, DocumentId id, const QString &path, Overwrite overwrite)
{
    return saveFiles(world, {{id, path, overwrite}}, {world.root() + u"/.journals"_s});
}

Scratch::Scratch() : m_folder(QDir::temp().filePath(u"worldjar tëst-XXXXXX"_s)) {}

Scratch::Scratch(const QString &folder) : Scratch()
{
    resetTo(path(), filesIn(QDir::cleanPath(folder)));
}

QString Scratch::path(const QString &relative) const
{
    return relative.isEmpty() ? m_folder.path() : m_folder.filePath(relative);
}

QList<QByteArray> variantsOf(const QByteArray &bytes)
{
    const QByteArray bare = bytes.sliced(contentStart(bytes));
    return {bytes, QByteArray(bytes).replace("\r\n", "\n").replace('\n', "\r\n"), "\xEF\xBB\xBF" + bare,
            bytes.endsWith('\n') ? bytes.chopped(1) : bytes + '\n',
            QByteArray(bytes).replace("th", "\xFE\xE9")};
}

World zonesOf(const QList<QByteArray> &files)
{
    World world(u"/world"_s, wolfmud::game());
    for (const QByteArray &bytes : files)
        world.add(world.read(u"/world/%1.wrj"_s.arg(QChar(u'a' + world.size())), Document::ZoneFile, bytes));
    return world;
}

Run runCli(const QStringList &arguments)
{
    QProcess process;
    process.start(QStringLiteral(WORLDJAR_CLI), arguments);
    if (!process.waitForFinished(300'000) || process.exitStatus() != QProcess::NormalExit)
        qFatal("worldjar-cli did not finish: %s", process.readAllStandardError().constData());
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace wj::test
