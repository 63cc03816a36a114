#include "core/changes/review/revert_record.h"

namespace wj::review {

Result<Edit> revertRecord(const World &world, QList<FileReview> files, const FileReview &file,
                          const Difference &difference)
{
    const DocumentId id = world.find(file.path);
    Draft draft(world);
    draft.apply(revert(world, file, difference));
    if (draft.isRefused() || (difference.record < 0 && !difference.z))
        return draft.result();
    const RecordId record = world.idOf({id, difference.record});
    const auto isInRecord = [&](const Difference &other) {
        return difference.z ? other.z == difference.z
                            : other.record >= 0 && draft.world().idOf({id, other.record}) == record;
    };
    changes::Files baseline;
    for (const FileReview &one : std::as_const(files))
        baseline.insert(one.path, one.was);
    // Each revert moves the bytes that the others would replace, so they are worked out again.
    for (qsizetype left = file.differences.size(); left > 0 && !draft.isRefused(); --left) {
        files = compare(draft.world(), baseline, files);
        const auto now = std::ranges::find(files, file.path, &FileReview::path);
        if (now == files.end())
            break;
        const auto next = std::ranges::find_if(now->differences, isInRecord);
        if (next == now->differences.end())
            break;
        draft.apply(revert(draft.world(), *now, *next));
    }
    return draft.result();
}

} // namespace wj::review
