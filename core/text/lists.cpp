#include "core/text/lists.h"

#include "core/text/result.h"

namespace wj {

QString commaList(const QStringList &items, qsizetype most)
{
    QStringList shown = items.mid(0, most);
    if (shown.size() < items.size())
        shown.append(u"…"_s);
    // Not QLocale's list: the locale need not be the message's language, and the C locale joins with ";".
    return shown.join(Tr::tr(", "));
}

QString someOf(QStringList names)
{
    constexpr qsizetype most = 8;
    names.removeDuplicates();
    const QString few = commaList(names.mid(0, most));
    return names.size() > most ? Tr::tr("%1 and %n more", "", int(names.size() - most)).arg(few) : few;
}

} // namespace wj
