#pragma once

#include "app/proof/manuscript_page.h"

namespace wj {

/// A manuscript that can be typed in. What is typed reaches the world at once, and never crosses from one
/// passage into the next.
class ManuscriptText : public ManuscriptPage
{
    Q_OBJECT
public:
    ManuscriptText(Workspace &workspace, const proof::Manuscript &manuscript);

    /// Shows what has changed in these records. After an undo, the caret goes to the change.
    void refresh(const QSet<RecordId> &edited);

signals:
    /// The context menu is about to open over this note's words.
    void correctionsWanted(QMenu *menu, const wj::proof::Note &note);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool canInsertFromMimeData(const QMimeData *source) const override;
    void insertFromMimeData(const QMimeData *source) override;
    QMimeData *createMimeDataFromSelection() const override;

private:
    /// Deals with the keys that mean something else here, and says whether it did.
    bool takeKey(const QKeyEvent &key);
    bool mayType();
    void catchUp();
    void leavePassage();
    void repeatComplaint();
    void send(const Sheet::Part &part);

    Spot m_typedIn;      ///< the passage that the open step of undo changes
    QString m_complaint; ///< why the world does not hold that passage as it is shown
    RecordId m_entered = RecordId::None;
    bool m_isSending = false;
};

} // namespace wj
