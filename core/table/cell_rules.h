#pragma once

#include "core/world/game.h"

namespace wj::table {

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

/// Game::field(), with its choices as a cell spells them. Nothing for a key or a group.
std::optional<Field> cellField(const World &world, RecordAddress record, const QString &name);
/// How a cell spells a counted choice: by name, or by number if the name would not read back as that choice.
/// A flag is always one word.
QString wordFor(const QStringList &choices, int place, bool isFlag);

/// What a cell inherits, or else its text.
QString shownText(const World &world, RecordAddress record, const QString &field);

} // namespace wj::table
