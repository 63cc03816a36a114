#include "app/forms/value_editors.h"

#include "app/forms/inputs.h"
#include "app/forms/spelling.h"
#include "app/widgets/controls.h"
#include "app/widgets/delay.h"
#include "app/workspace/out_of_sight.h"
#include "core/dice/expression.h"
#include "core/edits/transfer.h"
#include "core/proof/words.h"
#include "core/text/limits.h"

#include <QMenu>
#include <QPushButton>

namespace wj {
namespace {

void tellOfDiceIn(GrowingText *text, Workspace &workspace)
{
    QObject::connect(text, &QPlainTextEdit::cursorPositionChanged, text, [text, &workspace] {
        if (const auto dice = text->hasFocus() ? dice::diceTextAt(text->text(), text->textCursor().position())
                                               : std::nullopt)
            emit workspace.diceTextSeen(*dice);
    });
}

/// Every use changes with the Ref. Finding them takes a search of the world, so keys are sent in batches.
class KeyEditor : public FieldEditor
{
public:
    explicit KeyEditor(const Setup &setup) : FieldEditor(setup), m_edit(lineEdit(setup.name))
    {
        setLayout(columnOf({m_edit}));
        setFocusProxy(m_edit);
        useWorldHistory(m_edit);
        m_edit->installEventFilter(this);
        connect(m_edit, &QLineEdit::textEdited, this, [this] {
            complain({});
            if (!m_batch.isActive())
                m_batch.start();
        });
        connect(m_edit, &QLineEdit::editingFinished, this, [this] { rename(); });
        connect(&workspace(), &Workspace::flushRequested, this, [this] { rename(); });
    }

protected:
    void load() override { showText(m_edit, written()); }
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (watched == m_edit && event->type() == QEvent::FocusIn && address().isValid()
            && showsSelection()) {
            if (const QString others = noteOnUsers(workspace().world(), address()); !others.isEmpty())
                emit workspace().informed(others);
        }
        return FieldEditor::eventFilter(watched, event);
    }

private:
    void rename()
    {
        if (!m_edit->isModified() || !showsSelection())
            return;
        m_edit->setModified(false);
        const auto make = [this](const World &world) -> Result<Edit> {
            if (sharesKey(world, address()) && !usesOfKey(world, address()).isEmpty())
                return refuse(Tr::tr("Another record has this Ref too. Use Rename Ref, which asks which of "
                                     "them its uses mean."));
            return transfer::setKey(world, address(), m_edit->text().trimmed());
        };
        if (!send(make))
            takeBack();
    }

    QLineEdit *m_edit;
    Delay m_batch{400, [this] { rename(); }}; ///< with the journal's own delay, under a second
};

/// Stands in for an editor where the value is too long for one.
class SourceLink : public FieldEditor
{
public:
    explicit SourceLink(const Setup &setup) : FieldEditor(setup)
    {
        auto *button = pushButton(Tr::tr("Edit in the Source"), [this] {
            Place place = Place::of(workspace().world(), address(), fieldName());
            place.needsSource = true;
            emit workspace().reveal(place);
        });
        const QString note =
            Tr::tr("This is longer than the %L1 bytes that the form can edit.").arg(limits::formFieldBytes);
        setLayout(
            columnOf({plainLabel(note, QPalette::PlaceholderText), widgetOf(rowOf({button, nullptr}))}));
        setFocusProxy(button);
    }

protected:
    void load() override {}
};

} // namespace

TextEditor::TextEditor(const Setup &setup) : FieldEditor(setup), m_text(new GrowingText(setup.label, 1))
{
    setLayout(columnOf({m_text}));
    setFocusProxy(m_text);
    connect(m_text, &GrowingText::edited, this, [this] {
        sendValue(m_text->text().trimmed());
        showDetail();
    });
    tellOfDiceIn(m_text, workspace());
}

void TextEditor::load()
{
    m_text->setText(written());
    showDetail();
}

FieldEditor *keyEditor(const FieldEditor::Setup &setup)
{
    return new KeyEditor(setup);
}

FieldEditor *sourceLink(const FieldEditor::Setup &setup)
{
    return new SourceLink(setup);
}

ProseEditor::ProseEditor(const Setup &setup)
    : FieldEditor(setup), m_text(new GrowingText(tr("Description"), 4)),
      m_count(plainLabel({}, QPalette::PlaceholderText))
{
    m_text->setPlaceholderText(tr("What players read. Leave a blank line between paragraphs."));
    m_text->setHoldsProse(true);
    m_count->setWordWrap(false);
    auto *spelling = new SpellingMarker(workspace(), m_text);
    spelling->offerCorrections();
    QToolButton *language = menuButton("tools-check-spelling", tr("Spelling Language"));
    language->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(language->menu(), &QMenu::aboutToShow, this, [this, menu = language->menu()] {
        fillLanguageMenu(workspace(), menu, proof::languagesOf(workspace().world()));
    });
    connect(spelling, &SpellingMarker::languageChanged, this, [=] {
        language->setText(spelling->language().isEmpty() ? tr("No spelling check") : spelling->language());
    });
    setLayout(columnOf({m_text, widgetOf(rowOf({m_count, nullptr, language}))}));
    layout()->setSpacing(0);
    setFocusProxy(m_text);

    connect(m_text, &GrowingText::edited, this, [this] {
        sendValue(m_text->text());
        countWords();
    });
    tellOfDiceIn(m_text, workspace());
}

void ProseEditor::load()
{
    const QString text = written();
    if (m_text->text().simplified() != text.simplified() || window()->focusWidget() != m_text)
        m_text->setText(text);
    countWords();
}

void ProseEditor::countWords()
{
    m_count->setText(tr("%n word(s)", "", proof::wordCount(m_text->text())));
}

} // namespace wj
