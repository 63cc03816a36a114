#include "core/changes/review/review.h"

#include "core/changes/review/cell_differences.h"
#include "core/changes/review/map_differences.h"
#include "core/changes/review/record_differences.h"
#include "core/store/open.h"
#include "core/text/encoding.h"
#include "core/world/clash_jar.h"
#include "core/world/parallel.h"
#include "core/world/rooms.h"

namespace wj::review {
namespace {

/// Empty if the file has no line ending, or mixes them.
QByteArray soleLineEnding(const QByteArray &bytes)
{
    if (!bytes.contains("\r\n"))
        return bytes.contains('\n') ? "\n" : "";
    return bytes.count("\r\n") == bytes.count('\n') && !bytes.contains("\r\r\n") ? "\r\n" : "";
}

QByteArray closingOf(const QByteArray &bytes, const QByteArray &other, const Document &file)
{
    const QByteArray &model = bytes.contains('\n') ? bytes : other;
    const QByteArray ending = lineEndingNear(model, model.size());
    QByteArray closing = bytes.size() > contentStart(bytes) && !bytes.endsWith('\n') ? ending : QByteArray();
    if (!file.isMap())
        closing += file.records().missingLastLine(bytes, ending);
    return closing;
}

QString closingInWords(const QByteArray &closing)
{
    const bool lacksEnding = closing.startsWith('\n') || closing.startsWith('\r');
    if (closing.contains('%'))
        return lacksEnding ? Tr::tr("no last %% and no line ending") : Tr::tr("no last %%");
    return lacksEnding ? Tr::tr("no line ending") : Tr::tr("complete");
}

using changes::stateAt;

Difference wholeFileOf(const FileReview &file)
{
    constexpr qsizetype mostShown = 400'000;
    const auto shown = [](const FileState &state) {
        return toText(state.value_or(QByteArray()).left(mostShown)).replace(u"\r\n"_s, u"\n"_s);
    };
    return {.kind = !file.was   ? Difference::Added
                    : !file.now ? Difference::Removed
                                : Difference::Changed,
            .subject = Difference::File,
            .before = shown(file.was),
            .after = shown(file.now)};
}

Differences differencesInside(const World &before, const World &world, DocumentId id, const FileReview &file)
{
    const Document &document = world[id];
    const auto read = [&](const QByteArray &bytes) {
        return bytes.size() == document.bytes().size() && bytes == document.bytes()
                   ? document
                   : world.read(document.path(), document.role(), bytes);
    };
    const Document was = read(file.texts.was);
    const Document now = read(file.texts.now);
    return document.isMap()
               ? mapDifferences(was.map(), now.map(), world.legend())
               : recordDifferences(world, id, was.records(), now.records(), before, file.relocations);
}

FileReview compareFile(const World &before, const World &world, FileReview file)
{
    if (file.was && file.now && !encodingFaultIn(*file.was) && !encodingFaultIn(*file.now)) {
        const DocumentId id = world.find(file.path);
        file.texts = comparable(*file.was, *file.now, world[id]);
        file.differences = differencesInside(before, world, id, file) + file.texts.habits;
    }
    if (file.differences.isEmpty())
        file.differences = {wholeFileOf(file)};
    return file;
}

struct Followed
{
    World before; ///< has the old version of each file that a record has left
    Relocations relocations;
};

Followed followIn(const World &world, const QList<FileReview> &zones)
{
    changes::Files old;
    for (const FileReview &zone : zones)
        old.insert(zone.path, zone.was);
    const changes::Matching matching(changes::withFiles(world, old), world);
    return {matching.before(), relocationsIn(matching)};
}

/// Matching reads whole zones, so it leaves out those that can tell it nothing new. Files that are as they
/// were in `earlier` have their differences already.
Followed followRecords(const World &world, QList<FileReview> files, QList<FileReview> earlier)
{
    const Relocations known = earlier.value(0).relocations;
    for (QList<FileReview> *list : {&files, &earlier})
        list->removeIf([&](const FileReview &file) { return !world.game().owns(file.path); });
    const auto isKnown = [](const FileReview &file) { return !file.differences.isEmpty(); };
    if (files.size() == earlier.size() && std::ranges::all_of(files, isKnown))
        return {world, known};
    // A zone that has neither gained nor lost a record matters only once some record has another key or file.
    QList<FileReview> open = files;
    open.removeIf([&](const FileReview &file) {
        return known.isEmpty() && isKnown(file)
               && std::ranges::all_of(file.differences, [](const Difference &one) {
                      return one.subject == Difference::Field || one.subject == Difference::Text;
                  });
    });
    Followed followed = followIn(world, open);
    if (open.size() < files.size() && !followed.relocations.isEmpty())
        return followIn(world, files);
    return followed;
}

Result<Edit> editTo(const World &world, const FileReview &file, const FileState &wanted)
{
    const DocumentId id = world.find(file.path);
    if (id < 0 || !isSameState(world[id].state(), file.now))
        return refuse(Tr::tr("The text has changed since this edit was worked out. Try again."));
    return replaceFile(world, id, wanted);
}

} // namespace

Comparable comparable(const QByteArray &was, const QByteArray &now, const Document &file)
{
    Comparable pair{was};
    const auto note = [&](const QString &label, const QString &before, const QString &after,
                          const QByteArray &undone) {
        const Splices undo = spliceDifference(now, {0, now.size()}, undone);
        if (!undo.isEmpty())
            pair.habits.append({.label = label,
                                .before = before,
                                .after = after,
                                .offset = spanOf(undo).begin,
                                .undo = undo});
    };
    const QByteArray oldMark = was.first(contentStart(was));
    const QByteArray newMark = now.first(contentStart(now));
    if (oldMark != newMark) {
        const auto inWords = [](const QByteArray &mark) {
            return mark.isEmpty() ? Tr::tr("absent") : Tr::tr("present");
        };
        note(Tr::tr("Byte-order mark"), inWords(oldMark), inWords(newMark),
             oldMark + now.sliced(newMark.size()));
        pair.was = newMark + was.sliced(oldMark.size());
    }
    const QByteArray oldEnding = soleLineEnding(was);
    const QByteArray newEnding = soleLineEnding(now);
    if (oldEnding != newEnding && !oldEnding.isEmpty() && !newEnding.isEmpty()) {
        const auto inWords = [](const QByteArray &ending) { return ending == "\n" ? u"LF"_s : u"CRLF"_s; };
        note(Tr::tr("Line endings"), inWords(oldEnding), inWords(newEnding),
             QByteArray(now).replace(newEnding, oldEnding));
        pair.was.replace(oldEnding, newEnding);
    }
    const QByteArray oldClosing = closingOf(pair.was, now, file);
    pair.closing = closingOf(now, pair.was, file);
    pair.now = now + pair.closing;
    if (oldClosing != pair.closing && was.size() > oldMark.size() && now.size() > newMark.size())
        note(Tr::tr("End of the file"), closingInWords(oldClosing), closingInWords(pair.closing),
             reopened(pair.now, oldClosing));
    pair.was += oldClosing;
    return pair;
}

QByteArray reopened(const QByteArray &bytes, const QByteArray &closing)
{
    return bytes.endsWith(closing) ? bytes.chopped(closing.size()) : bytes;
}

changes::Files savedFiles(const World &world)
{
    changes::Files files;
    for (const DocumentId id : world.modifiedDocuments()) {
        if (world[id].isVersioned())
            files.insert(world[id].path(), world[id].savedBytes());
    }
    return files;
}

QList<FileReview> compare(const World &world, const changes::Files &baseline,
                          const QList<FileReview> &earlier, const std::stop_token &stop)
{
    QHash<QString, const FileReview *> known;
    for (const FileReview &file : earlier)
        known.insert(file.path, &file);
    QList<FileReview> files;
    for (const auto &[path, was] : baseline.asKeyValueRange()) {
        const FileState now = stateAt(world, path);
        if (isSameState(was, now) || isClashJar(world, path))
            continue;
        const FileReview *last = known.value(path);
        files.append(last && isSameState(last->was, was) && isSameState(last->now, now)
                         ? *last
                         : FileReview{path, was, now});
    }
    const Followed followed = followRecords(world, files, earlier);
    return mapOnAllCores(files, [&](const FileReview &file) {
        if (stop.stop_requested()
            || (!file.differences.isEmpty() && file.relocations == followed.relocations))
            return file;
        return compareFile(followed.before, world, {file.path, file.was, file.now, followed.relocations});
    });
}

QList<FileReview> withoutFollowers(QList<FileReview> files)
{
    for (FileReview &file : files) {
        const Difference first = file.differences.value(0);
        if (file.differences.removeIf(std::mem_fn(&Difference::onlyFollows)) > 0
            && file.differences.isEmpty())
            file.differences = {first};
    }
    return files;
}

QSet<RecordId> changedRooms(const World &world, const FileReview &file)
{
    const DocumentId id = world.find(file.path);
    if (id < 0 || !world[id].isZone())
        return {};
    QSet<int> records = mapped<QSet>(file.differences, &Difference::record);
    for (int record = 0; !file.was && record < world[id].records().size(); ++record)
        records.insert(record);
    QSet<RecordId> rooms =
        mapped<QSet>(records, [&](int record) { return world.idOf(roomOf(world, {id, record})); });
    rooms.remove(RecordId::None);
    return rooms;
}

void prepareToRevert(World &world, const FileReview &file)
{
    if (world.find(file.path) >= 0)
        return;
    world.ensure(file.path, roleOf(world.game(), file.path, file.was.value_or(QByteArray())));
    world.game().prepare(world);
}

Result<Edit> revert(const World &world, const FileReview &file, const Difference &difference)
{
    if (difference.subject == Difference::File)
        return revertFile(world, file);
    if (difference.relocation) {
        if (Result<Edit> unchanged = editTo(world, file, file.now); !unchanged)
            return unchanged;
        // A key that nothing can name, such as a zone's number, is a field like any other.
        if (Result<Edit> edit = takeBack(world, *difference.relocation, file.relocations);
            !edit || !edit->isEmpty())
            return edit;
    }
    Result<QByteArray> bytes = file.texts.now;
    if (difference.undo.isEmpty())
        bytes =
            withCellsReverted(MapFile(file.texts.was), MapFile(file.texts.now), difference, world.legend());
    else
        applySplices(*bytes, difference.undo);
    return bytes.and_then([&](const QByteArray &closed) {
        const QByteArray open = reopened(closed, file.texts.closing);
        return editTo(world, file, open == *file.now ? closed : open);
    });
}

Result<Edit> revertFile(const World &world, const FileReview &file)
{
    return editTo(world, file, file.was);
}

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
