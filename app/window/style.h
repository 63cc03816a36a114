#pragma once

class QStyle;

namespace wj {

/// Fusion, made flat: hairlines, round corners, slim scroll bars, and one accent for what is chosen.
QStyle *newStyle();

} // namespace wj
