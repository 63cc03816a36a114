#include "core/changes/git/commit.h"

#include "core/world/game.h"

#include <QFileInfo>

namespace wj::git {
namespace {

bool isOfWorld(const World &world, const QString &path, const QByteArray &bytes)
{
    return world.find(path) >= 0 || !path.endsWith(u".txt", Qt::CaseInsensitive)
           || (bytes.contains("<z>") && !MapFile(bytes).parts().isEmpty());
}

} // namespace

Reader::Reader(Repository repository, World world, Endings endings, Blobs known)
    : m_repository(std::move(repository)), m_world(std::move(world)), m_known(std::move(known))
{
    if (endings == Endings::AsCheckedOut)
        m_converted = m_repository.convertedFiles();
}

bool Reader::mayBeOfWorld(const QString &path) const
{
    const bool isSettings =
        path.startsWith(m_world.settingsPath({})) && path.endsWith(u".wrj", Qt::CaseInsensitive);
    return m_world.find(path) >= 0
           || ((m_world.game().owns(path) || isSettings || path.endsWith(u".txt", Qt::CaseInsensitive))
               && !QFileInfo::exists(path));
}

Result<void> Reader::readBlobs(const Tree &tree)
{
    QByteArray request;
    for (const Entry &entry : tree) {
        if (m_known.contains(entry.blob))
            m_blobs.insert(entry.blob, m_known.value(entry.blob));
        else if (!m_blobs.contains(entry.blob))
            request += entry.blob + '\n';
    }
    const Result<QByteArray> answer =
        request.isEmpty() ? QByteArray() : m_repository.run({u"cat-file"_s, u"--batch"_s}, request);
    if (!answer)
        return refuse(answer.error());
    for (qsizetype at = 0; at < answer->size();) {
        const Line line = lineFrom(*answer, at);
        const QByteArrayList facts = line.in(*answer).toByteArray().split(' '); // name, type, size
        if (facts.size() != 3)
            return refuse(Tr::tr("The repository lacks some files of a commit. Fetch them with git."));
        m_blobs.insert(facts[0], answer->mid(line.next, facts[2].toLongLong()));
        at = line.next + facts[2].toLongLong() + 1;
    }
    return {};
}

Result<Files> Reader::filesOf(const Tree &tree)
{
    Tree wanted = tree;
    wanted.removeIf([&](Tree::iterator entry) { return !entry->isPlain || !mayBeOfWorld(entry.key()); });
    return readBlobs(wanted).transform([&] {
        Files files;
        for (const auto &[path, entry] : wanted.asKeyValueRange()) {
            QByteArray bytes = m_blobs.value(entry.blob);
            if (m_converted.contains(path) && !bytes.contains("\r\n"))
                bytes.replace('\n', "\r\n");
            if (isOfWorld(m_world, path, bytes))
                files.insert(path, bytes);
        }
        return files;
    });
}

Result<Files> Reader::filesAt(const QString &revision)
{
    return m_repository.tree(revision).and_then([&](const Tree &tree) { return filesOf(tree); });
}

Result<Commit> lastCommit(const World &world, const Commit &earlier, const std::stop_token &stop)
{
    const Repository repository(world.root(), stop);
    const Result<QByteArray> head = repository.run(
        {u"log"_s, u"-1"_s, u"--no-show-signature"_s, u"--encoding=UTF-8"_s, u"--format=%H %h %s"_s});
    const Result<Tree> tree = head.and_then(
        [&](const QByteArray &line) { return repository.tree(toText(line).section(u' ', 0, 0)); });
    if (!tree)
        return refuse(Tr::tr("There is no commit to compare with. %1").arg(tree.error()));
    Reader reader(repository, world, Reader::Endings::AsCheckedOut, earlier.blobs);
    const Result<Files> files = reader.filesOf(*tree);
    if (!files)
        return refuse(files.error());
    if (files->isEmpty())
        return refuse(Tr::tr("Git’s last commit holds none of this world’s files. Commit them first."));
    Commit commit{toText(*head).section(u' ', 1).trimmed(), *files, {}, reader.blobs()};
    for (const auto &[path, entry] : tree->asKeyValueRange()) {
        if (!entry.isPlain || !reader.mayBeOfWorld(path))
            commit.unknown.insert(path);
    }
    for (const QByteArray &name : repository.entries({u"ls-files"_s, u"-z"_s, u"--others"_s, u"--ignored"_s,
                                                      u"--exclude-standard"_s, u"--directory"_s}))
        commit.unknown.insert(repository.pathOf(name));
    return commit;
}

Files committedFiles(const World &world, const Commit &commit)
{
    const auto isUnknown = [&](QString path) {
        while (path.size() > world.root().size() && !commit.unknown.contains(path))
            path.truncate(path.lastIndexOf(u'/'));
        return commit.unknown.contains(path);
    };
    Files files;
    for (DocumentId id = 0; id < world.size(); ++id) {
        const QString &path = world[id].path();
        const bool isOutside = !path.startsWith(world.root() + u'/');
        if (world[id].isVersioned())
            files.insert(path, isOutside || isUnknown(path) ? world[id].savedBytes() : std::nullopt);
    }
    files.insert(commit.files);
    return files;
}

} // namespace wj::git
