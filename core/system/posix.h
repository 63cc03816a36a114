#pragma once

#include <QFileDevice>
#include <QMap>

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

/// All of a file or folder but its content.
struct Attributes
{
    qint64 owner = 0;
    qint64 group = 0;
    qint64 mode = 0;
    QString link; ///< as written, if it is a symbolic link. The rest is then of what it leads to.
    QMap<QByteArray, QByteArray> extended;
    bool isWhole = true; ///< false if some could not be read
};
std::optional<Attributes> attributesOf(const QString &path);
/// These give all that they may, but for the link. False if that was not all.
bool setAttributes(QFileDevice &file, const Attributes &attributes);
bool setFolderAttributes(const QString &path, const Attributes &attributes);
/// Gives a file the owner and group of `model`, as far as it may. False if the group could not be given.
bool copyGroup(const QString &model, const QString &path);

/// Whether this is a folder, and no link to one, that belongs to this user.
bool isOwnFolder(const QString &path);

/// Marks a file or folder as in use, through any renaming, until this object or its process ends. There may
/// be several at once. It never makes anyone wait.
class Hold
{
public:
    explicit Hold(const QString &path);
    ~Hold();
    Q_DISABLE_COPY_MOVE(Hold)

private:
    int m_descriptor;
};
bool isHeld(const QString &path);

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
///
/// With any `connections`, up to six, it is sealed: neither it nor what it starts can bind or listen on a
/// socket. It inherits that many from `firstHandedOver` on, and this gives their other ends.
QList<int> startGuarded(QProcess &process, const QString &program, const QStringList &arguments,
                        int connections);
constexpr int firstHandedOver = 4;

/// These only save time or memory, so a port may leave them empty.
void expectToFill(char *memory, qsizetype size);
void returnFreedMemorySooner();
void returnFreedMemory();
void takeMemoryInLargeSteps();

} // namespace wj::posix
