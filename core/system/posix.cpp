#include "core/system/posix.h"

#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QThreadPool>

#include <arpa/inet.h>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <functional>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/limits.h>
#include <linux/seccomp.h>
#include <malloc.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace wj::posix {
namespace {

using Status = struct stat;

/// For good, and for all that this process starts.
bool forbidListening()
{
    // Old games are often built for 32-bit x86, which numbers its calls differently. A jump counts the rules
    // it skips.
    std::array rules = std::to_array<sock_filter>({
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
        BPF_JUMP(BPF_JMP | BPF_JEQ, AUDIT_ARCH_I386, 5, 0),
        BPF_JUMP(BPF_JMP | BPF_JSET, __AUDIT_ARCH_64BIT, 0, 9),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGE, 0x40000000, 7, 0), // any call of x32
        BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_bind, 6, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_listen, 5, 4),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ, 102, 3, 0), // socketcall
        BPF_JUMP(BPF_JMP | BPF_JEQ, 361, 2, 0), // bind
        BPF_JUMP(BPF_JMP | BPF_JEQ, 363, 1, 0), // listen
        BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
        BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | EACCES),
    });
    const sock_fprog filter{rules.size(), rules.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
           && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

std::optional<Status> statusOf(const QString &path)
{
    Status status{};
    return stat(QFile::encodeName(path).constData(), &status) == 0 ? std::optional(status) : std::nullopt;
}

/// `list` is a call of the listxattr family.
template <typename List>
QByteArrayList attributeNames(const List &list)
{
    QByteArray names(std::max<ssize_t>(list(nullptr, 0), 0), '\0');
    if (!names.isEmpty())
        names.truncate(std::max<ssize_t>(list(names.data(), names.size()), 0));
    return names.isEmpty() ? QByteArrayList() : names.chopped(1).split('\0');
}

/// `get` is a call of the getxattr family.
template <typename Get>
std::optional<QByteArray> attributeValue(const Get &get)
{
    QByteArray value(XATTR_SIZE_MAX, Qt::Uninitialized);
    const ssize_t size = get(value.data(), value.size());
    return size < 0 ? std::nullopt : std::optional(value.first(size));
}

bool giveAttributes(int file, const Attributes &wanted)
{
    bool isWhole = wanted.isWhole;
    if (fchown(file, wanted.owner, wanted.group) != 0) {
        isWhole = false;
        std::ignore = fchown(file, uid_t(-1), wanted.group);
    }
    // Access control lists are among these, and a new file may have inherited one from its folder.
    for (const QByteArray &name : attributeNames(std::bind_front(flistxattr, file))) {
        if (!wanted.extended.contains(name) && fremovexattr(file, name.constData()) != 0)
            isWhole = false;
    }
    for (const auto &[name, value] : wanted.extended.asKeyValueRange()) {
        if (attributeValue(std::bind_front(fgetxattr, file, name.constData())) != value
            && fsetxattr(file, name.constData(), value.constData(), value.size(), 0) != 0)
            isWhole = false;
    }
    // The mode comes last, as a change of owner clears some of its bits.
    return fchmod(file, wanted.mode) == 0 && isWhole;
}

int openToRead(const QString &path, int flags = 0)
{
    return open(QFile::encodeName(path).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC | flags);
}

} // namespace

std::optional<FileStamp> stampOf(const QString &path)
{
    struct statx status = {};
    if (statx(AT_FDCWD, QFile::encodeName(path).constData(), 0, STATX_BASIC_STATS | STATX_BTIME, &status)
        != 0)
        return std::nullopt;
    const auto nanoseconds = [](const statx_timestamp &time) {
        return time.tv_sec * 1'000'000'000 + time.tv_nsec;
    };
    return FileStamp{makedev(status.stx_dev_major, status.stx_dev_minor),
                     status.stx_ino,
                     qint64(status.stx_size),
                     nanoseconds(status.stx_ctime),
                     status.stx_nlink,
                     status.stx_mask & STATX_BTIME ? nanoseconds(status.stx_btime) : 0};
}

std::optional<Attributes> attributesOf(const QString &path)
{
    const auto status = statusOf(path);
    if (!status)
        return std::nullopt;
    Attributes found{status->st_uid, status->st_gid, status->st_mode & ALLPERMS,
                     QFileInfo(path).readSymLink()};
    const QByteArray file = QFile::encodeName(path);
    for (const QByteArray &name : attributeNames(std::bind_front(listxattr, file.constData()))) {
        if (const auto value = attributeValue(std::bind_front(getxattr, file.constData(), name.constData())))
            found.extended.insert(name, *value);
        else
            found.isWhole = false;
    }
    return found;
}

bool setAttributes(QFileDevice &file, const Attributes &attributes)
{
    return giveAttributes(file.handle(), attributes);
}

bool setFolderAttributes(const QString &path, const Attributes &attributes)
{
    const int folder = openToRead(path, O_DIRECTORY | O_NOFOLLOW);
    if (folder < 0)
        return false;
    const bool isWhole = giveAttributes(folder, attributes);
    close(folder);
    return isWhole;
}

bool copyGroup(const QString &model, const QString &path)
{
    const auto wanted = statusOf(model);
    const QByteArray name = QFile::encodeName(path);
    return wanted
           && (lchown(name.constData(), wanted->st_uid, wanted->st_gid) == 0
               || lchown(name.constData(), uid_t(-1), wanted->st_gid) == 0);
}

