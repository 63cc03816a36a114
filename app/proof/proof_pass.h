#pragma once

#include "app/proof/notebook.h"

namespace wj {

/// A walk through the notes of some zones, and what can be done about each.
class ProofPass : public QObject
{
    Q_OBJECT
public:
    ProofPass(Workspace &workspace, Notebook &notebook);

    /// Goes to the first note. The notebook must have read the zones.
    void start(const QList<DocumentId> &zones);
    void stop();
    bool isRunning() const { return !m_zones.isEmpty(); }
    const QList<DocumentId> &zones() const { return m_zones; }
    /// With 1 or -1. Past either end there is no note, and the next step goes round.
    void step(int direction);

    /// Nothing at the end, and once the note that the pass stood at has been dealt with.
    const std::optional<proof::Note> &note() const { return m_note; }
    bool isAtEnd() const { return !m_last; }
    int count() const;
    /// Of the note, from 1.
    int number() const;
    /// The notes on the same misspelling as this one, and itself.
    QList<proof::Note> alike() const;

    // Each of these also goes on to the next note.
    void replace(const QList<proof::Note> &notes, const QString &words);
    void ignore();
    void addWord();

signals:
    void changed();
    void arrived(const wj::proof::Note &note);

private:
    void findAgain();
    void goOnAfter(const QString &title, const Result<Edit> &edit);

    Workspace &m_workspace;
    Notebook &m_notebook;
    QList<DocumentId> m_zones;
    qsizetype m_zone = 0;
    std::optional<proof::Note> m_last; ///< where the pass stands, even if that note has gone
    std::optional<proof::Note> m_note;
};

} // namespace wj
