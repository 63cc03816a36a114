#include "core/changes/review/record_differences.h"

#include "core/world/rooms.h"
#include "core/world/written_field.h"

#include <QRegularExpression>

namespace wj::review {
namespace {

using WrittenFields = QList<WrittenField>;

Version versionOfFile(const RecordFile &file, const std::function<QByteArray(int)> &keyOf)
{
    Version version{file.bytes(), {0, file.bytes().size()}, {}, keyOf};
    for (int record = 0; record < file.size(); ++record)
        version.pieces.append({file.range(record), record});
    return version;
}

Version versionOfFields(const RecordFile &file, ByteRange range, const WrittenFields &fields)
{
    Version version{file.bytes(), range, {}, [&fields](int field) { return fields[field].slot.toUtf8(); }};
    for (int field = 0; field < fields.size(); ++field)
        version.pieces.append(
            {fields[field].range, field, fields[field].isWholeLines, fields[field].staysLast});
    return version;
}

WrittenFields fieldsAmong(const WrittenFields &fields, const QList<int> &indexes)
{
    return mapped(indexes, [&](int index) { return fields[index]; });
}

QString joinedMembers(const WrittenFields &fields, QString WrittenField::*member, const QString &separator)
{
    return mapped(fields, member).join(separator);
}

/// Whether the texts differ only in keys that have changed.
bool onlyFollows(const Difference &difference, const QSet<std::pair<QString, QString>> &renames)
{
    static const QRegularExpression between(u"[^\\w-]+"_s, QRegularExpression::UseUnicodePropertiesOption);
    return difference.subject == Difference::Field && difference.before != difference.after
           && std::ranges::equal(difference.before.split(between), difference.after.split(between),
                                 [&](const QString &was, const QString &now) {
                                     return was == now || renames.contains({was.toUpper(), now.toUpper()});
                                 })
           && difference.before.split(between) != difference.after.split(between);
}

class RecordComparison
{
public:
    RecordComparison(const World &world, DocumentId file, const RecordFile &was, const RecordFile &now)
        : m_world(world), m_file(file), m_was(was), m_now(now)
    {
    }

    Differences run(const World &before, const Relocations &relocations)
    {
        QHash<int, const Relocation *> leaving;
        QHash<int, const Relocation *> arriving;
        QSet<std::pair<QString, QString>> renames;
        for (const Relocation &one : relocations) {
            if (one.was.path == m_world[m_file].path())
                leaving.insert(one.was.record, &one);
            if (one.now.path == m_world[m_file].path())
                arriving.insert(one.now.record, &one);
            renames.insert({one.was.key.toUpper(), one.now.key.toUpper()});
        }
        // A relocated record goes by its old key in both versions, and no other record does.
        const auto namesIn = [](const RecordFile &file, const QHash<int, const Relocation *> &relocated) {
            return [&file, &relocated](int record) {
                const Relocation *one = relocated.value(record);
                return (one ? one->was.key + u' ' + one->was.path : file.key(record)).toUtf8();
            };
        };
        const auto areAlike = [&](int was, int now) {
            return !leaving.contains(was) && !arriving.contains(now) && isSameRecord(was, now);
        };
        for (const Step &step : stepsBetween(versionOfFile(m_was, namesIn(m_was, leaving)),
                                             versionOfFile(m_now, namesIn(m_now, arriving)), areAlike)) {
            const qsizetype first = m_found.size();
            const int was = step.wasPieces.value(0, -1);
            const int now = step.nowPieces.value(0, -1);
            const Relocation *relocation = now >= 0 ? arriving.value(now) : leaving.value(was);
            if (relocation && relocation->isMove() && step.kind != Step::Swapped)
                addMove(step, *relocation, before);
            else if (relocation && was >= 0 && now >= 0)
                addRenaming(step, *relocation);
            else
                addStep(step, was, now);
            if (was >= 0 || now >= 0)
                nameRecord(first, was, now);
        }
        for (Difference &difference : m_found)
            difference.onlyFollows =
                !renames.isEmpty() && !difference.relocation && onlyFollows(difference, renames);
        return m_found;
    }

private:
    void addStep(const Step &step, int was, int now)
    {
        if (step.kind != Step::Paired)
            addLines(step, step.kind == Step::Swapped ? Tr::tr("Between records") : QString());
        if (was >= 0 && now >= 0)
            compareFields(step, fieldsOf(m_was, was), fieldsOf(m_now, now));
    }

    /// Its place in the file may follow from its key, so that is not listed apart.
    void addRenaming(const Step &step, const Relocation &relocation)
    {
        const qsizetype first = m_found.size();
        compareFields(step, fieldsOf(m_was, relocation.was.record), fieldsOf(m_now, relocation.now.record));
        const auto key = std::find_if(m_found.begin() + first, m_found.end(), [&](const Difference &one) {
            return one.before == relocation.was.key && one.after == relocation.now.key;
        });
        if (key != m_found.end())
            key->relocation = relocation;
    }

