#pragma once

#include "app/proof/sheet_marks.h"
#include "app/workspace/workspace.h"

namespace wj {

/// Shows a manuscript as one text. Of a long one it holds only the records round those in view, and takes in
/// others as it scrolls, so that its size costs nothing.
class ManuscriptPage : public QTextEdit
{
    Q_OBJECT
public:
    static constexpr int heldRecords = 120;

    /// The manuscript is its owner's, who calls reload() when that changes.
    ManuscriptPage(Workspace &workspace, const proof::Manuscript &manuscript);

    Workspace &workspace() const { return m_workspace; }
    const proof::Manuscript &manuscript() const { return m_manuscript; }
    /// `fixed` is for drawings and columns, and takes its size from `prose`.
    void setFonts(const QFont &prose, QFont fixed);
    /// Reads the world again, and keeps the caret and the view where they are.
    void reload();
    /// Puts the caret there, and scrolls to it. False if the record is not in the manuscript.
    bool goTo(const Spot &spot);
    void scrollTo(int section);
    Spot caret() const;
    Spot selection() const;
    void setFound(const QList<Spot> &spots);
    /// Asked each time: to keep the list would have its owner copy all of it at every keystroke.
    using NoteSource = std::function<QList<proof::Note>()>;
    void setNotes(const NoteSource &notes, const std::optional<proof::Note> &current);

signals:
    void scrolled(int section);

protected:
    Sheet &sheet() { return m_sheet; }
    const Mark *markAt(QPoint point) const;
    /// Goes back to a caret that scrolling has left behind.
    void returnToCaret();

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    int firstAround(int section) const;
    void hold(int first);
    const Sheet::Part *topPart() const;
    int topOf(const Sheet::Part &part) const;
    void followScrolling();
    void showMarks();
    void setMargins();

    Workspace &m_workspace;
    const proof::Manuscript &m_manuscript;
    Sheet m_sheet;
    int m_first = 0;
    std::optional<Spot> m_leftCaret;
    NoteSource m_notes;
    QList<proof::Note> m_current;
    QList<Mark> m_marks;
    QList<Spot> m_found;
    QList<ExitLink> m_exits; ///< as last painted
};

} // namespace wj
