#pragma once

#include "app/drawing/graph_picture.h"

namespace wj {

/// The hues that tell groups of rooms apart, also with the common kinds of colour blindness. The last is
/// grey.
constexpr std::array<QRgb, 8> groupHues{0x2f7fe0, 0xf0a000, 0x00a070, 0xd860b0,
                                        0xe04a20, 0x40d0e8, 0xd8d820, 0x808080};
/// What a room of this hue is filled with, so that the palette's text reads on it. Zero is no hue.
QColor fillOfHue(QRgb hue, const QPalette &palette);

} // namespace wj
