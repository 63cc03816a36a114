#include "app/circle/field_editors.h"
#include "app/forms/inputs.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>
#include <QEvent>

namespace wj::circle {

namespace {

class ScriptEditor : public FieldEditor
{
public:
    ScriptEditor(const Setup &setup, const QFont &fixedFont)
        : FieldEditor(setup), m_text(new GrowingText(setup.label, 8)), m_highlighter(m_text->document())
    {
        m_text->setFont(fixedFont);
        m_highlighter.setDefinition(m_repository.definitionForName(u"DG Script"_s));
        followTheme();
        setLayout(columnOf({m_text}));
        setFocusProxy(m_text);
        connect(m_text, &GrowingText::edited, this, [this] { sendValue(m_text->text()); });
    }

protected:
    void load() override
    {
        if (m_text->text().trimmed() != written().trimmed() || !m_text->hasFocus())
            m_text->setText(written());
    }

    void changeEvent(QEvent *event) override
    {
        if (event->type() == QEvent::PaletteChange)
            followTheme();
        FieldEditor::changeEvent(event);
    }

private:
    void followTheme()
    {
        using KSyntaxHighlighting::Repository;
        m_highlighter.setTheme(
            m_repository.defaultTheme(isDark(palette()) ? Repository::DarkTheme : Repository::LightTheme));
        m_highlighter.rehighlight();
    }

    GrowingText *m_text;
    KSyntaxHighlighting::Repository m_repository;
    KSyntaxHighlighting::SyntaxHighlighter m_highlighter;
};

} // namespace

FieldEditor *scriptEditor(const FieldEditor::Setup &setup, const QFont &fixedFont)
{
    return new ScriptEditor(setup, fixedFont);
}

} // namespace wj::circle
