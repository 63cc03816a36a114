#pragma once

#include "app/forms/field_editor.h"

namespace wj {

class GrowingText;

/// One paragraph of plain text.
class TextEditor : public FieldEditor
{
public:
    explicit TextEditor(const Setup &setup);

protected:
    void load() override;
    /// For whatever a subclass shows of the value, after each change.
    virtual void showDetail() {}

private:
    GrowingText *m_text;
};

FieldEditor *keyEditor(const FieldEditor::Setup &setup);
FieldEditor *sourceLink(const FieldEditor::Setup &setup);

} // namespace wj
