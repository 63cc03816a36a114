#include "app/grid/level_inputs.h"

namespace wj {

QDockWidget *dockOf(QWidget *widget)
{
    while (widget && !qobject_cast<QDockWidget *>(widget))
        widget = widget->parentWidget();
    return static_cast<QDockWidget *>(widget);
}

void showPanelOf(QWidget *widget)
{
    if (QDockWidget *dock = dockOf(widget)) {
        dock->show();
        dock->raise();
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

LevelTicks::LevelTicks(FormDialog &dialog, const QString &name, const MapFile &map, const QList<int> &ticked)
    : m_list(dialog.add({}, new QListWidget)), m_heights(map.heights())
{
    m_list->setAccessibleName(name);
    for (const int z : std::as_const(m_heights)) {
        auto *item = new QListWidgetItem(
            printable(u"%1  %2"_s.arg(z).arg(map.level(z).header().name.value_or(QString()))), m_list);
        item->setCheckState(ticked.contains(z) ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentRow(int(m_heights.indexOf(ticked.value(0))));
}

QList<int> LevelTicks::ticked() const
{
    QList<int> heights;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            heights.append(m_heights[row]);
    }
    return heights;
}

} // namespace wj
