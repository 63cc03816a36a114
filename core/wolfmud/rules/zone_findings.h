#pragma once

#include "core/check/findings.h"
#include "core/wolfmud/zone/fates.h"
#include "core/wolfmud/zone/links.h"

namespace wj::wolfmud {

using namespace check;

/// What the rules across zones need of one zone, so that it need not be read again.
struct ZoneOutline
{
    QString id; ///< with its case kept
    bool isRead = false;
    bool isEnabled = false;
    bool isMisread = false; ///< an error in its text may hide a room
    std::vector<int> rooms;
    std::vector<int> starts;
    std::vector<int> pinned;
    std::vector<LoadedZone::Way> ways;
    QList<LoadedZone::Link> links;
    std::vector<int> oddRooms;
    QSet<std::pair<int, Direction>> barred; ///< the exits of rooms that a barrier or a door shuts for good

    /// A TELL, TALK or WHISPER, which may find its listener in any zone.
    struct Telling
    {
        int actor;
        ScriptedCommand command;
        bool walks;
        bool isTaken;
    };
    QList<Telling> tellings;
    QHash<QString, QList<int>> thingsByNoun;
};

/// What a fault does to a running server.
struct Crash
{
    enum When { AtLoad, InPlay, InPlayersCommand };

    QStringView rule;
    When when;
    QString cause;
    QString remedy;
};

struct NewValue
{
    int record;
    QString field;
    QString value;
};

/// The findings of one zone, with the readings that its checks share. Each is made on first use.
class ZoneFindings : public Findings
{
public:
    using Findings::Findings;

    const Zone &zone() const { return zoneOf(document()); }
    const LoadedZone &loaded();
    const Fates &fates();
    /// The placed records that answer to each word.
    const QHash<QString, QList<int>> &thingsByNoun();
    ZoneOutline outline();
    bool isEnabled() const { return isLoaded(document()); }
    /// The records past the header that have any of these known fields, in file order. Most records are plain
    /// rooms, and this spares each check a look at them all.
    std::vector<int> recordsWith(std::initializer_list<QStringView> fields);
    /// Those of them that the game places.
    std::vector<int> placedWith(std::initializer_list<QStringView> fields);

    /// An error, or a warning while the game skips the zone.
    Problem &addCrash(const Crash &crash, int record, QStringView field, QStringView word = {});
    /// The record that `word` is written in: this one, or else the prototype that it comes from.
    int sourceOf(int record, QStringView field, QStringView word) const;
    Fix setting(const QString &title, const QList<NewValue> &values) const;

    /// The game misreads this record's text, so the records that were meant to be there may be missing.
    void garbleText(int record, Severity cause);
    /// A record of this Ref was meant to exist. An empty Ref stands for any.
    void expect(const QString &ref, Severity cause = Severity::Error) { explain(u"ref "_s + ref, cause); }
    bool isExpected(const QString &ref, Severity problem) const;

    /// The zone's Ref of these kinds that this one may be a slip for.
    QString nearestRef(const QString &ref, RecordKinds kinds);
    /// The separator that this file's exits use.
    const QString &arrow();

protected:
    QString labelOf(int record) const override { return zone()[record].ref; }
    QList<ByteRange> rangesOf(int record, QStringView field) const override;

private:
    std::optional<LoadedZone> m_loaded;
    std::optional<Fates> m_fates;
    std::optional<QHash<QString, QList<int>>> m_thingsByNoun;
    std::vector<std::vector<int>> m_recordsByField; ///< in the order of fieldTable()
    QString m_arrow;
    int m_guesses = 0;
    bool m_isMisread = false;
};

/// A sentence. A zone that the game skips only would crash it.
QString crashSentence(Crash::When when, bool isEnabled);

} // namespace wj::wolfmud
