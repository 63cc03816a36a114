#pragma once

#include "app/grid/map_state.h"
#include "app/workspace/actions.h"

#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace wj {

/// The strip below the tools: the settings of the one in hand, and the world's saved stamps.
class ToolOptions : public QWidget
{
    Q_OBJECT
public:
    ToolOptions(MapState &state, QWidget &view, const Context &context);

private:
    enum class StampUse { Paint, Delete };

    void refresh();
    QString hint() const;
    void editMix();
    void saveStamp();
    void pickStamp(const QString &prompt, StampUse use);

    MapState &m_state;
    QWidget &m_view;
    const Preferences &m_preferences;
    QSpinBox *m_size;
    QWidget *m_sizing;
    QToolButton *m_mix;
    QLabel *m_hint;
};

} // namespace wj
