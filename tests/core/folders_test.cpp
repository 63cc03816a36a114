#include "core/wolfmud/zone/fields.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirListing>
#include <QRegularExpression>

using namespace wj;
using namespace wj::test;

/// Holds the sources to the folder table of resources/manual/architecture.md.
class FoldersTest : public QObject
{
    Q_OBJECT

    struct Source
    {
        QString path;
        QString folder; ///< such as core/wolfmud, for all that lies under it
        QString text;
    };
    QList<Source> m_sources;

    static QString folderOf(const QString &path) { return path.section(u'/', 0, 1); }

    static QStringList includesOf(const Source &source)
    {
        static const QRegularExpression include(
            u"(?m)^\\s*#\\s*include [\"<]((?:core/|app/|tests/|\\.)[^\">]+)"_s);
        QStringList paths;
        for (const auto &match : include.globalMatch(source.text))
            paths.append(match.captured(1));
        return paths;
    }

    static QStringList assembly() { return {u"core/games"_s, u"app/window"_s, u"app/main"_s, u"app/cli"_s}; }

    static QMap<QString, QStringList> folderTable()
    {
        QMap<QString, QStringList> mayUse;
        const auto row = [&](const QString &folders, const QStringList &used) {
            for (const QString &folder : folders.split(u' '))
                mayUse.insert(folder, used + QStringList{folder});
        };
        row(u"core/system"_s, {});
        row(u"core/text"_s, {u"core/system"_s});
        row(u"core/include core/records core/dice core/jar"_s, {u"core/text"_s});
        row(u"core/map"_s, {u"core/text"_s, u"core/jar"_s});
        row(u"core/world"_s, mayUse.keys());
        row(u"core/layout core/search"_s, mayUse.keys());
        row(u"core/edits"_s, mayUse.keys());
        row(u"core/atlas"_s, mayUse.keys());
        row(u"core/balance core/check core/play core/store"_s, mayUse.keys());
        row(u"core/changes"_s, mayUse.keys());
        row(u"core/making core/proof core/table"_s, mayUse.keys());
        row(u"core/page"_s, mayUse.keys());
        const QStringList core = mayUse.keys();
        QStringList forGames = core;
        forGames.removeOne(u"core/store"_s);
        row(u"app/widgets"_s, core);
        row(u"app/workspace app/drawing"_s, mayUse.keys());
        row(u"app/clashes"_s, mayUse.keys());
        row(u"app/forms"_s, mayUse.keys());
        row(u"app/page"_s, mayUse.keys());
        const QStringList forViews = mayUse.keys();
        row(u"app/balance app/dice app/graph app/grid app/play app/problems app/safety app/search app/source"_s,
            forViews);
        row(u"app/atlas app/manual app/proof app/review app/table"_s, forViews);
        row(u"core/wolfmud core/circle"_s, forGames);
        row(u"core/games"_s, core + QStringList{u"core/wolfmud"_s, u"core/circle"_s});
        row(u"app/wolfmud"_s, forViews + QStringList{u"core/wolfmud"_s, u"app/source"_s});
        row(u"app/circle"_s, forViews + QStringList{u"core/circle"_s, u"app/source"_s});
        row(u"app/cli"_s, mayUse.value(u"core/games"_s));
        row(u"app/window"_s, mayUse.keys());
        row(u"app/main"_s, mayUse.keys());
        return mayUse;
    }

    /// What matches, outside the assembly and the folders of one game.
    QString mentions(const QString &game, const QString &pattern) const
    {
        const QRegularExpression expression(pattern);
        QStringList found;
        for (const Source &source : m_sources) {
            if (source.folder.endsWith(u'/' + game) || assembly().contains(source.folder))
                continue;
            for (const auto &match : expression.globalMatch(source.text))
                found.append(source.path + u": "_s + match.captured());
        }
        return expression.isValid() ? found.join(u'\n') : expression.errorString();
    }

private slots:
    void initTestCase()
    {
        for (const QString &top : {u"core"_s, u"app"_s}) {
            for (const auto &entry :
                 QDirListing(sourcePath(top), {u"*.h"_s, u"*.cpp"_s}, QDirListing::IteratorFlag::Recursive)) {
                const QString path = QDir(sourcePath({})).relativeFilePath(entry.filePath());
                m_sources.append({path, folderOf(path), toText(contentsOf(entry.filePath()))});
            }
        }
        QVERIFY(m_sources.size() > 100);
    }

