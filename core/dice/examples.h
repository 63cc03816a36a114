#pragma once

#include "core/dice/sweep.h"

namespace wj::dice {

/// A designer's question, and how to ask it.
struct Example
{
    QString title;
    QStringList texts;
    std::optional<Varied> varied;
    std::optional<qint64> target;
};
QList<Example> examples();

} // namespace wj::dice
