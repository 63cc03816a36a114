#include "core/map/picture_options.h"

namespace wj {

QList<QCommandLineOption> pictureOptions()
{
    return {{u"level"_s,
             Tr::tr("One z, several with commas, or all. By default, the first level in the file."), u"Z"_s},
            {u"scale"_s, Tr::tr("Pixels to a cell, 24 unless given."), u"N"_s},
            {u"grid"_s, Tr::tr("Draws grid lines and coordinates.")},
            {u"key"_s, Tr::tr("Adds a key to the glyphs.")},
            {u"markers"_s, Tr::tr("Marks bosses, lairs, artifacts and pins.")},
            {u"player"_s, Tr::tr("Shows only what players see.")},
            {u"plain"_s, Tr::tr("Draws plain walls and floors, without letters.")},
            {u"from"_s, Tr::tr("Where players start, in place of the starts that are marked."), u"X,Y,Z"_s},
            {u"dry-run"_s, Tr::tr("With --player, lists what would be left out, and writes nothing.")},
            {u"title"_s, Tr::tr("An atlas’s title."), u"TEXT"_s}};
}

Result<MapPicture> readPictureOptions(const QCommandLineParser &options, const MapFile &map)
{
    MapPicture picture{.levels = {map.parts().value(0).header.z},
                       .hasGrid = options.isSet(u"grid"_s),
                       .hasKey = options.isSet(u"key"_s),
                       .hasMarkers = options.isSet(u"markers"_s),
                       .isForPlayers = options.isSet(u"player"_s),
                       .isPlain = options.isSet(u"plain"_s)};
    if (const QString level = options.value(u"level"_s); !level.isEmpty()) {
        picture.levels = numbersIn(level);
        if (picture.levels.isEmpty() && level.compare(u"all", Qt::CaseInsensitive) != 0)
            return refuse(Tr::tr("--level takes a level’s z, several with commas, or all."));
    }
    if (options.isSet(u"scale"_s))
        picture.cellPixels = options.value(u"scale"_s).toInt();
    if (picture.cellPixels < 1 || picture.cellPixels > MapPicture::largestCell)
        return refuse(Tr::tr("--scale takes a number from 1 to %1.").arg(MapPicture::largestCell));
    if (options.isSet(u"from"_s)) {
        const QList<int> from = numbersIn(options.value(u"from"_s));
        if (from.size() != 3)
            return refuse(Tr::tr("Give the start, as in --from=12,-3,0."));
        picture.start = MapPosition{{from[0], from[1]}, from[2]};
    }
    return picture;
}

QList<int> numbersIn(const QString &text, QChar separator)
{
    QList<int> numbers;
    for (const QString &part : text.split(separator)) {
        bool isNumber = false;
        numbers.append(part.toInt(&isNumber));
        if (!isNumber)
            return {};
    }
    return numbers;
}

} // namespace wj
