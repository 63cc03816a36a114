#include "core/check/check.h"

#include "core/check/rules.h"
#include "core/edits/settings.h"
#include "core/jar/jar_edits.h"
#include "core/world/clash_jar.h"
#include "core/world/game.h"
#include "core/world/parallel.h"

namespace wj {

struct Checker::Entry
{
    QString path;
    QByteArray bytes;
    QByteArray legend;
    check::FileReport report;
};

namespace {

void checkLegend(check::Findings &findings)
{
    for (const LegendFault &fault : findings.world().legend().faults())
        findings.add({u"bad-legend", Severity::Warning}, fault.record, fault.field, fault.message,
                     fault.word);
}

void checkClashes(check::Findings &findings)
{
    const Jar &jar = findings.document().jar();
    for (int record = 0; record < jar.size(); ++record) {
        for (const ByteRange line : jar[record].dataRanges(clashField)) {
            findings.add({u"unsettled-clash", Severity::Warning}, line,
                         Tr::tr("%1: a merge left a clash here, and the game gets your side of it. Open the "
                                "world in Worldjar to settle it.")
                             .arg(toText(line.in(jar.bytes())).trimmed()));
        }
    }
}

check::FileReport checkFile(const World &world, DocumentId id, int limit)
{
    const Document &document = world[id];
    if (const check::GameChecks *checks = document.isMap() ? nullptr : world.gameOf(id).checks())
        return checks->checkFile(world, id, limit);
    check::Findings findings(world, id, limit);
    if (check::checkEncoding(findings)) {
        if (document.isMap())
            check::runChecks(findings, check::mapChecks());
        else if (document.path() == world.settingsPath(legendName))
            checkLegend(findings);
        else if (isClashJar(world, document.path()))
            checkClashes(findings);
    }
    return {findings.take()};
}

QList<Problem> checkWorld(const World &world, const QHash<DocumentId, const check::FileReport *> &reports,
                          int limit)
{
    if (const check::GameChecks *checks = world.game().checks())
        return checks->checkWorld(world, reports, limit);
    const QList<DocumentId> zones = world.documents(Document::ZoneFile);
    if (zones.isEmpty())
        return {};
    // Without an error, a script that runs the check would take it that the game will run.
    check::Findings findings(world, zones.first(), limit);
    findings.add({u"unchecked", Severity::Error}, ByteRange(),
                 Tr::tr("Worldjar has no checks for this game’s files, so it cannot tell whether the server "
                        "will load them."));
    return findings.take();
}

/// The count of unlisted problems must outlive the problem that carries it.
void handOnCount(const Problem &silenced, QList<Problem> &kept)
{
    const auto heir = std::ranges::find_if(kept, [&](const Problem &problem) {
        return problem.rule == silenced.rule && problem.severity == silenced.severity;
    });
    if (heir != kept.end())
        heir->unlisted += silenced.unlisted;
}

void dropSilenced(const World &world, Problems &problems)
{
    const Jar jar = world.settings(settings::silencesName);
    QSet<QStringList> silenced;
    for (int record = 0; record < jar.size(); ++record)
        silenced.insert({jar[record].value(u"Rule").trimmed().toLower(), jar[record].value(u"File").trimmed(),
                         jar[record].value(u"About").simplified()});
    if (silenced.isEmpty())
        return;
    for (auto [id, list] : problems.asKeyValueRange()) {
        const QString file = list.isEmpty() ? QString() : world.relativePath(id);
        QList<Problem> counting;
        list.removeIf([&](const Problem &problem) {
            const bool isSilenced = silenced.contains({problem.rule, {}, {}})
                                    || silenced.contains({problem.rule, file, {}})
                                    || silenced.contains({problem.rule, file, problem.subject});
            if (isSilenced && problem.unlisted > 0)
                counting.append(problem);
            return isSilenced;
        });
        for (const Problem &problem : std::as_const(counting))
            handOnCount(problem, list);
    }
}

} // namespace

Checker::Checker() : Checker(check::mostListed) {}

Problems Checker::run(const World &world, const std::stop_token &stop)
{
    const QByteArray legend = world.settings(legendName).bytes();
    const QList<DocumentId> ids = world.documents(Document::Map) + world.documents(Document::ZoneFile)
                                  + world.documents(Document::OtherFile)
                                  + world.documents(Document::Settings);
    QList<DocumentId> stale = ids;
    stale.removeIf([&](DocumentId id) {
        const auto entry = m_entries.value(id);
        return entry && (entry->bytes.isSharedWith(world[id].bytes()) || entry->bytes == world[id].bytes())
               && entry->legend == legend && entry->path == world[id].path();
    });
    const auto fresh = mapOnAllCores(stale, [&](DocumentId id) -> std::shared_ptr<const Entry> {
        if (stop.stop_requested())
            return {};
        return std::make_shared<const Entry>(world[id].path(), world[id].bytes(), legend,
                                             checkFile(world, id, m_limit));
    });
    for (qsizetype index = 0; index < stale.size(); ++index)
        m_entries.insert(stale[index], fresh[index]);
    if (stop.stop_requested())
        return {};

    Problems problems;
    QHash<DocumentId, const check::FileReport *> reports;
    for (const DocumentId id : ids) {
        reports.insert(id, &m_entries[id]->report);
        problems.insert(id, reports[id]->problems);
    }
    for (Problem &problem : checkWorld(world, reports, m_limit))
        problems[problem.document].append(std::move(problem));
    check::checkRows(world, m_limit, problems);
    dropSilenced(world, problems);
    const auto placeOf = [](const Problem &problem) {
        return std::tie(problem.range.begin, problem.severity, problem.rule);
    };
    for (QList<Problem> &list : problems) {
        if (!std::ranges::is_sorted(std::as_const(list), {}, placeOf))
            std::ranges::stable_sort(list, {}, placeOf);
        for (Problem &problem : list)
            problem.id = world.idOf({problem.document, problem.record});
    }
    return problems;
}

int countOf(const Problems &problems, Severity severity)
{
    int count = 0;
    for (const QList<Problem> &list : problems) {
        for (const Problem &problem : list)
            count += problem.severity == severity ? 1 + problem.unlisted : 0;
    }
    return count;
}

Result<Edit> silence(const World &world, DocumentId jar, const Problem &problem, bool isWholeRule)
{
    QList<NewField> fields{{u"Rule"_s, problem.rule}};
    if (!isWholeRule)
        fields << NewField{u"File"_s, world.relativePath(problem.document)}
               << NewField{u"About"_s, problem.subject};
    return editOf(jar, insertRecord(world[jar].jar(), world[jar].jar().size(), fields));
}

QString severityName(Severity severity)
{
    return severity == Severity::Error     ? u"error"_s
           : severity == Severity::Warning ? u"warning"_s
                                           : u"info"_s;
}

} // namespace wj
