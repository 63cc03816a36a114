#pragma once

#include "core/world/document.h"

#include <QHash>

namespace wj {

/// Whether the last part of a path is `name`, in any letter case.
bool isCalled(const QString &path, QStringView name);
bool isJarName(const QString &path);

/// Says what a file is from its path, the folders round it and its bytes, and never from what was opened.
/// It remembers the folders that it has seen, so it is for one job. Threads may share it.
class RoleFinder
{
public:
    Document::Role roleOf(const QString &path, const QByteArray &bytes);
    bool mayHoldZones(const QString &folder) { return placeOf(folder) != Place::HoldsNoZones; }

private:
    enum class Place { HoldsZones, NearZones, HoldsNoZones };
    Place placeOf(const QString &folder);

    std::mutex m_mutex;
    QHash<QString, Place> m_places;
};

} // namespace wj
