#pragma once

#include "app/drawing/graph_picture.h"
#include "app/forms/sheet.h"
#include "app/workspace/actions.h"
#include "core/page/answers.h"

/// The parts of a page that are no fields. core/page/README.md lists them.
namespace wj {

/// `graph` is the open zone's, and must outlive the part.
PagePart *makePagePart(const Context &context, const GraphPicture &graph, const QString &name);

PagePart *dicePart(const Context &context);
PagePart *gearPart(Workspace &workspace);

/// Those of these commands that suit the selection.
void showCommands(ChipBar *bar, const Actions &actions, const QList<const char *> &ids);

} // namespace wj
