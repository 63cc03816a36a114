#include "app/cli/command.h"
#include "core/check/check.h"

#include <QJsonArray>
#include <QJsonObject>

namespace wj::cli {
namespace {

QJsonObject reportOf(const QString &file, TextPosition position, Severity severity, const QString &rule,
                     const QString &message)
{
    return {{u"file"_s, file},
            {u"line"_s, position.line},
            {u"column"_s, position.column},
            {u"severity"_s, severityName(severity)},
            {u"rule"_s, rule},
            {u"message"_s, message}};
}

Status fix(World &world, const QList<DocumentId> &ids, const QString &path)
{
    const World before = world;
    const Status status = commit(world, fixSafely(world, ids), path);
    for (const DocumentId id : ids) {
        if (world[id].savedBytes() != before[id].savedBytes())
            warn(Tr::tr("Saved fixes to %1.").arg(world.relativePath(id)));
    }
    return status;
}

/// A file in `reported` has been covered by an earlier path.
void checkPath(const QString &path, bool fixes, QSet<QString> &reported, QJsonArray &reports)
{
    const auto unreadable = [&](const QString &message) {
        reports.append(reportOf(path, {}, Severity::Error, u"unreadable"_s, message));
    };
    auto opened = openWorld(path);
    if (!opened)
        return unreadable(opened.error());
    World &world = opened->world;
    QList<DocumentId> ids{opened->named};
    if (opened->named < 0) {
        ids = world.documents(Document::ZoneFile) + world.documents(Document::OtherFile)
              + world.documents(Document::Map);
        std::ranges::for_each(opened->skipped, unreadable);
        if (ids.isEmpty() && opened->skipped.isEmpty())
            unreadable(Tr::tr("There are no zones or maps in this folder. Name a world’s folder."));
        ids += world.documents(Document::Settings);
    }
    ids.removeIf([&](DocumentId id) { return reported.contains(world[id].path()); });
    if (fixes && fix(world, ids, path) != Done)
        return unreadable(Tr::tr("The fixes could not be saved."));
    const Problems problems = Checker().run(world);
    keepUntilExit(world);
    for (const DocumentId id : std::as_const(ids)) {
        reported.insert(world[id].path());
        const QString file = shownPath(*opened, id, path);
        for (const Problem &problem : problems[id])
            reports.append(reportOf(file, positionOf(world[id].bytes(), problem.range.begin),
                                    problem.severity, problem.rule, problem.message));
    }
}

Status checkPaths(const Call &call)
{
    QJsonArray reports;
    QSet<QString> reported;
    for (const QString &path : call.arguments)
        checkPath(path, call.options.isSet(u"fix"_s), reported, reports);
    printReports(call, reports);
    const auto isError = [](const QJsonValue &report) {
        return report[u"severity"] == severityName(Severity::Error);
    };
    return std::any_of(reports.cbegin(), reports.cend(), isError) ? Refused : Done;
}

} // namespace

QList<Command> checkCommands()
{
    return {{u"check"_s,
             u"PATH..."_s,
             Tr::tr("Lists the mistakes in worlds or files. Exits 1 if any is an error."),
             {{u"json"_s, Tr::tr("Prints JSON.")},
              {u"fix"_s, Tr::tr("First applies the fixes that cannot change what the author meant.")}},
             checkPaths}};
}

} // namespace wj::cli
