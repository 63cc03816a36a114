#include "core/changes/git/setup.h"

#include "core/changes/git/repository.h"
#include "core/store/files.h"
#include "core/text/limits.h"
#include "core/world/game.h"

#include <QDir>
#include <QRegularExpression>

namespace wj::git {
namespace {

constexpr QByteArrayView findProgram =
    R"(cli=$(git config worldjar.program); test -x "$cli" || cli=worldjar-cli)";

/// The program works on a copy, which counts only if it ended well, or with a conflict that it marked.
/// Otherwise git merges by lines, as it would have with no driver.
constexpr QByteArrayView runDriver =
    R"(cp %A %A.new && "$cli" merge %O %A.new %B --path %P; status=$?; )"
    R"(if test $status = 0 || { test $status = 1 && ! cmp -s %A %A.new; }; then mv %A.new %A || exit 1; exit $status; fi; )"
    R"(rm -f %A.new; git merge-file -L ours -L base -L theirs %A %O %B || exit 1)";

constexpr QByteArrayView hookComment = "# Worldjar stops a merge that is clean by lines, but wrong.";

/// Adds those that the file lacks.
Result<void> addLines(const QString &path, const QByteArrayList &lines)
{
    const Result<QByteArray> old = QFileInfo::exists(path) ? readFile(path, limits::fileBytes) : QByteArray();
    if (!old)
        return refuse(old.error());
    const QByteArrayList present = QByteArray(*old).replace("\r\n", "\n").split('\n');
    QByteArray added;
    for (const QByteArray &line : lines) {
        if (!present.contains(line))
            added += line + '\n';
    }
    if (added.isEmpty())
        return {};
    return writeFile(path, *old + (old->isEmpty() || old->endsWith('\n') ? "" : "\n") + added);
}

/// As patterns, with the kinds that the world may yet gain.
QStringList kindsOfFile(const World &world)
{
    QStringList kinds{u"*.wrj"_s, u"*.txt"_s, u'*' + world.game().traits().zoneSuffix};
    for (DocumentId id = 0; id < world.size(); ++id) {
        const QFileInfo file(world[id].path());
        if (world[id].isVersioned() && file.filePath().startsWith(world.root()))
            kinds.append(file.suffix().isEmpty() ? file.fileName() : u"*."_s + file.suffix());
    }
    kinds.sort();
    kinds.removeDuplicates();
    return kinds;
}

/// `prefix` leads from the repository's top to the folder, and ends in a slash unless it is empty.
QByteArrayList attributesFor(const World &world, QString prefix)
{
    prefix.replace(QRegularExpression(uR"(([][*?\\]))"_s), uR"(\\1)"_s);
    QByteArrayList lines;
    for (const QString &kind : kindsOfFile(world)) {
        QByteArray pattern = QFile::encodeName(u'/' + prefix + u"**/"_s + kind);
        lines.append('"' + pattern.replace('\\', "\\\\").replace('"', "\\\"") + "\" merge=worldjar");
    }
    return lines;
}

/// Git asks a driver only about files that both sides changed, but a room may be renumbered in one file and
/// newly named in another. False if a hook is not ours to write.
Result<bool> addHooks(const Repository &repository, const QString &world)
{
    if (!repository.lines({u"config"_s, u"core.hooksPath"_s}).isEmpty())
        return false;
    const QByteArray quoted = '\'' + QFile::encodeName(world).replace('\'', "'\\''") + '\'';
    const QList<std::pair<QString, QByteArray>> hooks{
        {u"pre-merge-commit"_s, "finish --dry-run -- " + quoted},
        {u"pre-rebase"_s, "rehearse -- " + quoted + " \"$@\""}};
    bool hasAll = true;
    for (const auto &[name, command] : hooks) {
        const QString path = repository.ownFile(u"hooks/"_s + name);
        if (QFileInfo::exists(path)
            && !readFile(path, limits::fileBytes).value_or("").contains(hookComment)) {
            hasAll = false;
            continue;
        }
        // It goes by what is printed, so that a program which is missing or fails stops nothing.
        const QByteArray check = "found=$(\"$cli\" git " + command
                                 + R"(); test -z "$found" || { printf '%s\n' "$found"; exit 1; })";
        if (const auto added =
                addLines(path, {"#!/bin/sh", hookComment.toByteArray(), findProgram.toByteArray(), check});
            !added)
            return refuse(added.error());
        hasAll &= QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup);
    }
    return hasAll;
}

Result<QStringList> setUp(const Repository &repository, const World &world, const QString &program)
{
    for (const auto &[key, value] :
         {std::pair(u"worldjar.program"_s, program),
          std::pair(u"merge.worldjar.driver"_s, toText(findProgram) + u"; "_s + toText(runDriver))}) {
        if (const auto set = repository.run({u"config"_s, u"--local"_s, u"--replace-all"_s, key, value});
            !set)
            return refuse(set.error());
    }
    const QString prefix = repository.lines({u"rev-parse"_s, u"--show-prefix"_s}).value(0);
    const QString top = repository.lines({u"rev-parse"_s, u"--show-toplevel"_s}).value(0);
    const QString root =
        QDir::cleanPath(u"./"_s + prefix + QDir(repository.folder()).relativeFilePath(world.root()));
    return addLines(repository.ownFile(u"info/attributes"_s), attributesFor(world, prefix))
        .and_then([&] { return addHooks(repository, root); })
        .transform([&](bool hasHooks) {
            QStringList news{
                Tr::tr("Git now merges this world’s files with Worldjar, in %1. Each clone needs this once.")
                    .arg(QDir::toNativeSeparators(top))};
            if (!hasHooks)
                news.append(
                    Tr::tr("This repository has hooks of its own, which were left alone. So merge with "
                           "“git pull --no-commit”, and open the world before you commit."));
            return news;
        });
}

} // namespace

Result<QStringList> setUpMerging(const World &world, const QString &program)
{
    const QList<Repository> repositories = Repository::around(world);
    if (repositories.isEmpty())
        return refuse(Tr::tr("This world is in no git repository that can be used. %1")
                          .arg(Repository(world.root()).run({u"rev-parse"_s}).error_or(QString())));
    QStringList news;
    for (const Repository &repository : repositories) {
        const Result<QStringList> done = setUp(repository, world, program);
        if (!done)
            return done;
        news += *done;
    }
    return news;
}

} // namespace wj::git
