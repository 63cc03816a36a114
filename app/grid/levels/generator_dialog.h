#pragma once

#include "app/grid/map_state.h"
#include "app/widgets/preferences.h"
#include "app/workspace/latest_job.h"
#include "core/map/generate/generate.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace wj {

/// Generates a cave, a dungeon or an island. The preview is of the very edit that OK makes.
class GeneratorDialog : public QDialog
{
    Q_OBJECT
public:
    GeneratorDialog(MapState &state, const Preferences &preferences, QWidget *parent, int freeZ);
    void accept() override;

private:
    enum Target { NewLevel, Selection, WholeLevel };

    QSlider *addSlider();
    void showKind();
    void generate();
    void showResult(const Result<Splices> &splices, const QImage &picture);
    Target target() const { return Target(m_target->currentData().toInt()); }
    int targetZ() const { return target() == NewLevel ? m_z->value() : m_state.z(); }

    MapState &m_state;
    const Preferences &m_preferences;
    QFormLayout *m_form = new QFormLayout;
    QComboBox *m_kind;
    QComboBox *m_target;
    QLineEdit *m_name;
    QSpinBox *m_z;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QList<QSlider *> m_sliders;
    QSpinBox *m_seed;
    QLabel *m_preview;
    Result<Splices> m_splices;
    bool m_isAccepting = false; ///< OK came before the result
    LatestJob m_job;
};

} // namespace wj
