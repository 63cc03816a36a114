#include "app/cli/command.h"
#include "core/changes/review/review.h"
#include "core/store/files.h"
#include "core/text/limits.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wj::cli {
namespace {

using review::Difference;

/// The files of the old folder, and those that it lacks, under the new one's paths.
Result<changes::Files> baselineOfFolder(const QString &folder, const World &now)
{
    const auto opened = openWorld(folder);
    if (!opened || !opened->skipped.isEmpty())
        return refuse(opened ? opened->skipped.join(u'\n') : opened.error());
    changes::Files files;
    for (const World *world : {&now, &opened->world}) {
        for (DocumentId id = 0; id < world->size(); ++id) {
            const Document &document = (*world)[id];
            if (document.exists() && document.isVersioned())
                files.insert(QDir(now.root()).filePath(world->relativePath(id)),
                             world == &now ? std::nullopt : document.state());
        }
    }
    return files;
}

QString changeName(Difference::Kind kind)
{
    return kind == Difference::Added ? u"added"_s : kind == Difference::Removed ? u"removed"_s : u"changed"_s;
}

void appendAsJson(QJsonArray &changes, const QString &file, const Difference &difference)
{
    QJsonObject change{{u"change"_s, changeName(difference.kind)}, {u"file"_s, file}};
    if (!difference.key.isEmpty())
        change[u"ref"] = difference.key;
    if (difference.z)
        change[u"z"] = *difference.z;
    if (difference.subject == Difference::Cells) {
        difference.newCells.forEach([&](QPoint cell, Glyph glyph) {
            change[u"x"] = cell.x();
            change[u"y"] = cell.y();
            change[u"old"] = difference.oldCells.at(cell).text();
            change[u"new"] = glyph.text();
            changes.append(change);
        });
        return;
    }
    if (!difference.field.isEmpty())
        change[u"field"] = difference.field;
    if (difference.kind == Difference::Moved)
        change[u"moved"] = true;
    if (difference.subject != Difference::File
        && (difference.kind != Difference::Moved || difference.relocation)) {
        if (difference.kind != Difference::Added)
            change[u"old"] = difference.before;
        if (difference.kind != Difference::Removed)
            change[u"new"] = difference.after;
    }
    changes.append(change);
}

QString lineOfDifference(const QString &file, const Difference &difference)
{
    QStringList parts{file, difference.title, difference.label,
                      difference.kind == Difference::Moved ? u"moved"_s : changeName(difference.kind),
                      review::summaryOf(difference)};
    parts.removeAll(QString());
    return parts.join(u": ").replace(u'\n', u' ');
}

Status diffPaths(const Call &call)
{
    const QString &oldPath = call.arguments[0];
    const QString &newPath = call.arguments[1];
    const auto opened = openWorld(newPath);
    if (!opened)
        return fail(opened.error());
    const World &world = opened->world;
    const bool isFolder = opened->named < 0;
    if (QFileInfo::exists(oldPath) && QFileInfo(oldPath).isDir() != isFolder)
        return fail(Tr::tr("One of these is a file and the other a folder. Name two files or two folders."),
                    WrongUsage);
    if (isFolder && !opened->skipped.isEmpty())
        return fail(opened->skipped.join(u'\n'));
    const auto baseline = isFolder
                              ? baselineOfFolder(oldPath, world)
                              : readFile(oldPath, limits::fileBytes).transform([&](const QByteArray &bytes) {
                                    return changes::Files{{world[opened->named].path(), bytes}};
                                });
    if (!baseline)
        return fail(baseline.error());
    QJsonArray changes;
    for (const review::FileReview &file : review::compare(world, *baseline)) {
        const QString name =
            isFolder ? QDir(QDir(newPath).absolutePath()).relativeFilePath(file.path) : newPath;
        for (const Difference &difference : file.differences) {
            if (call.options.isSet(u"json"_s))
                appendAsJson(changes, name, difference);
            else
                print(lineOfDifference(name, difference));
        }
    }
    if (call.options.isSet(u"json"_s))
        print(QJsonDocument(changes));
    return Done;
}

} // namespace

QList<Command> diffCommands()
{
    return {{u"diff"_s,
             u"OLD NEW"_s,
             Tr::tr("Lists what differs between two files or two worlds, by record, field and cell."),
             {{u"json"_s, Tr::tr("Prints JSON.")}},
             diffPaths}};
}

} // namespace wj::cli
