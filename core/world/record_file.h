#pragma once

#include "core/text/splice.h"

#include <QFlags>

#include <memory>

namespace wj {

/// Names a record for as long as it lives, through edits, undo and reloads. It is never stored.
enum class RecordId : quint64 { None };

/// What a record of a zone is. The game's classes can overlap; this is the one that describes it best.
enum class RecordKind {
    Header = 1,
    Location = 2,
    Mobile = 4,
    Item = 8,
    Narrative = 16,
    Template = 32,
    Shop = 64,
    Trigger = 128,
    Quest = 256,
    Command = 512, ///< one step of a zone's resets, which the list of records leaves out
};
using RecordKinds = QFlags<RecordKind>;
Q_DECLARE_OPERATORS_FOR_FLAGS(RecordKinds)

QString kindLabel(RecordKind kind);

/// How far a change reaches.
enum class Effect {
    Text,      ///< only the words of the records edited
    Structure, ///< keys, kinds, references or files; also any doubt
};

/// A field's text as a writer sees it: across wrapped lines, and before anything is inherited.
struct FieldText
{
    QString name;
    QString text;
};

/// One file's bytes, read as a list of records. Reading never fails on content.
class RecordFile
{
public:
    struct Applied
    {
        Splices inverse;
        Effect effect = Effect::Structure;
    };

    virtual ~RecordFile() = default;
    /// Cheap, as the copies share their data.
    virtual std::unique_ptr<RecordFile> clone() const = 0;

    virtual const QByteArray &bytes() const = 0;
    virtual int size() const = 0;
    virtual ByteRange range(int index) const = 0;
    /// What other records call it, in the one spelling that compares equal. Empty if it has none.
    virtual QString key(int index) const = 0;
    /// Its key and name as written, which needs no other record.
    virtual QString label(int index) const = 0;
    virtual QList<FieldText> fields(int index) const = 0;
    /// Empty if there is no such field.
    virtual QString text(int index, const QString &field) const = 0;
    virtual std::optional<ByteRange> rangeOf(int index, const QString &field) const = 0;
    /// Bytes in which words stand in the order that they are read, with only white space between them.
    virtual ByteRange proseRange(int index) const = 0;
    /// How its text is stored. Empty for UTF-8.
    virtual QByteArray encoding() const { return {}; }
    /// Without the mere lines of a list, such as resets.
    virtual int recordCount() const { return size(); }
    /// It needs no more than a glance at each record.
    virtual int roomCount() const { return 0; }
    /// The bytes that a field's text is read from, in order.
    virtual QList<ByteRange> sourcesOf(int index, const QString &field) const
    {
        return {rangeOf(index, field).value_or(range(index))};
    }
    /// The line that some version of this file leaves off its last record, and that any other would need.
    virtual QByteArray missingLastLine(const QByteArray & /*version*/,
                                       const QByteArray & /*lineEnding*/) const
    {
        return {};
    }

    virtual Applied apply(const Splices &splices) = 0;

    /// The record at `offset`, or else the one before it, or else the first. -1 if there are none.
    int indexAt(qsizetype offset) const;
    /// Every record with this key, in any letter case.
    QList<int> findAll(const QString &key) const;
};

} // namespace wj
