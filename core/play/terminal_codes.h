#pragma once

#include "core/world/message.h"

#include <QHash>

namespace wj::play {

/// Turns what a server writes for a terminal into phrases. It keeps colours and line breaks. A world can hold
/// any other escape sequence, and those are dropped.
class TerminalCodes
{
public:
    /// By the numbers of their codes.
    explicit TerminalCodes(QHash<int, Phrase::Colour> colours) : m_colours(std::move(colours)) {}
    /// The last colour lasts into the next call.
    Message read(QByteArrayView bytes);

private:
    QHash<int, Phrase::Colour> m_colours;
    Phrase::Colour m_colour = Phrase::Plain;
};

} // namespace wj::play