    /// Both files list it. The new one also lists what else changed in it.
    void addMove(Step step, const Relocation &relocation, const World &before)
    {
        const auto inWords = [](const Whereabouts &place) {
            return Tr::tr("%1 in %2").arg(place.key, place.path.section(u'/', -1));
        };
        m_found.append({.kind = Difference::Moved,
                        .subject = Difference::Record,
                        .before = inWords(relocation.was),
                        .after = inWords(relocation.now),
                        .offset = step.now.begin,
                        .relocation = relocation});
        if (step.nowPieces.isEmpty())
            return;
        const RecordFile &origin = before[before.find(relocation.was.path)].records();
        RecordComparison inside(m_world, m_file, origin, m_now);
        step.was = origin.range(relocation.was.record);
        inside.addRenaming(step, relocation);
        // What no form shows, such as its zone's number or its line endings, came with the move.
        const auto isInForm = [&](const QString &field) {
            return m_now.rangeOf(relocation.now.record, field)
                   || origin.rangeOf(relocation.was.record, field);
        };
        inside.m_found.removeIf([&](const Difference &one) {
            return one.relocation || one.subject != Difference::Field || !isInForm(one.field);
        });
        m_found += inside.m_found;
    }

    WrittenFields fieldsOf(const RecordFile &file, int record) const
    {
        return m_world.gameOf(m_file).writtenFields(m_world, file, record);
    }

    /// A record with a new key is the same if nothing else differs, and one with no key if half is the same.
    bool isSameRecord(int was, int now) const
    {
        const bool hasKey = !m_was.key(was).isEmpty();
        if (hasKey == m_now.key(now).isEmpty())
            return false;
        const WrittenFields old = fieldsOf(m_was, was);
        const WrittenFields fresh = fieldsOf(m_now, now);
        if (!std::ranges::all_of(old, &WrittenField::isWholeLines)
            && !std::ranges::equal(old, fresh, {}, &WrittenField::slot, &WrittenField::slot))
            return false;
        QSet<std::pair<QString, QString>> known;
        for (const WrittenField &field : old)
            known.insert({field.slot, field.text});
        const qsizetype same = std::ranges::count_if(
            fresh, [&](const WrittenField &field) { return known.contains({field.slot, field.text}); });
        const qsizetype most = std::max(old.size(), fresh.size());
        if (hasKey)
            return same > 0 && same >= most - 1;
        return 2 * same >= most || (m_was.size() == 1 && m_now.size() == 1);
    }

    /// With no label, the step is a whole record.
    void addLines(const Step &step, const QString &label)
    {
        m_found.append(differenceOf(step, m_was.bytes(), m_now.bytes()));
        m_found.last().subject = label.isEmpty() ? Difference::Record : Difference::Text;
        m_found.last().label = label;
    }

    void compareFields(const Step &whole, const WrittenFields &was, const WrittenFields &now)
    {
        const auto areAlike = [&](int old, int fresh) { return was[old].label == now[fresh].label; };
        for (Step step : stepsBetween(versionOfFields(m_was, whole.was, was),
                                      versionOfFields(m_now, whole.now, now), areAlike)) {
            const WrittenFields old = fieldsAmong(was, step.wasPieces);
            const WrittenFields fresh = fieldsAmong(now, step.nowPieces);
            if (step.kind == Step::Moved) {
                addField(step, fresh, fresh);
                if (step.was.in(m_was.bytes()) == step.now.in(m_now.bytes()))
                    continue;
                step.kind = Step::Paired;
            }
            if (old.isEmpty() && fresh.isEmpty())
                addLines(step, Tr::tr("Comments and layout"));
            else if (step.kind == Step::Paired && !fresh.first().parts.isEmpty())
                compareFields(step, old.first().parts, fresh.first().parts);
            else
                addField(step, old, fresh);
        }
    }

    void addField(const Step &step, const WrittenFields &was, const WrittenFields &now)
    {
        const WrittenFields &named = now.isEmpty() ? was : now;
        const QString label = joinedMembers(named, &WrittenField::label, u", "_s);
        const QString before = joinedMembers(was, &WrittenField::text, u" "_s);
        const QString after = joinedMembers(now, &WrittenField::text, u" "_s);
        const bool readsTheSame = step.kind == Step::Paired && before == after;
        addLines(step, readsTheSame ? Tr::tr("%1 (as written)").arg(label) : label);
        Difference &difference = m_found.last();
        difference.field = named.first().name;
        if (readsTheSame)
            return;
        difference.subject = Difference::Field;
        difference.before = before;
        difference.after = after;
    }

    /// Says which record the differences from `first` on are in.
    void nameRecord(qsizetype first, int was, int now)
    {
        const QString key = now >= 0 ? m_now.key(now) : m_was.key(was);
        const bool isInWorld = now >= 0 && now < m_world[m_file].records().size();
        QString title = isInWorld ? titleOf(m_world, {m_file, now}) : QString();
        if (now < 0)
            title = m_was.label(was).simplified();
        if (now < 0 && title.isEmpty())
            title = toText(lineFrom(m_was.bytes(), m_was.range(was).begin).in(m_was.bytes())).simplified();
        for (; first < m_found.size(); ++first) {
            m_found[first].record = isInWorld ? now : -1;
            m_found[first].key = key;
            m_found[first].title = title;
        }
    }

    const World &m_world;
    DocumentId m_file;
    const RecordFile &m_was;
    const RecordFile &m_now;
    Differences m_found;
};

} // namespace

Differences recordDifferences(const World &world, DocumentId file, const RecordFile &was,
                              const RecordFile &now, const World &before, const Relocations &relocations)
{
    return RecordComparison(world, file, was, now).run(before, relocations);
}

} // namespace wj::review
