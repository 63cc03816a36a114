#include "core/store/roles.h"

#include <QDir>

namespace wj {
namespace {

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

} // namespace

bool isCalled(const QString &path, QStringView name)
{
    return QFileInfo(path).fileName().compare(name, Qt::CaseInsensitive) == 0;
}

bool isJarName(const QString &path)
{
    return path.endsWith(u".wrj", Qt::CaseInsensitive);
}

RoleFinder::Place RoleFinder::placeOf(const QString &folder)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_places.constFind(folder); known != m_places.cend())
        return *known;
    Place place = Place::HoldsZones;
    if (!isCalled(folder, u"zones") && (isCalled(folder, u"players") || hasZonesFolder(folder)))
        place = Place::HoldsNoZones;
    else if (!isCalled(folder, u"zones") && isNearZonesFolder(folder))
        place = Place::NearZones;
    return *m_places.insert(folder, place);
}

Document::Role RoleFinder::roleOf(const QString &path, const QByteArray &bytes)
{
    const QString folder = QFileInfo(path).path();
    if (!isJarName(path))
        return Document::Map;
    if (path.contains(u"/.worldjar/"))
        return Document::Settings;
    if (isCalled(path, u"config.wrj") && !isCalled(folder, u"zones"))
        return Document::PlainJar;
    const Place place = placeOf(folder);
    const bool isZone = place == Place::HoldsZones || (place == Place::NearZones && readsAsZone(Jar(bytes)));
    return isZone ? Document::ZoneFile : Document::PlainJar;
}

} // namespace wj
