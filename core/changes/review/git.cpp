#include "core/changes/review/git.h"

#include "core/text/limits.h"
#include "core/world/game.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

namespace wj::review {
namespace {

/// No path is ever an argument: git works in the world's folder, and is asked for objects by their hashes.
class Git
{
public:
    Git(QString folder, std::stop_token stop) : m_folder(std::move(folder)), m_stop(std::move(stop)) {}

    Result<QByteArray> run(const QStringList &arguments, const QByteArray &input = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"GIT_OPTIONAL_LOCKS"_s, u"0"_s);
        environment.insert(u"GIT_NO_LAZY_FETCH"_s, u"1"_s);
        QProcess git;
        git.setProcessEnvironment(environment);
        git.setWorkingDirectory(m_folder);
        git.start(u"git"_s, QStringList{u"-c"_s, u"core.fsmonitor=false"_s} + arguments);
        if (!git.waitForStarted())
            return refuse(Tr::tr("Git could not be started. Install it to compare with the last commit."));
        git.write(input);
        git.closeWriteChannel();
        while (git.state() != QProcess::NotRunning && !git.waitForFinished(50)) {
            if (m_stop.stop_requested())
                git.kill();
        }
        if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
            return refuse(Tr::tr("There is no commit to compare with. Git says: %1")
                              .arg(toText(git.readAllStandardError()).trimmed()));
        return git.readAllStandardOutput();
    }

    /// Those of a listing made with -z.
    Result<QByteArrayList> entries(const QStringList &arguments) const
    {
        return run(arguments).transform([](const QByteArray &listing) {
            QByteArrayList entries = listing.split('\0');
            entries.removeLast();
            return entries;
        });
    }

    QString pathOf(const QByteArray &name) const
    {
        return QDir::cleanPath(m_folder + u'/' + QFile::decodeName(name));
    }
    /// From an entry that has facts and a tab before the name.
    QString pathAfterFacts(const QByteArray &entry) const
    {
        return pathOf(entry.sliced(entry.indexOf('\t') + 1));
    }

private:
    QString m_folder;
    std::stop_token m_stop;
};

QByteArray factsOf(const QByteArray &entry)
{
    return entry.left(entry.indexOf('\t')).simplified();
}

/// A file that is on the disk and not open is no part of what is being edited.
bool mayBeOfWorld(const World &world, const QString &path)
{
    const bool isSettings =
        path.startsWith(world.settingsPath({})) && path.endsWith(u".wrj", Qt::CaseInsensitive);
    return world.find(path) >= 0
           || ((world.game().owns(path) || isSettings || path.endsWith(u".txt", Qt::CaseInsensitive))
               && !QFileInfo::exists(path));
}

bool isOfWorld(const World &world, const QString &path, const QByteArray &bytes)
{
    return world.find(path) >= 0 || !path.endsWith(u".txt", Qt::CaseInsensitive)
           || (bytes.contains("<z>") && !MapFile(bytes).parts().isEmpty());
}

Result<void> readBlobs(const Git &git, const QHash<QString, QByteArray> &names, const Commit &earlier,
                       Commit &commit)
{
    QByteArray request;
    for (const QByteArray &name : names) {
        if (earlier.blobs.contains(name))
            commit.blobs.insert(name, earlier.blobs.value(name));
        else
            request += name + '\n';
    }
    const Result<QByteArray> answer =
        request.isEmpty() ? QByteArray() : git.run({u"cat-file"_s, u"--batch"_s}, request);
    if (!answer)
        return refuse(answer.error());
    for (qsizetype at = 0; at < answer->size();) {
        const Line line = lineFrom(*answer, at);
        const QByteArrayList facts = line.in(*answer).toByteArray().split(' ');
        if (facts.size() != 3)
            return refuse(Tr::tr("The repository lacks some files of its last commit. Fetch them with git."));
        commit.blobs.insert(facts[0], answer->mid(line.next, facts[2].toLongLong()));
        at = line.next + facts[2].toLongLong() + 1;
    }
    return {};
}

/// Where git turns CRLF into LF as it commits, that is no change.
void restoreLineEndings(const Git &git, const World &world, Commit &commit)
{
    const QByteArray setting =
        git.run({u"config"_s, u"core.autocrlf"_s}).value_or("false").trimmed().toLower();
    const bool convertsAll = QByteArrayList{"true", "input", "yes", "on", "1"}.contains(setting);
    for (const QByteArray &entry :
         git.entries({u"ls-files"_s, u"-z"_s, u"--eol"_s}).value_or(QByteArrayList())) {
        const QByteArray facts = factsOf(entry);
        const QString path = git.pathAfterFacts(entry);
        const bool converts = facts.contains("attr/text") || (convertsAll && !facts.contains("attr/-text"));
        if (converts && facts.contains("w/crlf") && world.find(path) >= 0 && commit.files.contains(path)
            && !commit.files.value(path).contains("\r\n"))
            commit.files[path].replace('\n', "\r\n");
    }
}

} // namespace

