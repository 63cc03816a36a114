#pragma once

#include "app/grid/map_state.h"
#include "app/workspace/actions.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>

namespace wj {

/// Every tag and flag of a level's header. Each change rewrites only its own item.
class LevelForm : public QScrollArea
{
    Q_OBJECT
public:
    LevelForm(MapState &state, const Actions &actions);
    /// Which of the level's headers is shown, as an index into the map's parts.
    int part() const;

private:
    QComboBox *addChoice(const QString &label, const QList<QByteArrayView> &values,
                         const std::function<void(Header &, const QString &)> &set);
    Result<Edit> editFor(const World &world, const std::function<void(Header &)> &change) const;
    void change(const std::function<void(Header &)> &change);
    void refresh();

    MapState &m_state;
    QFormLayout *m_form = new QFormLayout;
    QComboBox *m_parts = new QComboBox;
    QLineEdit *m_name;
    QLabel *m_place;
    QComboBox *m_forest;
    QComboBox *m_light;
    QComboBox *m_alignment;
    QList<QCheckBox *> m_flags;
};

} // namespace wj
