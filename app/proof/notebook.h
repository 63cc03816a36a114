#pragma once

#include "app/widgets/delay.h"
#include "app/workspace/latest_job.h"
#include "app/workspace/workspace.h"
#include "core/proof/proofread.h"

namespace wj {

/// The notes on the zones that have been proofread. They follow each edit at once, and the zone in view is
/// read again when typing pauses.
class Notebook : public QObject
{
    Q_OBJECT
public:
    explicit Notebook(Workspace &workspace);

    /// -1 for none.
    void watch(DocumentId zone);
    /// Brings these zones up to date, showing progress over `parent`. False if the user cancels.
    bool read(const QList<DocumentId> &zones, QWidget *parent);

    bool hasRead(DocumentId zone) const { return m_notes.contains(zone); }
    /// In reading order, and only of the rules that are shown.
    QList<proof::Note> notesOf(DocumentId zone) const;
    void setShown(proof::Rule rule, bool isShown);
    const std::shared_ptr<const proof::Dictionary> &dictionary() const { return m_dictionary; }

signals:
    void changed();

private:
    void forget();
    void follow(const Change &change);
    void followSettings();
    void readWatched();
    void take(const proof::Notes &notes);

    Workspace &m_workspace;
    std::shared_ptr<const proof::Dictionary> m_dictionary;
    proof::Notes m_notes;
    QSet<DocumentId> m_fresh;
    QList<proof::Rule> m_hidden;
    DocumentId m_watched = -1;
    Delay m_pause{500, [this] { readWatched(); }};
    LatestJob m_job;
};

} // namespace wj
