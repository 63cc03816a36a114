#pragma once

#include "core/changes/rules.h"

/// Telling which record of one version is which in another, from what they say and what they are joined to.
namespace wj::changes {

/// One end of a link.
struct Tie
{
    size_t label = 0; ///< differs at the two ends
    int other = 0;    ///< a candidate of the same version or, if negative, a record that both versions share

    auto operator<=>(const Tie &) const = default;
};

struct Partner
{
    int index = -1; ///< among the new candidates, or -1 if it is gone
    bool isDoubtful = false;
};

/// A record of a file that changed.
struct Candidate
{
    RecordAddress address;
    size_t family = 0;
    size_t place = 0; ///< of its key and the scope of that key
    Portrait portrait;
    size_t prose = 0;   ///< hashOfWords()
    size_t content = 0; ///< of its family and all of its portrait
    QList<Tie> ties;
    Partner known; ///< what an earlier matching made of an old one
};
/// From 0 to 1.
double likenessOf(const Candidate &a, const Candidate &b);

/// For each of the old candidates. Both lists are in file order.
QList<Partner> pairUp(const QList<Candidate> &was, const QList<Candidate> &now);

} // namespace wj::changes
