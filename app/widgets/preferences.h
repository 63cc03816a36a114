#pragma once

#include <QObject>
#include <QSettings>

class QFont;

namespace wj {

/// What one user has chosen, for every world.
class Preferences : public QObject
{
    Q_OBJECT
public:
    struct Values
    {
        Qt::ColorScheme theme = Qt::ColorScheme::Unknown; ///< Unknown follows the system
        QString fontFamily; ///< of source, maps and play; empty for the system's
        int fontSize = 10;
        QString language; ///< empty follows the system
        bool wheelZooms = false;
    };

    Preferences();

    const Values &values() const { return m_values; }
    void setValues(const Values &values);
    QFont fixedFont() const;

    /// The user's own server for a game. Empty until they choose one; no world can.
    QString serverProgram(const QString &game) const;
    void setServerProgram(const QString &game, const QString &path);

    QStringList recentPaths() const;
    void addRecentPath(const QString &path);
    /// For state that a view keeps under a key of its own.
    QSettings &store() { return m_store; }

signals:
    void changed();

private:
    QSettings m_store;
    Values m_values;
};

} // namespace wj
