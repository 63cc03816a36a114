#include "core/store/guarded_process.h"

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

void GuardedProcess::launch(const QString &path, const QString &folder,
                            const QMap<QString, QString> &variables, const QStringList &arguments)
{
    // A watcher reads the pipe that only we hold open, and at its end kills the process group. A parent-death
    // signal would reach only the first process, which may be a script that starts the real one.
    const QString guard = uR"(exec 3<&0 </dev/null
(read -r _ <&3; kill -s KILL -- "-$$") >/dev/null 2>&1 &
exec "$0" "$@" 3<&-)"_s;
    QProcessEnvironment all = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : variables.asKeyValueRange())
        all.insert(name, value);
    setProcessEnvironment(all);
    setWorkingDirectory(folder);
    setProcessChannelMode(MergedChannels);
    setUnixProcessParameters(UnixProcessFlag::CreateNewSession | UnixProcessFlag::CloseFileDescriptors);
    start(u"/bin/sh"_s, QStringList{u"-c"_s, guard, path} + arguments);
}

} // namespace wj
