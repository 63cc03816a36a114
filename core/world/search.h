#pragma once

#include "core/world/world.h"

#include <QRegularExpression>

#include <stop_token>

namespace wj {

struct Query
{
    QString text;
    bool matchesCase = false;
    bool wholeWords = false;
};
QRegularExpression patternOf(const Query &query);

/// A match in a field as a writer sees it: across wrapped lines, and before `@` expansion.
struct Hit
{
    DocumentId document = -1;
    RecordId record = RecordId::None;
    QString field;
    QString value;
    qsizetype begin = 0;
    qsizetype length = 0;
};

constexpr qsizetype maxHits = 5000;

/// Searches every zone and plain jar on all cores, in order of path. It stops at maxHits.
QList<Hit> search(const World &world, const Query &query, const std::stop_token &stop = {});

/// Replaces hits, given in the order found. Refused if any of their fields has changed since.
Result<Edit> replaceHits(const World &world, const QList<Hit> &hits, const QString &replacement);

/// The records and levels whose Ref, name or file holds every word of `text`, best first.
struct Landmark
{
    QString title;
    DocumentId document = -1;
    RecordId record = RecordId::None;
    std::optional<int> z;
};
QList<Landmark> findLandmarks(const World &world, const QString &text, qsizetype limit);

} // namespace wj
