#include "core/layout/stored_layout.h"

#include "core/jar/values.h"

#include <map>
#include <ranges>

namespace wj {
namespace {

/// One line a room, in order of Ref, so that version control shows just the rooms that moved.
Edit writeLayout(const World &world, DocumentId layout, const QHash<QString, QPoint> &cells)
{
    const QByteArray &old = world[layout].bytes();
    const QByteArray ending = lineEndingNear(old, 0);
    QByteArray bytes;
    QStringList refs = cells.keys();
    refs.removeAll(QString());
    refs.sort();
    for (const QString &ref : std::as_const(refs))
        bytes += u"Room: %1 %2 "_s.arg(cells[ref].x()).arg(cells[ref].y()).toUtf8() + ref.toUtf8() + ending;
    return *editOf(layout, spliceDifference(old, {0, old.size()}, bytes));
}

} // namespace

QString layoutName(const World &world, DocumentId zone)
{
    const QString name = u"layout/"_s + world.relativePath(zone).replace(u"../"_s, u"_/"_s);
    return name.endsWith(u".wrj", Qt::CaseInsensitive) ? name : name + u".wrj"_s;
}

bool isLayout(const QString &path)
{
    return path.contains(u"/.worldjar/layout/");
}

QHash<QString, QPoint> arrangement(const World &world, DocumentId zone)
{
    constexpr int farthest = 100'000;
    const Jar jar = world.settings(layoutName(world, zone));
    QHash<QString, QPoint> cells;
    for (int record = 0; record < jar.size(); ++record) {
        for (const ByteRange line : jar[record].dataRanges(u"Room")) {
            const QString text = toText(line.in(jar.bytes()));
            if (const QList<QStringView> words = values::words(text); words.size() == 3)
                cells.insert(values::keyword(words[2]), {std::clamp(words[0].toInt(), -farthest, farthest),
                                                         std::clamp(words[1].toInt(), -farthest, farthest)});
        }
    }
    return cells;
}

Edit arrangeRooms(const World &world, DocumentId layout, const RoomCells &cells)
{
    // Of rooms that share a key, the last one speaks for it.
    std::map<int, std::pair<QString, QPoint>> inOrder;
    for (const auto &[id, cell] : cells.asKeyValueRange()) {
        if (const RecordAddress room = world.locate(id); room.isValid())
            inOrder[room.record] = {world[room.document].records().key(room.record), cell};
    }
    QHash<QString, QPoint> byKey;
    for (const auto &[key, cell] : inOrder | std::views::values)
        byKey.insert(key, cell);
    return writeLayout(world, layout, byKey);
}

} // namespace wj
