#pragma once

#include "app/grid/map_state.h"
#include "app/workspace/actions.h"

namespace wj {

/// The Level menu: commands that add, move or describe whole levels, with their dialogs.
class LevelCommands : public QObject
{
    Q_OBJECT
public:
    /// `shownPart` says which header the properties form is on.
    LevelCommands(MapState &state, const Context &context, QWidget *parent, std::function<int()> shownPart);

private:
    void add();
    void duplicate();
    void move();
    void tidy();
    /// The text reaches the map, and so the journal, as it is typed. Cancel takes it back.
    void editText(const QString &title, const QString &help, const QString &text,
                  const std::function<Result<Splices>(const MapFile &, const QString &)> &make);
    /// The reason for refusing, or nothing once the edit is made and level `z` is shown.
    QString attempt(const QString &title, const Result<Edit> &edit, int z, const PositionMove &move = {});
    int freeZ() const;

    MapState &m_state;
    Context m_context;
    QWidget *m_parent;
};

} // namespace wj
