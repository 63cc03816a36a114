#include "core/changes/review/record_differences.h"

#include "core/world/rooms.h"
#include "core/world/written_field.h"

namespace wj::review {
namespace {

using WrittenFields = QList<WrittenField>;

Version versionOfFile(const RecordFile &file)
{
    Version version{file.bytes(), {0, file.bytes().size()}, {}, [&file](int record) {
                        return file.key(record).toUtf8();
                    }};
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
    WrittenFields picked;
    for (const int index : indexes)
        picked.append(fields[index]);
    return picked;
}

QString joinedMembers(const WrittenFields &fields, QString WrittenField::*member, const QString &separator)
{
    QStringList texts;
    for (const WrittenField &field : fields)
        texts.append(field.*member);
    return texts.join(separator);
}

class RecordComparison
{
public:
    RecordComparison(const World &world, DocumentId file, const RecordFile &was, const RecordFile &now)
        : m_world(world), m_file(file), m_was(was), m_now(now)
    {
    }

    Differences run()
    {
        const auto areAlike = [this](int was, int now) { return isSameRecord(was, now); };
        for (const Step &step : stepsBetween(versionOfFile(m_was), versionOfFile(m_now), areAlike)) {
            const qsizetype first = m_found.size();
            const int was = step.wasPieces.value(0, -1);
            const int now = step.nowPieces.value(0, -1);
            if (step.kind != Step::Paired)
                addLines(step, step.kind == Step::Swapped ? Tr::tr("Between records") : QString());
            if (was >= 0 && now >= 0)
                compareFields(step, fieldsOf(m_was, was), fieldsOf(m_now, now));
            if (was >= 0 || now >= 0)
                nameRecord(first, was, now);
        }
        return m_found;
    }

private:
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
                              const RecordFile &now)
{
    return RecordComparison(world, file, was, now).run();
}

} // namespace wj::review
