#include "app/grid/level_inputs.h"

#include <QDockWidget>

namespace wj {

void showPanelOf(QWidget *widget)
{
    while (widget && !qobject_cast<QDockWidget *>(widget))
        widget = widget->parentWidget();
    if (widget) {
        widget->show();
        widget->raise();
    }
}

LevelInputs::LevelInputs(FormDialog &dialog, QSize size)
    : m_width(dialog.add(tr("&Width"), numberBox(size.width(), 0, longestLevelSide))),
      m_height(dialog.add(tr("&Height"), numberBox(size.height(), 0, longestLevelSide))),
      m_ground(dialog.add(tr("&Ground"), comboBox(tr("Ground"))))
{
    m_ground->addItem(tr("Floor, with walls round it"), int(Material::Floor));
    m_ground->addItem(tr("Solid rock, to dig into"), int(Material::Rock));
    m_ground->addItem(tr("Water, inside a reef"), int(Material::Water));
    m_ground->addItem(tr("Grass, among mountains"), int(Material::Grass));
    m_ground->addItem(tr("Forest, among mountains"), int(Material::Forest));
    m_ground->addItem(tr("Sand, among mountains"), int(Material::Sand));
    dialog.addHint(tr("It starts empty if a side is 0. Painting past an edge grows it."));
}

} // namespace wj
