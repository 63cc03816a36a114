#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace wj::test {

/// Every file under a folder, by its relative path.
using Files = QMap<QString, QByteArray>;
Files filesIn(const QString &folder);
/// Leaves the folder with these files, and no others.
void resetTo(const QString &folder, const Files &files);

/// A program that is to be killed.
struct Victim
{
    QStringList command;
    QString folder; ///< holds all that it writes
    /// Only the calls between its two markSave() count, rather than all.
    bool marksSave = false;
};
void markSave();

/// Each different state in which a kill at one of its system calls leaves the folder. The last is that of a
/// whole run. Nothing if programs may not be traced here.
///
/// A killed program does nothing more, so it is run once, and the folder is read while it waits at each call.
/// With WORLDJAR_KILLS=N, it is also run again and really killed, once for every Nth call that may write.
std::optional<QList<Files>> statesAfterKills(const Victim &victim);

} // namespace wj::test
