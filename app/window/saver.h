#pragma once

#include "app/workspace/workspace.h"
#include "core/store/save.h"

#include <QFuture>

namespace wj {

/// Saves documents, and talks the user through whatever goes wrong. Each call says whether all was saved.
class Saver : public QObject
{
    Q_OBJECT
public:
    Saver(Workspace &workspace, QWidget *parent);

    /// It brings in what other programs have changed, and says whether saving may go ahead.
    void setCatchUp(std::function<bool()> catchUp) { m_catchUp = std::move(catchUp); }

    /// With it go the files that edits have tied to it, and the world's own settings, which have no tab.
    bool save(DocumentId id);
    bool saveAs(DocumentId id);
    bool saveAll();
    /// Asks about unsaved work, and says whether the world may now be closed.
    bool mayClose();

private:
    enum class Answer { Retry, SaveAs, Skip };
    /// After a conflict, `again` starts over, as catching up may change what is to be saved.
    bool write(QList<SaveTarget> targets, const std::function<bool()> &again);
    /// Asks before a link takes the save out of the world. False if it may not.
    bool mayFollowLinks(QList<SaveTarget> &targets);
    /// Every save passes through here.
    SaveReport writeWithProgress(const QList<SaveTarget> &targets);
    std::optional<Answer> askAbout(const SaveError &error, const QStringList &written, qsizetype left);
    std::optional<SaveTarget> askForPath(DocumentId id);

    Workspace &m_workspace;
    QWidget *m_parent;
    std::function<bool()> m_catchUp;
    QSet<QString> m_allowedPlaces; ///< outside the world
    /// Of the files as they were opened, and as each was when a save last touched it.
    QFuture<FormerAttributes> m_attributesAtOpening;
    FormerAttributes m_laterAttributes;
};

} // namespace wj
