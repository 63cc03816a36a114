#include "core/circle/transfer/clip_text.h"

#include "core/circle/edits/resets.h"
#include "core/circle/edits/shelving.h"
#include "core/circle/files/mentions.h"
#include "core/circle/transfer/reset_moves.h"
#include "core/circle/world/boot.h"
#include "core/circle/world/learning.h"

#include <QMap>

namespace wj::circle {

namespace {

constexpr QByteArrayView sectionMark("* Worldjar: ");
constexpr QByteArrayView spareMark(", where missing");

/// A section, dressed up as a whole file.
struct Trial
{
    WorldFile file;
    int addedLines = 0;

    auto faults() const
    {
        // A reading that derails has few slips only because it notes no more.
        return std::tuple(file.size() <= (file.kind() == Kind::Zone ? 1 : 0),
                          std::ranges::count_if(file.reading().slips, &Slip::derails),
                          std::ranges::count_if(file.reading().slips, &Slip::stopsServer),
                          file.reading().slips.size());
    }
};

Trial tryAs(const World &world, Kind kind, const QByteArray &text)
{
    if (kind == Kind::Zone)
        return {WorldFile(kind, "#0\nNone~\nNone~\n0 99 30 2\n" + text + "S\n$\n", grammarOf(world)), 4};
    Trial plain{WorldFile(kind, text + "$~\n", grammarOf(world))};
    if (kind != Kind::Shop)
        return plain;
    const Trial listed{WorldFile(kind, "CircleMUD v3.0 Shop File~\n" + text + "$~\n", grammarOf(world)), 1};
    return listed.faults() <= plain.faults() ? listed : plain;
}

Trial tryEveryKind(const World &world, const QByteArray &text)
{
    Trial best = tryAs(world, Kind::Room, text);
    for (const Kind kind : {Kind::Mob, Kind::Object, Kind::Trigger, Kind::Shop, Kind::Quest, Kind::Zone}) {
        // Any line at all would read as another game's reset.
        if (kind == Kind::Zone && (text.size() < 2 || argumentColumns(text[0]).empty() || text[1] != ' '))
            continue;
        if (const Trial trial = tryAs(world, kind, text); trial.faults() < best.faults())
            best = trial;
    }
    return best;
}

/// What only some games allow is left for the world's own rules to judge.
Result<ClipSection> readSection(const World &world, std::optional<Kind> kind, const QByteArray &lines,
                                int firstLine, bool isSpare)
{
    const Trial trial = kind ? tryAs(world, *kind, lines) : tryEveryKind(world, lines);
    const std::vector<Slip> &slips = trial.file.reading().slips;
    const auto fault = std::ranges::find_if(slips, [](const Slip &slip) {
        return (slip.stopsServer() && !slip.mayBeHabit()) || slip.type == Slip::Ignored
               || slip.type == Slip::StrayText;
    });
    if (fault == slips.end() && !std::get<0>(trial.faults()))
        return ClipSection{trial.file, isSpare};
    const int line =
        fault == slips.end() ? 1 : positionOf(trial.file.bytes(), fault->range.begin).line - trial.addedLines;
    return refuse(
        Tr::tr("The text on the clipboard is not a whole record at line %1. Copy records of one kind, each "
               "from its # line to its end.")
            .arg(firstLine - 1 + std::clamp(line, 1, std::max(int(lines.count('\n')), 1))));
}

QSet<RecordAddress> resetsActingOn(const World &world, const QSet<RecordAddress> &rooms)
{
    if (rooms.isEmpty())
        return {};
    QSet<RecordAddress> resets;
    for (const DocumentId zone : catalogOf(world).files(Kind::Zone)) {
        const QList<RecordAddress> actedOn = roomsOfResets(world, zone);
        for (int index = 1; index < actedOn.size(); ++index) {
            if (rooms.contains(actedOn[index]))
                resets.insert({zone, index});
        }
    }
    return resets;
}

/// Adds the first of a thing's loads that puts it in a room, unless one is there already.
void addOneLoad(const World &world, const QList<RecordAddress> &loads, QSet<RecordAddress> &resets)
{
    const auto load = std::ranges::find_if(
        loads, [&](RecordAddress one) { return recordAt(world, one).find(reset::room) != nullptr; });
    if (load == loads.end()
        || std::ranges::any_of(loads, [&](RecordAddress one) { return resets.contains(one); }))
        return;
    for (const RecordAddress member : familyOf(world, *load))
        resets.insert(member);
    if (const auto sweeper = sweeperOf(world, *load))
        resets.insert(*sweeper);
}

QList<RecordAddress> inFileOrder(const QSet<RecordAddress> &records)
{
    QList<RecordAddress> list = records.values();
    std::ranges::sort(list, {}, [](RecordAddress one) { return std::pair(one.document, one.record); });
    return list;
}

QSet<RecordAddress> sparesFor(const World &world, const QSet<RecordAddress> &records)
{
    QSet<RecordAddress> spares;
    for (QList<RecordAddress> pending = records.values(); !pending.isEmpty();) {
        for (const Cell &cell : cellsAndMentions(recordAt(world, pending.takeLast()))) {
            const Kind kind = cell.column->target;
            if (cell.column->type != Column::Vnum || kind == Kind::Room || kind == Kind::Quest)
                continue;
            if (const RecordAddress named = catalogOf(world).find(kind, vnumIn(cell));
                named.isValid() && !records.contains(named) && !spares.contains(named))
                pending.append(*spares.insert(named));
        }
    }
    return spares;
}

} // namespace

QByteArray clipTextOf(const World &world, const QList<RecordAddress> &records, DocumentId zone)
{
    const Boot &boot = bootOf(world);
    QSet<RecordAddress> chosen(records.begin(), records.end());
    QSet<RecordAddress> resets = resetsActingOn(world, chosen);
    for (int reset = 1; zone >= 0 && reset < fileOf(world, zone).size(); ++reset)
        resets.insert({zone, reset});
    for (const Kind kind : {Kind::Reset, Kind::Mob, Kind::Object}) {
        for (const RecordAddress record : records) {
            if (zone >= 0 || recordAt(world, record).kind() != kind)
                continue;
            addOneLoad(world, kind == Kind::Reset ? QList{record} : boot.loadsOf(record), resets);
            // A reset stands for what it loads.
            if (kind == Kind::Reset && boot[record].thing.isValid()) {
                chosen.remove(record);
                chosen.insert(boot[record].thing);
            }
        }
    }
    chosen += resets;

    QMap<std::pair<bool, QString>, QByteArray> sections;
    for (const RecordAddress address : inFileOrder(chosen) + inFileOrder(sparesFor(world, chosen))) {
        const bool followsStranger =
            address.document != zone && !chosen.contains({address.document, address.record - 1});
        sections[{!chosen.contains(address), folderOf(fileOf(world, address.document).kind())}] +=
            (address.document == zone ? commentsAbove(recordAt(world, address)) : QByteArray())
            + withNumbers(recordAt(world, address), [&](const Cell &cell) {
                  const bool isCutOff = cell.column == &reset::chained && followsStranger
                                        && recordAt(world, address).find(reset::room);
                  return isCutOff ? std::optional(0) : std::nullopt;
              });
    }
    if (sections.size() == 1
        && folderOf(tryEveryKind(world, QByteArray(sections.first()).replace("\r\n", "\n")).file.kind())
               == sections.firstKey().second)
        return sections.first();
    QByteArray text;
    for (const auto &[heading, lines] : sections.asKeyValueRange()) {
        text.append(sectionMark)
            .append(heading.second.toLatin1())
            .append(heading.first ? spareMark : QByteArrayView());
        text += lineEndingNear(lines, 0) + lines;
    }
    return text;
}

QByteArray commentsAbove(const Record &reset)
{
    qsizetype begin = reset.range().begin;
    while (begin > 0 && reset.bytes()[lineStart(reset.bytes(), begin - 1)] == '*')
        begin = lineStart(reset.bytes(), begin - 1);
    return ByteRange{begin, reset.range().begin}.in(reset.bytes()).toByteArray();
}

Result<QList<ClipSection>> readClipText(const World &world, const QByteArray &text)
{
    struct Stretch
    {
        std::optional<Kind> kind;
        bool isSpare = false;
        int firstLine = 1;
        QByteArray lines;
    };
    QList<Stretch> stretches(1);
    int number = 1;
    for (qsizetype at = 0; at < text.size(); at = lineFrom(text, at).next, ++number) {
        const QByteArrayView line = lineFrom(text, at).in(text);
        const auto kind = line.startsWith(sectionMark) ? kindOfFolder(toText(line.mid(sectionMark.size(), 3)))
                                                       : std::nullopt;
        if (kind)
            stretches.append({kind, line.trimmed().endsWith(spareMark), number + 1});
        else if (stretches.last().lines.isEmpty() && line.trimmed().isEmpty())
            ++stretches.last().firstLine;
        else
            stretches.last().lines.append(line).append('\n');
    }
    QList<ClipSection> sections;
    for (Stretch &stretch : stretches) {
        while (stretch.lines.endsWith("\n\n"))
            stretch.lines.chop(1);
        if (stretch.lines.isEmpty())
            continue;
        const Result<ClipSection> section =
            readSection(world, stretch.kind, stretch.lines, stretch.firstLine, stretch.isSpare);
        if (!section)
            return refuse(section.error());
        sections.append(*section);
    }
    if (std::ranges::all_of(sections, &ClipSection::isSpare))
        return refuse(Tr::tr("The clipboard holds no records. Copy some first, here or in a text editor."));
    return sections;
}

} // namespace wj::circle
