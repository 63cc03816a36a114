#include "core/world/search.h"

#include "core/world/game.h"
#include "core/world/parallel.h"

#include <QRegularExpression>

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
    return world.documents(Document::ZoneFile) + world.documents(Document::PlainJar);
}

} // namespace

QRegularExpression patternOf(const Query &query)
{
    QString pattern = QRegularExpression::escape(query.text).replace(uR"(\ )"_s, u" +"_s);
    if (query.wholeWords)
        pattern = uR"((?<!\w)%1(?!\w))"_s.arg(pattern);
    QRegularExpression::PatternOptions options = QRegularExpression::UseUnicodePropertiesOption;
    return QRegularExpression(pattern,
                              options.setFlag(QRegularExpression::CaseInsensitiveOption, !query.matchesCase));
}

QList<Hit> search(const World &world, const Query &query, const std::stop_token &stop)
{
    if (query.text.isEmpty())
        return {};
    const Sieve sieve(query.text);
    const QRegularExpression pattern = patternOf(query);
    const auto searchFile = [&](DocumentId id) {
        const RecordFile &file = world[id].records();
        QList<Hit> hits;
        for (int record = sieve.next(file, 0);
             record < file.size() && hits.size() < maxHits && !stop.stop_requested();
             record = sieve.next(file, record + 1)) {
            for (const auto &[field, value] : file.fields(record)) {
                for (auto matches = pattern.globalMatch(value); matches.hasNext() && hits.size() < maxHits;) {
                    const auto match = matches.next();
                    hits.append({id, world.idOf({id, record}), field, value, match.capturedStart(),
                                 match.capturedLength()});
                }
            }
        }
        return hits;
    };
    // In batches, so that a common word ends the search early and still gives the first hits.
    const QList<DocumentId> files = recordFiles(world);
    const qsizetype batch = 4 * QThread::idealThreadCount();
    QThreadPool pool;
    QList<Hit> hits;
    for (qsizetype first = 0; first < files.size() && hits.size() < maxHits; first += batch) {
        for (const QList<Hit> &found : mapOnAllCores(pool, files.mid(first, batch), searchFile))
            hits += found;
    }
    return hits.mid(0, maxHits);
}

Result<Edit> replaceHits(const World &world, const QList<Hit> &hits, const QString &replacement)
{
    QList<NewText> texts;
    for (qsizetype end = hits.size(); end > 0;) {
        const Hit &last = hits[end - 1];
        const RecordAddress record = world.locate(last.record);
        if (!record.isValid()
            || world[record.document].records().text(record.record, last.field) != last.value)
            return refuse(Tr::tr("The text has changed since it was searched. Search again."));
        QString value = last.value;
        for (; end > 0 && hits[end - 1].record == last.record && hits[end - 1].field == last.field; --end)
            value.replace(hits[end - 1].begin, hits[end - 1].length, replacement);
        // White space that the replacing left at either end was never meant.
        texts.append({record, last.field, last.value == last.value.trimmed() ? value.trimmed() : value});
    }
    return world.game().setExactly(world, texts);
}

QList<Landmark> findLandmarks(const World &world, const QString &text, qsizetype limit)
{
    const QStringList words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    QList<Landmark> best;
    QList<Landmark> others;
    const auto offer = [&](const Landmark &landmark, const QString &file) {
        if (!std::ranges::all_of(words, [&](const QString &word) {
                return landmark.title.contains(word, Qt::CaseInsensitive)
                       || file.contains(word, Qt::CaseInsensitive);
            }))
            return;
        QList<Landmark> &list =
            words.contains(landmark.title.section(u' ', 0, 0), Qt::CaseInsensitive) ? best : others;
        if (list.size() < limit)
            list.append(landmark);
    };
    for (const DocumentId id : recordFiles(world) + world.documents(Document::Map))
        offer({world[id].fileName(), id}, {});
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
        const Sieve sieve(unmet == words.end() ? QString() : *unmet);
        for (int record = sieve.next(file, 0); record < file.size() && best.size() < limit;
             record = sieve.next(file, record + 1)) {
            if (words.isEmpty() && others.size() == limit)
                break;
            if (const QString title = file.label(record).simplified(); !title.isEmpty())
                offer({title, id, world.idOf({id, record})}, fileName);
        }
    }
    return (best + others).mid(0, limit);
}

} // namespace wj
