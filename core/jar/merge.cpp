#include "core/jar/merge.h"

#include "core/jar/jar.h"
#include "core/jar/syntax.h"
#include "core/jar/values.h"

#include <QHash>
#include <QSet>

namespace wj {
namespace {

/// Text cut into pieces, each under a key that the same piece has in the other versions.
struct Pieces
{
    QByteArrayList keys;
    QHash<QByteArray, QByteArray> texts;

    /// A key that is taken gets a number.
    QByteArray add(const QByteArray &name, QByteArrayView text)
    {
        const QByteArray key = name + ' ' + QByteArray::number(++m_uses[name]);
        keys.append(key);
        texts.insert(key, text.toByteArray());
        return key;
    }

private:
    QHash<QByteArray, int> m_uses;
};

Versions<QByteArray> textsOf(const Versions<Pieces> &pieces, const QByteArray &key)
{
    return pieces.mapped([&](const Pieces &side) { return side.texts.value(key); });
}

struct CutRecord
{
    QByteArray comments; ///< above the first field
    Pieces fields;       ///< each with the comments above it
    QByteArray gap;      ///< what lies between the last field and the free text
    QByteArray text;
    QByteArray separator;
    QHash<QString, QString> values;
};

CutRecord cutRecord(const QByteArray &bytes)
{
    const Jar jar(bytes);
    const Record record = jar[0];
    qsizetype at = 0;
    const auto takeUpTo = [&](qsizetype end) {
        return ByteRange{std::exchange(at, end), end}.in(bytes).toByteArray();
    };
    CutRecord cut;
    if (!record.fields().empty())
        cut.comments = takeUpTo(record.range(record.fields().front()).begin);
    for (const FieldSpan &field : record.fields())
        cut.fields.add(upperCased(toText(record.name(field))).toUtf8(), takeUpTo(record.range(field).end));
    cut.gap = takeUpTo(record.textRange().begin);
    cut.text = takeUpTo(record.textRange().end);
    cut.separator = takeUpTo(bytes.size());
    for (const QString &name : record.names())
        cut.values.insert(upperCased(name), record.value(name));
    return cut;
}

/// Whether the lines, once put together, still read as both sides meant. A field may be spread over several.
bool readsAsMeant(const QByteArray &merged, const Versions<CutRecord> &cuts)
{
    if (Jar(merged).size() != 1)
        return false;
    const CutRecord result = cutRecord(merged);
    for (const QString &name : cuts.ours.values.keys() + cuts.theirs.values.keys() + result.values.keys()) {
        const auto valueIn = [&](const CutRecord &cut) { return cut.values.value(name); };
        if (cuts.mapped(valueIn).agreed() != valueIn(result))
            return false;
    }
    return result.text.isEmpty()
           == *cuts.mapped([](const CutRecord &cut) { return cut.text.isEmpty(); }).agreed();
}

/// Nothing if the record cannot be merged piece by piece.
std::optional<Merged> mergeFields(const Versions<QByteArray> &records)
{
    const Versions<CutRecord> cuts = records.mapped(cutRecord);
    const Versions<Pieces> fields = cuts.mapped(&CutRecord::fields);
    const auto order = mergedOrder(fields.mapped(&Pieces::keys));
    if (!order)
        return std::nullopt;
    Merged merged;
    merged.appendByLines(cuts.mapped(&CutRecord::comments));
    for (const QByteArray &key : *order)
        merged.appendWhole(textsOf(fields, key));
    merged.appendByLines(cuts.mapped([](const CutRecord &cut) -> QByteArray { return cut.gap + cut.text; }));
    merged.appendWhole(cuts.mapped(&CutRecord::separator));
    return merged.conflicts > 0 || readsAsMeant(merged.bytes, cuts) ? std::optional(merged) : std::nullopt;
}

bool lacksLastSeparator(const Jar &jar)
{
    return jar.size() > 0 && jar[jar.size() - 1].separatorRange().size() == 0;
}

/// A jar's records. Each has whatever lies between it and the one before, and ends in a separator.
struct CutJar
{
    explicit CutJar(const Jar &jar)
    {
        qsizetype at = jar.size() > 0 ? jar[0].range().begin : jar.bytes().size();
        head = jar.bytes().first(at);
        for (int index = 0; index < jar.size(); ++index) {
            const qsizetype end = jar[index].range().end;
            records.append(ByteRange{std::exchange(at, end), end}.in(jar.bytes()).toByteArray());
            refs.append(values::keyword(jar[index].value(keyField)).toUtf8());
        }
        tail = jar.bytes().sliced(at);
        if (lacksLastSeparator(jar))
            records.last() += "%%" + lineEndingNear(jar.bytes(), at);
    }

