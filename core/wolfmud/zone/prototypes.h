#pragma once

#include "core/jar/jar.h"

#include <QHash>
#include <QSet>

#include <functional>

namespace wj::wolfmud {

/// The `@REF` tokens in a value, as views into it, `@` included.
QList<QStringView> prototypeTokens(QStringView text);

/// A field's value as written, with free text counting as the Description. Nothing if the record lacks it.
std::optional<QString> writtenValue(const Record &record, QStringView field);

/// An `@REF` that the game deletes, or that goes past Worldjar's limits.
struct PrototypeFault
{
    enum Kind { NoRecord, NoField, Cycle, TooLarge };

    Kind kind = NoRecord;
    int record = 0;
    QString field;
    QString token;

    QString message() const;
};

/// Every field of a zone that uses `@REF`, expanded once. Time and memory are bounded whatever the input.
class Prototypes
{
public:
    Prototypes() = default;
    /// `records` leads from an upper-case Ref to its record.
    Prototypes(const Jar &jar, const QHash<QString, int> &records);

    /// Nothing if the field uses no `@REF`.
    const QString *expanded(int record, QStringView field) const;
    const QList<PrototypeFault> &faults() const { return m_faults; }
    /// Whether any `@REF` names this record.
    bool isSource(int record) const { return m_sources.contains(record); }
    /// Follows a record that came or went, and that neither has nor is named by any `@REF`.
    void renumber(const std::function<int(int)> &newIndex);

private:
    struct Expansion
    {
        QString field;
        QString value;
        bool isFinished = false;
    };
    struct Pass;

    const Expansion *find(int record, QStringView field) const;

    QHash<int, QList<Expansion>> m_expansions;
    QList<PrototypeFault> m_faults;
    QSet<int> m_sources;
};

} // namespace wj::wolfmud
