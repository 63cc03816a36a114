#include "core/world/settings.h"

#include "core/dice/expression.h"
#include "core/jar/jar_edits.h"
#include "core/jar/values.h"

#include <QMap>

#include <map>
#include <ranges>

namespace wj::settings {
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

Edit renameInLayout(const World &world, DocumentId zone, const QString &oldRef, const QString &newRef)
{
    QHash<QString, QPoint> cells = arrangement(world, zone);
    if (!cells.contains(oldRef))
        return {};
    const QPoint cell = cells.take(oldRef);
    cells.insert(values::keyword(newRef), cell);
    return writeLayout(world, world.find(world.settingsPath(layoutName(world, zone))), cells);
}

Spelling spelling(const World &world)
{
    const Jar jar = world.settings(spellingName);
    if (jar.size() == 0)
        return {};
    return {jar[0].value(u"Language").trimmed(),
            jar[0].value(u"Words").simplified().split(u' ', Qt::SkipEmptyParts)};
}

Result<Edit> setSpelling(const World &world, DocumentId jar, const Spelling &wanted)
{
    const QList<NewField> fields{{u"Language"_s, wanted.language}, {u"Words"_s, wanted.words.join(u' ')}};
    if (world[jar].jar().size() == 0)
        return editOf(jar, insertRecord(world[jar].jar(), 0, fields));
    Draft draft(world);
    for (const NewField &field : fields)
        draft.apply(jar, setField(draft.jar(jar), 0, field.name, field.value));
    return draft.result();
}

QList<NamedDice> namedDice(const World &world)
{
    const Jar jar = world.settings(diceName);
    QList<NamedDice> named;
    for (int record = 0; record < jar.size(); ++record)
        named.append({jar[record].value(u"Name").trimmed(), jar[record].value(u"Dice").trimmed()});
    return named;
}

QMap<QString, QString> savedDice(const World &world)
{
    QMap<QString, QString> saved;
    for (const auto &[name, text] : namedDice(world))
        saved.insert(dice::nameFor(name), text);
    return saved;
}

Result<Edit> setNamedDice(const World &world, DocumentId jar, const NamedDice &dice)
{
    const QList<NamedDice> named = namedDice(world);
    const Jar &records = world[jar].jar();
    const int record = int(std::ranges::find(named, dice.name.trimmed(), &NamedDice::name) - named.begin());
    if (dice.text.isEmpty())
        return record < named.size() ? editOf(jar, removeRecord(records, record)) : Edit();
    if (record < named.size())
        return editOf(jar, setField(records, record, u"Dice"_s, dice.text.trimmed()));
    return editOf(jar, insertRecord(records, record,
                                    {{u"Name"_s, dice.name.trimmed()}, {u"Dice"_s, dice.text.trimmed()}}));
}

} // namespace wj::settings
