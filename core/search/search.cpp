#include "core/search/search.h"

#include "core/world/parallel.h"
#include "core/world/rooms.h"

#include <atomic>
#include <ranges>

namespace wj {
namespace {

int fold(char byte)
{
    return uchar(byte) | 0x20;
}

/// Whether `bytes` may read as `wanted`, white space aside. Only ASCII can rule that out.
bool mayReadAs(const auto &bytes, const auto &wanted)
{
    const auto isInk = [](char byte) { return uchar(byte) > ' '; };
    auto at = bytes.begin();
    for (const char letter : wanted) {
        if (!isInk(letter))
            continue;
        at = std::find_if(at, bytes.end(), isInk);
        if (at == bytes.end() || uchar(*at | letter) >= 0x80)
            return true;
        if (fold(*at++) != fold(letter))
            return false;
    }
    return true;
}

/// Finds the records that may match, straight in their bytes, so that the rest are never decoded.
class Sieve
{
public:
    /// Looks for the longest run of `text` that neither wrapping nor Unicode case can disguise.
    explicit Sieve(const QString &text)
    {
        static const QRegularExpression run(u"[!-~]+"_s);
        for (const auto &match : run.globalMatch(text)) {
            if (match.capturedLength() <= m_needle.size())
                continue;
            m_before = text.first(match.capturedStart()).toUtf8();
            m_needle = match.captured().toLatin1();
            m_after = text.sliced(match.capturedEnd()).toUtf8();
        }
        m_skips.fill(m_needle.size());
        for (qsizetype i = 0; i + 1 < m_needle.size(); ++i)
            m_skips[fold(m_needle[i])] = m_skips[fold(m_needle[i]) & ~0x20] = m_needle.size() - 1 - i;
    }

    /// The first candidate from `record` on, or the file's size.
    int next(const RecordFile &file, int record) const
    {
        if (record >= file.size() || m_needle.isEmpty())
            return record;
        const QByteArrayView bytes = file.bytes();
        const qsizetype last = m_needle.size() - 1;
        for (qsizetype at = file.range(record).begin; at + last < bytes.size();
             at += m_skips[uchar(bytes[at + last])]) {
            if (fold(bytes[at + last]) != fold(m_needle[last])
                || bytes.sliced(at, last + 1).compare(m_needle, Qt::CaseInsensitive) != 0)
                continue;
            record = std::max(record, file.indexAt(at));
            if (mayBePhrase(file, record, at))
                return record;
        }
        return file.size();
    }

private:
    /// Only free text is judged: a field's value may be pieced together from lines far apart.
    bool mayBePhrase(const RecordFile &file, int record, qsizetype at) const
    {
        const ByteRange text = file.proseRange(record);
        const qsizetype end = at + m_needle.size();
        if (at < text.begin || end > text.end)
            return true;
        const QByteArrayView before = ByteRange{text.begin, at}.in(file.bytes());
        return mayReadAs(ByteRange{end, text.end}.in(file.bytes()), QByteArrayView(m_after))
               && mayReadAs(std::views::reverse(before), std::views::reverse(QByteArrayView(m_before)));
    }

    QByteArray m_before;
    QByteArray m_needle;
    QByteArray m_after;
    std::array<qsizetype, 256> m_skips{};
};

QList<DocumentId> recordFiles(const World &world)
{
    return world.documents(Document::ZoneFile) + world.documents(Document::OtherFile);
}

QList<DocumentId> filesInScope(QList<DocumentId> files, const Query &query)
{
    if (!query.files.isEmpty())
        files.removeIf([&](DocumentId id) { return !query.files.contains(id); });
    return files;
}

bool isFieldInScope(const QString &name, const QString &scope)
{
    return scope.isEmpty()
           || (name.startsWith(scope, Qt::CaseInsensitive)
               && (name.size() == scope.size() || name[scope.size()] == u'.'));
}

class RecordSearch
{
public:
    RecordSearch(const World &world, const Query &query, qsizetype limit)
        : m_world(world), m_query(query), m_limit(limit), m_sieve(query.isRegex ? QString() : query.text),
          m_pattern(patternOf(query))
    {
    }

