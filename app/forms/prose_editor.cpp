#include "app/forms/prose_editor.h"

#include "app/forms/inputs.h"
#include "app/forms/spelling.h"
#include "app/widgets/controls.h"
#include "core/dice/expression.h"
#include "core/proof/words.h"

#include <QMenu>

namespace wj {

ProseEditor::ProseEditor(const Setup &setup)
    : FieldEditor(setup), m_text(new GrowingText(tr("Description"), 6)),
      m_count(plainLabel({}, QPalette::PlaceholderText))
{
    m_text->setPlaceholderText(tr("What players read. Leave a blank line between paragraphs."));
    m_count->setWordWrap(false);
    auto *spelling = new SpellingMarker(workspace(), m_text);
    QToolButton *language = menuButton("tools-check-spelling", tr("Spelling Language"));
    language->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(language->menu(), &QMenu::aboutToShow, this,
            [=] { spelling->fillLanguageMenu(language->menu()); });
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
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (const auto dice = m_text->hasFocus()
                                  ? dice::diceTextAt(m_text->text(), m_text->textCursor().position())
                                  : std::nullopt)
            emit workspace().diceTextSeen(*dice);
    });
    m_text->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_text, &QWidget::customContextMenuRequested, this, [this, spelling](QPoint at) {
        QMenu *menu = withoutOwnHistory(m_text->createStandardContextMenu());
        spelling->addCorrections(menu, m_text->cursorForPosition(at).position());
        menu->popup(m_text->viewport()->mapToGlobal(at));
    });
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
