#include "core/proof/proofread.h"

#include "core/edits/settings.h"
#include "core/jar/jar_edits.h"
#include "core/proof/manuscript.h"
#include "core/proof/rules.h"
#include "core/proof/vocabulary.h"
#include "core/text/lists.h"
#include "core/world/parallel.h"
#include "core/world/rooms.h"

#include <atomic>

namespace wj::proof {
namespace {

/// Counts the records that several threads read. Each is read twice: to learn its words, and to judge them.
class Tally
{
public:
    Tally(const Watcher &watcher, int records) : m_watcher(watcher), m_records(records) {}

    bool advance(int readings)
    {
        constexpr int batch = 64;
        const int before = m_readings.fetch_add(readings);
        const bool isDue = readings != 1 || before % batch == 0;
        if (m_watcher && isDue && !m_watcher((before + readings) / 2, m_records))
            m_stop.request_stop();
        return !m_stop.stop_requested();
    }
    std::stop_token token() const { return m_stop.get_token(); }

private:
    const Watcher &m_watcher;
    int m_records;
    std::atomic<int> m_readings = 0;
    std::stop_source m_stop;
};

int recordsInZone(const World &world, DocumentId zone)
{
    const ZoneFiles files = zoneAround(world, zone);
    int records = 0;
    for (const DocumentId file : files.files)
        records += world[file].records().size();
    return records;
}

Surroundings surroundingsOf(const World &world, RecordAddress room)
{
    Surroundings around;
    for (const Way &way : world.game().ways(world, room)) {
        around.exits.append(way.direction);
        if (!way.hasDoor && way.target.isValid())
            around.open.append(way.direction);
    }
    for (const Passage &passage : textRulesOf(world).passages(world, room)) {
        if (passage.way)
            around.views.append(*passage.way);
    }
    return around;
}

class ZoneReader
{
public:
    ZoneReader(const World &world, const Dictionary &dictionary)
        : m_world(world), m_vocabulary(dictionary, textRulesOf(world).jargon())
    {
    }

    void learn(RecordAddress record)
    {
        m_vocabulary.learnKeywords(textRulesOf(m_world).keywords(m_world, record));
        for (const Passage &passage : passagesOf(m_world, record, Extent::Everything)) {
            m_vocabulary.learn(passage);
            // What is inherited is the same on purpose.
            if (isRoomProse(record, passage)
                && std::ranges::any_of(passage.read, [](QChar unit) { return unit.isLetter(); }))
                m_twins[likenessOf(passage)].append(record);
        }
    }

    QList<Note> judge(RecordAddress record, int section)
    {
        const QList<Passage> passages = passagesOf(m_world, record, Extent::Everything);
        QList<Note> notes;
        for (int index = 0; index < passages.size(); ++index) {
            const Passage &passage = passages[index];
            for (Note &note : judge(record, passage)) {
                note.record = m_world.idOf(record);
                note.field = passage.field;
                note.label = passage.label;
                note.text = passage.text;
                note.isTitle = passage.role == Passage::Title;
                note.section = section;
                note.passage = index;
                notes.append(note);
            }
        }
        std::ranges::sort(notes, {}, &Note::order);
        return notes;
    }

private:
    static QByteArray likenessOf(const Passage &passage)
    {
        return passage.text.simplified().toLower().toUtf8();
    }
    bool isRoomProse(RecordAddress record, const Passage &passage) const
    {
        return passage.role == Passage::Description && isRoom(m_world, record);
    }

    QList<Note> judge(RecordAddress record, const Passage &passage)
    {
        if (QList<Note> missing = missingText(passage); !missing.isEmpty())
            return missing;
        QList<Note> notes = m_vocabulary.misspellings(passage) + doubledWords(passage);
        if (isRoomProse(record, passage))
            notes +=
                wrongDirections(passage, surroundingsOf(m_world, record)) + sameAsOthers(record, passage);
        return notes;
    }

    /// A maze may repeat itself a hundred times, so only the first repeat gets a note.
    QList<Note> sameAsOthers(RecordAddress room, const Passage &passage) const
    {
        constexpr qsizetype mostNamed = 5;
        QList<RecordAddress> twins = m_twins.value(likenessOf(passage));
        if (twins.value(1) != room)
            return {};
        twins.removeAt(1);
        const QStringList keys =
            mapped(twins.mid(0, mostNamed), [&](RecordAddress twin) { return outlineOf(m_world, twin).key; });
        const QString own = outlineOf(m_world, room).key;
        const QString message =
            twins.size() > mostNamed
                ? Tr::tr("%1 has the same description as %2 and %n more.", "", int(twins.size() - mostNamed))
                : Tr::tr("%1 has the same description as %2.");
        return {{Rule::SameDescription, 0, passage.text.size(), message.arg(own, commaList(keys))}};
    }

