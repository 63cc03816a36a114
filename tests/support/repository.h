#pragma once

#include <QProcess>
#include <QStandardPaths>

namespace wj::test {

inline bool hasGit()
{
    return !QStandardPaths::findExecutable(QStringLiteral("git")).isEmpty();
}

/// Runs git commands, separated by semicolons, in a folder. It ends the test program if one fails.
inline void runGit(const QString &folder, const QString &commands)
{
    for (const QString &command : commands.split(u';')) {
        QProcess git;
        git.setWorkingDirectory(folder);
        git.start(
            QStringLiteral("git"),
            (QStringLiteral("-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false ")
             + command)
                .split(u' ', Qt::SkipEmptyParts));
        if (!git.waitForFinished() || git.exitCode() != 0)
            qFatal("git %s: %s", qPrintable(command), git.readAllStandardError().constData());
    }
}

inline void commitAll(const QString &folder)
{
    runGit(folder, QStringLiteral("init -q; add -A; commit -q -m First"));
}

} // namespace wj::test
