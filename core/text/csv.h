#pragma once

#include <QStringList>

namespace wj::csv {

/// Users' text, with an apostrophe in front of whatever a spreadsheet would take for a formula.
QString text(const QString &text);
/// With a point in any language, and all the digits that mean anything.
QString number(double number);
/// Quotes the cells that need it, and ends in a line break.
QString line(QStringList cells);

} // namespace wj::csv
