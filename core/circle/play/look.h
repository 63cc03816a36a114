#pragma once

#include "core/circle/play/stage.h"
#include "core/world/message.h"

namespace wj::circle {

/// A room as the game shows it, lit. It does not end in a line break.
Message lookAtRoom(const Stage &stage, RecordAddress room, const QStringList &company = {});
/// A mobile with its gear, or an object with what it holds.
Message lookAtThing(const Stage &stage, RecordAddress thing);
/// One line for each, or “Nothing.”
Message listThings(const Stage &stage, const QList<RecordAddress> &things);
/// What a keeper offers a player of average charisma.
Message listWares(const Stage &stage, const Record &shop, RecordAddress keeper);
/// Any record, as far as a player would meet it.
Message previewOf(const World &world, RecordAddress address);

/// Whether a word starts one of the keywords.
bool answersTo(const QString &keywords, const QString &word);
/// With its colours, and without a last line break.
Message shown(const QString &text, Phrase::Colour colour = Phrase::Plain);

} // namespace wj::circle
