#pragma once

#include "app/workspace/workspace.h"
#include "core/store/save.h"

namespace wj {

/// Saves documents, and talks the user through whatever goes wrong. Each call says whether all was saved.
class Saver : public QObject
{
    Q_OBJECT
public:
    Saver(Workspace &workspace, QWidget *parent) : m_workspace(workspace), m_parent(parent) {}

    /// With it go the world's own settings, which have no tab to be saved from.
    bool save(DocumentId id);
    bool saveAs(DocumentId id);
    bool saveAll();
    /// Asks about unsaved work, and says whether the world may now be closed.
    bool mayClose();

private:
    struct Target
    {
        DocumentId id;
        QString path;
        Overwrite overwrite = Overwrite::IfUnchanged;
    };
    bool write(const QList<Target> &targets);
    bool recover(const Target &target, const SaveError &error, const QStringList &written, qsizetype left);
    QList<Target> targetsOf(const QList<DocumentId> &ids) const;

    Workspace &m_workspace;
    QWidget *m_parent;
};

} // namespace wj
