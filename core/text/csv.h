#pragma once

#include <QStringList>

namespace wj::csv {

/// With an apostrophe in front of whatever a spreadsheet would take for a formula or a date.
QString guarded(const QString &text);
/// Gives back what guarded() was given. Any other text stays as it is.
QString unguarded(const QString &cell);
/// With a point in any language, and all the digits that mean anything.
QString number(double number);
/// Quotes the cells that need it, and ends in a line break.
QString line(QStringList cells);

} // namespace wj::csv
