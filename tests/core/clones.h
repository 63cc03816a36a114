#pragma once

#include "tests/support/fixtures.h"
#include "tests/support/kills.h"

#include <QDir>
#include <QProcess>

namespace wj::test {

/// A real repository, with a copy of one sample world committed on the branch `main`.
class Clone
{
public:
    /// The world goes into `folder`, and the repository's top is `top`. With none, there is no repository.
    explicit Clone(const QString &sample, QString folder = u"."_s, QString top = u"."_s)
        : m_folder(std::move(folder)), m_top(std::move(top))
    {
        resetTo(path(), filesIn(sourcePath(u"resources/samples/"_s + sample)));
        if (!m_top.isEmpty())
            must(u"init -b main; add -A; commit -m First"_s);
    }

    QString path(const QString &name = {}) const
    {
        return QDir::cleanPath(m_scratch.path(m_folder) + u'/' + name);
    }
    QString inTop(const QString &name) const { return m_scratch.path(m_top) + u'/' + name; }
    QByteArray read(const QString &name) const { return contentsOf(path(name)); }

    /// With none of the user's own settings.
    Run git(const QString &command) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"GIT_CONFIG_GLOBAL"_s, QProcess::nullDevice());
        environment.insert(u"GIT_EDITOR"_s, u"true"_s);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(inTop({}));
        process.start(
            u"git"_s,
            QProcess::splitCommand(
                u"-c user.name=Test -c user.email=test@example.invalid -c core.fsync=none -c maintenance.auto=false "_s
                + command));
        process.waitForFinished(300'000);
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }
    /// Commands separated by semicolons. It ends the test program if one fails.
    void must(const QString &commands) const
    {
        for (const QString &command : commands.split(u';')) {
            if (const Run run = git(command); run.status != 0)
                qFatal("git %s: %s", qPrintable(command), (run.out + run.err).constData());
        }
    }
    void commit() const { must(u"add -A; commit --allow-empty -m Work"_s); }

    /// An argument that starts with `@` is a path in the world.
    Run cli(const QString &command) const
    {
        QStringList arguments = QProcess::splitCommand(command);
        for (QString &argument : arguments) {
            if (argument.startsWith(u'@'))
                argument = path(argument.sliced(1));
        }
        return runCli(arguments);
    }
    /// A line is a command of worldjar-cli, or else `FILE|FROM|TO` with `¶` for a line break.
    void edit(const QString &steps) const
    {
        for (QString step : steps.split(u'\n', Qt::SkipEmptyParts)) {
            const QStringList parts = step.replace(u'¶', u'\n').split(u'|');
            if (parts.size() == 3) {
                QByteArray bytes = read(parts[0]);
                const qsizetype at = bytes.indexOf(parts[1].toUtf8());
                if (at < 0)
                    qFatal("Nothing to replace: %s", qPrintable(step));
                put(path(parts[0]), bytes.replace(at, parts[1].toUtf8().size(), parts[2].toUtf8()));
            } else if (const Run run = cli(step); run.status != 0) {
                qFatal("%s: %s", qPrintable(step), run.err.constData());
            }
        }
    }
    /// Commits their edits on the branch `other`, and then ours on `main`.
    void diverge(const QString &ours, const QString &theirs) const
    {
        must(u"checkout -b other"_s);
        edit(theirs);
        commit();
        must(u"checkout main"_s);
        edit(ours);
        commit();
    }

    /// The game's files, one after another, each under its name.
    QByteArray contents() const
    {
        const World world = opened(path());
        QByteArray all;
        for (const Document::Role role : {Document::ZoneFile, Document::OtherFile, Document::Map}) {
            for (const DocumentId id : world.documents(role))
                all += world.relativePath(id).toUtf8() + '\n' + world[id].bytes();
        }
        return all;
    }
    static QByteArray contentsAfter(const QString &sample, const QString &steps)
    {
        static QHash<QString, QByteArray> known;
        if (!known.contains(sample + steps)) {
            const Clone clone(sample, u"."_s, {});
            clone.edit(steps);
            known.insert(sample + steps, clone.contents());
        }
        return known[sample + steps];
    }

private:
    Scratch m_scratch;
    QString m_folder;
    QString m_top;
};

} // namespace wj::test
