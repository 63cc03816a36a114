#pragma once

#include "core/world/game.h"

namespace wj::table {

/// What one field is, as a cell.
struct Column
{
    enum Type {
        Line,
        Prose,
        Number,
        Choice, ///< one of `choices`
        Flags,  ///< any of `choices`, with spaces between
    };
    QString label;
    Type type = Line;
    QStringList choices;
    QString help;
    bool suits = true;  ///< the record has it, or the game reads it in such a record
    bool isOwn = false; ///< like an exit, it makes no sense to give many records the same
    bool mayBeEmpty = true;
    bool namesRecords = false; ///< by their keys, so it changes when they are renumbered
};

/// How a game's fields read and write as cells of a table. A record's key is no cell. It holds no state, so
/// any thread may use it. By default a cell is a field's plain text.
class CellRules
{
public:
    virtual ~CellRules() = default;

    /// In file order. `kind` is Location, Mobile or Item.
    virtual QList<int> records(const World &world, DocumentId file, RecordKind kind) const;
    /// The columns that a table starts with.
    virtual QStringList usualFields(const World &world, RecordKind kind) const;
    /// Those that such a record may lack, and could be given.
    virtual QStringList offeredFields(RecordKind kind) const;
    /// Those that it has, in the order of its form.
    virtual QStringList fields(const World &world, RecordAddress record) const;
    /// Nothing if this record cannot have the field.
    virtual std::optional<Column> column(const World &world, RecordAddress record,
                                         const QString &field) const;

    /// What set() would take to change nothing.
    virtual QString text(const World &world, RecordAddress record, const QString &field) const;
    /// What the game uses where text() is empty, or only names a prototype. Otherwise empty.
    virtual QString inherited(const World &world, RecordAddress record, const QString &field) const;
    /// A quick way to shownText(): bytes that differ from it only in white space. Nothing if there are none
    /// such.
    virtual std::optional<QByteArrayView> verbatim(const World &world, RecordAddress record,
                                                   const QString &field) const;

    /// Changes these cells and no others, in time that grows only with their number. No record moves.
    virtual Result<Edit> set(const World &world, const QList<NewText> &cells) const;
};

const CellRules &rulesOf(const World &world, DocumentId file);

/// What a cell inherits, or else its text.
QString shownText(const World &world, RecordAddress record, const QString &field);

} // namespace wj::table
