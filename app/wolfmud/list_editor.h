#pragma once

#include "app/forms/inputs.h"
#include "app/wolfmud/typed_editor.h"
#include "core/wolfmud/zone/entries.h"

class QBoxLayout;
class QLabel;
class QToolButton;

namespace wj::wolfmud {

/// A row for each exit, slot, veto, action or Ref of a field that is a list.
class ListEditor : public TypedEditor
{
    Q_OBJECT
public:
    explicit ListEditor(const Field &field);
    void startTyping() override;

protected:
    void load() override;

private:
    struct Row
    {
        QWidget *widget = nullptr;
        QComboBox *key = nullptr;
        QLineEdit *word = nullptr; ///< one of these two holds the value
        GrowingText *text = nullptr;
        Entry kept;                    ///< the last text that could be held, or the last whole word
        QToolButton *target = nullptr; ///< names the record meant, and goes there
    };

    FieldInfo::Type type() const { return field().info->type; }
    bool leadsSomewhere() const { return type() == FieldInfo::Exits || type() == FieldInfo::ZoneLinks; }
    void makeRow();
    void showEntries(const QList<Entry> &entries);
    void showTargets();
    /// Of the message of combat that has the focus, or else the first.
    void showPreview();
    QList<Entry> entries() const;
    void store();
    /// Shows one more row, with the focus, and stores nothing yet.
    void addEntry();
    void focusEntry(qsizetype index);
    RecordAddress targetOf(const Entry &entry) const;
    QList<Suggestion> suggest(const QString &text) const;

    QList<Row> m_rows;
    qsizetype m_shown = 0;
    QBoxLayout *m_column;
    QToolButton *m_add;
    QLabel *m_preview = nullptr;
};

} // namespace wj::wolfmud