bool isOwnFolder(const QString &path)
{
    Status status{};
    return lstat(QFile::encodeName(path).constData(), &status) == 0 && S_ISDIR(status.st_mode)
           && status.st_uid == geteuid();
}

Hold::Hold(const QString &path) : m_descriptor(openToRead(path))
{
    // isHeld() shuts others out for a moment. A longer lock is someone else's, and serves as well as ours.
    constexpr int tries = 20;
    for (int left = tries; left > 0 && flock(m_descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
         --left)
        QThread::msleep(1);
}

Hold::~Hold()
{
    if (m_descriptor >= 0)
        close(m_descriptor);
}

bool isHeld(const QString &path)
{
    const int file = openToRead(path);
    if (file < 0)
        return false;
    const bool isTaken = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(file);
    return isTaken;
}

bool flushFile(QFileDevice &file)
{
    return file.flush() && fsync(file.handle()) == 0;
}

bool flushFolder(const QString &path)
{
    const int folder = openToRead(path, O_DIRECTORY);
    if (folder < 0)
        return false;
    const bool isFlushed = fsync(folder) == 0;
    close(folder);
    return isFlushed;
}

void flushFileSoon(const QFileDevice &file)
{
    const int descriptor = file.isOpen() ? fcntl(file.handle(), F_DUPFD_CLOEXEC, 0) : -1;
    if (descriptor < 0)
        return;
    constexpr int aheadOfOtherWork = 1;
    QThreadPool::globalInstance()->start(
        [descriptor] {
            fdatasync(descriptor);
            close(descriptor);
        },
        aheadOfOtherWork);
}

bool replaceFile(const QString &from, const QString &to)
{
    return std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

QString lastError()
{
    return qt_error_string(errno);
}

bool isIpAddress(const QString &text)
{
    in6_addr address{};
    if (text.contains(QChar::Null))
        return false;
    // An IPv6 address may end in the name of an interface.
    return text.contains(u':')
               ? inet_pton(AF_INET6, text.section(u'%', 0, 0).toUtf8().constData(), &address) == 1
               : inet_pton(AF_INET, text.toUtf8().constData(), &address) == 1;
}

bool isOutputATerminal()
{
    return isatty(STDOUT_FILENO) != 0;
}

void becomeProgram(const QStringList &arguments)
{
    QByteArrayList words;
    std::vector<char *> pointers;
    for (const QString &argument : arguments)
        pointers.push_back(words.emplace_back(QFile::encodeName(argument)).data());
    pointers.push_back(nullptr);
    execv(pointers[0], pointers.data());
}

QList<int> startGuarded(QProcess &process, const QString &program, const QStringList &arguments,
                        int connections)
{
    using namespace Qt::StringLiterals;
    using Flag = QProcess::UnixProcessFlag;
    // A watcher reads the pipe that only we hold open, and at its end kills the process group. A parent-death
    // signal would reach only the first process, which may be a script that starts the real one.
    const QString guard = uR"(exec 3<&0 </dev/null
(read -r _ <&3; kill -s KILL -- "-$$") >/dev/null 2>&1 4<&- 5<&- 6<&- 7<&- 8<&- 9<&- &
exec "$0" "$@" 3<&-)"_s;
    QList<int> ours;
    QList<int> theirs;
    for (std::array<int, 2> ends{};
         ours.size() < connections
         && socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0, ends.data()) == 0;
         close(ends[1])) {
        ours.append(ends[0]);
        theirs.append(
            fcntl(ends[1], F_DUPFD_CLOEXEC, firstHandedOver + connections)); // clear of their places
    }
    process.setChildProcessModifier([&process, theirs, connections] {
        if (connections > 0 && !forbidListening())
            process.failChildProcessModifier("seccomp", errno);
        for (int count = 0; count < connections; ++count) {
            if (dup2(theirs.value(count, -1), firstHandedOver + count) < 0)
                process.failChildProcessModifier("socketpair", errno);
        }
    });
    process.setUnixProcessParameters(
        {.flags = Flag::CreateNewSession | Flag::CloseFileDescriptors,
         .lowestFileDescriptorToClose = connections > 0 ? firstHandedOver + connections : 0});
    process.start(u"/bin/sh"_s, QStringList{u"-c"_s, guard, program} + arguments);
    std::ranges::for_each(theirs, close);
    return ours;
}

void expectToFill(char *memory, qsizetype size)
{
    // Copying into small fresh pages spends most of its time on faults. This is only a hint, and may fail.
    constexpr qsizetype hugePage = 2 << 20;
    if (const qsizetype lead = hugePage - qsizetype(quintptr(memory) % hugePage); size > 4 * hugePage)
        madvise(memory + lead, (size - lead) / hugePage * hugePage, MADV_HUGEPAGE);
}

void takeMemoryInLargeSteps()
{
#ifdef __GLIBC__
    // Each step makes every other thread wait for its next fresh page.
    mallopt(M_TOP_PAD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
}

void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void returnFreedMemorySooner()
{
#ifdef __GLIBC__
    // Left to adapt, it has each thread keep the memory of the large pictures and indexes that it once made.
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

} // namespace wj::posix
