#pragma once

#include "app/forms/field_editor.h"

class QLabel;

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
