#pragma once

#include "core/check/findings.h"
#include "core/circle/files/mentions.h"
#include "core/circle/world/boot.h"

/// Each rule follows from its cause in tbaMUD's `dg_*.c`.
namespace wj::circle::dg {

/// The mobiles, objects and rooms that have each trigger, by a line of their own or by a reset.
QMultiHash<int, RecordAddress> ownersOfTriggers(const World &world);
/// Null stands for one that the table lacks.
QList<const Word *> eventsOf(const World &world, const Record &trigger);

/// What the rest of a world says that bears on each of its scripts. It holds until the world changes.
struct Setting
{
    explicit Setting(const World &world);
    /// Whether the game's source has this word. Without a source, that is `isInTable`.
    bool has(int topic, View word, bool isInTable) const;
    bool keeps(View variable) const;

    bool isStock; ///< the server is tbaMUD's own, so its faults are known
    QMap<QString, QStringList> source;
    QMultiHash<int, RecordAddress> owners;
    QSet<Name> kept;    ///< the variables that any script or reset keeps on something
    QSet<Name> awaited; ///< the arguments of triggers
};

/// One trigger, while it is checked.
struct Inspection
{
    check::Findings &findings;
    const Setting &setting;
    const World &world;
    Record trigger;
    const Script &script;
    QList<const Word *> events;

    bool runsOn(View event) const;
    /// Whether the script gives it a value anywhere.
    bool sets(View variable) const;
    bool anyCall(const std::function<bool(const Call &)> &holds) const
    {
        return std::ranges::any_of(script.calls, holds);
    }
    /// It offers to write `fix` in place of the text, unless that is empty.
    /// A `%1` in the message stands for the text. It returns true, for rules that report and are done.
    bool warn(QStringView rule, View text, const QString &message, const QByteArray &fix = {}) const;
    /// With a guess among these words, as its fix.
    bool warnOfWord(QStringView rule, View text, const QString &message, QStringList known) const;
};

void checkBlocks(const Inspection &it);
void checkCalls(const Inspection &it);
void checkVariables(const Inspection &it);
void checkExpressions(const Inspection &it);
void checkRunning(const Inspection &it);

/// Every trigger of one file.
void checkScripts(check::Findings &findings, const Setting &setting);
/// What many scripts do may be right in their game, and becomes one note.
void foldScriptHabits(QList<Problem> &problems, const Setting &setting);

} // namespace wj::circle::dg
