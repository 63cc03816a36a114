#pragma once

class QWidget;

namespace wj {

class Workspace;

/// Asks what the atlas should hold and where it should go, and writes it, unsaved changes included.
void askAndExportAtlas(Workspace &workspace, QWidget *parent);

} // namespace wj
