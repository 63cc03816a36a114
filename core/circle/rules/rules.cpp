#include "core/circle/rules/rules.h"

#include "core/check/rules.h"
#include "core/circle/files/field_path.h"
#include "core/circle/scripts/checks/inspection.h"
#include "core/circle/world/fit.h"
#include "core/circle/world/folders.h"
#include "core/world/parallel.h"
#include "core/world/text_fault.h"

#include <map>

namespace wj::circle {

Problem &FileFindings::report(check::Rule rule, ByteRange range, const QString &message)
{
    const int record = m_file.indexAt(range.begin);
    const QString row = record < 0 ? QString() : rowAt(m_file[record], range.begin);
    const QByteArrayView bytes = m_file.bytes();
    // What has no vnum is told from its like by its words.
    const bool needsWords = record < 0 || m_file[record].vnum() < 0 || range.size() < 12;
    return add(rule, range, row, message, needsWords ? toText(range.in(bytes).left(40)) : QString());
}

Fix FileFindings::addingLine(bool isSafe, qsizetype offset, const QByteArray &line) const
{
    const QByteArray &bytes = m_file.bytes();
    return splicing(Tr::tr("Add the line %1").arg(toText(line)), isSafe,
                    {insertLines(bytes, offset, line + lineEndingNear(bytes, offset))});
}

namespace {

const QList<check::Check<FileFindings>> &fileChecks()
{
    using enum check::Input;
    static const QList<check::Check<FileFindings>> checks{
        {Text, checkSlips},       {Values, checkObjects},    {Values, checkInPlay}, {References, checkVnums},
        {References, checkDoors}, {References, checkResets}, {Uses, checkAdvice}};
    return checks;
}

/// Findings for any file that a rule asks about.
class WorldFindings
{
public:
    WorldFindings(const World &world, int limit) : m_world(world), m_limit(limit) {}

