#pragma once

#include "core/check/problem.h"

#include <QSet>

namespace wj::check {

struct Rule
{
    QStringView name; ///< never changes: worlds silence rules by it, and scripts read it
    Severity severity;
    bool isCrash = false; ///< reported even where a warning explains it, as only errors stop a commit
};

/// Collects one document's problems. It also notes what a fault has already explained, so that one cause
/// gives one problem.
class Findings
{
public:
    /// `CrashesOnly` lets no warning explain anything, and keeps only what would crash the server.
    enum Scope : quint8 { Everything, CrashesOnly };
    Findings(const World &world, DocumentId id, Scope scope = Everything)
        : m_world(world), m_id(id), m_scope(scope)
    {
    }

    const World &world() const { return m_world; }
    DocumentId id() const { return m_id; }
    const Document &document() const { return m_world[m_id]; }
    const Jar &jar() const { return document().jar(); }
    const Zone &zone() const { return document().zone(); }
    const MapFile &map() const { return document().map(); }

    /// False once the rule's further problems would be dropped, so that costly ones need not be worked out.
    bool wants(Rule rule) const;
    /// Each returns the new problem, valid until the next is added.
    Problem &add(Rule rule, ByteRange range, const QString &message);
    /// Points at `word` within a field, or else at the field, or else at the record.
    Problem &add(Rule rule, int record, QStringView field, const QString &message, QStringView word = {});
    Problem &add(Rule rule, MapPosition cell, const QString &message);
    QList<Problem> take() { return std::move(m_problems); }

    /// Where a word is written in a field, in any letter case.
    std::optional<ByteRange> find(int record, QStringView field, QStringView word) const;
    Fix replacing(const QString &title, bool isSafe, ByteRange range, const QByteArray &bytes) const;
    /// Nothing if the word is not written there, as when it is inherited.
    std::optional<Fix> respelling(int record, QStringView field, QStringView word, const QString &spelling,
                                  bool isSafe = false) const;
    Fix setting(const QString &title, int record, const QString &field, const QString &value) const;

    /// The game misreads this record, so nothing else about it can be judged yet.
    /// Says whether that was noted.
    bool garble(int record, Severity cause = Severity::Error);
    bool hasGarbled(Severity cause) const { return m_garblingCauses.contains(cause); }
    bool isGarbled(int record) const { return m_garbled.contains(record); }
    /// A record of this Ref was meant to exist. An empty Ref stands for any.
    void expect(const QString &ref) { m_expected.insert(ref); }
    bool isExpected(const QString &ref) const
    {
        return m_expected.contains(ref) || m_expected.contains(QString());
    }
    /// Once an exit or a placement is lost, what seems cut off may not be.
    void loseExit() { m_hasLostExit = true; }
    void losePlacement() { m_hasLostPlacement = true; }
    bool hasAllExits() const { return !m_hasLostExit && m_garbled.isEmpty(); }
    bool hasAllPlacements() const { return !m_hasLostPlacement; }

private:
    const World &m_world;
    DocumentId m_id;
    Scope m_scope;
    QList<Problem> m_problems;
    QHash<QStringView, int> m_counts;
    Problem m_overflow;
    QSet<int> m_garbled;
    QSet<Severity> m_garblingCauses;
    QSet<QString> m_expected;
    bool m_hasLostExit = false;
    bool m_hasLostPlacement = false;
};

/// The candidate that `word` is most likely a slip for, in any letter case. Empty if none is near, or several
/// are.
QString nearest(QStringView word, const QStringList &candidates);
/// A sentence, with a space ahead of it, or nothing if there is no guess.
QString didYouMean(const QString &guess);

} // namespace wj::check
