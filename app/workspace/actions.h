#pragma once

#include "app/widgets/preferences.h"
#include "app/workspace/workspace.h"

#include <QAction>
#include <QMenuBar>

namespace wj {

enum class Menu { File, Edit, View, Go, Map, Level, Zone, Play, Help };

/// Every command, declared once. Menus, tool bars, command search and the shortcut list all read this.
class Actions : public QObject
{
    Q_OBJECT
public:
    struct Spec
    {
        const char *id; ///< users' shortcuts are stored under it
        QString text;
        const char *keys = ""; ///< portable text; several are separated by "; "
        const char *icon = nullptr;
        QWidget *scope = nullptr; ///< the keys work only while this has the focus
        QMenu *submenu = nullptr;
    };

    Actions(QMenuBar &bar, Preferences &preferences);

    QAction *add(Menu menu, const Spec &spec, const std::function<void()> &run);
    QAction *addToggle(Menu menu, const Spec &spec, const std::function<void(bool)> &set);
    void addSeparator(Menu menu) { this->menu(menu)->addSeparator(); }
    QMenu *addSubmenu(Menu menu, const QString &title);
    QMenu *menu(Menu menu) const { return m_menus[int(menu)]; }
    /// Hides a menu and turns its commands off, while nothing that it works on is open.
    void setAvailable(Menu menu, bool isAvailable);

    QAction *operator[](const char *id) const;
    const QList<QAction *> &all() const { return m_actions; }
    /// The menu's name and the command's, without mnemonics.
    static QString title(const QAction *action);
    static QList<QKeySequence> defaultKeys(const QAction *action);
    /// Remembers the choice.
    void setKeys(QAction *action, const QList<QKeySequence> &keys);
    /// Once every command is there: takes away each default that clashes with keys that the user chose.
    void preferChosenKeys();
    /// Another command that these keys would also run.
    QAction *clash(const QAction *action, const QKeySequence &keys) const;

protected:
    bool eventFilter(QObject *menu, QEvent *event) override;

private:
    /// Whether the keys of both can be live at once.
    bool canMeet(const QAction *one, const QAction *other) const;

    Preferences &m_preferences;
    QList<QMenu *> m_menus;
    QList<QAction *> m_actions;
};

class Clashes;
class GameEditors;

/// What every view is built with.
struct Context
{
    Workspace &workspace;
    Actions &actions;
    Preferences &preferences;
    Clashes &clashes;
    QHash<const Game *, const GameEditors *> editors; ///< for the games that have any
};

} // namespace wj