    QByteArray head;
    QByteArrayList records;
    QByteArrayList refs;
    QByteArray tail;
};

/// Whether a record with another Ref, or with none, is plainly the one that stood in its place.
bool isSameRecord(const QByteArray &old, const QByteArray &now)
{
    CutRecord before = cutRecord(old);
    CutRecord after = cutRecord(now);
    const bool hadRef = before.values.remove(values::keyword(keyField));
    const bool hasRef = after.values.remove(values::keyword(keyField));
    if (!hadRef && !hasRef)
        return QSet(before.values.keyBegin(), before.values.keyEnd())
            .intersects({after.values.keyBegin(), after.values.keyEnd()});
    return before.text == after.text && (!before.text.isEmpty() || before.values == after.values);
}

/// For each record of `side`, the record of `base` that it is, or -1 if it is new.
QList<qsizetype> originsOf(const CutJar &base, const CutJar &side)
{
    QList<qsizetype> origins(side.records.size(), -1);
    QList<bool> isTaken(base.records.size(), false);
    const auto pair = [&](qsizetype index, qsizetype origin) {
        origins[index] = origin;
        isTaken[origin] = true;
    };
    // By their bytes first, as several records may share a Ref.
    for (const auto names : {&CutJar::records, &CutJar::refs}) {
        QHash<QByteArray, QList<qsizetype>> free;
        for (qsizetype origin = 0; origin < base.records.size(); ++origin) {
            if (!isTaken[origin] && !(base.*names)[origin].isEmpty())
                free[(base.*names)[origin]].append(origin);
        }
        for (qsizetype index = 0; index < origins.size(); ++index) {
            const auto found = origins[index] < 0 ? free.find((side.*names)[index]) : free.end();
            if (found != free.end() && !found->isEmpty())
                pair(index, found->takeFirst());
        }
    }
    for (qsizetype index = 0, expected = 0; index < origins.size(); ++index) {
        // Where the base's next record went too, this may be either of them, unless its text says which.
        const bool isFree = expected < isTaken.size() && !isTaken[expected];
        const bool isOnlyOne = isTaken.value(expected + 1, true) && origins.value(index + 1, 0) >= 0;
        if (origins[index] < 0 && isFree && (isOnlyOne || !side.refs[index].isEmpty())
            && isSameRecord(base.records[expected], side.records[index]))
            pair(index, expected);
        if (origins[index] >= 0)
            expected = origins[index] + 1;
    }
    return origins;
}

/// One version's records, under keys that they share with the other versions.
struct KeyedJar
{
    KeyedJar(const CutJar &base, const CutJar &side)
    {
        const QList<qsizetype> origins = originsOf(base, side);
        for (qsizetype index = 0; index < origins.size(); ++index) {
            const qsizetype origin = origins[index];
            const QByteArray &ref = side.refs[index];
            const QByteArray name = origin >= 0 ? QByteArray::number(origin)
                                                : "new " + (ref.isEmpty() ? side.records[index] : ref);
            const QByteArray key = records.add(name, side.records[index]);
            if (!ref.isEmpty() && (origin < 0 || base.refs[origin] != ref))
                takers.insert(ref, key);
        }
    }

    Pieces records;
    QHash<QByteArray, QByteArray> takers; ///< the key of the record that took each new Ref
};

/// The records that would share a Ref because each side gave it to another one.
QSet<QByteArray> rivalsIn(const Versions<KeyedJar> &jars)
{
    QSet<QByteArray> rivals;
    for (const auto &[ref, ours] : jars.ours.takers.asKeyValueRange()) {
        if (const QByteArray theirs = jars.theirs.takers.value(ref, ours); theirs != ours)
            rivals << ours << theirs;
    }
    return rivals;
}

void appendRecord(Merged &merged, const Versions<QByteArray> &texts)
{
    const bool isOnAllSides = !texts.any(&QByteArray::isEmpty);
    if (const auto byField = isOnAllSides && !texts.agreed() ? mergeFields(texts) : std::nullopt)
        merged.append(*byField);
    else
        merged.appendWhole(texts);
}

Merged mergeRecords(const Versions<QByteArray> &texts)
{
    const auto jars = texts.mapped([](const QByteArray &bytes) { return Jar(bytes); });
    const auto cuts = jars.mapped([](const Jar &jar) { return CutJar(jar); });
    const auto keyed = cuts.mapped([&](const CutJar &side) { return KeyedJar(cuts.base, side); });
    const Versions<Pieces> records = keyed.mapped(&KeyedJar::records);
    const auto order = mergedOrder(records.mapped(&Pieces::keys));
    Merged merged;
    if (!order) {
        merged.appendWhole(texts);
        return merged;
    }
    const QSet<QByteArray> rivals = rivalsIn(keyed);
    merged.appendByLines(cuts.mapped(&CutJar::head));
    for (const QByteArray &key : *order) {
        const Versions<QByteArray> record = textsOf(records, key);
        if (rivals.contains(key))
            merged.appendConflict(record.ours, record.theirs);
        else
            appendRecord(merged, record);
    }
    merged.appendByLines(cuts.mapped(&CutJar::tail));
    if (*jars.mapped(lacksLastSeparator).agreed() && !merged.bytes.isEmpty()) {
        const qsizetype last = lineStart(merged.bytes, merged.bytes.size() - 1);
        if (merged.bytes.sliced(last).trimmed() == "%%")
            merged.bytes.truncate(last);
    }
    return merged;
}

} // namespace

Merged mergeJars(const Versions<QByteArray> &files)
{
    return mergeTidied(files, mergeRecords);
}

} // namespace wj
