#include "core/wolfmud/rules/zone_findings.h"

#include "core/wolfmud/rules/zone_rules.h"
#include "core/wolfmud/zone/aliases.h"
#include "core/wolfmud/zone/entries.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace wj::wolfmud {

const LoadedZone &ZoneFindings::loaded()
{
    return m_loaded ? *m_loaded : m_loaded.emplace(zone());
}

const Fates &ZoneFindings::fates()
{
    return m_fates ? *m_fates : m_fates.emplace(zone(), loaded());
}

const QHash<QString, QList<int>> &ZoneFindings::thingsByNoun()
{
    if (!m_thingsByNoun) {
        m_thingsByNoun.emplace();
        for (const int record : placedWith({u"Alias", u"Aliases"})) {
            if (zone()[record].holders.isEmpty())
                continue;
            for (const QString &noun : fates()[record].naming.nouns)
                (*m_thingsByNoun)[noun].append(record);
        }
    }
    return *m_thingsByNoun;
}

ZoneOutline ZoneFindings::outline()
{
    ZoneOutline outline{.id = zone().id(),
                        .isRead = true,
                        .isEnabled = isEnabled(),
                        .isMisread = m_isMisread,
                        .rooms = loaded().rooms(),
                        .ways = loaded().ways(),
                        .links = loaded().links(),
                        .oddRooms = loaded().oddRooms()};
    for (const int record : placedWith({u"Barrier", u"Door"})) {
        const Fate &fate = fates()[record];
        const bool isStuck =
            fate.vetoes.contains(u"OPEN")
            && !zone().setting(record, u"Door", u"OPEN").and_then(values::boolean).value_or(false);
        const auto way = isStuck ? zone().setting(record, u"Door", u"EXIT").and_then(directionFrom)
                                 : wayBarredBy(zone().value(record, u"Barrier"));
        if (!way || (!isStuck && (fate.moves() || fate.isJunked)))
            continue;
        for (const int room : zone()[record].isLocation() ? QList{record} : loaded().holdersOf(record))
            outline.barred.insert({room, *way});
    }
    const auto roomsWith = [this](QStringView field) {
        std::vector<int> rooms = placedWith({field});
        std::erase_if(rooms, [this](int record) { return !zone()[record].isLocation(); });
        return rooms;
    };
    outline.starts = roomsWith(u"Start");
    outline.pinned = roomsWith(u"MapCell");
    outline.tellings = tellingsAbroad(*this);
    outline.thingsByNoun = thingsByNoun();
    return outline;
}

std::vector<int> ZoneFindings::recordsWith(std::initializer_list<QStringView> fields)
{
    const FieldInfo *table = fieldTable().constData();
    if (m_recordsByField.empty()) {
        m_recordsByField.resize(fieldTable().size());
        for (int index = hasHeader(jar()) ? 1 : 0; index < jar().size(); ++index) {
            const Record record = jar()[index];
            for (const FieldSpan &span : record.fields()) {
                if (const FieldInfo *field = fieldInfo(record.name(span)))
                    m_recordsByField[field - table].push_back(index);
            }
        }
    }
    std::vector<int> records;
    for (const QStringView field : fields) {
        const std::vector<int> &more = m_recordsByField[fieldInfo(field) - table];
        const auto middle = records.insert(records.end(), more.begin(), more.end());
        std::ranges::inplace_merge(records, middle);
    }
    records.erase(std::ranges::unique(records).begin(), records.end());
    return records;
}

std::vector<int> ZoneFindings::placedWith(std::initializer_list<QStringView> fields)
{
    std::vector<int> records = recordsWith(fields);
    std::erase_if(records, [this](int record) { return !loaded().isPlaced(record); });
    return records;
}

QString crashSentence(Crash::When when, bool isEnabled)
{
    if (!isEnabled)
        return Tr::tr("The server would crash once this zone is enabled.");
    switch (when) {
    case Crash::AtLoad:
        return Tr::tr("The server will crash as it loads.");
    case Crash::InPlay:
        return Tr::tr("The server will crash when that happens.");
    case Crash::InPlayersCommand:
        return Tr::tr("The server will crash, or throw a player out.");
    }
    std::unreachable();
}

Problem &ZoneFindings::addCrash(const Crash &crash, int record, QStringView field, QStringView word)
{
    return add({crash.rule, isEnabled() ? Severity::Error : Severity::Warning}, record, field,
               QStringList{crash.cause, crashSentence(crash.when, isEnabled()), crash.remedy}.join(u' '),
               word);
}

int ZoneFindings::sourceOf(int record, QStringView field, QStringView word) const
{
    constexpr qsizetype mostTried = 32;
    QList<int> tried{record};
    for (qsizetype next = 0; next < std::min(tried.size(), mostTried); ++next) {
        const QString written = jar()[tried[next]].value(field);
        if (written.contains(word, Qt::CaseInsensitive))
            return tried[next];
        for (const QStringView token : prototypeTokens(written)) {
            if (const int source = zone().find(token.sliced(1)); source >= 0)
                tried.append(source);
        }
    }
    return record;
}

Fix ZoneFindings::setting(const QString &title, const QList<NewValue> &values) const
{
    return {title, false, [id = id(), values](const World &world) -> Result<Edit> {
                Splices all;
                for (const auto &[record, field, value] : values) {
                    const Result<Splices> splices =
                        setField(world[id].jar(), record, field, value, zoneLayout(field));
                    if (!splices)
                        return refuse(splices.error());
                    all += *splices;
                }
                sortSplices(all);
                return editOf(id, all);
            }};
}

void ZoneFindings::garbleText(int record, Severity cause)
{
    static const QRegularExpression ref(uR"((?im)^\W*Ref\s*[:：]\s*(\S+))"_s);
    garble(record, cause);
    m_isMisread = m_isMisread || cause == Severity::Error;
    for (const auto &match : ref.globalMatch(toText(jar()[record].range().in(jar().bytes()))))
        expect(values::keyword(match.captured(1)), cause);
}

bool ZoneFindings::isExpected(const QString &ref, Severity problem) const
{
    return isExplained(u"ref "_s + ref, problem) || isExplained(u"ref "_s, problem);
}

QString ZoneFindings::nearestRef(const QString &ref, RecordKinds kinds)
{
    constexpr int mostCompared = 5000;
    if (ref.size() < 2 || ++m_guesses > mostListed)
        return {};
    // L12 is no slip for L13: a room that is not written yet is far likelier.
    const auto digitsOf = [](const QString &text) {
        return text | std::views::filter([](QChar unit) { return unit.isDigit(); });
    };
    const bool hasNumber = !digitsOf(ref).empty();
    QStringList refs;
    for (int record = 0; record < std::min(zone().size(), mostCompared); ++record) {
        const Thing &thing = zone()[record];
        if (kinds.testFlag(thing.kind) && !thing.ref.isEmpty()
            && (!hasNumber || std::ranges::equal(digitsOf(thing.ref), digitsOf(ref))))
            refs.append(thing.ref);
    }
    return nearest(ref, refs);
}

const QString &ZoneFindings::arrow()
{
    if (m_arrow.isEmpty())
        m_arrow = arrowNear(jar(), 0, u"Exits");
    return m_arrow;
}

QList<ByteRange> ZoneFindings::rangesOf(int record, QStringView field) const
{
    QList<ByteRange> ranges = Findings::rangesOf(record, field);
    if (field.compare(u"Description", Qt::CaseInsensitive) == 0)
        ranges.append(jar()[record].textRange());
    return ranges;
}

} // namespace wj::wolfmud
