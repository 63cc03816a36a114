#pragma once

#include "app/workspace/workspace.h"

#include <QSyntaxHighlighter>

class QMenu;
class QPlainTextEdit;

namespace Sonnet {
class Speller;
}

namespace wj {

/// Underlines misspelt words, by the language and word list that are kept with the world.
class SpellingMarker : public QSyntaxHighlighter
{
    Q_OBJECT
public:
    SpellingMarker(Workspace &workspace, QPlainTextEdit *edit);
    ~SpellingMarker() override;

    QString language() const;
    void fillLanguageMenu(QMenu *menu);
    /// Puts corrections for the word at `position` at the top of the menu, if it is misspelt.
    void addCorrections(QMenu *menu, int position);

signals:
    void languageChanged();

protected:
    void highlightBlock(const QString &text) override;

private:
    void readSettings();
    bool isMisspelt(const QString &word) const;
    void store(const QString &title, const QString &language, const QString &newWord);

    Workspace &m_workspace;
    QPlainTextEdit *m_edit;
    std::unique_ptr<Sonnet::Speller> m_speller;
    QString m_language;
    QStringList m_words;
};

} // namespace wj
