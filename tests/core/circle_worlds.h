#pragma once

#include "core/circle/circle.h"
#include "core/circle/edits/fields.h"
#include "core/circle/world/catalog.h"
#include "tests/core/problems.h"
#include "tests/support/verdicts.h"

#include <QDir>
#include <QDirListing>
#include <QRegularExpression>

namespace wj::test {

inline World tollgate()
{
    return opened(sourcePath(u"resources/samples/tollgate"_s));
}

inline DocumentId fileNamed(const World &world, const QString &name)
{
    return world.find(world.root() + u'/' + name);
}

inline RecordAddress numbered(const World &world, circle::Kind kind, int vnum)
{
    return circle::catalogOf(world).find(kind, vnum);
}

/// The world with the first `from` in one file replaced.
inline World altered(World world, const QString &name, const QByteArray &from, const QByteArray &to)
{
    const DocumentId id = fileNamed(world, name);
    const qsizetype at = world[id].bytes().indexOf(from);
    if (at < 0)
        qFatal("%s has no %s", qPrintable(name), from.constData());
    world.apply({{id, {{{at, at + from.size()}, to}}}});
    return world;
}

/// The world with a pattern replaced on each line of all its files of one kind.
inline World rewritten(World world, circle::Kind kind, const QString &pattern, const QString &replacement)
{
    for (const DocumentId id : QList(circle::catalogOf(world).files(kind)))
        world.apply(replaceFile(world, id,
                                toText(world[id].bytes())
                                    .replace(QRegularExpression(u"(?m)"_s + pattern), replacement)
                                    .toUtf8()));
    return world;
}

/// The world with the files of another folder's `world` laid over its own.
inline World overlaid(World world, const QString &other)
{
    using Flag = QDirListing::IteratorFlag;
    const QDir folder(other + u"/world"_s);
    for (const auto &entry : QDirListing(folder.path(), Flag::Recursive | Flag::FilesOnly)) {
        const QString path = world.root() + u'/' + folder.relativeFilePath(entry.filePath());
        world.apply(replaceFile(world, world.ensure(path, world.game().roleOf(path, {})),
                                contentsOf(entry.filePath())));
    }
    return world;
}

inline QString errorsOf(const World &world)
{
    QStringList errors;
    for (const Problem &problem : problemsOf(world)) {
        if (problem.severity == Severity::Error)
            errors.append(u"%1:%2: %3"_s.arg(world.relativePath(problem.document))
                              .arg(positionOf(world[problem.document].bytes(), problem.range.begin).line)
                              .arg(problem.message));
    }
    return errors.join(u'\n');
}

} // namespace wj::test
