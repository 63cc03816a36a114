#include "core/store/save_journal.h"

#include "core/edits/mark_entries.h"
#include "core/edits/marks.h"
#include "core/store/stored_versions.h"
#include "core/text/limits.h"

#include <QDir>
#include <QUuid>
#include <worldjar/records.h>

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

/// Version 1 has both versions of every file, and its reader would take a difference for a deletion.
records::Format saveJournalFormat(quint16 major = 2)
{
    return {"WJS ", major, 0};
}

/// The splices that lead away from one version of a file, with a digest to know it by.
records::Record recordOfWay(const QByteArray &from, const Splices &splices)
{
    records::Record way;
    way.add("digest", qint64(records::checksum(from)));
    addSplices(way, splices);
    return way;
}

/// Nothing unless these are the bytes that it leads away from.
FileState endOfWay(Result<records::Record> way, FileState from)
{
    if (!way || !from || way->get<qint64>("digest") != qint64(records::checksum(*from)))
        return std::nullopt;
    return splicesIn(*way, from->size()).transform([&](const Splices &splices) {
        applySplices(*from, splices);
        return *from;
    });
}

records::Record recordOfStep(const SaveStep &step)
{
    records::Record record;
    record.add("path", step.path);
    if (step.before && step.isStaged() && !step.holdsMarks()) {
        // It is replaced in one step, so the disk always has one version from which to make the other.
        QByteArray bytes = *step.before;
        const Splices forward = splicesBetween(bytes, *step.after);
        record.add("forward", recordOfWay(*step.before, forward));
        record.add("back", recordOfWay(*step.after, applySplices(bytes, forward)));
    } else {
        if (step.before)
            record.add("before", *step.before);
        if (step.after)
            record.add("after", *step.after);
    }
    record.add("folder", step.isFolder);
    record.add("in_place", step.isInPlace);
    if (step.attributes)
        addAttributes(record, *step.attributes);
    return record;
}

Result<SaveStep> stepOfRecord(records::Record record)
{
    const auto state = [&](QByteArrayView name) {
        const auto bytes = record.get<QByteArray>(name);
        return bytes ? FileState(*bytes) : std::nullopt;
    };
    SaveStep step{record.get<QString>("path").value_or(QString()), state("before"), state("after"),
                  record.get<bool>("folder").value_or(false), record.get<bool>("in_place").value_or(false)};
    if (!QDir::isAbsolutePath(step.path) || (step.isInPlace && !(step.before && step.after)))
        return refuse(Tr::tr("a step of the save makes no sense"));
    step.attributes = attributesIn(record);
    if (record.count("forward") == 0)
        return step;
    const FileState onDisk = diskState(step.path);
    step.after = endOfWay(record.get<records::Record>("forward"), onDisk);
    step.before = step.after ? onDisk : endOfWay(record.get<records::Record>("back"), onDisk);
    step.isUnknown = !step.before;
    if (step.before && !step.after)
        step.after = onDisk;
    return step;
}

Result<SaveJournal> readSave(const QString &path)
{
    return readFile(path, QFileInfo(path).size()).and_then(SaveJournal::read);
}

Result<void> carryOutWhatIsLeft(QList<SaveStep> steps)
{
    steps.removeIf(
        [](const SaveStep &step) { return !step.isUnknown && diskState(step.path) == step.after; });
    std::ranges::stable_sort(steps, {}, &SaveStep::holdsMarks);
    std::vector<std::optional<StagedFile>> staged(steps.size());
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const SaveStep &step = steps[index];
        if (step.isFolder)
            continue;
        if (const FileState state = diskState(step.path);
            step.isUnknown || (state != step.before && !(state && step.isTorn(*state))))
            return refuse(
                Tr::tr("%1 has changed since the save was cut short, so nothing was written. Put it "
                       "back as it was, or keep the files as they are.")
                    .arg(step.path));
        if (auto writable = checkWritable(step.path); !writable)
            return writable;
        if (!step.isStaged())
            continue;
        auto file = stageStep(step);
        if (!file)
            return refuse(file.error());
        staged[index] = std::move(*file);
    }
    for (const SaveStep &step : std::as_const(steps)) {
        if (auto widened = widenMarks(step); !widened)
            return widened;
    }
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (auto done = carryOutStep(steps[index], staged[index]); !done)
            return done;
    }
    flushSteps(steps);
    return {};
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

