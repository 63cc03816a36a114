#pragma once

#include <QFileDevice>

#include <optional>

class QProcess;

/// Every call that Qt does not offer. A port to another system replaces this one file.
namespace wj::posix {

/// Enough to tell, without reading it, that a file is not what it was.
struct FileStamp
{
    quint64 device = 0;
    quint64 inode = 0;
    qint64 size = 0;
    qint64 changed = 0; ///< in nanoseconds; programs cannot set this time back
    quint64 links = 0;
    qint64 born = 0; ///< 0 where it is not kept. A new file often gets the inode of one just deleted.

    bool isSameFile(const FileStamp &other) const
    {
        return device == other.device && inode == other.inode && born == other.born;
    }
    bool operator==(const FileStamp &) const = default;
};
/// Follows symbolic links. Nothing if there is no such file or folder.
std::optional<FileStamp> stampOf(const QString &path);

/// Gives `file` the owner, group, mode and extended attributes of `model`. False if any could not be given.
bool copyAttributes(const QString &model, QFileDevice &file);
/// Gives a file the owner and group of `model`, as far as it may. False if the group could not be given.
bool copyGroup(const QString &model, const QString &path);

/// These wait until the disk has the data.
bool flushFile(QFileDevice &file);
bool flushFolder(const QString &path);
/// Starts the same on another thread. The file may be closed meanwhile.
void flushFileSoon(const QFileDevice &file);

/// Puts `from` in the place of `to` in one step.
bool replaceFile(const QString &from, const QString &to);
/// Why the last call here failed.
QString lastError();

/// Whether this is an IPv4 address in four decimal parts, or an IPv6 one. Qt can tell only through its
/// network library, which takes the command line longer to load than most worlds do.
bool isIpAddress(const QString &text);

bool isOutputATerminal();
/// Turns this process into the program that `arguments` start with. Returns only if that fails.
void becomeProgram(const QStringList &arguments);
/// Starts a program that is killed, with all that it has started, once the process's write channel closes.
void startGuarded(QProcess &process, const QString &program, const QStringList &arguments);

/// These only save time or memory, so a port may leave them empty.
void expectToFill(char *memory, qsizetype size);
void returnFreedMemorySooner();
void returnFreedMemory();
void takeMemoryInLargeSteps();

} // namespace wj::posix
