#pragma once

#include "core/games/games.h"

#include <QCommandLineParser>

#include <functional>

class QJsonArray;
class QJsonDocument;

namespace wj::cli {

enum Status { Done = 0, Refused = 1, WrongUsage = 2 };

/// One command's arguments, already checked for number.
struct Call
{
    const QCommandLineParser &options;
    QStringList arguments;
};

struct Command
{
    QString name;      ///< one word, or two as in `cache build`
    QString arguments; ///< as shown in help; one in brackets may be left out, and a last one ending in `...`
                       ///< may repeat
    QString summary;
    QList<QCommandLineOption> options;
    std::function<Status(const Call &)> run;
};

QList<Command> dumpCommands();
QList<Command> recordCommands();
QList<Command> statsCommands();
QList<Command> transferCommands();
QList<Command> newCommands();
QList<Command> mapCommands();
QList<Command> cellsCommands();
QList<Command> cacheCommands();
QList<Command> diceCommands();
QList<Command> balanceCommands();
QList<Command> dialectCommands();
QList<Command> tableCommands();
QList<Command> checkCommands();
QList<Command> proofCommands();
QList<Command> mergeCommands();
QList<Command> searchCommands();
QList<Command> diffCommands();
QList<Command> recoverCommands();
QList<Command> markCommands();
QList<Command> handedCommands(); ///< those that the editor's program carries out

/// The half of `look` that is for maps.
Status lookOnMap(const Call &call);

/// Results go to standard output, and messages to standard error. Both end in a line break.
void print(const QString &text);
void printRaw(QByteArrayView bytes);
void print(const QJsonDocument &json);
void warn(const QString &message);
Status fail(const QString &message, Status status = Refused);
Status failIn(const QString &path, const QString &reason);
/// Rows with a file, line, column, severity, message and rule: as JSON if asked, or else as compilers do.
void printReports(const Call &call, const QJsonArray &reports);
bool isTerminal();

/// Whether a file or folder is part of a world whose files mean little apart.
bool isReadWhole(const QString &path);
/// Opens one file, with its neighbours if asked or if it is read whole. Refuses a folder, and text that
/// cannot be read.
Result<OpenedWorld> openFile(const QString &path, bool readsNeighbours);
/// Also takes a folder, and warns of the files in it that cannot be read.
Result<OpenedWorld> openPath(const QString &path, bool readsNeighbours);
/// A file's path as the user would write it, having opened its world as `path`.
QString shownPath(const OpenedWorld &opened, DocumentId id, const QString &path);
/// Of several records with one Ref, each is the last, as the game has it.
Result<QList<RecordAddress>> recordsNamed(const World &world, DocumentId file, const QStringList &refs);
/// Runs `use` on these records of the file that the first argument names.
Status withRecords(const Call &call, const QStringList &refs, bool readsNeighbours,
                   const std::function<Status(World &, const QList<RecordAddress> &)> &use);
/// Leaves the last world that a command reads for the system to free, which is far quicker.
void keepUntilExit(const World &world);

/// An edit of one world. `path` is what the user named there.
struct WorldEdit
{
    World *world = nullptr;
    Result<Edit> edit;
    QString path;
};
/// Applies edits and saves what they changed as one job, as the editor does. Every save passes through here.
Status commit(const QList<WorldEdit> &edits);
Status commit(World &world, const Result<Edit> &edit, const QString &path);
/// From now on, saves may change files that links lead to outside the world, though they were not named.
void followLinks();
/// Warns of any save that was cut short in a world that the arguments name.
void warnOfInterruptedSaves(const QStringList &arguments);
/// Warns of what would stop the game loading a map.
void warnOfFaults(const QString &path, const MapFile &map, const Legend &legend);

} // namespace wj::cli
