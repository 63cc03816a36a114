#include "app/cli/command.h"

#include "core/changes/review/lost_work.h"
#include "core/map/faults.h"
#include "core/store/cache.h"
#include "core/store/save.h"
#include "core/store/save_journal.h"
#include "core/text/lists.h"
#include "core/world/text_fault.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <cstdio>

namespace wj::cli {
namespace {

bool followsLinks = false;

/// Says so once: at the first save after the write that dropped it.
void warnOfLostWork(const World &world, const QList<SaveTarget> &saved)
{
    History history(world);
    QList<review::Loss> losses = review::lostWork(world, history);
    losses.removeIf([&](const review::Loss &loss) {
        const QList<History::Write> writes = history.writes()[loss.path];
        const auto isLaterSave = [&](const History::Write &write) {
            return write.isOwn && write.time > loss.time;
        };
        return !std::ranges::contains(saved, loss.path, &SaveTarget::path)
               || std::ranges::count_if(writes, isLaterSave) != 1;
    });
    if (!losses.isEmpty())
        warn(review::newsOf(losses) + u' ' + Tr::tr("Open the world in Worldjar to merge it back."));
}

/// The user knows of a file that they named, and of the folder that it is in, wherever those lead.
Result<QList<SaveTarget>> targetsOf(const World &world, const QList<WorldEdit> &edits)
{
    const QList<SaveJournal> interrupted = interruptedSaves(Journal::usualFolder());
    QList<SaveTarget> targets = ownTargets(world, world.modifiedDocuments());
    for (SaveTarget &target : targets) {
        const QString real = realPath(target.path);
        const auto isThisFile = [&](const SaveStep &step) { return realPath(step.path) == real; };
        if (std::ranges::any_of(interrupted, [&](const SaveJournal &save) {
                return std::ranges::any_of(save.steps, isThisFile);
            }))
            return refuse(
                Tr::tr(
                    "%1: this file is part of a save that was cut short. Run “worldjar-cli recover” first.")
                    .arg(target.path));
        target.mayLeaveWorld = followsLinks || std::ranges::any_of(edits, [&](const WorldEdit &edit) {
                                   const QFileInfo named(edit.path);
                                   return !named.isDir()
                                          && (real == realPath(edit.path)
                                              || QFileInfo(real).path() == realPath(named.absolutePath()));
                               });
        if (const QString place = target.mayLeaveWorld ? QString() : placeOutside(world, target);
            !place.isEmpty())
            return refuse(
                Tr::tr("%1 would change too, and it leads out of the world, to %2. Nothing was written. "
                       "To allow that, add --follow-links.")
                    .arg(target.path, place));
    }
    return targets;
}

} // namespace

void printRaw(QByteArrayView bytes)
{
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

void print(const QString &text)
{
    printRaw(printable(text).toUtf8() + '\n');
}

void print(const QJsonDocument &json)
{
    // JSON may hold DEL and the C1 controls unescaped, and a terminal may obey them.
    QByteArray text = json.toJson().replace('\x7f', "\\u007f");
    for (int code = 0x80; code < 0xA0 && text.contains('\xC2'); ++code)
        text.replace(QString(QChar(code)).toUtf8(), "\\u00" + QByteArray::number(code, 16));
    printRaw(text);
}

void warn(const QString &message)
{
    std::fputs(printable(message).toUtf8() + '\n', stderr);
}

Status fail(const QString &message, Status status)
{
    warn(message);
    return status;
}

Status failIn(const QString &path, const QString &reason)
{
    return fail(u"%1: %2"_s.arg(path, reason));
}

void printReports(const Call &call, const QJsonArray &reports)
{
    if (call.options.isSet(u"json"_s))
        return print(QJsonDocument(reports));
    for (const QJsonValue report : reports) {
        const auto text = [&](QStringView key) {
            return report[key].toVariant().toString().replace(u'\n', u' ');
        };
        print(u"%1:%2:%3: %4: %5 [%6]"_s.arg(text(u"file"), text(u"line"), text(u"column"), text(u"severity"),
                                             text(u"message"), text(u"rule")));
    }
}

bool isTerminal()
{
    return posix::isOutputATerminal() && qEnvironmentVariableIsEmpty("NO_COLOR");
}

bool isReadWhole(const QString &path)
{
    const Game &game = gameAt(path);
    const QFileInfo info(path);
    // A loose file belongs to no world's layout, but the folder that holds it may be a world.
    return !game.worldFolderOf(path).isEmpty()
           || (info.isFile() && !game.worldFolderOf(info.absolutePath()).isEmpty());
}

Result<OpenedWorld> openFile(const QString &path, bool readsNeighbours)
{
    if (QFileInfo(path).isDir())
        return refuse(Tr::tr("%1: this is a folder. Name one file.").arg(path));
    auto opened = openWorld(path, {.readsNeighbours = readsNeighbours || isReadWhole(path)});
    if (!opened)
        return opened;
    const Document &named = opened->world[opened->named];
    if (const auto fault = textFault(named); fault && fault->encoding)
        return refuse(describeFault(path, named, *fault));
    for (const QString &reason : std::as_const(opened->skipped))
        warn(reason);
    for (const DocumentId id : opened->world.documents(Document::ZoneFile)) {
        const Document &zone = opened->world[id];
        // Games keep all sorts of damaged copies that they never load.
        if (const auto fault = textFault(zone);
            fault && (!fault->encoding || opened->world.game().isEnabled(opened->world, id)))
            warn(describeFault(zone.path(), zone, *fault));
    }
    return opened;
}

Result<OpenedWorld> openPath(const QString &path, bool readsNeighbours)
{
    if (!QFileInfo(path).isDir())
        return openFile(path, readsNeighbours);
    auto opened = openWorld(path);
    if (opened)
        std::ranges::for_each(std::as_const(opened->skipped), warn);
    return opened;
}

QString shownPath(const OpenedWorld &opened, DocumentId id, const QString &path)
{
    const QString below = QDir(QDir(path).absolutePath()).relativeFilePath(opened.world[id].path());
    return id == opened.named ? path : QDir::cleanPath(QDir(path).filePath(below));
}

Result<QList<RecordAddress>> recordsNamed(const World &world, DocumentId file, const QStringList &refs)
{
    if (world[file].isMap())
        return refuse(Tr::tr("This is a map, and has no records. Name a zone’s file."));
    const RecordFile &records = world[file].records();
    QHash<QString, int> indexes;
    for (int index = 0; index < records.size(); ++index)
        indexes.insert(records.key(index).toCaseFolded(), index);
    QList<RecordAddress> found;
    for (const QString &ref : refs) {
        found.append({file, ref.trimmed().isEmpty() ? -1 : indexes.value(ref.trimmed().toCaseFolded(), -1)});
        if (!found.last().isValid())
            return refuse(Tr::tr("There is no record %1. Check the Ref, and the file.").arg(ref));
    }
    return found;
}

Status withRecords(const Call &call, const QStringList &refs, bool readsNeighbours,
                   const std::function<Status(World &, const QList<RecordAddress> &)> &use)
{
    auto opened = openFile(call.arguments[0], readsNeighbours);
    if (!opened)
        return fail(opened.error());
    const auto records = recordsNamed(opened->world, opened->named, refs);
    return records ? use(opened->world, *records) : failIn(call.arguments[0], records.error());
}

void keepUntilExit(const World &world)
{
    static auto *const kept = new World;
    *kept = world;
}

Status commit(const QList<WorldEdit> &edits)
{
    QList<WorldToSave> worlds;
    for (const auto &[world, edit, path] : edits) {
        if (!edit)
            return failIn(path, edit.error());
        world->apply(*edit);
        const auto targets = targetsOf(*world, edits);
        if (!targets)
            return fail(targets.error());
        worlds.append({world, *targets});
    }
    const SaveReport report = saveWorlds(worlds);
    QStringList written;
    for (const WorldEdit &edit : edits) {
        World &world = *edit.world;
        const qsizetype earlier = written.size();
        for (const SaveTarget &target : report.saved) {
            if (world.find(target.path) != target.id)
                continue;
            world.setSaved(target.id, world[target.id].state());
            written.append(world.relativePath(target.id));
        }
        if (written.size() > earlier) {
            cache::protect(world);
            warnOfLostWork(world, report.saved);
        }
    }
    std::ranges::for_each(report.notes, warn);
    if (report.error && !written.isEmpty())
        warn(Tr::tr("Already written: %1.").arg(commaList(written)));
    if (report.isInterrupted)
        warn(Tr::tr("To finish this save or take it back, run “worldjar-cli recover”."));
    return report.error ? fail(report.error->message) : Done;
}

Status commit(World &world, const Result<Edit> &edit, const QString &path)
{
    return commit({{&world, edit, path}});
}

void followLinks()
{
    followsLinks = true;
}

void warnOfFaults(const QString &path, const MapFile &map, const Legend &legend)
{
    for (const MapFault &fault : mapFaults(map, legend))
        warn(Tr::tr("%1:%2: the game would stop loading here. %3")
                 .arg(path, QString::number(map.lineAt(fault.range.begin) + 1), fault.message));
}

} // namespace wj::cli
