#pragma once

#include "core/check/problem.h"
#include "core/circle/world/naming.h"

namespace wj::circle {

enum class Dialect {
    Tba,
    Circle,  ///< CircleMUD 3.1
    Derived, ///< a game of the same family, with additions of its own
    Foreign, ///< another format under the same file names
};
QString dialectLabel(Dialect dialect);
/// As the dialect jar spells it.
QString dialectWord(Dialect dialect);

/// What the user has said.
struct DialectChoice
{
    std::optional<Dialect> dialect; ///< nothing leaves it to the files
    QList<OwnName> names;
    /// For the texts and numbers that only this game has, under keys such as `Mob_text_5`.
    QMap<QString, QString> fields;
    bool operator==(const DialectChoice &) const = default;
};
DialectChoice dialectChoice(const World &world);
/// How the keys of DialectChoice::fields start for this kind of record.
QString fieldKeyStart(Kind kind);
/// `jar` is what World::ensureSettings() gave for dialectJarName.
Result<Edit> chooseDialect(const World &world, DocumentId jar, const DialectChoice &choice);

/// What a world does throughout, which tells its dialect, and its habits from its mistakes.
class Habits
{
public:
    /// Slips of one type in one kind of file, which are the world's way of writing.
    struct Habit
    {
        DocumentId file = -1; ///< that has the first
        Slip first;
        int count = 0;
    };

    Habits() = default;
    Habits(const World &world, const QList<DocumentId> &files, bool allowsDiagonals);

    Dialect dialect() const { return m_choice.dialect.value_or(m_found); }
    /// What the files alone suggest.
    Dialect found() const { return m_found; }
    bool isTba() const { return dialect() == Dialect::Tba; }
    /// Whether neither its files nor its source show another game than tbaMUD or CircleMUD 3.1.
    bool isStock() const;
    bool allowsDiagonals() const;
    QList<Habit> habits() const;
    /// Whether the world's shops have messages with these codes, which the stock games would drop.
    bool hasMessagesLike(QStringView text) const;
    /// The files that are not in UTF-8, if that is the world's way. Otherwise none.
    const QList<DocumentId> &otherEncoded() const { return m_otherEncoded; }
    /// Nothing for one that is no problem in this world.
    std::optional<Severity> severityOf(const WorldFile &file, const Slip &slip) const;

    const DialectChoice &choice() const { return m_choice; }
    const Vocabulary &vocabulary() const { return m_vocabulary; }
    /// A derived game may keep any number, and a named one is known to be kept.
    bool keeps(const Column &column, qint64 value) const;

private:
    using Signature = std::tuple<Slip::Type, Kind, int, quintptr>;
    struct Tally
    {
        Habit habit;
        int records = 0;
        int files = 0;
        RecordAddress last;
        Kind recordKind = Kind::Room;
    };
    static Signature signatureOf(Kind kind, const Slip &slip);
    void count(DocumentId id, const WorldFile &file);
    Dialect judge() const;
    bool isThroughout(const Tally &tally) const;
    bool isHabit(Kind kind, const Slip &slip) const;
    bool isNamed(const WorldFile &file, const Slip &slip) const;

    DialectChoice m_choice;
    Vocabulary m_vocabulary;
    Dialect m_found = Dialect::Tba;
    std::shared_ptr<const Grammar> m_grammar = Grammar::stock();
    QList<DocumentId> m_otherEncoded;
    bool m_allowsDiagonals = false;
    QMap<Signature, Tally> m_tallies;
    QMap<Kind, int> m_records;
    int m_derailedRooms = 0;
    int m_roomlessFiles = 0;
};

} // namespace wj::circle
