#pragma once

#include "core/table/cell_rules.h"

/// Records as the rows of a table.
namespace wj::table {

using Rows = QList<RecordAddress>;

constexpr std::array rowKinds{RecordKind::Location, RecordKind::Mobile, RecordKind::Item};
/// The two columns that say which record a row is. They cannot be edited.
constexpr QStringView fileColumn(u"file");
constexpr QStringView refColumn(u"ref");

/// As the command line and the preferences spell it.
QString kindName(RecordKind kind);
std::optional<RecordKind> kindNamed(const QString &name);

/// The files of the zone that this one is part of or, with -1, those of every zone.
QList<DocumentId> filesOf(const World &world, DocumentId zone);
Rows rowsOf(const World &world, const QList<DocumentId> &files, RecordKind kind);
/// Those that still exist.
Rows rowsOf(const World &world, const QList<RecordId> &ids);
QList<RecordId> idsOf(const World &world, const Rows &rows);
/// For each record of a file, a name that no other has: its key, with `#2` after that of a namesake.
QStringList rowNames(const World &world, DocumentId file);

/// Every field that any of them has, or could be given.
QStringList fieldsFor(const World &world, const Rows &rows);
/// As the first row that it suits has it. Nothing if it suits none.
std::optional<Field> columnFor(const World &world, const Rows &rows, const QString &field);

/// Numbers sort by value, also inside text, so that L9 comes before L10. Empty cells go last.
/// `field` may also be fileColumn or refColumn.
Rows sorted(const World &world, const Rows &rows, const QString &field, Qt::SortOrder order);

/// The rows in which each word of the query is found in one of `fields`. A word can also name its column, as
/// in `name:inn`, `sector=city`, `level>20` and `cost<5`: by its field, or by its heading without spaces.
Rows filtered(const World &world, const Rows &rows, const QStringList &fields, const QString &query,
              const QStringList &headings = {});

} // namespace wj::table
