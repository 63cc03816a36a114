#pragma once

#include "core/play/server_rules.h"
#include "core/store/open.h"

namespace wj {

/// A world to try things in, which is opened as a copy.
struct Sample
{
    const char *command = nullptr; ///< users' shortcuts are stored under it
    QString label;
    const char *icon = nullptr;
    QString name;  ///< of its folder in resources/samples
    QString title; ///< of the copy's folder
    QString part;  ///< the one folder to copy, if not all
};

/// A game that Worldjar makes worlds for.
struct GameInfo
{
    QString id; ///< as the command line and the preferences spell it
    QString title;
    QString summary;
    Document::Role firstFile = Document::ZoneFile;
    QString patterns; ///< of its files' names, with spaces between
    Sample sample;
    /// The smallest world that its server runs.
    Result<WorldFiles> (*newWorld)() = nullptr;
    /// Null if Worldjar cannot run its server.
    const play::ServerRules *server = nullptr;
};

/// The game of rooms that a file or folder belongs to.
const Game &gameAt(const QString &path);
/// Opens it as a world of that game.
Result<OpenedWorld> openWorld(const QString &path, const OpenOptions &options = {});

QList<GameInfo> games();
/// Says which there are, if this is none of them.
Result<GameInfo> gameCalled(const QString &id);

} // namespace wj