Result<Commit> lastCommit(const World &world, const Commit &earlier, const std::stop_token &stop)
{
    const Git git(world.root(), stop);
    const Result<QByteArray> head =
        git.run({u"log"_s, u"-1"_s, u"--no-show-signature"_s, u"--encoding=UTF-8"_s, u"--format=%H %h %s"_s});
    const Result<QByteArrayList> tree = head.and_then([&](const QByteArray &line) {
        return git.entries({u"ls-tree"_s, u"-r"_s, u"-l"_s, u"-z"_s, toText(line).section(u' ', 0, 0)});
    });
    if (!tree)
        return refuse(tree.error());
    Commit commit{toText(*head).section(u' ', 1).trimmed()};
    QHash<QString, QByteArray> names;
    for (const QByteArray &entry : *tree) {
        const QByteArrayList facts = factsOf(entry).split(' '); // mode, type, name, size
        const QString path = git.pathAfterFacts(entry);
        if (facts[0].startsWith("100") && facts.value(3).toLongLong() <= limits::fileBytes
            && mayBeOfWorld(world, path))
            names.insert(path, facts.value(2));
        else
            commit.unknown.insert(path);
    }
    if (const Result<void> read = readBlobs(git, names, earlier, commit); !read)
        return refuse(read.error());
    for (const auto &[path, name] : names.asKeyValueRange()) {
        if (const QByteArray bytes = commit.blobs.value(name); isOfWorld(world, path, bytes))
            commit.files.insert(path, bytes);
    }
    if (commit.files.isEmpty())
        return refuse(Tr::tr("Git’s last commit holds none of this world’s files. Commit them first."));
    restoreLineEndings(git, world, commit);
    const Result<QByteArrayList> ignored = git.entries(
        {u"ls-files"_s, u"-z"_s, u"--others"_s, u"--ignored"_s, u"--exclude-standard"_s, u"--directory"_s});
    for (const QByteArray &name : ignored.value_or(QByteArrayList()))
        commit.unknown.insert(git.pathOf(name));
    return commit;
}

Baseline committedFiles(const World &world, const Commit &commit)
{
    const auto isUnknown = [&](QString path) {
        while (path.size() > world.root().size() && !commit.unknown.contains(path))
            path.truncate(path.lastIndexOf(u'/'));
        return commit.unknown.contains(path);
    };
    Baseline files;
    for (DocumentId id = 0; id < world.size(); ++id) {
        const QString &path = world[id].path();
        const bool isOutside = !path.startsWith(world.root() + u'/');
        if (world[id].role() != Document::Folder)
            files.insert(path, isOutside || isUnknown(path) ? world[id].savedBytes() : std::nullopt);
    }
    for (const auto &[path, bytes] : commit.files.asKeyValueRange())
        files.insert(path, bytes);
    return files;
}

} // namespace wj::review