    Result<QList<Hit>> run(const std::stop_token &stop, const QList<DocumentId> &maps)
    {
        // In batches, so that a common word ends the search early and still gives the first hits.
        const QList<DocumentId> files = filesInScope(recordFiles(m_world), m_query);
        const qsizetype batch = 4 * QThread::idealThreadCount();
        const auto searchFile = [&](DocumentId id) { return hitsIn(id, stop); };
        QThreadPool pool;
        QList<Hit> hits;
        for (qsizetype first = 0; first < files.size() && hits.size() < m_limit; first += batch) {
            for (const QList<Hit> &found : mapOnAllCores(pool, files.mid(first, batch), searchFile))
                hits += found;
        }
        if (m_hasGivenUp || (m_query.isRegex && std::ranges::any_of(maps, [&](DocumentId id) {
                                 return !stop.stop_requested() && givesUpOn(m_world[id].map());
                             })))
            return refuse(Tr::tr("This pattern has too many ways to match. Simplify it: a repeat inside a "
                                 "repeat, such as (a+)+, is the usual cause."));
        return hits.mid(0, m_limit);
    }

private:
    bool givesUpOn(const MapFile &map) const
    {
        for (int line = 0; line < map.lines().size(); ++line) {
            const auto kind = map.lines()[line].kind;
            if (kind != MapLine::Comment && kind != MapLine::BlockBody && kind != MapLine::Heading)
                continue;
            if (!visitMatches(m_pattern, toText(map.lineText(line)), [](const auto &) { return true; }))
                return true;
        }
        return false;
    }

    QList<Hit> hitsIn(DocumentId id, const std::stop_token &stop)
    {
        const RecordFile &file = m_world[id].records();
        QList<Hit> hits;
        for (int record = m_sieve.next(file, 0);
             record < file.size() && hits.size() < m_limit && !stop.stop_requested() && !m_hasGivenUp;
             record = m_sieve.next(file, record + 1)) {
            const qsizetype earlier = hits.size();
            for (const FieldText &field : file.fields(record)) {
                if (isFieldInScope(field.name, m_query.field))
                    searchField({id, record}, field, hits);
            }
            // Last, as a kind may need the whole zone to be read.
            if (hits.size() > earlier && m_query.kinds
                && !m_query.kinds.testFlag(m_world.gameOf(id).outline(m_world, {id, record}).kind))
                hits.resize(earlier);
        }
        return hits;
    }

    void searchField(RecordAddress record, const FieldText &field, QList<Hit> &hits)
    {
        const auto addHit = [&](const QRegularExpressionMatch &match) {
            if (m_query.takes
                && !m_query.takes(m_world, record, field.name, match.capturedStart(), match.capturedLength()))
                return true;
            QStringList groups;
            for (int group = 0; m_query.isRegex && group <= m_pattern.captureCount(); ++group)
                groups.append(match.captured(group));
            hits.append({record.document, m_world.idOf(record), field.name, field.text, match.capturedStart(),
                         match.capturedLength(), groups});
            return hits.size() < m_limit;
        };
        if (!visitMatches(m_pattern, field.text, addHit) && m_query.isRegex)
            m_hasGivenUp = true;
    }

