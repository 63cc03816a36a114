#pragma once

#include "core/map/map_file.h"
#include "core/text/result.h"

#include <QCommandLineParser>

namespace wj {

/// What a picture of a map shows.
struct MapPicture
{
    static constexpr int largestCell = 128;

    QList<int> levels; ///< none means all
    int cellPixels = 24;
    bool hasGrid = false;
    bool hasKey = false;
    bool hasMarkers = false;
    bool isForPlayers = false;
    std::optional<MapPosition> start; ///< in place of those that are marked
    bool isPlain = false;             ///< walls and floors, without letters
};

/// The command line's spelling of these, which both programs need.
QList<QCommandLineOption> pictureOptions();
Result<MapPicture> readPictureOptions(const QCommandLineParser &options, const MapFile &map);

/// Whole numbers with `separator` between them. Empty unless all can be read.
QList<int> numbersIn(const QString &text, QChar separator = u',');

} // namespace wj
