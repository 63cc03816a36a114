#pragma once

#include "app/grid/map_state.h"
#include "app/workspace/actions.h"

namespace wj {

/// Level > Reshape. Rows and columns are those of the selection, or else the cursor's.
class ReshapeCommands : public QObject
{
    Q_OBJECT
public:
    ReshapeCommands(MapState &state, const Context &context, QWidget *parent);

private:
    void splice(const QString &title, Reshape::Kind kind, int sign);
    void resize();
    /// Asks first if stairs would lose their partners. Returns the reason for refusing, if any.
    QString attempt(const QString &title, const Reshape &reshape);
    void perform(const QString &title, const Reshape &reshape);

    MapState &m_state;
    const Preferences &m_preferences;
    QWidget *m_parent;
};

} // namespace wj
