#pragma once

#include "core/proof/note.h"
#include "core/proof/text_rules.h"

/// The rules that need only one record. Each gives its notes a rule, a range, a message and any suggestions.
namespace wj::proof {

QList<Note> doubledWords(const Passage &passage);
/// A description that is missing, or any passage that only keeps a place.
QList<Note> missingText(const Passage &passage);

struct Surroundings
{
    QList<Direction> exits;
    QList<Direction> open;  ///< the exits without a door, which cannot be secret
    QList<Direction> views; ///< the ways that a player can look, whether or not they lead anywhere
};
/// Where a room's description, in English, claims a way out that the room does not have.
QList<Note> wrongDirections(const Passage &description, const Surroundings &room);

} // namespace wj::proof