Result<void> SaveJournal::write(const QString &folder)
{
    records::Record first;
    for (const QString &root : std::as_const(roots))
        first.add("root", root);
    first.add("steps", qint64(steps.size()));
    QByteArray bytes = records::encodeHeader(saveJournalFormat());
    bytes += records::encodeRecord(first, bytes.size());
    for (const SaveStep &step : std::as_const(steps))
        bytes += records::encodeRecord(recordOfStep(step), bytes.size());

    const QString wanted = QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u".wjs"_s);
    auto staged = StagedFile::write(wanted, bytes, {}, StagedFile::Access::OwnerOnly);
    if (!staged)
        return refuse(staged.error());
    // Before it has its name, or another program could find it and take it for abandoned.
    hold = std::make_shared<const posix::Hold>(staged->temporaryPath());
    return staged->commit().transform([&] {
        path = wanted;
        posix::flushFolder(folder);
    });
}

Result<SaveJournal> SaveJournal::read(QByteArrayView bytes)
{
    auto reader = records::Reader::open(bytes, saveJournalFormat());
    if (!reader)
        reader = records::Reader::open(bytes, saveJournalFormat(1));
    auto first = reader.and_then(&records::Reader::next);
    const auto count = first.and_then([](records::Record &record) { return record.get<qint64>("steps"); });
    if (!count)
        return refuse(count.error());
    SaveJournal save;
    for (qsizetype left = first->count("root"); left > 0; --left)
        save.roots.append(first->get<QString>("root").value_or(QString()));
    while (save.steps.size() < *count) {
        const auto step = reader->next().and_then(stepOfRecord);
        if (!step)
            return refuse(step.error());
        save.steps.append(*step);
    }
    return save;
}

bool SaveJournal::isMidway() const
{
    bool isUntouched = true;
    bool isDone = true;
    for (const SaveStep &step : steps) {
        if (step.isFolder)
            continue;
        const FileState state = diskState(step.path);
        isUntouched = isUntouched && state == step.before;
        isDone = isDone && state == step.after;
    }
    return (!isUntouched && !isDone) || std::ranges::any_of(steps, &SaveStep::isUnknown);
}

bool SaveJournal::concerns(const QString &place) const
{
    const QString real = QFileInfo(place).canonicalFilePath();
    return !real.isEmpty() && std::ranges::any_of(roots, [&](const QString &root) {
        return root == real || isInFolder(real, root) || isInFolder(root, real);
    });
}

QStringList SaveJournal::fileNames() const
{
    return mapped(steps, [](const SaveStep &step) { return QFileInfo(step.path).fileName(); });
}

QList<SaveJournal> interruptedSaves(const QString &folder)
{
    QList<SaveJournal> found;
    for (const QFileInfo &file : QDir(folder).entryInfoList({u"*.wjs"_s}, QDir::Files, QDir::Time)) {
        auto save = posix::isHeld(file.filePath()) ? refuse({}) : readSave(file.filePath());
        // A world that is gone may be on a disk that comes back.
        if (!save
            || !std::ranges::all_of(save->roots, [](const QString &root) { return QFileInfo::exists(root); }))
            continue;
        save->path = file.filePath();
        if (save->isMidway())
            found.append(*save);
        else
            QFile::remove(save->path);
    }
    return found;
}

Result<void> settle(const SaveJournal &save, Settlement settlement)
{
    std::ranges::for_each(foldersOf(save.steps), clearTemporaryFiles);
    QList<SaveStep> steps = settlement == Settlement::KeepAsItIs ? QList<SaveStep>() : save.steps;
    if (std::ranges::any_of(steps, &SaveStep::isUnknown)) {
        // The file may have been put back meanwhile.
        if (const auto again = readSave(save.path))
            steps = again->steps;
    }
    if (settlement == Settlement::TakeBack) {
        std::ranges::reverse(steps);
        for (SaveStep &step : steps)
            std::swap(step.before, step.after);
    }
    return carryOutWhatIsLeft(steps).transform([&] { QFile::remove(save.path); });
}

} // namespace wj
