#pragma once

#include "core/check/problem.h"

#include <QSet>

#include <any>

namespace wj::check {

struct Rule
{
    QStringView name; ///< never changes: worlds silence rules by it, and scripts read it
    Severity severity;
};

/// What a check reads. Each input is worked out from those before it, so a fault in an earlier one can
/// explain a problem in a later one, and one cause gives one problem. It never explains a graver problem.
enum class Input : quint8 {
    Text,       ///< lines, as written
    Values,     ///< each field or element by itself
    References, ///< what the values name
    Uses,       ///< what nothing names
    Loaded,     ///< what the game really builds, faults and all. Nothing explains a problem here.
};

/// Past this, more of one kind in one file tell the author nothing new, and are only counted.
constexpr int mostListed = 500;

/// Collects one document's problems. A check cannot see what another check of the same input has found.
class Findings
{
public:
    Findings(const World &world, DocumentId id, int limit = mostListed)
        : m_world(world), m_id(id), m_limit(limit)
    {
    }
    virtual ~Findings() = default;
    Q_DISABLE_COPY_MOVE(Findings)

    const World &world() const { return m_world; }
    DocumentId id() const { return m_id; }
    const Document &document() const { return m_world[m_id]; }
    const Jar &jar() const { return document().jar(); }
    const MapFile &map() const { return document().map(); }

    /// Each returns the new problem, valid until the next is added. One that is explained, or that repeats
    /// another word for word, is dropped.
    Problem &add(Rule rule, ByteRange range, const QString &message);
    /// Points at `word` within a field, or else at the field, or else at the record.
    Problem &add(Rule rule, int record, QStringView field, const QString &message, QStringView word = {});
    Problem &add(Rule rule, MapPosition cell, const QString &message);
    /// Points at `range`, which is where the field has `word`.
    Problem &add(Rule rule, ByteRange range, QStringView field, const QString &message, QStringView word);
    QList<Problem> take();

    /// Where a word is written in a field, in any letter case.
    std::optional<ByteRange> find(int record, QStringView field, QStringView word) const;
    Fix replacing(const QString &title, bool isSafe, ByteRange range, const QByteArray &bytes) const;
    /// `splices` must need no bytes but those that they span.
    Fix splicing(const QString &title, bool isSafe, const Splices &splices) const;
    /// Nothing if the word is not written there, as when it is inherited.
    std::optional<Fix> respelling(int record, QStringView field, QStringView word, const QString &spelling,
                                  bool isSafe = false) const;

    /// The game misreads this record of a jar, or line of a map. That explains the record's own problems.
    void garble(int part, Severity cause = Severity::Error);
    /// A fault accounts for whatever later checks find about this topic.
    void explain(const QString &topic, Severity cause = Severity::Error);
    /// These bytes were not meant as a value, so what the game makes of their words is no news.
    void markStray(ByteRange range) { m_pending.strays.append(range); }

    /// Whether a fault in an earlier input explains a problem of this severity.
    bool isGarbled(int part, Severity problem) const;
    bool isExplained(const QString &topic, Severity problem) const;
    QList<int> garbledParts() const { return m_settled.parts.keys(); }

    /// Moves on to the checks of this input.
    void begin(Input input);

protected:
    /// What a problem's subject calls the record.
    virtual QString labelOf(int /*record*/) const { return {}; }
    virtual QList<ByteRange> rangesOf(int record, QStringView field) const;

private:
    struct Explanations
    {
        QHash<int, Severity> parts;
        QHash<QString, Severity> topics;
        QList<ByteRange> strays;
    };
    struct Tally
    {
        int count = 0;
        qsizetype last = 0; ///< the index of the last one listed
    };
    bool isStray(ByteRange range) const;

    const World &m_world;
    DocumentId m_id;
    int m_limit;
    QList<Problem> m_problems;
    QHash<std::pair<QStringView, Severity>, Tally> m_tallies;
    QSet<std::pair<qsizetype, QString>> m_said;
    Problem m_dropped;
    Explanations m_pending, m_settled;
    mutable QHash<int, int> m_searches;
};

/// One entry of a list of checks. The order of the list makes no difference.
template <typename SomeFindings>
struct Check
{
    Input input;
    void (*run)(SomeFindings &);
};

template <typename SomeFindings>
void runChecks(SomeFindings &findings, const QList<Check<SomeFindings>> &checks)
{
    for (const Input input : {Input::Text, Input::Values, Input::References, Input::Uses, Input::Loaded}) {
        findings.begin(input);
        for (const Check<SomeFindings> &check : checks) {
            if (check.input == input)
                check.run(findings);
        }
    }
}

/// One file's problems, and what its game wants kept for the rules across files.
struct FileReport
{
    QList<Problem> problems;
    std::any outline;
};

/// A game's own rules.
class GameChecks
{
public:
    virtual ~GameChecks() = default;
    /// The result may depend only on that file's path and bytes, as it is kept until they change.
    virtual FileReport checkFile(const World &world, DocumentId id, int limit) const = 0;
    /// What no one file shows. `reports` has an entry for every file.
    virtual QList<Problem>
    checkWorld(const World &world, const QHash<DocumentId, const FileReport *> &reports, int limit) const = 0;
    /// The first error at which the server would stop loading, for a game that can tell without a whole
    /// check.
    virtual std::optional<Problem> firstStop(const World & /*world*/) const { return std::nullopt; }
};

/// The candidate that `word` is most likely a slip for, in any letter case. Empty if none is near, or several
/// are.
QString nearest(QStringView word, const QStringList &candidates);
/// A sentence, with a space ahead of it, or nothing if there is no guess.
QString didYouMean(const QString &guess);

} // namespace wj::check
