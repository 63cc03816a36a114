#include "core/store/save_steps.h"

#include "core/edits/mark_entries.h"
#include "core/edits/marks.h"
#include "core/text/limits.h"

#include <QDir>

#include <ranges>

namespace wj {
namespace {

Result<void> writeInPlace(const SaveStep &step)
{
    Result<void> written = overwriteInPlace(step.path, *step.after);
    if (written || diskState(step.path) == step.before || overwriteInPlace(step.path, *step.before))
        return written;
    return refuse(written.error() + u' ' + Tr::tr("It is half written, and both versions are in a journal."));
}

} // namespace

bool SaveStep::holdsMarks() const
{
    return path.endsWith(u"/.worldjar/"_s + marks::jarName);
}

bool SaveStep::isTorn(const QByteArray &bytes) const
{
    if (holdsMarks() && (bytes == marks::united(before, after) || bytes == marks::united(after, before)))
        return true;
    if (!isInPlace || bytes.size() < std::min(before->size(), after->size()))
        return false;
    return std::ranges::all_of(std::views::iota(qsizetype(0), bytes.size()), [&](qsizetype at) {
        const auto agrees = [&](const QByteArray &whole) {
            return at < whole.size() && whole[at] == bytes[at];
        };
        return agrees(*before) || agrees(*after);
    });
}

FileState diskState(const QString &path)
{
    return QFileInfo::exists(path) ? FileState(readFile(path, limits::fileBytes).value_or(QByteArray()))
                                   : std::nullopt;
}

Result<void> widenMarks(const SaveStep &step)
{
    const QByteArray both = step.holdsMarks() ? marks::united(step.before, step.after) : QByteArray();
    if (both.isEmpty() || both == diskState(step.path))
        return {};
    return writeFile(step.path, both).transform([&] { flushSteps({step}); });
}

Result<StagedFile> stageStep(const SaveStep &step)
{
    return StagedFile::write(step.path, *step.after,
                             step.before ? posix::attributesOf(step.path) : step.attributes);
}

Result<void> carryOutStep(const SaveStep &step, std::optional<StagedFile> &staged)
{
    if (step.isStaged())
        return staged->commit();
    if (step.isInPlace)
        return writeInPlace(step);
    if (!step.isFolder) {
        if (QFile doomed(step.path); !doomed.remove())
            return refuse(Tr::tr("%1: cannot be deleted: %2.").arg(step.path, doomed.errorString()));
    } else if (!step.after) {
        QDir().rmdir(step.path);
    } else if (!QDir().mkpath(step.path)) {
        return refuse(Tr::tr("%1: this folder cannot be made.").arg(step.path));
    } else if (step.attributes) {
        posix::setFolderAttributes(step.path, *step.attributes);
    }
    return {};
}

QStringList foldersOf(const QList<SaveStep> &steps)
{
    QStringList folders;
    for (const SaveStep &step : steps)
        folders << QFileInfo(step.path).absolutePath() << QFileInfo(realPath(step.path)).path();
    folders.removeDuplicates();
    return folders;
}

QStringList flushSteps(const QList<SaveStep> &steps)
{
    QStringList folders = foldersOf(steps);
    folders.removeIf(
        [](const QString &folder) { return !QFileInfo::exists(folder) || posix::flushFolder(folder); });
    return folders;
}

} // namespace wj
