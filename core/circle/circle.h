#pragma once

#include "core/world/game.h"

/// CircleMUD and its family, from bytes to a Game.
///
/// A world has a folder for each kind of record, and a zone has a file in each: `wld/30.wld` holds the
/// rooms of zone 30. An *index* lists the files that the server loads. Records name each other by number,
/// their *vnum*, across the whole world. A zone's own file has a header and then its *resets*, the commands
/// that load things and set doors.
///
/// - `files` reads one file, step for step as tbaMUD does, and never fails. It copies no text. A *cell*
///   says where one value is written and a *column* what that value means; a *block* is lines that belong
///   together, such as an exit. A *slip* is a place where the file departs from what tbaMUD expects.
/// - `scripts` reads the language of triggers, and its `checks` hold them against the world.
/// - `world` reads across the files. The *catalog* finds records by vnum, and a *use* is a cell that names
///   one. A slip that the world makes throughout is a *habit*, and habits tell its *dialect*. The *boot*
///   rehearses the resets, which shows where each thing loads.
///   It also learns a derived game's *grammar*, by which `World::followGrammar()` reads the files again.
/// - `source` reads names from a game's C, and a *vocabulary* turns its numbers into meanings.
/// - `edits` replaces the bytes of cells and blocks, and writes new records as their neighbours are
///   written. To *shelve* a record is to put it in its file in order of vnum, which the server's search
///   relies on.
/// - `transfer` copies, moves and renumbers. Every change of vnum is a *relocation*, which takes the uses
///   along, and the resets of a room that changes zone.
/// - `rules` turns the slips that are no habit, and what the catalog and the boot show, into problems.
///   `play` and `combat` act as the server would.
///
/// This folder's own files hand all that to the engines. An edit is *vetted* on its way out: it is refused
/// if the server would then stop, or a fresh read would not show it as meant.
namespace wj::circle {

/// tbaMUD, CircleMUD 3.1 and the games derived from them.
const Game &game();

/// Whether a path is one of the game's files, or a folder that holds them or its `world`.
bool isWorld(const QString &path);

} // namespace wj::circle
