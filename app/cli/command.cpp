#include "app/cli/command.h"

#include "core/map/faults.h"
#include "core/store/encoding.h"
#include "core/store/files.h"
#include "core/store/save.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <cstdio>
#include <unistd.h>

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
    return isatty(STDOUT_FILENO) != 0 && qEnvironmentVariableIsEmpty("NO_COLOR");
}

Result<OpenedWorld> openFile(const QString &path, bool readsNeighbours)
{
    if (QFileInfo(path).isDir())
        return refuse(Tr::tr("%1: this is a folder. Name one file.").arg(path));
    auto opened = openWorld(path, {.readsNeighbours = readsNeighbours});
    if (!opened)
        return opened;
    if (const auto fault = encodingFault(opened->world[opened->named]))
        return refuse(u"%1:1: %2"_s.arg(path, fault->message));
    for (const QString &reason : std::as_const(opened->skipped))
        warn(reason);
    for (const DocumentId id : opened->world.documents(Document::ZoneFile)) {
        if (const auto fault = encodingFault(opened->world[id]))
            warn(u"%1:1: %2"_s.arg(opened->world[id].path(), fault->message));
    }
    return opened;
}

Status commit(World &world, const Result<Edit> &edit, const QString &path)
{
    if (!edit)
        return fail(u"%1: %2"_s.arg(path, edit.error()));
    world.apply(*edit);
    // An edit of several files is better refused whole than saved in part.
    for (const DocumentId id : world.modifiedDocuments()) {
        if (const auto writable = checkWritable(world[id].path()); !writable)
            return fail(writable.error());
    }
    QStringList written;
    for (const DocumentId id : world.modifiedDocuments()) {
        const auto saved = writeDocument(world, id, world[id].path(), Overwrite::IfUnchanged);
        if (!saved && !written.isEmpty())
            warn(Tr::tr("Already written: %1.").arg(written.join(u", ")));
        if (!saved)
            return fail(saved.error().message);
        if (!saved->cacheWarning.isEmpty())
            warn(Tr::tr("Saved, but the cache was not refreshed. %1").arg(saved->cacheWarning));
        world.setSaved(id, world[id].path(), world[id].bytes());
        written.append(world.relativePath(id));
    }
    return Done;
}

void warnOfFaults(const QString &path, const MapFile &map, const Legend &legend)
{
    for (const MapFault &fault : mapFaults(map, legend))
        warn(Tr::tr("%1:%2: the game would stop loading here. %3")
                 .arg(path, QString::number(map.lineAt(fault.range.begin) + 1), fault.message));
}

} // namespace wj::cli
