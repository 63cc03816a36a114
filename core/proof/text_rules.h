#pragma once

#include "core/world/direction.h"
#include "core/world/world.h"

#include <QRegularExpression>

namespace wj::proof {

/// One field that players read.
struct Passage
{
    enum Role {
        Title,
        Description,
        Paragraphs, ///< any other that may have several
        Line,
        List, ///< one line of entries, with colons between
    };

    Role role = Line;
    QString field;
    QString label;
    QString text; ///< as RecordFile::text() gives it
    /// As long as `text`. A code that prints nothing is spaces, and one that stands for words is underscores.
    QString read;
    std::optional<Direction> way; ///< set on what is seen by looking that way
};

/// What proofreading must know of a game. It holds no state.
class TextRules
{
public:
    virtual ~TextRules() = default;
    /// In reading order. A title or a description that the record should have is listed even while missing.
    virtual QList<Passage> passages(const World &world, RecordAddress record) const = 0;
    /// What players type to name the record or its parts, with any separators.
    virtual QString keywords(const World &world, RecordAddress record) const = 0;
    /// The game's own terms that dictionaries lack, in lower case.
    virtual QStringList jargon() const = 0;
};

const TextRules &textRulesOf(const World &world);
/// Whether these characters of a field are words that players read, and no part of a code. See Query::takes.
bool isProse(const World &world, RecordAddress record, const QString &field, qsizetype begin,
             qsizetype length);
/// Overwrites every match with `filler`, so that no offset changes.
QString masked(QString text, const QRegularExpression &pattern, QChar filler);

} // namespace wj::proof
