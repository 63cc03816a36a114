#include "app/cli/command.h"
#include "core/proof/proofread.h"
#include "core/world/rooms.h"
#include "core/world/text_fault.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace wj::cli {
namespace {

using NotesByOffset = std::multimap<qsizetype, proof::Note>;

void reportNotes(const World &world, DocumentId id, const QString &file, const NotesByOffset &notes,
                 QJsonArray &reports)
{
    const QByteArrayView bytes = world[id].bytes();
    // Counting goes on from the line of the note before.
    qsizetype counted = 0;
    int line = 1;
    for (const auto &[offset, note] : notes) {
        const TextPosition position = positionOf(bytes.sliced(counted), offset - counted);
        line += position.line - 1;
        counted = lineStart(bytes, offset);
        reports.append(QJsonObject{{u"file"_s, file},
                                   {u"line"_s, line},
                                   {u"column"_s, position.column},
                                   {u"severity"_s, u"info"_s},
                                   {u"rule"_s, proof::ruleName(note.rule)},
                                   {u"message"_s, note.message},
                                   {u"ref"_s, world[id].records().key(world.locate(note.record).record)},
                                   {u"field"_s, note.field}});
    }
}

/// The zones to read, with a warning for whatever cannot be.
Result<QList<DocumentId>> zonesToProof(const OpenedWorld &opened, const QString &path)
{
    const World &world = opened.world;
    if (opened.named >= 0 && !world[opened.named].isZone())
        return refuse(Tr::tr("%1: this is not a zone. Name a zone’s file or a world’s folder.").arg(path));
    if (opened.named >= 0)
        return QList{zoneAround(world, opened.named).lead};
    for (const DocumentId id : world.documents(Document::ZoneFile)) {
        if (const auto fault = textFault(world[id]))
            warn(describeFault(world[id].path(), world[id], *fault));
    }
    if (world.documents(Document::ZoneFile).isEmpty())
        return refuse(
            Tr::tr("%1: there are no zones here. Name a zone’s file or a world’s folder.").arg(path));
    return zoneLeads(world);
}

Result<void> proofPath(const QString &path, QSet<QString> &reported, QJsonArray &reports)
{
    const auto opened = openPath(path, true);
    const auto zones = opened.and_then([&](const OpenedWorld &one) { return zonesToProof(one, path); });
    if (!zones)
        return refuse(zones.error());
    const World &world = opened->world;
    const proof::Dictionary dictionary(proof::languagesOf(world));
    if (const QString reason = proof::whyUnchecked(dictionary); !reason.isEmpty())
        warn(reason);
    std::map<DocumentId, NotesByOffset> byFile;
    for (const QList<proof::Note> &notes : proof::proofread(world, *zones, dictionary)) {
        for (const proof::Note &note : notes)
            byFile[world.locate(note.record).document].emplace(proof::byteOffsetOf(world, note), note);
    }
    const QList<DocumentId> files =
        opened->named >= 0 ? QList{opened->named} : world.documents(Document::ZoneFile);
    for (const DocumentId id : files) {
        if (reported.contains(world[id].path()))
            continue;
        reported.insert(world[id].path());
        reportNotes(world, id, shownPath(*opened, id, path), byFile[id], reports);
    }
    return {};
}

Status proofPaths(const Call &call)
{
    QJsonArray reports;
    QSet<QString> reported;
    Status status = Done;
    for (const QString &path : call.arguments) {
        if (const auto done = proofPath(path, reported, reports); !done)
            status = fail(done.error());
    }
    printReports(call, reports);
    return status;
}

} // namespace

QList<Command> proofCommands()
{
    return {{u"proof"_s,
             u"PATH..."_s,
             Tr::tr("Lists slips in the text that players read. Exits 0 however many there are."),
             {{u"json"_s, Tr::tr("Prints JSON.")}},
             proofPaths}};
}

} // namespace wj::cli
