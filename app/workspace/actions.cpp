#include "app/workspace/actions.h"

#include "app/widgets/icons.h"

#include <QKeyEvent>

namespace wj {
namespace {

constexpr const char *defaultKeysProperty = "defaultKeys";
constexpr const char *scopeProperty = "scope";

QString settingOf(const QAction *action)
{
    return u"shortcuts/"_s + action->objectName();
}

void showKeys(QAction *action, const QList<QKeySequence> &keys)
{
    action->setShortcuts(keys);
    const QString name = action->iconText();
    action->setToolTip(
        keys.isEmpty() ? name : u"%1 (%2)"_s.arg(name, keys.first().toString(QKeySequence::NativeText)));
}

} // namespace

Actions::Actions(QMenuBar &bar, Preferences &preferences) : m_preferences(preferences)
{
    for (const QString &name : {tr("&File"), tr("&Edit"), tr("&View"), tr("&Go"), tr("&Map"), tr("&Level"),
                                tr("&Zone"), tr("&Play"), tr("&Help")})
        m_menus.emplace_back(bar.addMenu(name))->installEventFilter(this);
    bar.installEventFilter(this);
}

QMenu *Actions::addSubmenu(Menu menu, const QString &title)
{
    QMenu *submenu = this->menu(menu)->addMenu(title);
    submenu->installEventFilter(this);
    return submenu;
}

bool Actions::eventFilter(QObject * /*menu*/, QEvent *event)
{
    // While the menu bar has the focus, Qt makes every view's keys live, and they would beat the mnemonics.
    const bool isForMenu =
        event->type() == QEvent::ShortcutOverride
        && !(static_cast<QKeyEvent *>(event)->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (isForMenu)
        event->accept();
    return isForMenu;
}

QAction *Actions::add(Menu menu, const Spec &spec, const std::function<void()> &run)
{
    auto *action = new QAction(spec.text, this->menu(menu));
    action->setObjectName(spec.id);
    action->setProperty(defaultKeysProperty, QString::fromLatin1(spec.keys));
    if (spec.icon)
        action->setIcon(icon(spec.icon));
    if (spec.scope) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setProperty(scopeProperty, QVariant::fromValue(spec.scope));
        spec.scope->addAction(action);
    }
    showKeys(action,
             QKeySequence::listFromString(
                 m_preferences.store().value(settingOf(action), QString::fromLatin1(spec.keys)).toString()));
    if (run)
        connect(action, &QAction::triggered, this, run);
    (spec.submenu ? spec.submenu : this->menu(menu))->addAction(action);
    m_actions.append(action);
    return action;
}

QAction *Actions::addToggle(Menu menu, const Spec &spec, const std::function<void(bool)> &set)
{
    QAction *action = add(menu, spec, {});
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, set);
    return action;
}

void Actions::setAvailable(Menu menu, bool isAvailable)
{
    this->menu(menu)->menuAction()->setVisible(isAvailable);
    for (QAction *action : this->menu(menu)->findChildren<QAction *>(Qt::FindDirectChildrenOnly))
        action->setEnabled(isAvailable);
}

QAction *Actions::operator[](const char *id) const
{
    const auto found = std::ranges::find(m_actions, QLatin1StringView(id), &QAction::objectName);
    if (found == m_actions.end())
        qFatal("There is no action %s", id);
    return *found;
}

QString Actions::title(const QAction *action)
{
    return u"%1: %2"_s.arg(static_cast<const QMenu *>(action->parent())->menuAction()->iconText(),
                           action->iconText());
}

QList<QKeySequence> Actions::defaultKeys(const QAction *action)
{
    QList<QKeySequence> keys = QKeySequence::listFromString(action->property(defaultKeysProperty).toString());
    keys.removeAll(QKeySequence());
    return keys;
}

void Actions::setKeys(QAction *action, const QList<QKeySequence> &keys)
{
    showKeys(action, keys);
    if (keys == defaultKeys(action))
        m_preferences.store().remove(settingOf(action));
    else
        m_preferences.store().setValue(settingOf(action), QKeySequence::listToString(keys));
}

void Actions::preferChosenKeys()
{
    QList<QAction *> chosen = m_actions;
    chosen.removeIf(
        [this](const QAction *action) { return !m_preferences.store().contains(settingOf(action)); });
    for (QAction *action : std::as_const(m_actions)) {
        const auto isTaken = [&](const QKeySequence &wanted) {
            return std::ranges::any_of(chosen, [&](const QAction *other) {
                return other->shortcuts().contains(wanted) && canMeet(action, other);
            });
        };
        // Nothing is stored, so the default returns if the user gives those keys up.
        if (QList<QKeySequence> keys = action->shortcuts();
            !chosen.contains(action) && keys.removeIf(isTaken) > 0)
            showKeys(action, keys);
    }
}

bool Actions::canMeet(const QAction *one, const QAction *other) const
{
    const auto isMapAndZone = [this](const QAction *first, const QAction *second) {
        return (first->parent() == menu(Menu::Map) || first->parent() == menu(Menu::Level))
               && second->parent() == menu(Menu::Zone);
    };
    if (isMapAndZone(one, other) || isMapAndZone(other, one))
        return false;
    const auto *scope = one->property(scopeProperty).value<QWidget *>();
    const auto *otherScope = other->property(scopeProperty).value<QWidget *>();
    return !scope || !otherScope || scope->isAncestorOf(otherScope) || otherScope->isAncestorOf(scope);
}

QAction *Actions::clash(const QAction *action, const QKeySequence &keys) const
{
    const auto found = std::ranges::find_if(m_actions, [&](const QAction *other) {
        return other != action && other->shortcuts().contains(keys) && canMeet(action, other);
    });
    return keys.isEmpty() || found == m_actions.end() ? nullptr : *found;
}

} // namespace wj
