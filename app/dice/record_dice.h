#pragma once

#include "core/zone/zone.h"

namespace wj {

/// What a record rolls, for previewing.
struct RecordDice
{
    struct Labelled
    {
        QString label;
        QString dice;
        bool operator==(const Labelled &) const = default;
    };
    QList<Labelled> rolls;
    QStringList timers; ///< each as a sentence
    bool operator==(const RecordDice &) const = default;
};

/// Its Damage as the game rolls it or, where dice were typed there, those dice beside the nearest Damage.
RecordDice diceOf(const Zone &zone, int record);

} // namespace wj
