#include "core/wolfmud/zone/roles.h"

#include "core/wolfmud/zone/config.h"

#include <QDir>

namespace wj::wolfmud {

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

bool isCalled(const QString &path, const QString &name)
{
    return QFileInfo(path).fileName().compare(name, Qt::CaseInsensitive) == 0;
}

} // namespace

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
