#include "core/check/check.h"

#include <map>

namespace wj {
namespace {

/// Each pass checks the whole file again, so it must see far more than a person would be shown.
constexpr int mostFixedInAPass = 1'000'000;

/// The ranges of one file that the fixes of a pass have taken.
class Claims
{
public:
    /// All or none. Ranges that only touch clash too, as the order of their insertions would be a guess.
    bool take(const QList<ByteRange> &ranges)
    {
        if (std::ranges::any_of(ranges, [this](ByteRange range) { return clashes(range); }))
            return false;
        for (ByteRange range : ranges) {
            // One fix's own ranges may overlap.
            while (clashes(range)) {
                const auto own = std::prev(m_ends.upper_bound(range.end));
                range = {std::min(range.begin, own->first), std::max(range.end, own->second)};
                m_ends.erase(own);
            }
            m_ends.emplace(range.begin, range.end);
        }
        return true;
    }

private:
    bool clashes(ByteRange range) const
    {
        const auto after = m_ends.upper_bound(range.end);
        return after != m_ends.begin() && std::prev(after)->second >= range.begin;
    }

    std::map<qsizetype, qsizetype> m_ends; ///< by where each range begins
};

/// An edit of one file as a single step.
Splices inOneStep(const QByteArray &bytes, const Edit &edit)
{
    if (edit.size() == 1)
        return edit.first().splices;
    QByteArray after = bytes;
    for (const Patch &patch : edit)
        applySplices(after, patch.splices);
    return spliceDifference(bytes, {0, bytes.size()}, after);
}

/// The records or lines round a range, short of their last line ending, so that neighbours do not touch.
ByteRange surroundings(const Document &document, ByteRange range)
{
    const QByteArray &bytes = document.bytes();
    const RecordFile &file = document.records();
    if (file.size() == 0)
        return {std::min(lineStart(bytes, range.begin), range.begin),
                std::max(lineFrom(bytes, lineStart(bytes, range.end)).end, range.end)};

    return {std::min(file.range(file.indexAt(range.begin)).begin, range.begin),
            std::max(file.range(file.indexAt(range.end)).end - 1, range.end)};
}

/// Every fix is made against the bytes that were checked, and those that keep clear of each other become one
/// patch, so a pass takes linear time. The rest wait for another check.
Result<Splices> fixWhatFits(const World &world, const QList<const Problem *> &problems)
{
    const Document &document = world[problems.first()->document];
    Claims claims;
    Splices all;
    for (const Problem *problem : problems) {
        const Result<Edit> edit = problem->fix->make(world);
        if (!edit)
            return refuse(edit.error());
        const Splices splices = edit->isEmpty() ? Splices() : inOneStep(document.bytes(), *edit);
        QList<ByteRange> needed{problem->fix->reach.value_or(problem->range)};
        for (const Splice &splice : splices)
            needed.append(splice.range);
        if (!problem->fix->reach) {
            for (ByteRange &range : needed)
                range = surroundings(document, range);
        }
        if (!splices.isEmpty() && claims.take(needed))
            all += splices;
    }
    sortSplices(all);
    return all;
}

Result<Edit> fixWhere(const World &world, const std::function<bool(const Problem &)> &isWanted,
                      Checker checker)
{
    constexpr int mostPasses = 1000;
    Draft draft(world);
    for (int pass = 0; pass < mostPasses && !draft.isRefused(); ++pass) {
        Edit edit;
        for (const Problems found = checker.run(draft.world());
             const auto &[id, problems] : found.asKeyValueRange()) {
            QList<const Problem *> wanted;
            for (const Problem &problem : problems) {
                if (problem.fix && isWanted(problem))
                    wanted.append(&problem);
            }
            if (wanted.isEmpty())
                continue;
            const Result<Edit> patch = editOf(id, fixWhatFits(draft.world(), wanted));
            if (!patch)
                return refuse(patch.error());
            edit += *patch;
        }
        if (edit.isEmpty())
            break;
        draft.apply(edit);
    }
    return draft.result();
}

} // namespace

Result<Edit> fixProblems(const World &world, const QList<Problem> &problems, Checker checker)
{
    const auto keyOf = [](const Problem &problem) {
        return QStringList{QString::number(problem.document), problem.rule, problem.subject};
    };
    QSet<QStringList> keys = mapped<QSet>(problems, keyOf);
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
    if (std::ranges::any_of(problems, &Problem::unlisted))
        checker = Checker(mostFixedInAPass);
    for (const Problem &counter : problems) {
        if (counter.unlisted == 0)
            continue;
        for (const Problem &problem : checker.run(world).value(counter.document)) {
            if (problem.rule == counter.rule && problem.severity == counter.severity)
                keys.insert(keyOf(problem));
        }
    }
    return fixWhere(
        world, [&](const Problem &problem) { return keys.contains(keyOf(problem)); }, std::move(checker));
}

Result<Edit> fixSafely(const World &world, const QList<DocumentId> &documents)
{
    const QSet<DocumentId> wanted(documents.begin(), documents.end());
    return fixWhere(
        world,
        [&](const Problem &problem) { return problem.fix->isSafe && wanted.contains(problem.document); },
        Checker(mostFixedInAPass));
}

} // namespace wj
