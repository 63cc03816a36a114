#pragma once

#include <QStringList>

namespace wj {

/// Items as a message lists them, with the comma of the message's language. An ellipsis stands for any after
/// the first `most`; a negative number shows them all.
QString commaList(const QStringList &items, qsizetype most = -1);
/// The first few different names, and how many more there are.
QString someOf(QStringList names);

} // namespace wj
