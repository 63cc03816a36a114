#pragma once

#include "tests/support/fixtures.h"

namespace wj::test {

/// Rows drawn with one character a cell, and / between them.
inline QByteArray rowsOf(const QByteArray &drawing)
{
    static const QHash<char, QByteArray> glyphs{{'.', ". "}, {'#', "[]"},  {'~', "~~"}, {'_', "  "},
                                                {'%', "%%"}, {'u', "up"},  {'d', "dn"}, {'S', "SD"},
                                                {'L', "VD"}, {'-', "--"},  {'|', "| "}, {'T', "TT"},
                                                {'e', "ee"}, {'^', "/\\"}, {'/', "\n"}};
    QByteArray rows;
    for (const char cell : drawing)
        rows += glyphs.value(cell);
    return rows + '\n';
}

inline QByteArray levelOf(int z, const QByteArray &drawing, QPoint corner = {})
{
    return u"<z>%1</z> <x>%2</x> <y>%3</y>\n"_s.arg(z).arg(corner.x()).arg(corner.y()).toUtf8()
           + rowsOf(drawing);
}

inline MapFile changed(MapFile map, const Result<Splices> &splices)
{
    map.apply(accepted(splices));
    return map;
}

/// A world in memory whose first document is this map.
inline World mapWorld(const QByteArray &bytes)
{
    World world(u"/w"_s, wolfmud::game());
    world.add(world.read(u"/w/m.txt"_s, Document::Map, bytes));
    return world;
}

} // namespace wj::test
