#pragma once

#include "app/forms/field_editor.h"

class QLabel;

namespace wj {

class GrowingText;

/// A description without its hard wrapping, with spelling and a word count.
class ProseEditor : public FieldEditor
{
    Q_OBJECT
public:
    explicit ProseEditor(const Setup &setup);

protected:
    void load() override;

private:
    void countWords();

    GrowingText *m_text;
    QLabel *m_count;
};

} // namespace wj
