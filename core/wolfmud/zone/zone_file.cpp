#include "core/wolfmud/zone/zone_file.h"

#include "core/jar/syntax.h"

namespace wj::wolfmud {

namespace {

/// All that some records say, but for their mere words.
struct Skeleton
{
    QByteArray index; ///< what Zone works out once
    QByteArray ways;  ///< what else the graph shows

    Skeleton(const Jar &jar, int first, int last)
    {
        for (int at = first; at <= last; ++at)
            add(jar, jar[at]);
    }

private:
    void add(const Jar &jar, const Record &record)
    {
        for (const FieldSpan &field : record.fields()) {
            const auto isOneOf = [&](std::initializer_list<QStringView> names) {
                return std::ranges::any_of(
                    names, [&](QStringView name) { return isSameName(record.name(field), name); });
            };
            const QByteArrayView lines = record.range(field).in(jar.bytes());
            if (isOneOf({u"Ref", u"Inventory", u"Location", u"Health"}) || lines.contains('@'))
                index += lines;
            else if (isOneOf({u"Exits", u"Exit", u"Name", u"Narrative", u"Zone", u"Disabled"}))
                index += record.name(field);
            if (isOneOf({u"Exits", u"ZoneLinks", u"Door", u"Start", u"Disabled"}))
                ways += lines;
        }
        if (const QByteArrayView text = record.textRange().in(jar.bytes());
            text.contains('@') || record.has(textField))
            index += text;
        index += "\n%%\n";
    }
};

} // namespace

QString ZoneFile::label(int index) const
{
    const Record record = (*jar())[index];
    return record.value(u"Ref") + u' ' + record.value(record.has(u"Zone") ? u"Zone" : u"Name");
}

int ZoneFile::roomCount() const
{
    int count = 0;
    for (int record = 0; record < size(); ++record)
        count += isLocation((*jar())[record]) ? 1 : 0;
    return count;
}

RecordFile::Applied ZoneFile::apply(const Splices &splices)
{
    constexpr int mostCompared = 50;
    const ByteRange span = spanOf(splices);
    const int count = size();
    const int first = std::max(indexAt(span.begin) - 1, 0);
    const int last = std::min(indexAt(span.end) + 1, count - 1);
    const std::shared_ptr<const Zone::Index> index = m_zone.peek() ? m_zone.peek()->index() : nullptr;
    m_zone = {}; // it holds the bytes, which would then have to be copied
    if (!index || last - first > mostCompared)
        return JarFile::apply(splices);

    const Skeleton before(*jar(), first, last);
    bool hasHeirs = false;
    for (int record = std::max(indexAt(span.begin - 1), 0); record <= indexAt(span.end); ++record)
        hasHeirs = hasHeirs || (range(record).end >= span.begin && index->prototypes.isSource(record));
    Applied applied = JarFile::apply(splices);
    if (size() != count || hasHeirs)
        return applied;
    if (const Skeleton after(*jar(), first, last); after.index == before.index) {
        m_zone.get([&] { return Zone(*jar(), index); });
        applied.effect = after.ways == before.ways ? Effect::Text : Effect::Structure;
    }
    return applied;
}

const Zone &ZoneFile::zone() const
{
    return m_zone.get([this] { return Zone(*jar()); });
}

const Zone &zoneOf(const Document &document)
{
    return dynamic_cast<const ZoneFile &>(document.records()).zone();
}

} // namespace wj::wolfmud