    const World &m_world;
    const Query &m_query;
    qsizetype m_limit;
    Sieve m_sieve;
    QRegularExpression m_pattern;
    std::atomic<bool> m_hasGivenUp = false;
};

/// Whether `text` is all of a title, or all of its key or its name.
bool namesExactly(const QString &text, const Landmark &landmark)
{
    const auto is = [&](QStringView part) { return part.compare(text, Qt::CaseInsensitive) == 0; };
    const QStringView title = landmark.title;
    if (landmark.record == RecordId::None && !landmark.z)
        return is(title);
    const qsizetype space = title.indexOf(u' ');
    return is(title) || is(title.left(space)) || is(title.sliced(space + 1));
}

} // namespace

Result<Matches> searchWorld(const World &world, const Query &query, qsizetype limit,
                            const std::stop_token &stop)
{
    if (query.text.isEmpty())
        return {};
    const bool takesMaps = !query.kinds && query.field.isEmpty() && !query.takes;
    const QList<DocumentId> maps =
        takesMaps ? filesInScope(world.documents(Document::Map), query) : QList<DocumentId>();
    return checkPattern(query)
        .and_then([&] { return RecordSearch(world, query, limit).run(stop, maps); })
        .transform([&](const QList<Hit> &hits) {
            return Matches{hits, searchMaps(world, maps, patternOf(query), limit - hits.size(), stop)};
        });
}

QStringList searchableFields(const World &world, const std::stop_token &stop)
{
    QMap<QString, QString> names;
    for (const DocumentId id : world.documents(Document::ZoneFile)) {
        const RecordFile &file = world[id].records();
        // The list is only an aid to typing, so it need not know of every rare field in a large file.
        constexpr int mostRead = 100;
        for (int record = 0; record < file.size() && !stop.stop_requested();
             record += 1 + file.size() / (2 * mostRead)) {
            for (const FieldText &field : file.fields(record)) {
                const QString name = field.name.section(u'.', 0, 0);
                names.insert(name.toLower(), name);
            }
        }
    }
    return names.values();
}

QList<Landmark> findLandmarks(const World &world, const QString &text, qsizetype limit)
{
    const QStringList words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    const QString phrase = words.join(u' ');
    QList<Landmark> exact;
    QList<Landmark> best;
    QList<Landmark> others;
    const auto offer = [&](const Landmark &landmark, const QString &file) {
        if (!std::ranges::all_of(words, [&](const QString &word) {
                return landmark.title.contains(word, Qt::CaseInsensitive)
                       || file.contains(word, Qt::CaseInsensitive);
            }))
            return;
        const bool hasKey = words.contains(landmark.title.section(u' ', 0, 0), Qt::CaseInsensitive);
        QList<Landmark> &list = namesExactly(phrase, landmark) ? exact : hasKey ? best : others;
        if (list.size() < limit)
            list.append(landmark);
    };
    // A game's other files, such as its indexes, may all have one name.
    for (const DocumentId id : world.documents(Document::ZoneFile) + world.documents(Document::Map))
        offer({world[id].fileName(), id}, {});
    for (const DocumentId id : world.documents(Document::OtherFile))
        offer({world.relativePath(id), id}, {});
    for (const DocumentId id : world.documents(Document::Map)) {
        for (const int z : world[id].map().heights()) {
            const QString name = world[id].map().level(z).header().name.value_or(QString());
            offer({u"z=%1 %2"_s.arg(QString::number(z), name).trimmed(), id, RecordId::None, z},
                  world[id].fileName());
        }
    }
    for (const DocumentId id : recordFiles(world)) {
        const RecordFile &file = world[id].records();
        const QString fileName = world[id].fileName();
        const auto unmet = std::ranges::find_if(
            words, [&](const QString &word) { return !fileName.contains(word, Qt::CaseInsensitive); });
        // A shop goes by its keeper's name, which its own bytes do not hold.
        const bool hasShops = world.gameOf(id).traits().creatable.testFlag(RecordKind::Shop)
                              && file.size() > 0 && outlineOf(world, {id, 0}).kind == RecordKind::Shop;
        const Sieve sieve(unmet == words.end() || hasShops ? QString() : *unmet);
        for (int record = sieve.next(file, 0); record < file.size() && exact.size() < limit;
             record = sieve.next(file, record + 1)) {
            if (words.isEmpty() && others.size() == limit)
                break;
            if (const QString title =
                    (hasShops ? titleOf(world, {id, record}) : file.label(record)).simplified();
                !title.isEmpty())
                offer({title, id, world.idOf({id, record})}, fileName);
        }
    }
    return (exact + best + others).mid(0, limit);
}

} // namespace wj