    const World &m_world;
    Vocabulary m_vocabulary;
    QHash<QByteArray, QList<RecordAddress>> m_twins;
};

std::optional<QList<Note>> readOneZone(const World &world, DocumentId zone, const Dictionary &dictionary,
                                       Tally &tally)
{
    const QList<RecordAddress> order = readingOrder(world, zone, Extent::Everything, tally.token());
    if (!tally.advance(2 * (recordsInZone(world, zone) - int(order.size()))))
        return std::nullopt;
    ZoneReader reader(world, dictionary);
    for (const RecordAddress record : order) {
        reader.learn(record);
        if (!tally.advance(1))
            return std::nullopt;
    }
    QList<Note> notes;
    for (int section = 0; section < order.size(); ++section) {
        notes += reader.judge(order[section], section);
        if (!tally.advance(1))
            return std::nullopt;
    }
    return notes;
}

const QStringList &identityFields()
{
    static const QStringList fields{u"Rule"_s, u"File"_s, u"Ref"_s, u"About"_s};
    return fields;
}

/// In words that outlast edits elsewhere, one for each of identityFields().
QStringList identityOf(const World &world, const Note &note)
{
    const RecordAddress record = world.locate(note.record);
    if (!record.isValid())
        return {};
    return {ruleName(note.rule), world.relativePath(record.document).simplified(),
            world[record.document].records().key(record.record),
            note.isAboutWholeText() ? note.field : note.words().simplified().toLower()};
}

} // namespace

Notes proofread(const World &world, const QList<DocumentId> &zones, const Dictionary &dictionary,
                const Watcher &watcher)
{
    int records = 0;
    for (const DocumentId zone : zones)
        records += recordsInZone(world, zone);
    Tally tally(watcher, records);
    auto found =
        mapOnAllCores(zones, [&](DocumentId zone) { return readOneZone(world, zone, dictionary, tally); });
    const Exemptions exemptions(world);
    Notes notes;
    for (qsizetype index = 0; index < zones.size(); ++index) {
        if (!found[index])
            continue;
        found[index]->removeIf([&](const Note &note) { return exemptions.covers(world, note); });
        notes.insert(zones[index], *found[index]);
    }
    return notes;
}

QStringList suggestionsFor(const Note &note, const Dictionary &dictionary)
{
    QStringList suggestions = note.suggestions;
    if (note.rule == Rule::Spelling)
        suggestions += dictionary.suggestions(note.words());
    suggestions.removeDuplicates();
    return suggestions;
}

Exemptions::Exemptions(const World &world) : m_words(world)
{
    const Jar jar = world.settings(ignoredName);
    for (int record = 0; record < jar.size(); ++record) {
        QStringList identity;
        for (const QString &field : identityFields())
            identity.append(jar[record].value(field).simplified());
        m_ignored.insert(identity);
    }
}

bool Exemptions::covers(const World &world, const Note &note) const
{
    return (note.rule == Rule::Spelling && m_words.contains(note.words()))
           || (!m_ignored.isEmpty() && m_ignored.contains(identityOf(world, note)));
}

Result<Edit> ignore(const World &world, DocumentId jar, const Note &note)
{
    const QStringList identity = identityOf(world, note);
    if (identity.isEmpty())
        return refuse(Tr::tr("The text has changed since it was proofread. Proofread it again."));
    QList<NewField> fields;
    for (qsizetype index = 0; index < identity.size(); ++index)
        fields.append({identityFields()[index], identity[index]});
    return editOf(jar, insertRecord(world[jar].jar(), world[jar].jar().size(), fields));
}

Result<Edit> addWorldWord(const World &world, DocumentId jar, const QString &word)
{
    settings::Spelling spelling = settings::spelling(world);
    spelling.words.insert(std::ranges::find_if(std::as_const(spelling.words),
                                               [&](const QString &other) { return other > word; }),
                          word);
    return settings::setSpelling(world, jar, spelling);
}

} // namespace wj::proof
