#pragma once

#include "core/text/result.h"

#include <QProcess>

namespace wj {

/// Refuses anything but the absolute path of a program: a relative one could be found in a world's folder.
Result<void> checkProgram(const QString &path);

/// A program that ends, with all that it has started, once this object is gone, even if we are killed.
class GuardedProcess : public QProcess
{
public:
    ~GuardedProcess() override;

    /// With no input. Its two outputs are merged. For `connections` and the result, see
    /// posix::startGuarded().
    QList<int> launch(const QString &path, const QString &folder, const QMap<QString, QString> &variables,
                      const QStringList &arguments = {}, int connections = 0);
};

} // namespace wj
