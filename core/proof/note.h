#pragma once

#include "core/world/world.h"

#include <array>

namespace wj::proof {

enum class Rule { NoDescription, SameDescription, Spelling, DoubledWord, WrongDirection };
constexpr std::array allRules{Rule::Spelling, Rule::DoubledWord, Rule::WrongDirection, Rule::SameDescription,
                              Rule::NoDescription};

/// As the command line and the stored file spell it.
QString ruleName(Rule rule);
QString ruleLabel(Rule rule);

/// Something in a passage that a writer should look at. Unlike a problem, it never troubles the game.
struct Note
{
    Rule rule = Rule::Spelling;
    qsizetype begin = 0; ///< in `text`
    qsizetype length = 0;
    QString message;
    QStringList suggestions; ///< those that cost nothing; see suggestionsFor()

    RecordId record = RecordId::None;
    QString field;
    QString label; ///< of the field
    QString text;  ///< all of the passage
    bool isTitle = false;
    int section = 0; ///< the record's place in its zone's manuscript
    int passage = 0; ///< and the passage's place in the record

    QString words() const { return text.sliced(begin, length); }
    bool isAboutWholeText() const { return rule == Rule::NoDescription || rule == Rule::SameDescription; }
    /// Sorts the notes of a zone as they are read.
    auto order() const { return std::tuple(section, passage, begin, rule); }
};

/// Moves a note to where its words are in the passage's new text. False if they have changed.
bool followText(Note &note, const QString &text);
/// Where the note's words start in its file.
qsizetype byteOffsetOf(const World &world, const Note &note);
/// Puts `words` in place of each note's, in its letter case. Refused if any passage has changed since.
Result<Edit> replaceWords(const World &world, const QList<Note> &notes, const QString &words);

} // namespace wj::proof
