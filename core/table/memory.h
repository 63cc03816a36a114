#pragma once

#include "core/table/tracer.h"

/// The last cell of an exported row, which says what the row was. Each stands alone, so rows and columns may
/// be sorted and deleted. resources/manual/formats.md gives the layout.
namespace wj::table {

constexpr QStringView memoryColumn(u"(as exported)");

struct Memory
{
    Trace trace;
    QMap<quint32, QString> texts; ///< by a digest of their field

    void keep(const QString &field, const QString &text);
    /// Nothing for a column that was not exported.
    std::optional<QString> textOf(const QString &field) const;
};

QString cellOf(const Memory &memory);
/// Nothing if the cell is damaged.
std::optional<Memory> memoryIn(const QString &cell);

/// What has become of the letters beyond ASCII, as the mark that starts the cell shows.
enum class Letters {
    Intact,
    Western, ///< saved as Windows-1252, with a question mark for each that it lacks
    Garbled,
};
Letters lettersIn(const QString &cell);

} // namespace wj::table
