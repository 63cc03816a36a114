#include "app/cli/command.h"

#include "core/map/faults.h"
#include "core/store/cache.h"
#include "core/store/save.h"
#include "core/system/posix.h"
#include "core/text/lists.h"
#include "core/world/text_fault.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <cstdio>

namespace wj::cli {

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
        if (const auto fault = textFault(zone))
            warn(describeFault(zone.path(), zone, *fault));
    }
    return opened;
}

void keepUntilExit(const World &world)
{
    static auto *const kept = new World;
    *kept = world;
}

Status commit(World &world, const Result<Edit> &edit, const QString &path)
{
    if (!edit)
        return fail(u"%1: %2"_s.arg(path, edit.error()));
    world.apply(*edit);
    const SaveReport report = saveFiles(world, ownTargets(world, world.modifiedDocuments()));
    QStringList written;
    for (const SaveTarget &target : report.saved) {
        world.setSaved(target.id, world[target.id].state());
        written.append(world.relativePath(target.id));
    }
    if (!written.isEmpty())
        cache::protect(world);
    std::ranges::for_each(report.notes, warn);
    if (report.error && !written.isEmpty())
        warn(Tr::tr("Already written: %1.").arg(commaList(written)));
    return report.error ? fail(report.error->message) : Done;
}

void warnOfFaults(const QString &path, const MapFile &map, const Legend &legend)
{
    for (const MapFault &fault : mapFaults(map, legend))
        warn(Tr::tr("%1:%2: the game would stop loading here. %3")
                 .arg(path, QString::number(map.lineAt(fault.range.begin) + 1), fault.message));
}

} // namespace wj::cli
