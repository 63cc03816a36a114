#include "core/check/check.h"

#include "core/check/rules.h"
#include "core/jar/jar_edits.h"

#include <QFileInfo>
#include <QtConcurrentMap>

#include <deque>
#include <ranges>

namespace wj {

struct Checker::Entry
{
    QByteArray bytes;
    QByteArray legend;
    QList<Problem> problems;
    check::ZoneOutline outline;
};

namespace {

check::ZoneOutline checkDocument(check::Findings &findings)
{
    const Document &document = findings.document();
    if (!check::checkEncoding(findings) || (document.isZone() && !check::checkZoneFile(findings)))
        return {.isEnabled = true};
    if (document.isMap() && check::checkMapText(findings))
        check::checkMapCells(findings);
    if (!document.isZone())
        return {};
    check::checkRecordSyntax(findings);
    check::checkHeader(findings);
    check::checkRefs(findings);
    const bool isReadable = findings.hasAllExits();
    check::checkValues(findings);
    check::ZoneOutline outline = check::checkExits(findings);
    check::checkThings(findings);
    outline.mayHideStart = findings.hasGarbled(Severity::Error);
    outline.isReadable = isReadable;
    outline.isWhole = findings.hasAllExits();
    return outline;
}

/// A warning mutes what follows from it, but must not mute a crash.
QList<Problem> withMutedCrashes(check::Findings &findings)
{
    QList<Problem> problems = findings.take();
    if (!findings.hasGarbled(Severity::Warning))
        return problems;
    check::Findings crashes(findings.world(), findings.id(), check::Findings::CrashesOnly);
    checkDocument(crashes);
    QSet<std::pair<QString, qsizetype>> known;
    for (const Problem &problem : std::as_const(problems))
        known.insert({problem.rule, problem.range.begin});
    std::ranges::copy_if(crashes.take(), std::back_inserter(problems), [&](const Problem &problem) {
        return !known.contains({problem.rule, problem.range.begin});
    });
    return problems;
}

void checkLegend(const World &world, Problems &problems)
{
    const DocumentId id = world.find(world.settingsPath(legendName));
    if (id < 0 || world.legend().faults().isEmpty())
        return;
    check::Findings findings(world, id);
    for (const LegendFault &fault : world.legend().faults())
        findings.add({u"bad-legend", Severity::Warning}, fault.record, fault.field, fault.message,
                     fault.word);
    problems.insert(id, findings.take());
}

void dropSilenced(const World &world, Problems &problems)
{
    const Jar jar = world.settings(silencesName);
    QSet<QStringList> silenced;
    for (int record = 0; record < jar.size(); ++record)
        silenced.insert({jar[record].value(u"Rule").trimmed().toLower(), jar[record].value(u"File").trimmed(),
                         jar[record].value(u"About").simplified()});
    for (auto [id, list] : problems.asKeyValueRange()) {
        const QString file = silenced.isEmpty() || list.isEmpty() ? QString() : world.relativePath(id);
        list.removeIf([&](const Problem &problem) {
            return !file.isEmpty()
                   && (silenced.contains({problem.rule, {}, {}})
                       || silenced.contains({problem.rule, file, {}})
                       || silenced.contains({problem.rule, file, problem.subject}));
        });
    }
}

/// Fixes are written against the bytes that were checked. Going backwards keeps those true for as long as
/// each fix stays below what the next one needs; what is left waits for another check.
bool fixWhatFits(Draft &draft, const QList<Problem> &problems)
{
    const Document checked = draft.world()[problems.first().document];
    qsizetype floor = std::numeric_limits<qsizetype>::max();
    bool hasChanged = false;
    for (const Problem &problem : problems | std::views::reverse) {
        const std::optional<ByteRange> reach = problem.fix->reach;
        const bool needsRecord = problem.record >= 0 && !reach;
        const qsizetype end =
            needsRecord ? checked.jar()[problem.record].range().end
                        : lineFrom(checked.bytes(),
                                   lineStart(checked.bytes(), reach ? reach->end : problem.range.begin))
                              .next;
        const bool isRenumbered = needsRecord && draft.jar(problem.document).size() != checked.jar().size();
        if (std::max(end, problem.range.end) > floor || isRenumbered)
            continue;
        const Result<Edit> edit = problem.fix->make(draft.world());
        draft.apply(edit);
        if (draft.isRefused())
            return false;
        for (const Patch &patch : *edit)
            floor = std::min(floor, spanOf(patch.splices).begin);
        hasChanged = hasChanged || !edit->isEmpty();
    }
    return hasChanged;
}

Result<Edit> fixWhere(const World &world, const std::function<bool(const Problem &)> &isWanted,
                      Checker checker)
{
    constexpr int mostPasses = 1000;
    Draft draft(world);
    bool hasChanged = true;
    for (int pass = 0; pass < mostPasses && std::exchange(hasChanged, false) && !draft.isRefused(); ++pass) {
        for (QList<Problem> problems : checker.run(draft.world())) {
            problems.removeIf([&](const Problem &problem) { return !problem.fix || !isWanted(problem); });
            hasChanged = (!problems.isEmpty() && fixWhatFits(draft, problems)) || hasChanged;
        }
    }
    return draft.result();
}

} // namespace

Problems Checker::run(const World &world, const std::stop_token &stop)
{
    const QByteArray legend = world.settings(legendName).bytes();
    const QList<DocumentId> zones = world.documents(Document::ZoneFile);
    const QList<DocumentId> ids =
        world.documents(Document::Map) + zones + world.documents(Document::PlainJar);
    QList<DocumentId> stale = ids;
    stale.removeIf([&](DocumentId id) {
        const auto entry = m_entries.value(id);
        return entry && (entry->bytes.isSharedWith(world[id].bytes()) || entry->bytes == world[id].bytes())
               && entry->legend == legend;
    });
    const auto fresh = QtConcurrent::blockingMapped<QList<std::shared_ptr<const Entry>>>(
        stale, [&](DocumentId id) -> std::shared_ptr<const Entry> {
            if (stop.stop_requested())
                return {};
            check::Findings findings(world, id);
            check::ZoneOutline outline = checkDocument(findings);
            return std::make_shared<const Entry>(world[id].bytes(), legend, withMutedCrashes(findings),
                                                 std::move(outline));
        });
    for (qsizetype index = 0; index < stale.size(); ++index)
        m_entries.insert(stale[index], fresh[index]);
    if (stop.stop_requested())
        return {};

    std::deque<check::Findings> across;
    QMap<QString, QList<check::OutlinedZone>> folders;
    for (const DocumentId id : zones)
        folders[QFileInfo(world[id].path()).path()].append(
            {&across.emplace_back(world, id), &m_entries[id]->outline});
    for (const QList<check::OutlinedZone> &folder : std::as_const(folders))
        check::checkAcrossZones(folder);
    Problems problems;
    for (const DocumentId id : ids)
        problems.insert(id, m_entries[id]->problems);
    for (check::Findings &findings : across)
        problems[findings.id()] += findings.take();
    checkLegend(world, problems);
    dropSilenced(world, problems);
    for (QList<Problem> &list : problems)
        std::ranges::stable_sort(list, {}, [](const Problem &problem) { return problem.range.begin; });
    return problems;
}

Result<Edit> fixProblems(const World &world, const QList<Problem> &problems, Checker checker)
{
    const auto keyOf = [](const Problem &problem) {
        return QStringList{QString::number(problem.document), problem.rule, problem.subject};
    };
    QSet<QStringList> keys;
    for (const Problem &problem : problems)
        keys.insert(keyOf(problem));
    if (problems.size() == 1) {
        // Several can share a subject, so the nearest is the one meant.
        QList<Problem> alike = checker.run(world).value(problems.first().document);
        alike.removeIf(
            [&](const Problem &problem) { return !problem.fix || !keys.contains(keyOf(problem)); });
        if (alike.isEmpty())
            return Edit();
        return std::ranges::min(alike, {},
                                [&](const Problem &problem) {
                                    return std::abs(problem.range.begin - problems.first().range.begin);
                                })
            .fix->make(world);
    }
    return fixWhere(
        world, [&](const Problem &problem) { return keys.contains(keyOf(problem)); }, std::move(checker));
}

Result<Edit> fixSafely(const World &world, const QList<DocumentId> &documents)
{
    return fixWhere(
        world,
        [&](const Problem &problem) { return problem.fix->isSafe && documents.contains(problem.document); },
        {});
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
