#include "core/store/guarded_process.h"

#include "core/system/posix.h"

#include <QFileInfo>

namespace wj {

Result<void> checkProgram(const QString &path)
{
    const QFileInfo info(path);
    if (!info.isAbsolute())
        return refuse(Tr::tr("Give the whole path of the program, starting with /."));
    if (!info.isFile() || !info.isExecutable())
        return refuse(Tr::tr("%1: this is not a program that can be run. Choose another.").arg(path));
    return {};
}

GuardedProcess::~GuardedProcess()
{
    disconnect();
    closeWriteChannel();
    kill();
    waitForFinished();
}

QList<int> GuardedProcess::launch(const QString &path, const QString &folder,
                                  const QMap<QString, QString> &variables, const QStringList &arguments,
                                  int connections)
{
    QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : variables.asKeyValueRange())
        all.insert(name, value);
    setProcessEnvironment(all);
    setWorkingDirectory(folder);
    setProcessChannelMode(MergedChannels);
    return posix::startGuarded(*this, path, arguments, connections);
}

} // namespace wj
