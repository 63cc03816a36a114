#include "core/wolfmud/zone/prototypes.h"

#include "core/jar/values.h"
#include "core/text/limits.h"
#include "core/text/result.h"

#include <algorithm>

namespace wj::wolfmud {
namespace {

bool isNamed(QStringView field, QStringView name)
{
    return field.size() == name.size() && field.compare(name, Qt::CaseInsensitive) == 0;
}

} // namespace

QList<QStringView> prototypeTokens(QStringView text)
{
    const auto isPart = [](QChar unit) {
        return unit.isLetter() || (unit >= u'0' && unit <= u'9') || unit == u'_' || unit == u'-';
    };
    QList<QStringView> tokens;
    for (qsizetype at = text.indexOf(u'@'); at >= 0; at = text.indexOf(u'@', at + 1)) {
        const qsizetype end = std::find_if_not(text.begin() + at + 1, text.end(), isPart) - text.begin();
        if (end > at + 1)
            tokens.append(text.sliced(at, end - at));
    }
    return tokens;
}

std::optional<QString> writtenValue(const Record &record, QStringView field)
{
    if (isNamed(field, u"Description"))
        return record.rawDescription().transform(toText);
    return record.findValue(field);
}

QString PrototypeFault::message() const
{
    switch (kind) {
    case NoRecord:
        return Tr::tr("%1 names no record in this file, so the game deletes it from %2. Correct it, or "
                      "reword to avoid the @.")
            .arg(token, field);
    case NoField:
        return Tr::
            tr("%1 has no field spelt %2, so the game deletes it here. Add that field there, or remove %1.")
                .arg(token, field);
    case Cycle:
        return Tr::tr("%1 leads back to this %2, so the game may double or lose text. Break the circle.")
            .arg(token, field);
    case TooLarge:
        return Tr::
            tr("%1 makes %2 grow or nest past any sensible size. Look for records that repeat each other.")
                .arg(token, field);
    }
    std::unreachable();
}

struct Prototypes::Pass
{
    Prototypes &out;
    const Jar &jar;
    const QHash<QString, int> &records;
    qsizetype budget = limits::zoneExpansionLength;

    /// Nothing if the record lacks the field.
    std::optional<QString> expand(int record, const QString &field, int depth)
    {
        if (const Expansion *known = out.find(record, field))
            return known->value;
        std::optional<QString> written = writtenValue(jar[record], field);
        const QList<QStringView> tokens = written ? prototypeTokens(*written) : QList<QStringView>();
        if (tokens.isEmpty())
            return written;

        const qsizetype slot = out.m_expansions[record].size();
        out.m_expansions[record].append({field});
        QString value;
        qsizetype copied = 0;
        qsizetype room = limits::expansionLength;
        for (const QStringView token : tokens) {
            const qsizetype at = token.data() - written->constData();
            value += QStringView(*written).sliced(copied, at - copied);
            copied = at + token.size();
            const auto text = inherited(token, field, depth, room);
            if (text)
                value += *text;
            else
                out.m_faults.append({text.error(), record, field, token.toString()});
        }
        value += QStringView(*written).sliced(copied);
        out.m_expansions[record][slot] = {field, value, true};
        return value;
    }

    std::expected<QString, PrototypeFault::Kind> inherited(QStringView token, const QString &field, int depth,
                                                           qsizetype &room)
    {
        const int source = records.value(values::keyword(token.sliced(1)), -1);
        if (source < 0)
            return std::unexpected(PrototypeFault::NoRecord);
        out.m_sources.insert(source);
        if (const Expansion *known = out.find(source, field); known && !known->isFinished)
            return std::unexpected(PrototypeFault::Cycle);
        if (depth >= limits::expansionDepth || std::min(room, budget) < 0)
            return std::unexpected(PrototypeFault::TooLarge);
        const std::optional<QString> text = expand(source, field, depth + 1);
        if (!text)
            return std::unexpected(PrototypeFault::NoField);
        room -= text->size();
        budget -= text->size();
        if (std::min(room, budget) < 0)
            return std::unexpected(PrototypeFault::TooLarge);
        return *text;
    }
};

Prototypes::Prototypes(const Jar &jar, const QHash<QString, int> &records)
{
    Pass pass{*this, jar, records};
    for (int index = 0; index < jar.size(); ++index) {
        const Record record = jar[index];
        if (!record.range().in(jar.bytes()).contains('@'))
            continue;
        for (const FieldSpan &field : record.fields()) {
            if (const QString name = toText(record.name(field));
                record.range(field).in(jar.bytes()).contains('@') && !isNamed(name, u"Ref"))
                pass.expand(index, name, 0);
        }
        if (record.textRange().in(jar.bytes()).contains('@'))
            pass.expand(index, u"Description"_s, 0);
    }
}

void Prototypes::renumber(const std::function<int(int)> &newIndex)
{
    const auto expansions = std::exchange(m_expansions, {});
    m_expansions.reserve(expansions.size());
    for (const auto &[record, list] : expansions.asKeyValueRange())
        m_expansions.insert(newIndex(record), list);
    const QSet<int> sources = std::exchange(m_sources, {});
    for (const int source : sources)
        m_sources.insert(newIndex(source));
    for (PrototypeFault &fault : m_faults)
        fault.record = newIndex(fault.record);
}

const Prototypes::Expansion *Prototypes::find(int record, QStringView field) const
{
    const auto list = m_expansions.constFind(record);
    if (list == m_expansions.cend())
        return nullptr;
    const auto found = std::ranges::find_if(
        *list, [field](const Expansion &expansion) { return isNamed(expansion.field, field); });
    return found == list->end() ? nullptr : &*found;
}

const QString *Prototypes::expanded(int record, QStringView field) const
{
    const Expansion *found = find(record, field);
    return found ? &found->value : nullptr;
}

} // namespace wj::wolfmud
