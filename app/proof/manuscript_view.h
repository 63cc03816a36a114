#pragma once

#include "app/proof/proof_pass.h"
#include "app/proof/sheet.h"
#include "app/workspace/zone_view.h"

class QLabel;
class QScrollBar;

namespace wj {

class FindBar;
class ManuscriptText;
class NotePanel;

/// A zone as one text to read and edit, with the proofreading pass beside it.
class ManuscriptView : public ZoneView
{
    Q_OBJECT
public:
    explicit ManuscriptView(const Context &context);

    void open(DocumentId zone) override;
    bool wantsForm() const override { return false; }

private:
    void addCommands(QMenu *menu);
    QWidget *makeBar();
    void chooseFont();
    void useFont();
    void walk();
    void take(const proof::Manuscript &manuscript);
    void follow(const Change &change);
    void followSelection(const Place &place);
    void goTo(const Spot &spot);
    void showNotes();

    /// Brings this view forward. False if no zone is open.
    bool comeForward();
    void startPass(const QList<DocumentId> &zones);
    void stepPass(int direction);
    void visit(const proof::Note &note);
    void addCorrections(QMenu *menu, const proof::Note &note);

    Context m_context;
    Notebook m_notebook;
    ProofPass m_pass;
    DocumentId m_zone = -1;
    proof::Manuscript m_manuscript;
    LatestJob m_job;
    std::optional<Spot> m_awaited; ///< where to go once a long zone has been walked
    ManuscriptText *m_text;
    QScrollBar *m_scroll; ///< over all of a manuscript that is longer than the text holds
    QLabel *m_counts;
    FindBar *m_find;
    NotePanel *m_panel = nullptr;
    QAction *m_showsAll = nullptr;
};

} // namespace wj