    FileFindings &of(DocumentId id) { return m_files.try_emplace(id, m_world, id, m_limit).first->second; }
    FindingsOf finder()
    {
        return [this](DocumentId id) -> FileFindings & { return of(id); };
    }
    QList<Problem> take()
    {
        QList<Problem> problems;
        for (FileFindings &findings : m_files | std::views::values)
            problems += findings.take();
        return problems;
    }

private:
    const World &m_world;
    int m_limit;
    std::map<DocumentId, FileFindings> m_files;
};

QList<Problem> foreignProblem(const World &world)
{
    const Catalog &catalog = catalogOf(world);
    FileFindings findings(world, catalog.files(Kind::Room).first());
    findings.add(
        {u"other-format", Severity::Error}, ByteRange(),
        Tr::tr("These files have CircleMUD’s names, but most of their rooms are in another format, so "
               "Worldjar cannot check them or show them as forms. They can be edited as source."));
    return findings.take();
}

QList<DocumentId> filesAndIndexes(const Catalog &catalog)
{
    QList<DocumentId> files = catalog.allFiles();
    for (const Kind kind : fileKinds) {
        if (catalog.index(kind) >= 0)
            files.append(catalog.index(kind));
    }
    return files;
}

/// The server never reads a file that its index leaves out.
bool isSkipped(const World &world, DocumentId id)
{
    return world[id].isZone() && catalogOf(world).unlisted(fileOf(world, id).kind()).contains(id);
}

/// Nothing in such a file can stop the server. A derived game may keep files of its own in other folders.
QList<Problem> softenedIfSkipped(const World &world, DocumentId id, QList<Problem> problems)
{
    if (id >= 0 && isSkipped(world, id)) {
        if (catalogOf(world).habits().dialect() == Dialect::Derived && !isInItsFolder(world, id))
            return {};
        problems.removeIf([](const Problem &problem) { return problem.severity != Severity::Error; });
        for (Problem &problem : problems)
            problem.severity = Severity::Warning;
    }
    return problems;
}

/// As check::checkText(), but the server stops reading at the `$`, and never meets a zero byte after it.
QList<Problem> textProblems(const World &world, DocumentId id, int limit)
{
    check::Findings findings(world, id, limit);
    check::checkText(findings);
    QList<Problem> problems = findings.take();
    const QByteArray &bytes = world[id].bytes();
    for (Problem &problem : problems) {
        const qsizetype end = bytes.indexOf('$', fileOf(world, id).reading().end);
        if (end < 0 || bytes.indexOf('\0') <= end || problem.range.begin <= end)
            continue;
        problem.severity = Severity::Warning;
        problem.message = Tr::tr("A zero byte follows the closing $. The server never reads it, but Worldjar "
                                 "cannot check or edit the file until it is removed.");
        problem.fix =
            findings.replacing(Tr::tr("Remove all after the $"), false, {end + 1, bytes.size()}, "~\n");
    }
    return softenedIfSkipped(world, id, problems);
}

bool isOfMeaning(const Problem &problem)
{
    return problem.rule.startsWith(u"reset-") || problem.rule == u"odd-object"
           || problem.rule == u"misread-value";
}

/// A record that does not fit may not hold what it seems to. Only in a stock game is its form known well
/// enough to mend.
void withholdFixes(const World &world, QList<Problem> &problems)
{
    const bool isDerived = catalogOf(world).habits().dialect() == Dialect::Derived;
    for (Problem &problem : problems) {
        if (!problem.fix || !problem.fix->reach || !(isDerived || isOfMeaning(problem)))
            continue;
        const int record = world[problem.document].records().indexAt(problem.fix->reach->begin);
        if (!whyReadOnly(world, {problem.document, record}).isEmpty())
            problem.fix.reset();
    }
}

/// The game passes any bytes through, so this is only a note.
QList<Problem> encodingProblems(const World &world, DocumentId id)
{
    const WorldFile &file = fileOf(world, id);
    const QList<DocumentId> &others = catalogOf(world).habits().otherEncoded();
    if (file.reading().isUtf8 || file.grammar().hasEncoding() || others.value(0, id) != id)
        return {};
    check::Findings findings(world, id);
    if (others.isEmpty())
        check::checkUtf8(findings, Severity::Info);
    else
        findings.add({u"not-utf-8", Severity::Info}, ByteRange(),
                     Tr::tr("%n file(s) of this world are not in UTF-8. To read and write their accents, "
                            "name the encoding in .worldjar/dialect.wrj, as in “Encoding: latin1”.",
                            "", int(others.size())));
    return findings.take();
}

/// The kind that a problem names, if the game may come by that record in its own way: it is in a file after
/// all, or in a zone with none of its kind, as a wilderness is.
std::optional<Kind> kindFoundOtherwise(const World &world, const Problem &problem)
{
    const std::vector<Cell> &cells = fileOf(world, problem.document).reading().cells;
    const auto cell = std::ranges::lower_bound(cells, problem.range.begin, {}, &Cell::begin);
    if (cell == cells.end() || cell->column->type != Column::Vnum)
        return std::nullopt;
    const Kind kind = cell->column->target;
    if (catalogOf(world).find(kind, vnumIn(*cell)).isValid())
        return kind;
    const ZoneRange *zone = catalogOf(world).zoneOf(vnumIn(*cell));
    const QList<Numbered> &records = catalogOf(world).loaded(kind);
    const auto first = std::ranges::lower_bound(records, zone ? zone->bottom : 0, {}, &Numbered::vnum);
    return zone && first != records.end() && zone->contains(first->vnum) ? std::nullopt : std::optional(kind);
}

/// The same for problems that say one thing, if there are many. Empty for one that always counts by itself.
QString topicOf(const World &world, const Problem &problem)
{
    static const QRegularExpression numbers(u"-?[0-9]+"_s);
    if (problem.rule == u"unlisted-file" || problem.rule.startsWith(u"no-way-"))
        return problem.rule;
    if (problem.rule == u"missing-record")
        return kindFoundOtherwise(world, problem).transform(folderOf).value_or(QString());
    return isOfMeaning(problem) && problem.severity == Severity::Warning
               ? QString(problem.message).remove(numbers)
               : QString();
}

void standFor(int count, Problem &problem)
{
    if (problem.rule == u"unlisted-file") {
        problem.message += u' ' + Tr::tr("In all, %n file(s) are in no index.", "", count);
    } else if (problem.rule == u"missing-record") {
        problem.message +=
            u' '
            + Tr::tr("In all, %n vnum(s) are like it, so the game may make or find those in its own way.", "",
                     count);
    } else {
        // What tbaMUD would do with a value says little about a game that writes it all over its world.
        problem.message = Tr::tr("This derived game has the like in %n place(s), so it may mean "
                                 "something else there. In tbaMUD: %1",
                                 "", count)
                              .arg(problem.message);
        problem.severity = Severity::Info;
        problem.fix.reset();
    }
}

void foldFloods(const World &world, QList<Problem> &problems)
{
    constexpr int flood = 50;
    const QStringList topics = mapped(problems, [&](const Problem &one) { return topicOf(world, one); });
    QHash<QString, int> counts;
    for (const QString &topic : topics)
        ++counts[topic];
    counts.removeIf(
        [](QHash<QString, int>::iterator count) { return count.key().isEmpty() || *count < flood; });
    QList<Problem> kept;
    for (qsizetype index = 0; index < problems.size(); ++index) {
        const auto count = counts.find(topics[index]);
        if (count == counts.end())
            kept.append(problems[index]);
        else if (*count > 0)
            standFor(std::exchange(*count, 0), kept.emplaceBack(problems[index]));
    }
    problems = kept;
}

class Checks : public check::GameChecks
{
public:
    /// The outline says whether the file is text that can be judged.
    check::FileReport checkFile(const World &world, DocumentId id, int limit) const override
    {
        check::Findings findings(world, id, limit);
        const bool isText = check::checkText(findings);
        // Here all the cores read the scripts, which checkWorld() first needs on one.
        if (const WorldFile &file = fileOf(world, id); file.kind() == Kind::Trigger && file.size() > 0)
            file.script(0);
        // And one of them rehearses the resets meanwhile.
        if (id == catalogOf(world).files(Kind::Mob).value(0, -1))
            bootOf(world);
        // How grave a fault in its text is depends on the index, so checkWorld() tells that.
        return {isText || !world[id].isZone() ? findings.take() : QList<Problem>(), isText};
    }

