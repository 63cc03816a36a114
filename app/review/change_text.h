#pragma once

#include "app/widgets/preferences.h"
#include "core/changes/review/difference.h"

#include <QPlainTextEdit>

namespace wj {

/// One difference in full. Old words are struck out and new ones underlined, so colour is not all that tells.
class ChangeText : public QPlainTextEdit
{
    Q_OBJECT
public:
    explicit ChangeText(const Preferences &preferences);
    void setDifference(const review::Difference &difference);

private:
    void write();

    const Preferences &m_preferences;
    QList<review::Stretch> m_stretches;
    review::Difference::Subject m_subject = review::Difference::Text;
};

} // namespace wj
