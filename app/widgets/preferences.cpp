#include "app/widgets/preferences.h"

#include <QFontDatabase>

using namespace Qt::StringLiterals;

namespace wj {

Preferences::Preferences()
{
    const QString theme = m_store.value("theme").toString();
    m_values = {theme == u"light"  ? Qt::ColorScheme::Light
                : theme == u"dark" ? Qt::ColorScheme::Dark
                                   : Qt::ColorScheme::Unknown,
                m_store.value("fontFamily").toString(),
                std::clamp(m_store.value("fontSize", m_values.fontSize).toInt(), 6, 48),
                m_store.value("language").toString(), m_store.value("wheelZooms").toBool()};
}

void Preferences::setValues(const Values &values)
{
    m_values = values;
    m_store.setValue("theme", values.theme == Qt::ColorScheme::Light  ? u"light"_s
                              : values.theme == Qt::ColorScheme::Dark ? u"dark"_s
                                                                      : u"system"_s);
    m_store.setValue("fontFamily", values.fontFamily);
    m_store.setValue("fontSize", values.fontSize);
    m_store.setValue("language", values.language);
    m_store.setValue("wheelZooms", values.wheelZooms);
    emit changed();
}

QFont Preferences::fixedFont() const
{
    QFont font = m_values.fontFamily.isEmpty() ? QFontDatabase::systemFont(QFontDatabase::FixedFont)
                                               : QFont(m_values.fontFamily);
    font.setPointSize(m_values.fontSize);
    return font;
}

QString Preferences::serverProgram(const QString &game) const
{
    return m_store.value(u"servers/"_s + game).toString();
}

void Preferences::setServerProgram(const QString &game, const QString &path)
{
    m_store.setValue(u"servers/"_s + game, path);
}

QStringList Preferences::recentPaths() const
{
    return m_store.value("recent").toStringList();
}

void Preferences::addRecentPath(const QString &path)
{
    constexpr int kept = 8;
    QStringList paths = recentPaths();
    paths.removeAll(path);
    m_store.setValue("recent", QStringList{path} + paths.mid(0, kept - 1));
}

} // namespace wj
