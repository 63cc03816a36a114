#pragma once

#include "core/world/game.h"
#include "core/world/world_files.h"

/// WolfMUD, from bytes to a Game.
///
/// A zone is one record jar, which core/jar cuts into records and fields. The first record is its *header*.
/// The others have no declared kind: fields make a record a room, a mobile or an item. Each has a *Ref*, by
/// which the rest of its zone names it; only a *link*, written `ZONE:REF`, leads into another zone.
///
/// - `zone` gives the fields their meaning. `@REF` in a field stands for the same field of another record,
///   its *prototype*; the record that takes it is an *heir*, and one that is there only to be inherited
///   from is a *template*. A Zone expands these once, and works out each *placement*: which *thing* lies in
///   which *holder*. A LoadedZone is the part that the server keeps, and a *fate* is what can come to a
///   thing in play.
/// - `edits` rewrites single fields, in the spelling of their neighbours. A *usage* is one place where a
///   Ref is named. A *batch* collects changes to many fields, so that the zone is read once and not once
///   for each.
/// - `transfer` copies, moves and renames. A *parcel* is records on their way to a zone, with all that they
///   hold; *unpacking* gives them Refs that are free there, and rewrites them to mean what they did.
/// - `rules` finds problems, above all those that crash the server. `play` looks, takes and fights as the
///   server would, and can start the real one.
///
/// This folder's own files hand all that to the engines.
namespace wj::wolfmud {

/// WolfMUD, whose zones are record jars.
const Game &game();

/// A configuration on loopback, a folder for players and a zone with a start.
Result<WorldFiles> newWorld();

} // namespace wj::wolfmud
