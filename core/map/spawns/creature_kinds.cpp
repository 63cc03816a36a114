#include "core/map/spawns/creature_kinds.h"

#include <QCoreApplication>
#include <QResource>

namespace wj {

QHash<QString, QStringList> creatureKinds(const Jar &legend)
{
    QHash<QString, QStringList> kinds;
    const Jar builtIn(QResource(u":/legends/dragons-spine-creatures.wrj"_s).uncompressedData());
    for (int index = 0; index < builtIn.size() + legend.size(); ++index) {
        const Record record = index < builtIn.size() ? builtIn[index] : legend[index - builtIn.size()];
        const QString kind = QCoreApplication::translate("wj::Legend", record.rawValue(u"Kind").trimmed());
        for (const QString &name : record.value(u"Members").split(u',', Qt::SkipEmptyParts))
            kinds[name.simplified().toLower()].append(kind);
    }
    return kinds;
}

} // namespace wj
