#pragma once

#include "app/widgets/controls.h"
#include "core/map/legend.h"
#include "core/map/map_file.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

/// Controls that the dialogs and panels for levels share.
namespace wj {

constexpr int farthestCell = 32767;
constexpr int highestLevel = std::numeric_limits<int>::max();
constexpr int longestLevelSide = 4000;

/// The dock that holds this widget, if any.
QDockWidget *dockOf(QWidget *widget);
/// Brings that to the front.
void showPanelOf(QWidget *widget);

/// The rows of a dialog that ask for a new level's size and ground.
class LevelInputs
{
    Q_DECLARE_TR_FUNCTIONS(wj::LevelInputs)
public:
    LevelInputs(FormDialog &dialog, QSize size);

    QSize size() const { return {m_width->value(), m_height->value()}; }
    Material ground() const { return Material(m_ground->currentData().toInt()); }

private:
    QSpinBox *m_width;
    QSpinBox *m_height;
    QComboBox *m_ground;
};

/// A row of a dialog that lists a map's levels, each with a tick box.
class LevelTicks
{
public:
    LevelTicks(FormDialog &dialog, const QString &name, const MapFile &map, const QList<int> &ticked);

    QListWidget *list() const { return m_list; }
    QList<int> ticked() const;

private:
    QListWidget *m_list;
    QList<int> m_heights;
};

} // namespace wj
