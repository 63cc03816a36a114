#include "core/changes/git/repository.h"

#include "core/text/limits.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

namespace wj::git {
namespace {

/// An entry of a listing has its facts, a tab, and then its name.
QByteArray factsOf(const QByteArray &entry)
{
    return entry.left(entry.indexOf('\t')).simplified();
}

QByteArray nameOf(const QByteArray &entry)
{
    return entry.sliced(entry.indexOf('\t') + 1);
}

QByteArrayList entriesOf(const QByteArray &listing)
{
    QByteArrayList entries = listing.split('\0');
    entries.removeLast();
    return entries;
}

} // namespace

QStringList Index::unmergedPaths() const
{
    Tree all = unmerged.base;
    all.insert(unmerged.ours);
    all.insert(unmerged.theirs);
    return all.keys();
}

QList<Repository> Repository::around(const World &world, const std::stop_token &stop)
{
    QSet<QString> folders;
    for (DocumentId id = 0; id < world.size(); ++id) {
        for (QString path = world[id].path().section(u'/', 0, -2); path.startsWith(world.root() + u'/');
             path = path.section(u'/', 0, -2))
            folders.insert(path);
    }
    QStringList tops = folders.values();
    tops.removeIf([](const QString &folder) { return !QFileInfo::exists(folder + u"/.git"_s); });
    tops.sort();
    if (!world.root().isEmpty())
        tops.prepend(world.root());
    QList<Repository> found;
    for (const QString &top : std::as_const(tops)) {
        const Repository repository(top, stop);
        if (repository.lines({u"rev-parse"_s, u"--is-inside-work-tree"_s}).contains(u"true"))
            found.append(repository);
    }
    return found;
}

Result<QByteArray> Repository::run(const QStringList &arguments, const QByteArray &input) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"GIT_OPTIONAL_LOCKS"_s, u"0"_s);
    environment.insert(u"GIT_NO_LAZY_FETCH"_s, u"1"_s);
    QProcess git;
    git.setProcessEnvironment(environment);
    git.setWorkingDirectory(m_folder);
    git.start(u"git"_s, QStringList{u"-c"_s, u"core.fsmonitor=false"_s} + arguments);
    if (!git.waitForStarted())
        return refuse(Tr::tr("Git could not be started. Install it, and try again."));
    git.write(input);
    git.closeWriteChannel();
    while (git.state() != QProcess::NotRunning && !git.waitForFinished(50)) {
        if (m_stop.stop_requested())
            git.kill();
    }
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0)
        return refuse(Tr::tr("Git says: %1").arg(toText(git.readAllStandardError()).trimmed()));
    return git.readAllStandardOutput();
}

QStringList Repository::lines(const QStringList &arguments, const QByteArray &input) const
{
    return QFile::decodeName(run(arguments, input).value_or(QByteArray())).split(u'\n', Qt::SkipEmptyParts);
}

QByteArrayList Repository::entries(const QStringList &arguments) const
{
    return entriesOf(run(arguments).value_or(QByteArray()));
}

QString Repository::pathOf(const QByteArray &name) const
{
    return QDir::cleanPath(m_folder + u'/' + QFile::decodeName(name));
}

QString Repository::ownFile(const QString &name) const
{
    return lines({u"rev-parse"_s, u"--path-format=absolute"_s, u"--git-path"_s, name}).value(0);
}

Result<Tree> Repository::tree(const QString &revision) const
{
    return run({u"ls-tree"_s, u"-r"_s, u"-l"_s, u"-z"_s, revision}).transform([&](const QByteArray &listing) {
        Tree tree;
        for (const QByteArray &entry : entriesOf(listing)) {
            const QByteArrayList facts = factsOf(entry).split(' '); // mode, type, blob, size
            const bool isPlain =
                facts[0].startsWith("100") && facts.value(3).toLongLong() <= limits::fileBytes;
            tree.insert(pathOf(nameOf(entry)), {facts.value(2), isPlain});
        }
        return tree;
    });
}

Index Repository::index() const
{
    Index index;
    const std::array stages{&index.settled, &index.unmerged.base, &index.unmerged.ours,
                            &index.unmerged.theirs};
    for (const QByteArray &entry : entries({u"ls-files"_s, u"-z"_s, u"--stage"_s})) {
        const QByteArrayList facts = factsOf(entry).split(' '); // mode, blob, stage
        stages.at(facts.value(2).toInt())
            ->insert(pathOf(nameOf(entry)), {facts.value(1), facts[0].startsWith("100")});
    }
    return index;
}

QSet<QString> Repository::convertedFiles() const
{
    const QString setting = lines({u"config"_s, u"core.autocrlf"_s}).value(0).toLower();
    const bool convertsAll = u"true input yes on 1"_s.split(u' ').contains(setting);
    QSet<QString> paths;
    for (const QByteArray &entry : entries({u"ls-files"_s, u"-z"_s, u"--eol"_s})) {
        const QByteArray facts = factsOf(entry);
        const bool converts = facts.contains("attr/text") || (convertsAll && !facts.contains("attr/-text"));
        if (converts && facts.contains("w/crlf"))
            paths.insert(pathOf(nameOf(entry)));
    }
    return paths;
}

bool Repository::filtersAny(const QSet<QString> &paths) const
{
    return std::ranges::any_of(
        entries({u"ls-files"_s, u"-z"_s, u"--"_s, u"."_s, u":(exclude,attr:!filter)"_s}),
        [&](const QByteArray &name) { return paths.contains(pathOf(name)); });
}

} // namespace wj::git
