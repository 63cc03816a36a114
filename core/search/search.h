#pragma once

#include "core/search/map_search.h"
#include "core/world/world.h"

#include <QRegularExpression>

#include <stop_token>

namespace wj {

struct Query
{
    QString text;
    bool matchesCase = false;
    bool wholeWords = false;
    bool isRegex = false;

    // Where to look. Each is no limit while it is empty.
    QList<DocumentId> files;
    RecordKinds kinds;
    QString
        field; ///< in any letter case; it takes in the fields below it, as `exits` does `exits.up.keywords`
    /// Has the last word on each match in a record.
    bool (*takes)(const World &, RecordAddress, const QString &field, qsizetype begin,
                  qsizetype length) = nullptr;
};
QRegularExpression patternOf(const Query &query);
/// Says what is wrong with a regular expression, and where.
Result<void> checkPattern(const Query &query);
/// Shows `visit` each match of one character or more, for as long as it returns true. False if the pattern
/// had too many ways to match, and was given up.
bool visitMatches(const QRegularExpression &pattern, const QString &text,
                  const std::function<bool(const QRegularExpressionMatch &)> &visit);

/// A match in a field as a writer sees it: across wrapped lines, and before `@` expansion.
struct Hit
{
    DocumentId document = -1;
    RecordId record = RecordId::None;
    QString field;
    QString value;
    qsizetype begin = 0;
    qsizetype length = 0;
    QStringList groups; ///< what a regular expression captured, with the whole match first
};
/// Where it starts in its file. The world must be the one that was searched.
qsizetype offsetOf(const World &world, const Hit &hit);

constexpr qsizetype maxHits = 5000;

struct Matches
{
    QList<Hit> records;
    QList<MapHit> maps;
};
/// Searches the files of records on all cores, in order of path, and then the maps, unless the query is
/// narrowed to some part of records. Refuses a bad pattern, and one that takes too long to give a sure
/// answer.
Result<Matches> searchWorld(const World &world, const Query &query, qsizetype limit,
                            const std::stop_token &stop = {});
/// The names that Query::field can take, sorted.
QStringList searchableFields(const World &world, const std::stop_token &stop = {});

enum class LetterCase {
    AsTyped,
    AsFound ///< in small letters, capitals, or with capitals first, as the match is
};
/// What takes a hit's place. After a regular expression, `\1` or `$1` stands for a group, `\n` for a line
/// break, and `\\` and `\$` for those signs.
Result<QString> replacementFor(const Hit &hit, const QString &replacement,
                               LetterCase letters = LetterCase::AsTyped);
/// Replaces hits, given in the order found. Refused if any of their fields has changed since.
Result<Edit> replaceHits(const World &world, const QList<Hit> &hits, const QString &replacement,
                         LetterCase letters = LetterCase::AsTyped);

/// The records and levels whose Ref, name or file holds every word of `text`. Those that it names exactly
/// come first.
struct Landmark
{
    QString title;
    DocumentId document = -1;
    RecordId record = RecordId::None;
    std::optional<int> z;
};
QList<Landmark> findLandmarks(const World &world, const QString &text, qsizetype limit);

} // namespace wj
