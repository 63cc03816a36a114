#pragma once

#include "app/workspace/workspace.h"
#include "core/proof/dictionary.h"

#include <QSyntaxHighlighter>

class QMenu;
class QPlainTextEdit;

namespace wj {

/// Offers each installed dictionary, and none, as the world's language.
void fillLanguageMenu(Workspace &workspace, QMenu *menu, const QStringList &ticked);
/// One step of undo. False if it was refused.
bool addWorldWord(Workspace &workspace, const QString &word);

/// Underlines misspelt words, by the language and word list that are kept with the world.
class SpellingMarker : public QSyntaxHighlighter
{
    Q_OBJECT
public:
    SpellingMarker(Workspace &workspace, QPlainTextEdit *edit);

    QString language() const;
    /// Puts corrections for a misspelt word at the top of the box's context menu.
    void offerCorrections();

signals:
    void languageChanged();

protected:
    void highlightBlock(const QString &text) override;

private:
    void addCorrections(QMenu *menu, int position);
    void readSettings();
    bool isMisspelt(const QString &word) const;

    Workspace &m_workspace;
    QPlainTextEdit *m_edit;
    std::unique_ptr<proof::Dictionary> m_dictionary;
    proof::WorldWords m_words;
};

} // namespace wj