    void includesFollowTheTable()
    {
        const QMap<QString, QStringList> mayUse = folderTable();
        QStringList strays;
        for (const Source &source : std::as_const(m_sources)) {
            QVERIFY2(mayUse.contains(source.folder), qPrintable(source.folder));
            for (const QString &included : includesOf(source)) {
                if (!mayUse[source.folder].contains(folderOf(included)))
                    strays.append(source.path + u" includes "_s + included);
            }
        }
        QCOMPARE(strays.join(u'\n'), QString());
    }

    void noFoldersFormACircle()
    {
        // Here the parts of a game count as folders too.
        QMap<QString, QSet<QString>> uses;
        for (const Source &source : std::as_const(m_sources)) {
            const QString folder = source.path.section(u'/', 0, -2);
            for (const QString &included : includesOf(source)) {
                if (const QString used = included.section(u'/', 0, -2); used != folder)
                    uses[folder].insert(used);
            }
        }
        QVERIFY(uses[u"core/world"_s].contains(u"core/text"_s));
        // Takes away the folders that use none of those left, until only circles and their users remain.
        for (qsizetype before = 0; std::exchange(before, uses.size()) != uses.size();) {
            for (const QString &folder : uses.keys()) {
                if (std::ranges::none_of(uses[folder],
                                         [&](const QString &used) { return uses.contains(used); }))
                    uses.remove(folder);
            }
        }
        QCOMPARE(uses.keys().join(u' '), QString());
    }

    void noFolderHoldsOverFortyFiles()
    {
        QMap<QString, int> files;
        for (const Source &source : std::as_const(m_sources))
            ++files[source.path.section(u'/', 0, -2)];
        files.removeIf([](const auto &folder) { return folder.value() <= 40; });
        QCOMPARE(files.keys().join(u' '), QString());
    }

    void oneFileMakesTheCallsThatQtDoesNotOffer()
    {
        // Any header of C's kind counts, unless it is Qt's or a portable library's.
        const QRegularExpression sign(
            uR"((?m)^\s*#\s*include <(?!q\w+\.h|worldjar/|xxhash\.h|libtelnet\.h)[^>]+\.h>)"
            uR"(|\b(Q_OS_\w+|__GLIBC__|__linux__|ssize_t|pid_t)\b|UnixProcess|setChildProcessModifier)"
            uR"(|\x22/(bin|dev|etc|proc|sys|tmp|usr)/)"
            uR"(|(?<![\w.>:])(::)?(fork|exec[lv]p?e?|get(pid|e?uid)|isatty|ioctl|fcntl|f(data)?sync|mmap)"
            uR"(|madvise|mallopt|[lf]stat|statx|setsockopt|sigaction|setenv|memmem|memrchr|strn?casecmp)\()"_s);
        QVERIFY2(sign.isValid(), qPrintable(sign.errorString()));
        QStringList found;
        for (const Source &source : std::as_const(m_sources)) {
            if (sign.match(source.text).hasMatch())
                found.append(source.path);
        }
        QCOMPARE(found.join(u' '), u"core/system/posix.cpp"_s);
    }

    void onlyAGamesOwnFoldersNameIt()
    {
        QCOMPARE(mentions(u"wolfmud"_s, u"(?i)wolfmud"_s), QString());
        QCOMPARE(mentions(u"circle"_s, u"(?i)tbamud|circlemud|circle::|\\.wld\\b"_s), QString());
    }

    void onlyItsOwnFoldersNameWolfMudsFields()
    {
        // Any record jar may have the first three, and a pin is Worldjar's own field.
        const QStringList shared{u"Ref"_s, u"Name"_s, u"Description"_s, u"MapCell"_s};
        QStringList names;
        for (const FieldInfo &field : fieldTable()) {
            if (!shared.contains(field.name))
                names.append(field.name.toString());
        }
        QVERIFY(names.contains(u"Exits"));
        // A translated word is a label, and names no field.
        QCOMPARE(mentions(u"wolfmud"_s, u"(?<!tr\\(|Tr\", )\"(%1)\""_s.arg(names.join(u'|'))), QString());
    }
};

WORLDJAR_SUITE(FoldersTest)
#include "folders_test.moc"
