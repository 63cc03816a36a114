#include "core/wolfmud/zone/arrows.h"

#include "core/jar/values.h"
#include "core/text/result.h"

namespace wj::wolfmud {

QString arrowNear(const Jar &jar, int record, QStringView field)
{
    const auto arrowIn = [](const QString &list) {
        for (const QStringView word : values::words(list)) {
            // These are the separators that work in every list; others are more likely slips.
            const values::PairParts parts = values::splitPair(word);
            if (!parts.key.isEmpty() && !parts.key.endsWith(u'-') && !parts.separator.isEmpty()
                && QStringView(u"→>=?").contains(parts.separator))
                return parts.separator.toString();
        }
        return QString();
    };
    QString arrow = record >= 0 && record < jar.size() ? arrowIn(jar[record].value(field)) : QString();
    for (int distance = 0; arrow.isEmpty() && distance <= jar.size(); ++distance) {
        for (const int index : {record - distance, record + distance}) {
            if (arrow.isEmpty() && index >= 0 && index < jar.size())
                arrow = arrowIn(jar[index].value(u"Exits"));
        }
    }
    return arrow.isEmpty() ? u"→"_s : arrow;
}

} // namespace wj::wolfmud
