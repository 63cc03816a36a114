#include "app/forms/spelling.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/edits/settings.h"
#include "core/proof/proofread.h"
#include "core/text/lists.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTimer>

namespace wj {
namespace {

/// Leaves out `@REF`s, words with digits, and scripts that are written without spaces.
QRegularExpressionMatchIterator wordsIn(const QString &text)
{
    static const QRegularExpression word(uR"((?<![@\w])[\p{Lu}\p{Ll}\p{M}]{2,}(?:['’]\p{Ll}+)?(?!\w))"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    return word.globalMatch(text);
}

} // namespace

void fillLanguageMenu(Workspace &workspace, QMenu *menu, const QStringList &ticked)
{
    menu->clear();
    QMap<QString, QString> dictionaries = proof::Dictionary::installed();
    dictionaries.insert(SpellingMarker::tr("No Spelling Check"), proof::noLanguage);
    for (const auto &[name, code] : dictionaries.asKeyValueRange()) {
        QAction *action = menu->addAction(name, menu, [&workspace, code = code] {
            const DocumentId jar = workspace.settingsJar(settings::spellingName);
            const World &world = workspace.world();
            workspace.perform(SpellingMarker::tr("Change Spelling Language"),
                              settings::setSpelling(world, jar, {code, settings::spelling(world).words}));
        });
        showTick(action, ticked.contains(code));
    }
}

bool addWorldWord(Workspace &workspace, const QString &word)
{
    const DocumentId jar = workspace.settingsJar(settings::spellingName);
    return workspace.perform(SpellingMarker::tr("Add Word"),
                             proof::addWorldWord(workspace.world(), jar, word));
}

SpellingMarker::SpellingMarker(Workspace &workspace, QPlainTextEdit *edit)
    : QSyntaxHighlighter(edit->document()), m_workspace(workspace), m_edit(edit)
{
    // A dictionary takes a moment to load, so the form appears first.
    QTimer::singleShot(50, this, [this] {
        readSettings();
        connect(&m_workspace, &Workspace::changed, this, &SpellingMarker::readSettings);
        connect(&m_workspace, &Workspace::worldReplaced, this, &SpellingMarker::readSettings);
    });
}

void SpellingMarker::readSettings()
{
    const QStringList languages = proof::languagesOf(m_workspace.world());
    const proof::WorldWords words(m_workspace.world());
    if (m_dictionary && m_dictionary->languages() == languages && words == m_words)
        return;
    m_dictionary = std::make_unique<proof::Dictionary>(languages);
    m_words = words;
    rehighlight();
    emit languageChanged();
}

QString SpellingMarker::language() const
{
    return m_dictionary && m_dictionary->isValid() ? commaList(m_dictionary->languages()) : QString();
}

bool SpellingMarker::isMisspelt(const QString &word) const
{
    return m_dictionary && !m_dictionary->knows(word) && !m_words.contains(word);
}

void SpellingMarker::highlightBlock(const QString &text)
{
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(colourOf(Severity::Error, m_edit->palette()));
    for (const auto &word : wordsIn(text)) {
        if (isMisspelt(word.captured()))
            setFormat(int(word.capturedStart()), int(word.capturedLength()), format);
    }
}

void SpellingMarker::offerCorrections()
{
    m_edit->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_edit, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu *menu = withoutOwnHistory(m_edit->createStandardContextMenu());
        addCorrections(menu, m_edit->cursorForPosition(at).position());
        menu->popup(m_edit->viewport()->mapToGlobal(at));
    });
}

void SpellingMarker::addCorrections(QMenu *menu, int position)
{
    const QTextBlock block = document()->findBlock(position);
    for (const auto &word : wordsIn(block.text())) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + int(word.capturedStart()));
        cursor.setPosition(block.position() + int(word.capturedEnd()), QTextCursor::KeepAnchor);
        if (position < cursor.selectionStart() || position > cursor.selectionEnd()
            || !isMisspelt(word.captured()))
            continue;
        QAction *first = menu->insertSeparator(menu->actions().value(0));
        for (const QString &correction : m_dictionary->suggestions(word.captured()))
            menu->insertAction(
                first, menu->addAction(withoutMnemonic(correction), this,
                                       [cursor, correction]() mutable { cursor.insertText(correction); }));
        menu->insertAction(
            first, menu->addAction(tr("Add to the World’s Words"), this,
                                   [this, text = word.captured()] { addWorldWord(m_workspace, text); }));
    }
}

} // namespace wj
