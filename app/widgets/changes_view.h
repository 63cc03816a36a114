#pragma once

#include <QPlainTextEdit>

namespace wj {

/// Shows the lines that differ between two versions of a file, with the changed part of each marked.
QPlainTextEdit *changesView(const QString &name, const QByteArray &from, const QByteArray &to);

} // namespace wj
