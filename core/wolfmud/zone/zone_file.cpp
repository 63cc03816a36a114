#include "core/wolfmud/zone/zone_file.h"

#include "core/jar/syntax.h"
#include "core/wolfmud/zone/config.h"

#include <QDir>

namespace wj::wolfmud {
namespace {

/// All that some records say, but for their mere words.
struct Skeleton
{
    QByteArray index; ///< what Zone works out once
    QByteArray ways;  ///< what else the graph shows

    Skeleton(const Jar &jar, int first, int last, int leftOut = -1)
    {
        for (int at = first; at <= last; ++at) {
            if (at != leftOut)
                add(jar, jar[at]);
        }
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

bool hasZonesFolder(const QString &folder)
{
    return std::ranges::any_of(std::array{"/zones"_L1, "/Zones"_L1, "/ZONES"_L1},
                               [&](QLatin1StringView name) { return QFileInfo(folder + name).isDir(); });
}

/// Whether a `zones` folder is in a folder above this one, or one or two further down.
bool isNearZonesFolder(const QString &folder)
{
    for (QDir above(folder); above.cdUp();) {
        if (hasZonesFolder(above.path()))
            return true;
    }
    const auto foldersIn = [](const QString &parent) {
        return QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort);
    };
    return std::ranges::any_of(foldersIn(folder), [&](const QFileInfo &child) {
        return hasZonesFolder(child.filePath())
               || std::ranges::any_of(foldersIn(child.filePath()), [](const QFileInfo &grandchild) {
                      return hasZonesFolder(grandchild.filePath());
                  });
    });
}

bool readsAsZone(const Jar &jar)
{
    for (int record = 0; record < jar.size(); ++record) {
        if (isLocation(jar[record]) || jar[record].has(u"Zone") || jar[record].has(u"Disabled"))
            return true;
    }
    return false;
}

bool isCalled(const QString &path, const QString &name)
{
    return QFileInfo(path).fileName().compare(name, Qt::CaseInsensitive) == 0;
}

} // namespace

QString ZoneFile::label(int index) const
{
    const Record record = jar()[index];
    return record.value(u"Ref") + u' ' + record.value(record.has(u"Zone") ? u"Zone" : u"Name");
}

int ZoneFile::roomCount() const
{
    int count = 0;
    for (int record = 0; record < size(); ++record)
        count += isLocation(jar()[record]) ? 1 : 0;
    return count;
}

bool ZoneFile::Basis::isSource(int record) const
{
    if (record == added)
        return false;
    if (added >= 0 && record > added)
        --record;
    else if (removed >= 0 && record >= removed)
        ++record;
    return index->prototypes.isSource(record);
}

RecordFile::Applied ZoneFile::apply(const Splices &splices)
{
    constexpr int mostCompared = 50;
    const ByteRange span = spanOf(splices);
    const int count = size();
    const int first = std::max(indexAt(span.begin) - 1, 0);
    const int last = std::min(indexAt(span.end) + 1, count - 1);
    Basis basis = m_zone.peek() ? Basis{m_zone.peek()->index()} : m_basis;
    m_basis = {};
    m_zone = {}; // it holds the bytes, which would then have to be copied
    if (!basis.index || count == 0 || last - first > mostCompared)
        return JarFile::apply(splices);

    bool hasHeirs = false;
    for (int record = std::max(indexAt(span.begin - 1), 0); record <= indexAt(span.end); ++record)
        hasHeirs = hasHeirs || (range(record).end >= span.begin && basis.isSource(record));
    const int at = indexAt(span.begin);
    const Skeleton before(jar(), first, last);
    const bool mayRemove = basis.isCurrent() && span == range(at) && basis.index->hasLooseRoom(jar(), at);
    const QByteArray without = mayRemove ? Skeleton(jar(), first, last, at).index : QByteArray();
    Applied applied = JarFile::apply(splices);
    if (hasHeirs)
        return applied;

    if (size() == count) {
        if (const Skeleton after(jar(), first, last); after.index == before.index) {
            m_basis = basis;
            applied.effect = after.ways == before.ways ? Effect::Text : Effect::Structure;
        }
    } else if (size() == count - 1) {
        if (mayRemove && Skeleton(jar(), first, last - 1).index == without)
            m_basis = {.index = basis.index, .removed = at};
    } else if (const int added = indexAt(span.begin); size() == count + 1 && basis.isCurrent()) {
        if (added >= first && added <= last + 1 && basis.index->wouldBeLooseRoom(jar(), added)
            && Skeleton(jar(), first, last + 1, added).index == before.index)
            m_basis = {.index = basis.index, .added = added};
    }
    return applied;
}

const Zone &ZoneFile::zone() const
{
    return m_zone.get([this] {
        const auto &[index, added, removed] = m_basis;
        if (added >= 0)
            return Zone(jar(), index->withLooseRoom(jar(), added));
        if (removed >= 0)
            return Zone(jar(), index->withoutLooseRoom(removed));
        return index ? Zone(jar(), index) : Zone(jar());
    });
}

const Zone &zoneOf(const Document &document)
{
    return dynamic_cast<const ZoneFile &>(document.records()).zone();
}

Document::Role roleOfJar(const QString &path, const QByteArray &bytes)
{
    const QString folder = QFileInfo(path).path();
    if (isCalled(folder, u"zones"_s))
        return Document::ZoneFile;
    if (isCalled(path, configName) || isCalled(folder, u"players"_s) || hasZonesFolder(folder))
        return Document::OtherFile;
    constexpr qsizetype enoughForMostZones = 2000;
    const bool isZone = readsAsZone(Jar(bytes.left(enoughForMostZones))) || !isNearZonesFolder(folder)
                        || readsAsZone(Jar(bytes));
    return isZone ? Document::ZoneFile : Document::OtherFile;
}

} // namespace wj::wolfmud
