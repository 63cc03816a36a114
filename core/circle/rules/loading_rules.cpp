#include "core/circle/edits/indexes.h"
#include "core/circle/edits/records.h"
#include "core/circle/rules/rules.h"
#include "core/circle/world/fit.h"
#include "core/circle/world/folders.h"

#include <QFileInfo>

namespace wj::circle {

namespace {

ByteRange listingOf(const World &world, DocumentId index, DocumentId file)
{
    const WorldFile &listings = fileOf(world, index);
    const QList<int> found = listings.findAll(world[file].fileName());
    return found.isEmpty() ? ByteRange() : listings[found.first()].cells().front().range();
}

void checkListings(FileFindings &findings, Kind kind)
{
    const World &world = findings.world();
    QHash<QString, int> listed;
    for (int listing = 0; listing < findings.file().size(); ++listing) {
        const QString name = findings.file().key(listing);
        const int earlier = std::exchange(listed[name], listing + 1);
        const QString path = pathIn(world, kind, name);
        const DocumentId id = world.find(path);
        const ByteRange range = findings.file()[listing].cells().front().range();
        if (earlier > 0) {
            // The server never goes back to an earlier zone's rooms.
            const bool stops = kind == Kind::Room && earlier < listing;
            findings
                .report({u"bad-index", stops ? Severity::Error : Severity::Warning}, range,
                        Tr::tr("%1 is listed twice, so the server loads its records twice, or stops. Remove "
                               "this line.")
                            .arg(name))
                .fix =
                findings.replacing(Tr::tr("Remove the line"), true, findings.file().range(listing), {});
            continue;
        }
        if (id >= 0 && world[id].exists() && world[id].isZone() && fileOf(world, id).kind() == kind)
            continue;
        if (id < 0 && QFileInfo(path).isFile()) {
            findings.warn(u"bad-index", range,
                          Tr::tr("%1 was not read, so it is not checked. Give it a name that ends in .%2.")
                              .arg(name, folderOf(kind)));
            continue;
        }
        findings
            .report({u"bad-index", Severity::Error}, range,
                    Tr::tr("There is no file %1 of this kind, so the server stops. Check its name, and its "
                           "letter case.")
                        .arg(name))
            .fix = findings.replacing(Tr::tr("Remove the line"), false, findings.file().range(listing), {});
    }
    for (const DocumentId id : findings.catalog().unlisted(kind)) {
        if (fileOf(world, id).size() == 0 || !isInItsFolder(world, id))
            continue;
        const QString name = world[id].fileName();
        Problem &problem =
            findings.add({u"unlisted-file", Severity::Warning}, ByteRange(),
                         Tr::tr("%1 is not in this index, so the server never loads it.").arg(name));
        problem.subject = name;
        problem.fix = Fix{Tr::tr("List %1").arg(name), false,
                          [id](const World &now) -> Result<Edit> { return listFile(now, id); }};
    }
}

void checkIndex(const World &world, Kind kind, const FindingsOf &findingsOf)
{
    const Catalog &catalog = catalogOf(world);
    const bool isBasic =
        kind == Kind::Zone || kind == Kind::Room || kind == Kind::Mob || kind == Kind::Object;
    const DocumentId index = catalog.index(kind);
    if (index < 0) {
        if (isBasic || catalog.habits().isTba())
            findingsOf(catalog.allFiles().first())
                .add({u"bad-index", Severity::Error}, ByteRange(),
                     Tr::tr("The world has no file %1/index, so the server stops. It lists that folder’s "
                            "files, and ends with $.")
                         .arg(folderOf(kind)))
                .subject = folderOf(kind);
        return;
    }
    checkListings(findingsOf(index), kind);
    if (catalog.loaded(kind).isEmpty() && (isBasic || (kind == Kind::Trigger && catalog.habits().isTba())))
        findingsOf(index).add(
            {u"no-records", Severity::Error}, ByteRange(),
            Tr::tr("The %1 files must hold at least one record between them, or the server stops.")
                .arg(folderOf(kind)));
}

/// `at` is lower than the record before it. Where either could be the stray, it is taken to be the earlier.
void reportDisorder(const World &world, Kind kind, qsizetype at, const FindingsOf &findingsOf)
{
    const QList<Numbered> &records = catalogOf(world).loaded(kind);
    const bool isInOneFile = records[at].address.record > 0;
    const Numbered &stray =
        records[isInOneFile && records.value(at - 2).vnum < records[at].vnum ? at - 1 : at];
    const DocumentId file = stray.address.document;
    Problem &problem = findingsOf(file).report(
        {u"out-of-order", Severity::Warning}, recordAt(world, stray.address).heading(),
        Tr::tr("The vnum of %1 is out of order, so the server cannot find some records near here. Vnums must "
               "rise, also from one file of the index to the next.")
            .arg(mention(kind, stray.vnum)));
    if (isInOneFile)
        problem.fix = Fix{Tr::tr("Sort this file"), false, [file](const World &now) {
                              Edit edit = sortRecords(now, file);
                              return afterFaithful(now, edit).transform([&](const Edited &) { return edit; });
                          }};
}

void checkOrder(const World &world, Kind kind, const FindingsOf &findingsOf)
{
    const QList<Numbered> &records = catalogOf(world).loaded(kind);
    // The server looks shops and quests up one by one.
    const bool isSearched = kind != Kind::Shop && kind != Kind::Quest;
    QSet<int> seen;
    for (qsizetype at = 0; at < records.size() && catalogOf(world).disorder(kind) > 0; ++at) {
        const auto [vnum, address] = records[at];
        if (vnum >= 0 && seen.contains(vnum))
            findingsOf(address.document)
                .warn(u"duplicate-vnum", recordAt(world, address).heading(),
                      Tr::tr("There is another %1. Both load, but the server finds only one. Renumber one of "
                             "them.")
                          .arg(mention(kind, vnum)));
        else if (vnum >= 0 && vnum < records.value(at - 1).vnum && isSearched)
            reportDisorder(world, kind, at, findingsOf);
        seen.insert(vnum);
    }
}

void checkRanges(const World &world, const FindingsOf &findingsOf)
{
    const QList<ZoneRange> &zones = catalogOf(world).zones();
    for (qsizetype next = 1; next < zones.size(); ++next) {
        const ZoneRange &zone = zones[next - 1];
        const Record header = fileOf(world, zone.file)[0];
        if (zone.contains(zones[next].bottom) && header.find(zone::top)
            && fileOf(world, zones[next].file)[0].find(zone::bottom))
            findingsOf(zone.file).warn(u"zone-overlap", header.find(zone::top)->range(),
                                       Tr::tr("This range runs into that of zone %1, which starts at %2, and "
                                              "takes its rooms. Lower the last vnum.")
                                           .arg(zones[next].number)
                                           .arg(zones[next].bottom));
    }
}

/// The server walks the zones and the rooms together, and never back.
void checkRoomsFit(const World &world, const FindingsOf &findingsOf)
{
    const Catalog &catalog = catalogOf(world);
    const QList<ZoneRange> &zones = catalog.zones();
    const auto isUnread = [&](const ZoneRange &zone) { return !fileOf(world, zone.file)[0].find(zone::top); };
    const auto isInNoZone = [&](const Numbered &room) { return !catalog.zoneOf(room.vnum); };
    // A derived game with so many strays must place its rooms in some other way.
    constexpr int manyStrays = 50;
    if (zones.isEmpty() || std::ranges::any_of(zones, isUnread)
        || (catalog.habits().dialect() == Dialect::Derived
            && std::ranges::count_if(catalog.loaded(Kind::Room), isInNoZone) >= manyStrays))
        return;
    qsizetype current = 0;
    RecordAddress previous;
    for (const Numbered &room : catalog.loaded(Kind::Room)) {
        const int vnum = fileOf(world, room.address.document).reading().entries[room.address.record].vnum;
        const bool isBelow =
            vnum < zones[current].bottom && fileOf(world, zones[current].file)[0].find(zone::bottom);
        qsizetype reached = isBelow ? 0 : current;
        while (reached < zones.size() && vnum > zones[reached].top)
            ++reached;
        const bool fitsEarlier = isBelow && reached < zones.size() && zones[reached].contains(vnum);
        if (fitsEarlier && room.address.record == 0 && previous.isValid() && catalog.index(Kind::Room) >= 0) {
            const DocumentId index = catalog.index(Kind::Room);
            findingsOf(index).report(
                {u"outside-zones", Severity::Error}, listingOf(world, index, previous.document),
                Tr::tr("%1 is listed before %2, whose rooms belong to an earlier zone, so the server stops. "
                       "List the files in order.")
                    .arg(world[previous.document].fileName(), world[room.address.document].fileName()));
        } else if (vnum >= 0 && (isBelow || reached == zones.size())) {
            findingsOf(room.address.document)
                .report({u"outside-zones", Severity::Error}, recordAt(world, room.address).heading(),
                        fitsEarlier ? Tr::tr("Room %1 comes after a room of a later zone, so the server "
                                             "stops. Rooms must be in order.")
                                          .arg(vnum)
                                    : Tr::tr("Room %1 is outside the range of its zone, so the server stops. "
                                             "Renumber it, or widen the range.")
                                          .arg(vnum));
        }
        if (reached < zones.size() && (fitsEarlier || !isBelow))
            current = reached;
        previous = room.address;
    }
}

void checkStarts(const World &world, const FindingsOf &findingsOf)
{
    const Catalog &catalog = catalogOf(world);
    const ServerConfig &config = catalog.config();
    if (catalog.habits().dialect() == Dialect::Derived || catalog.loaded(Kind::Room).isEmpty())
        return;
    FileFindings &findings = findingsOf(catalog.index(Kind::Room) >= 0 ? catalog.index(Kind::Room)
                                                                       : catalog.files(Kind::Room).first());
    if (!catalog.resolve(Kind::Room, config.start).isValid())
        findings.add({u"no-start", Severity::Error}, ByteRange(),
                     Tr::tr("Players start in room %1, and the server stops if it cannot find that.")
                         .arg(config.start));
    for (const int vnum : {config.immortalStart, config.frozenStart}) {
        if (!catalog.resolve(Kind::Room, vnum).isValid())
            findings
                .add({u"no-start", Severity::Warning}, ByteRange(),
                     Tr::tr("Immortal or frozen players start in room %1. The server cannot find it, and "
                            "logs an error.")
                         .arg(vnum))
                .subject = QString::number(vnum);
    }
}

} // namespace

void checkLoading(const World &world, const FindingsOf &findingsOf)
{
    const bool isWhole = catalogOf(world).isWhole();
    for (const Kind kind : fileKinds) {
        if (isWhole)
            checkIndex(world, kind, findingsOf);
        checkOrder(world, kind, findingsOf);
    }
    for (const RecordAddress record : recordsPastEnd(world))
        findingsOf(record.document)
            .warn(u"ignored-text", recordAt(world, record).heading(),
                  Tr::tr("This game’s source takes so high a vnum for the end of the file, so this record "
                         "and those below never load. Renumber it."));
    if (!isWhole)
        return;
    checkRanges(world, findingsOf);
    checkRoomsFit(world, findingsOf);
    checkStarts(world, findingsOf);
}

} // namespace wj::circle
