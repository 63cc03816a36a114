#pragma once

class QTreeView;

namespace wj {

/// Makes rows as tall as their texts need, so that a narrow panel cuts nothing off.
void wrapTexts(QTreeView *tree);

} // namespace wj
