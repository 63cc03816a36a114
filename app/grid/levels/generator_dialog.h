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
    GeneratorDialog(MapState &state, Preferences &preferences, QWidget *parent, int freeZ);
    void accept() override;

private:
    enum Target { NewLevel, Selection, WholeLevel };

    /// An entry of the box Into.
    struct Choice
    {
        Target target = NewLevel;
        Anchor anchor; ///< of a new level. With no box, that starts at this level's corner.
        int z = 0;
    };

    void offerTargets(int freeZ);
    void offerStairs(const Stairway &way);
    void showTarget();
    /// Puts back what was set last time, and stores it again when the dialog closes.
    void keepSettings();
    QSlider *addSlider();
    void showKind();
    void generate();
    void showResult(const Result<Splices> &splices, const QImage &picture);
    Target target() const { return m_choices[m_target->currentIndex()].target; }
    int targetZ() const { return target() == NewLevel ? m_z->value() : m_state.z(); }

    MapState &m_state;
    Preferences &m_preferences;
    QFormLayout *m_form = new QFormLayout;
    QComboBox *m_kind;
    QComboBox *m_target;
    QList<Choice> m_choices;
    QSize m_ownSize; ///< that the boxes hold, unless the selection has given them its own
    QLineEdit *m_name;
    QSpinBox *m_z;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QList<QSlider *> m_sliders;
    QSpinBox *m_seed;
    QLabel *m_preview;
    QLabel *m_caution;
    Result<Splices> m_splices;
    bool m_isAccepting = false; ///< OK came before the result
    LatestJob m_job;
};

} // namespace wj
