#pragma once

#include "app/forms/field_editor.h"
#include "app/workspace/zone_view.h"

namespace wj {

/// The few parts of the window that are special to one game. The window's assembly says which game has which.
class GameEditors
{
public:
    virtual ~GameEditors() = default;

    /// Whether this field has an editor of its own. The others are edited as text.
    virtual bool hasEditor(const FieldEditor::Setup &setup) const = 0;
    /// Whether that editor can show the selected record's value.
    virtual bool fits(const FieldEditor::Setup & /*setup*/, bool /*isBeingTypedIn*/) const { return true; }
    /// Whether the value can also be typed as one line.
    virtual bool hasTextForm(const FieldEditor::Setup & /*setup*/) const { return true; }
    virtual FieldEditor *makeEditor(const FieldEditor::Setup &setup,
                                    const Preferences &preferences) const = 0;
    /// Goes under the field's editor, and hides itself while it has nothing to say.
    virtual FieldEditor *makeNote(const FieldEditor::Setup & /*setup*/) const { return nullptr; }
    virtual void addFieldCommands(QMenu * /*menu*/, const FieldEditor::Setup & /*setup*/) const {}

    virtual void addRecordCommands(const Context &context, QWidget *parent) const = 0;

    /// Stands beside the form, in the graph's place, while a record of its kinds is selected.
    struct Page
    {
        RecordKinds kinds;
        ZoneView *view = nullptr;
        QString field;             ///< which it edits in place of the form
        QAction *opener = nullptr; ///< for the tool bar, if no list leads to it
    };
    virtual QList<Page> makePages(const Context & /*context*/) const { return {}; }
};

} // namespace wj
