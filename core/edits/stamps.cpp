#include "core/edits/stamps.h"

#include "core/jar/jar_edits.h"
#include "core/map/generate/generate.h"

#include <algorithm>

namespace wj {

QList<NamedStamp> stampsOf(const World &world)
{
    const Jar jar = world.settings(stampsName);
    QList<NamedStamp> stamps;
    for (int record = 0; record < jar.size(); ++record)
        stamps.append({jar[record].value(u"Name").simplified(), cellsOfStamp(jar, record)});
    return stamps;
}

Result<Edit> setStamp(const World &world, DocumentId jar, const NamedStamp &stamp)
{
    constexpr qint64 mostCells = 250'000;
    const QString name = stamp.name.simplified();
    if (name.isEmpty())
        return refuse(Tr::tr("Give the stamp a name."));
    if (const QRect box = stamp.cells.bounds(); qint64(box.width()) * box.height() > mostCells)
        return refuse(Tr::tr("A saved stamp holds at most %L1 cells.").arg(mostCells));
    const QList<NamedStamp> stamps = stampsOf(world);
    const int record = int(std::ranges::find(stamps, name, &NamedStamp::name) - stamps.begin());
    const Jar &records = world[jar].jar();
    if (stamp.cells.isEmpty())
        return record < stamps.size() ? editOf(jar, removeRecord(records, record)) : Edit();

    const QByteArray &old = records.bytes();
    const QByteArray ending = lineEndingNear(old, 0);
    QByteArray fields = "Name: " + name.toUtf8() + ending;
    for (const QString &row : stamp.cells.toText().chopped(1).split(u'\n'))
        fields += " Row: |" + row.toUtf8() + '|' + ending;
    if (record < stamps.size()) {
        const Record same = records[record];
        return editOf(
            jar,
            replaceLines(old, {same.range(same.fields().first()).begin, same.textRange().begin}, fields));
    }
    const bool isOpen = !stamps.isEmpty() && records[record - 1].separatorRange().size() == 0;
    return editOf(jar,
                  Splices{insertLines(old, old.size(),
                                      (isOpen ? "%%" + ending : QByteArray()) + fields + "%%" + ending)});
}

} // namespace wj
