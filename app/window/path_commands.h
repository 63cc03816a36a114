#pragma once

#include "app/workspace/workspace.h"

namespace wj {

/// What the World tree does to files and folders. Each is one step of undo, and reaches the disk with the
/// next save.
void createFolderAfterAsking(Workspace &workspace, QWidget *parent, const QString &folder);
void renameAfterAsking(Workspace &workspace, QWidget *parent, const QString &path,
                       const QList<DocumentId> &tabs);
/// It first lists the links into any zone that would go.
void deletePathAfterAsking(Workspace &workspace, QWidget *parent, const QString &path);

/// With all of its files.
void deleteZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file);
/// Each asks for a number, and then shows its plan. Exporting saves the other world at once.
void renumberZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file);
void exportZoneAfterAsking(Workspace &workspace, QWidget *parent, DocumentId file);
void importZoneAfterAsking(Workspace &workspace, QWidget *parent);

} // namespace wj
