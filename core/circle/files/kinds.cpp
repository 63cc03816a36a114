#include "core/circle/files/kinds.h"

namespace wj::circle {

QString folderOf(Kind kind)
{
    static const QStringList folders{u"zon"_s, u"trg"_s, u"wld"_s, u"mob"_s, u"obj"_s, u"shp"_s, u"qst"_s};
    return folders.value(int(kind));
}

std::optional<Kind> kindOfFolder(QStringView name)
{
    for (const Kind kind : fileKinds) {
        if (name.compare(folderOf(kind), Qt::CaseInsensitive) == 0)
            return kind;
    }
    return std::nullopt;
}

std::optional<Kind> kindOfPath(const QString &path)
{
    const QStringView name = QStringView(path).sliced(path.lastIndexOf(u'/') + 1);
    if (name == u"index" || name == u"index.mini")
        return kindOfFolder(path.section(u'/', -2, -2)).transform([](Kind) { return Kind::Listing; });
    const qsizetype dot = name.lastIndexOf(u'.');
    return dot > 0 ? kindOfFolder(name.sliced(dot + 1)) : std::nullopt;
}

QString mention(Kind kind, int vnum)
{
    constexpr std::array nouns{
        QT_TRANSLATE_NOOP("wj::Tr", "zone %1"),   QT_TRANSLATE_NOOP("wj::Tr", "trigger %1"),
        QT_TRANSLATE_NOOP("wj::Tr", "room %1"),   QT_TRANSLATE_NOOP("wj::Tr", "mobile %1"),
        QT_TRANSLATE_NOOP("wj::Tr", "object %1"), QT_TRANSLATE_NOOP("wj::Tr", "shop %1"),
        QT_TRANSLATE_NOOP("wj::Tr", "quest %1")};
    return int(kind) < std::ssize(nouns) ? Tr::tr(nouns[int(kind)]).arg(vnum) : QString::number(vnum);
}

} // namespace wj::circle
