#include "app/forms/spelling.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "core/world/settings.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTimer>
#include <Sonnet/Speller>

namespace wj {
namespace {

constexpr QLatin1StringView noLanguage("none");

/// Leaves out `@REF`s, words with digits, and scripts that are written without spaces.
QRegularExpressionMatchIterator wordsIn(const QString &text)
{
    static const QRegularExpression word(uR"((?<![@\w])[\p{Lu}\p{Ll}\p{M}]{2,}(?:['’]\p{Ll}+)?(?!\w))"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    return word.globalMatch(text);
}

} // namespace

SpellingMarker::SpellingMarker(Workspace &workspace, QPlainTextEdit *edit)
    : QSyntaxHighlighter(edit->document()), m_workspace(workspace), m_edit(edit)
{
    // A dictionary takes a moment to load, so the form appears first.
    QTimer::singleShot(50, this, [this] {
        m_speller = std::make_unique<Sonnet::Speller>(u"en_GB"_s);
        readSettings();
        connect(&m_workspace, &Workspace::changed, this, &SpellingMarker::readSettings);
        connect(&m_workspace, &Workspace::worldReplaced, this, &SpellingMarker::readSettings);
    });
}

SpellingMarker::~SpellingMarker() = default;

void SpellingMarker::readSettings()
{
    settings::Spelling wanted = settings::spelling(m_workspace.world());
    if (wanted.language.isEmpty())
        wanted.language = u"en_GB"_s;
    if (wanted.language == m_language && wanted.words == m_words)
        return;
    m_language = wanted.language;
    m_words = wanted.words;
    if (m_speller->availableLanguages().contains(m_language))
        m_speller->setLanguage(m_language);
    rehighlight();
    emit languageChanged();
}

QString SpellingMarker::language() const
{
    return m_speller && m_speller->isValid() && m_speller->language() == m_language ? m_language : QString();
}

bool SpellingMarker::isMisspelt(const QString &word) const
{
    static const QRegularExpression possessive(u"['’]s$"_s);
    return !language().isEmpty() && !m_words.contains(QString(word).remove(possessive), Qt::CaseInsensitive)
           && !m_words.contains(word) && m_speller->isMisspelled(QString(word).replace(u'’', u'\''));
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

void SpellingMarker::store(const QString &title, const QString &language, const QString &newWord)
{
    QStringList words = m_words;
    if (!newWord.isEmpty())
        words.insert(std::ranges::lower_bound(words, newWord), newWord);
    const DocumentId jar = m_workspace.settingsJar(settings::spellingName);
    m_workspace.perform(title, settings::setSpelling(m_workspace.world(), jar, {language, words}));
}

void SpellingMarker::fillLanguageMenu(QMenu *menu)
{
    menu->clear();
    QMap<QString, QString> dictionaries =
        m_speller ? m_speller->availableDictionaries() : QMap<QString, QString>();
    dictionaries.insert(tr("No Spelling Check"), noLanguage);
    for (const auto &[name, code] : dictionaries.asKeyValueRange()) {
        QAction *action = menu->addAction(
            name, this, [this, code = code] { store(tr("Change Spelling Language"), code, {}); });
        action->setCheckable(true);
        action->setChecked(code == m_language);
    }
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
        for (const QString &correction : m_speller->suggest(word.captured()).mid(0, 6))
            menu->insertAction(
                first, menu->addAction(withoutMnemonic(correction), this,
                                       [cursor, correction]() mutable { cursor.insertText(correction); }));
        menu->insertAction(
            first, menu->addAction(tr("Add to the World’s Words"), this, [this, text = word.captured()] {
                store(tr("Add Word"), m_language, text);
            }));
    }
}

} // namespace wj
