#pragma once

#include "core/text/bytes.h"
#include "core/text/result.h"

#include <QHash>

/// DG Scripts, the language of triggers.
///
/// `resources/scripts/dg-scripts.wrj` is the one table of its *words*. A trigger's *owner* is the mobile,
/// object or room that it is written for. A *mention* is a vnum that is written out where its kind is
/// certain, and a *doubt* is one that is computed, or a number that may be one.
namespace wj::circle::dg {

using View = QByteArrayView;

/// What something in a script stands for. The first three are the owners, in the order of their numbers.
enum class Sort : quint8 {
    Character,
    Object,
    Room,
    Text,
    Player,
    Event, ///< of a variable that events set, or a field that only its variable has
    Unknown,
    MobVnum,
    ObjectVnum,
    RoomVnum,
    QuestVnum,
    TriggerVnum,
};
constexpr bool isThing(Sort sort)
{
    return sort <= Sort::Room;
}
/// What each owner's own commands start with.
constexpr View ownerLetters = "mow";

/// These compare as the server does, in any letter case.
bool isWord(View text, View word);
/// Whether `text` is all of `word` or its start, and not empty.
bool shortens(View text, View word);
struct Name
{
    View text;
    bool operator==(const Name &other) const { return isWord(text, other.text); }
};
size_t qHash(Name name, size_t seed = 0);

/// One record of the table, whose first lines say what these are.
struct Word
{
    enum Type : quint8 { Keyword, Statement, Command, Variable, Field, Event, Argument, List, Starter };

    Type type = Keyword;
    QByteArray name;
    QList<Sort> owners;
    Sort gives = Sort::Text;
    bool isPortable = false, heedsReturn = false, takesRest = false;
    QString number, awaits, help, script;
    QByteArrayList words; ///< a list, an argument's choices, an event's variables or a starter's events
    QByteArrayList takes;
    qsizetype needs = 0; ///< how many of those cannot be left out

    bool suits(Sort sort) const;
    bool has(View word) const;
    /// As a script of this owner is best written: `%echo%`, `mgoto` or `wait`.
    QString spelling(Sort owner) const;
    /// That, with its arguments.
    QString usage(Sort owner) const;
};

const QList<Word> &allWords();
/// Null if there is none for that sort.
const Word *wordNamed(Word::Type type, View name, Sort sort = Sort::Unknown);
inline const Word &listNamed(View name)
{
    return *wordNamed(Word::List, name);
}

} // namespace wj::circle::dg