    QList<Problem> checkWorld(const World &world, const QHash<DocumentId, const check::FileReport *> &reports,
                              int limit) const override
    {
        const Catalog &catalog = catalogOf(world);
        QList<Problem> all;
        for (const DocumentId id : catalog.allFiles()) {
            if (!std::any_cast<bool>(reports[id]->outline))
                all += textProblems(world, id, limit);
        }
        if (catalog.habits().dialect() == Dialect::Foreign)
            return all + foreignProblem(world);
        const dg::Setting setting(world);
        // The first two jobs are the world's, which thus run beside the files'.
        const QList<DocumentId> jobs = QList{-2, -1} + filesAndIndexes(catalog);
        const auto run = [&](DocumentId id) {
            WorldFindings findings(world, limit);
            if (id == -2) {
                checkCourse(world, findings.finder());
            } else if (id < 0) {
                checkLoading(world, findings.finder());
                checkArrival(world, findings.finder());
                checkShops(world, findings.finder());
                noteHabits(world, findings.finder());
            } else if (std::any_cast<bool>(reports[id]->outline)) {
                check::runChecks(findings.of(id), fileChecks());
                dg::checkScripts(findings.of(id), setting);
            }
            QList<Problem> problems = softenedIfSkipped(world, id, findings.take());
            withholdFixes(world, problems);
            if (id >= 0 && std::any_cast<bool>(reports[id]->outline))
                problems += encodingProblems(world, id);
            return problems;
        };
        for (const QList<Problem> &problems : mapOnAllCores(jobs, run))
            all += problems;
        if (catalog.habits().dialect() == Dialect::Derived)
            foldFloods(world, all);
        dg::foldScriptHabits(all, setting);
        return all;
    }

    std::optional<Problem> firstStop(const World &world) const override
    {
        const Catalog &catalog = catalogOf(world);
        if (catalog.habits().dialect() == Dialect::Foreign)
            return foreignProblem(world).first();
        WorldFindings findings(world, check::mostListed);
        QList<Problem> errors;
        for (const DocumentId id : filesAndIndexes(catalog)) {
            if (textFault(world[id]))
                errors += textProblems(world, id, check::mostListed);
            else if (!isSkipped(world, id))
                checkSlips(findings.of(id));
        }
        checkLoading(world, findings.finder());
        errors += findings.take();
        errors.removeIf([](const Problem &problem) { return problem.severity != Severity::Error; });
        const auto first = std::ranges::min_element(
            errors, {}, [](const Problem &error) { return std::pair(error.document, error.range.begin); });
        return first == errors.end() ? std::nullopt : std::optional(*first);
    }
};

} // namespace

QStringList reasonsToStop(const World &world, const QList<DocumentId> &files)
{
    WorldFindings findings(world, check::mostListed);
    for (const DocumentId id : files) {
        if (world[id].exists() && asWorldFile(world[id]))
            checkSlips(findings.of(id));
    }
    checkLoading(world, findings.finder());
    QStringList reasons;
    for (const Problem &problem : findings.take()) {
        if (problem.severity == Severity::Error)
            reasons.append(problem.message);
    }
    return reasons;
}

const check::GameChecks &checks()
{
    static const Checks all;
    return all;
}

} // namespace wj::circle
