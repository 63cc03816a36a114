#include "tests/support/kills.h"

#include <QDir>
#include <QDirListing>
#include <QRegularExpression>
#include <QSet>

#include <csignal>
#include <fcntl.h>
#include <functional>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace wj::test {
namespace {

using namespace Qt::StringLiterals;

constexpr int markSignal = SIGURG; // ignored where nothing traces
constexpr int callStop = SIGTRAP | 0x80;

pid_t startTraced(const QStringList &command)
{
    QByteArrayList words{"env", "ASAN_OPTIONS=detect_leaks=0"}; // the leak checker is a tracer itself
    for (const QString &word : command)
        words.append(QFile::encodeName(word));
    std::vector<char *> pointers;
    for (QByteArray &word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        const int nowhere = open("/dev/null", O_WRONLY);
        if (dup2(nowhere, STDOUT_FILENO) >= 0 && dup2(nowhere, STDERR_FILENO) >= 0
            && ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) == 0)
            execvp(pointers[0], pointers.data());
        _exit(1);
    }
    return child;
}

/// A kill before a call that cannot change a file leaves the same files as a kill before the next that can.
bool mayBeAboutToWrite(pid_t thread)
{
    static const QSet<quint64> harmless{SYS_mmap,         SYS_munmap,        SYS_mprotect, SYS_madvise,
                                        SYS_brk,          SYS_futex,         SYS_read,     SYS_lseek,
                                        SYS_fstat,        SYS_newfstatat,    SYS_statx,    SYS_getdents64,
                                        SYS_rt_sigaction, SYS_rt_sigprocmask};
    __ptrace_syscall_info call{};
    ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call);
    return call.op == PTRACE_SYSCALL_INFO_ENTRY && !harmless.contains(call.entry.nr);
}

/// Asks `mayGoOn` before each such call of any thread, and kills the program if it may not. False if it could
/// not be traced.
bool trace(const Victim &victim, const std::function<bool()> &mayGoOn)
{
    const pid_t child = startTraced(victim.command);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child || !WIFSTOPPED(status))
        return false;
    ptrace(PTRACE_SETOPTIONS, child, nullptr,
           long{PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL});
    bool counts = !victim.marksSave;
    for (pid_t thread = child; thread > 0 && (thread != child || WIFSTOPPED(status));
         thread = waitpid(-1, &status, __WALL | __WNOTHREAD)) {
        if (!WIFSTOPPED(status))
            continue;
        const int signal = WSTOPSIG(status);
        counts = counts != (signal == markSignal);
        if (signal == callStop && counts && mayBeAboutToWrite(thread) && !mayGoOn()) {
            kill(child, SIGKILL);
            counts = false;
        }
        const bool isTracing = signal == callStop || signal == SIGTRAP || signal == SIGSTOP;
        ptrace(counts ? PTRACE_SYSCALL : PTRACE_CONT, thread, nullptr, long{isTracing ? 0 : signal});
    }
    return true;
}

/// The same for two states that differ only in random names, and in the process that a lock names.
QByteArrayList likenessOf(const Files &files)
{
    static const QRegularExpression randomName(u"[0-9a-f]{32}"_s);
    QByteArrayList parts;
    for (const auto &[name, bytes] : files.asKeyValueRange())
        parts.append(QString(name).remove(randomName).toUtf8() + '\0'
                     + (name.endsWith(u".lock") ? QByteArray::number(int(bytes.isEmpty())) : bytes));
    std::ranges::sort(parts);
    return parts;
}

} // namespace

Files filesIn(const QString &folder)
{
    using Flag = QDirListing::IteratorFlag;
    Files files;
    for (const auto &entry : QDirListing(folder, Flag::Recursive | Flag::FilesOnly | Flag::IncludeHidden)) {
        if (QFile file(entry.filePath()); file.open(QIODevice::ReadOnly))
            files.insert(entry.filePath().sliced(folder.size() + 1), file.readAll());
    }
    return files;
}

void resetTo(const QString &folder, const Files &files)
{
    for (const QString &name : filesIn(folder).keys()) {
        if (!files.contains(name))
            QFile::remove(folder + u'/' + name);
    }
    // In place, so that hard links stay.
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        QFile file(folder + u'/' + name);
        if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly)
            || file.write(bytes) != bytes.size())
            qFatal("%s cannot be written", qPrintable(name));
    }
}

void markSave()
{
    std::raise(markSignal);
}

std::optional<QList<Files>> statesAfterKills(const Victim &victim)
{
    const Files start = filesIn(victim.folder);
    QList<Files> states;
    QSet<QByteArrayList> seen;
    Files last;
    int calls = 0;
    const auto look = [&] {
        ++calls;
        if (const Files now = filesIn(victim.folder);
            std::exchange(last, now) != now && !seen.contains(likenessOf(now))) {
            seen.insert(likenessOf(now));
            states.append(now);
        }
        return true;
    };
    if (!trace(victim, look))
        return std::nullopt;
    const Files end = filesIn(victim.folder);
    const int total = calls;
    const int stride = qEnvironmentVariableIntValue("WORLDJAR_KILLS");
    for (int fatal = 0; stride > 0 && fatal < total; fatal += stride) {
        resetTo(victim.folder, start);
        trace(victim, [call = 0, fatal]() mutable { return call++ < fatal; });
        look();
    }
    qInfo("%d system calls, %d real kills, %d states", total, calls - total, int(states.size()));
    return states << end;
}

} // namespace wj::test
