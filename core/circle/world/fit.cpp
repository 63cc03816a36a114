#include "core/circle/world/fit.h"

#include "core/circle/world/learning.h"

#include <algorithm>

namespace wj::circle {

namespace {

QString placeOf(const World &world, DocumentId id, qsizetype offset)
{
    return Tr::tr("line %1 of %2").arg(positionOf(world[id].bytes(), offset).line).arg(world[id].fileName());
}

/// A type gives the values that follow it their meanings.
bool isSameValue(const Column &was, const Column &now)
{
    return &was == &now || (was.array && now.array) || QByteArrayView(was.key) == now.key;
}

/// Where the first value lies that no splice touches, and that is now read as something else.
std::optional<qsizetype> firstMisread(const Reading &was, const Reading &now, const Splices &splices)
{
    auto splice = splices.begin();
    auto found = now.cells.begin();
    qsizetype growth = 0;
    for (const Cell &cell : was.cells) {
        for (; splice != splices.end() && splice->range.end < cell.begin; ++splice)
            growth += splice->bytes.size() - splice->range.size();
        if (splice != splices.end() && splice->range.begin <= cell.end)
            continue;
        const ByteRange lands{cell.begin + growth, cell.end + growth};
        found = std::find_if(found, now.cells.end(), [&](const Cell &one) { return one.end >= lands.end; });
        // Two runs of unknown lines become one when what was between them goes.
        const bool isThere = found != now.cells.end() && isSameValue(*cell.column, *found->column)
                             && (found->range() == lands || cell.column == &column::unknown);
        if (!isThere)
            return cell.begin;
    }
    return std::nullopt;
}

/// How many letters beyond ASCII are in UTF-8, and how many bytes are not.
std::pair<qsizetype, qsizetype> accentsIn(QByteArrayView bytes)
{
    const QString text = toText(bytes);
    const qsizetype others = text.count(QChar::ReplacementCharacter);
    return {std::ranges::count_if(text, [](QChar unit) { return unit.unicode() >= 0x80; }) - others, others};
}

Result<void> checkEncoding(const Habits &habits, const Document &was, const Document &now,
                           const Splices &splices)
{
    const WorldFile &file = *asWorldFile(was);
    if (file.grammar().hasEncoding() || (file.reading().isUtf8 && habits.otherEncoded().isEmpty()))
        return {};
    const auto [inUtf8, others] = accentsIn(was.bytes());
    if (accentsIn(now.bytes()).first > inUtf8 && (inUtf8 == 0 || inUtf8 < others))
        return refuse(Tr::tr("%1 would mix two encodings, as the accents round it are not in UTF-8. Name the "
                             "world’s encoding in .worldjar/dialect.wrj, as in “Encoding: latin1”.")
                          .arg(was.fileName()));
    return unlessLosingBytes(was.bytes(), splices).transform([](const Splices &) {});
}

Result<void> checkPatch(const World &world, const Document &was, const Document &now, const Patch &patch)
{
    const WorldFile *file = asWorldFile(was);
    if (!file || patch.deletesFile || file->kind() == Kind::Listing)
        return {};
    const auto lineAt = [&](qsizetype offset) { return positionOf(was.bytes(), offset).line; };
    if (const auto unread = now.records().size() > file->size() ? unreadFrom(*file) : std::nullopt)
        return refuse(Tr::tr("%1 could not be read beyond line %2, and may hold more records, so nothing is "
                             "added to it. Mend that line in the source first.")
                          .arg(was.fileName())
                          .arg(lineAt(*unread)));
    if (const auto misread = firstMisread(file->reading(), asWorldFile(now)->reading(), patch.splices))
        return refuse(Tr::tr("After this change, line %1 of %2 would be read as something else. Make the "
                             "change in the source.")
                          .arg(lineAt(*misread))
                          .arg(was.fileName()));
    return checkEncoding(catalogOf(world).habits(), was, now, patch.splices);
}

/// In a small world, one value can change what the files seem to show.
Result<void> checkGrammar(const World &before, const World &after)
{
    const Grammar wanted = grammarWanted(after);
    if (wanted == *grammarOf(after) || wanted == grammarWanted(before))
        return {};
    World again = after;
    again.followGrammar();
    for (const DocumentId id : catalogOf(after).allFiles()) {
        if (firstMisread(fileOf(after, id).reading(), fileOf(again, id).reading(), {}))
            return refuse(Tr::tr("After this change, the files would no longer show how the game writes %1. "
                                 "State the dialect in .worldjar/dialect.wrj first.")
                              .arg(after[id].fileName()));
    }
    return {};
}

} // namespace

const Slip *misfitOf(const Habits &habits, const WorldFile &file, int record)
{
    const auto isMisfit = [&](const Slip &slip) {
        if (slip.record != record)
            return false;
        if (slip.type != Slip::UnknownBlock && slip.type != Slip::LooseTilde)
            return slip.garbles() || slip.type == Slip::Swallowed;
        // A rare block that starts as blocks do is kept as it is. Stray words show a ~ out of place.
        const std::optional<Severity> severity = habits.severityOf(file, slip);
        return severity == Severity::Error
               || (severity && wordsOf(slip.range.in(file.bytes())).value(0).size() != 1);
    };
    const auto found = std::ranges::find_if(file.reading().slips, isMisfit);
    return found == file.reading().slips.end() ? nullptr : &*found;
}

QString whyReadOnly(const World &world, RecordAddress record)
{
    const WorldFile *file = record.isValid() ? asWorldFile(world[record.document]) : nullptr;
    const Slip *slip = file ? misfitOf(catalogOf(world).habits(), *file, record.record) : nullptr;
    if (!slip)
        return {};
    if (slip->type == Slip::OtherFormat)
        return Tr::tr(
                   "This game has its own format for the records of %1, so only the source can change them.")
            .arg(world[record.document].fileName());
    return Tr::tr(
               "The record at %1 does not fit this world’s dialect from line %2 on, so only the source can "
               "change it. Compare it with its neighbours.")
        .arg(placeOf(world, record.document, file->range(record.record).begin))
        .arg(positionOf(file->bytes(), slip->range.begin).line);
}

std::optional<qsizetype> unreadFrom(const WorldFile &file)
{
    const Reading &reading = file.reading();
    for (const Slip &slip : reading.slips) {
        const bool isOwnCommand = slip.type == Slip::SpacedEnd && file.kind() == Kind::Zone
                                  && slip.range.in(file.bytes()).trimmed().size() > 1;
        if (slip.type == Slip::Unclosed || slip.type == Slip::Swallowed || isOwnCommand
            || (slip.type == Slip::StrayText && slip.range.size() > 0 && file.size() == 0))
            return slip.range.begin;
    }
    const bool hasMore = file.kind() != Kind::Zone && file.bytes().indexOf("\n#", reading.end) >= 0;
    return hasMore ? std::optional(reading.end) : std::nullopt;
}

QList<RecordAddress> recordsPastEnd(const World &world)
{
    // The reader itself stops at the stock games' end.
    const int ending = grammarOf(world)->hasWideVnums() ? loreOf(world).value_or(Lore()).endingVnum : 0;
    if (ending == 0)
        return {};
    QList<RecordAddress> past;
    for (const Kind kind : {Kind::Trigger, Kind::Room, Kind::Mob, Kind::Object}) {
        for (const Numbered &record : catalogOf(world).loaded(kind)) {
            if (record.vnum >= ending)
                past.append(record.address);
        }
    }
    return past;
}

Result<Edited> afterFaithful(const World &world, const Edit &edit)
{
    Edited after{world};
    RecordChanges records;
    Result<void> checked;
    for (const Patch &patch : edit) {
        const Document was = after.world[patch.document];
        const Change change = after.world.apply({patch});
        records.append(change.records);
        after.effect = change.effect == Effect::Structure ? change.effect : after.effect;
        checked =
            checked.and_then([&] { return checkPatch(world, was, after.world[patch.document], patch); });
    }
    for (const RecordId id : records.edited + records.removed) {
        const RecordAddress address = world.locate(id);
        const QString reason = address.isValid() && after.world[address.document].exists()
                                   ? whyReadOnly(world, address)
                                   : QString();
        if (!reason.isEmpty())
            return refuse(reason);
    }
    if (!checked)
        return refuse(checked.error());
    for (const RecordId id : records.edited + records.added) {
        if (const RecordAddress address = after.world.locate(id);
            !whyReadOnly(after.world, address).isEmpty())
            return refuse(
                Tr::tr("After this change, a record of %1 would not fit this world’s dialect. Make the "
                       "change in the source.")
                    .arg(world[address.document].fileName()));
    }
    // Only a derived game's form is told from what its values look like.
    if (after.effect != Effect::Structure && !grammarOf(world)->isDerived())
        return after;
    return checkGrammar(world, after.world).transform([&] { return after; });
}

} // namespace wj::circle
