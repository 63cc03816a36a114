#include "tests/support/verdicts.h"

#include "core/circle/circle.h"
#include "core/circle/play/real_server.h"
#include "core/wolfmud/play/real_server.h"
#include "tests/support/fixtures.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTest>

namespace wj::test {
namespace {

struct Judge
{
    const play::ServerRules &rules;
    const char *variable;
};

Judge judgeOf(const World &world)
{
    return &world.game() == &circle::game() ? Judge{circle::loaderRules(), "WORLDJAR_TBAMUD"}
                                            : Judge{wolfmud::serverRules(), "WORLDJAR_WOLFMUD"};
}

QByteArray hashOfWorld(const World &world)
{
    const WorldFiles files = accepted(judgeOf(world).rules.setUp(world, {})).files;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto &[path, bytes] : files.asKeyValueRange())
        hash.addData(QByteArray(path.toUtf8() + ' ' + QByteArray::number(bytes.size()) + '\n' + bytes));
    return hash.result().toHex().first(16);
}

/// Sorted and without their times, so that two runs agree.
QByteArray tellingWordsOf(const QByteArray &log, bool loads)
{
    static const QRegularExpression always(u"(?m)(?:load warning|Total world|^panic:|^fatal error:).*"_s);
    static const QRegularExpression complaint(u"SYSERR.*"_s);
    const QString text = toText(log);
    QStringList lines;
    for (const auto &match : always.globalMatch(text))
        lines.append(match.captured());
    lines.sort();
    lines.removeDuplicates();
    if (QRegularExpressionMatch last; !loads && text.lastIndexOf(complaint, &last) >= 0)
        lines.append(last.captured().left(100));
    return lines.join(u" | ").simplified().toLatin1().toPercentEncoding(" !\"#$'()*,/:;<=>?@[]|");
}

quint16 sparePort()
{
    QTcpServer probe;
    if (!probe.listen(QHostAddress::LocalHost))
        qFatal("No port is free on loopback");
    return probe.serverPort();
}

/// The lines of the running test's record, by hash. Recording starts each one afresh.
class VerdictBook
{
public:
    static VerdictBook &ofThisTest()
    {
        static QMap<QString, VerdictBook> books;
        const QString path = sourcePath(u"tests/fixtures/verdicts/%1.%2.txt"_s.arg(
            QLatin1StringView(QTest::testObject()->metaObject()->className()),
            QLatin1StringView(QTest::currentTestFunction())));
        if (!books.contains(path))
            books[path].open(path);
        return books[path];
    }
    static bool isRecording() { return qEnvironmentVariableIsSet("WORLDJAR_RECORD"); }

    std::optional<Verdict> find(const QByteArray &hash) const
    {
        const QByteArray line = m_lines.value(hash);
        return line.isEmpty() ? std::nullopt : std::optional(Verdict{line.startsWith("loads"), line.mid(6)});
    }

    void note(const QByteArray &hash, const Verdict &verdict)
    {
        m_lines.insert(hash, QByteArray((verdict.loads ? "loads " : "stops ") + verdict.words).trimmed());
        QByteArray text;
        for (const auto &[key, line] : m_lines.asKeyValueRange())
            text += key + ' ' + line + '\n';
        put(m_path, text);
    }

private:
    void open(const QString &path)
    {
        m_path = path;
        if (isRecording() || !QFileInfo::exists(path))
            return;
        for (const QByteArray &line : contentsOf(path).split('\n'))
            m_lines.insert(line.left(line.indexOf(' ')), line.mid(line.indexOf(' ') + 1));
    }

    QString m_path;
    QMap<QByteArray, QByteArray> m_lines;
};

} // namespace

Verdict liveVerdictOn(const World &world)
{
    const auto [rules, variable] = judgeOf(world);
    // tbaMUD only loads and ends. WolfMUD goes on to listen, on loopback, and is stopped there.
    const quint16 port = sparePort();
    const play::ServerSetup setup = accepted(rules.setUp(world, {.port = port}));
    const Scratch folder;
    for (const auto &[path, bytes] : setup.files.asKeyValueRange())
        put(folder.path(path), bytes);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : setup.environment.asKeyValueRange())
        environment.insert(name, value);
    QProcess server;
    server.setProcessEnvironment(environment);
    server.setWorkingDirectory(folder.path());
    server.setProcessChannelMode(QProcess::MergedChannels);
    server.start(QFileInfo(qEnvironmentVariable(variable)).absoluteFilePath(), setup.arguments);
    if (!server.waitForStarted())
        qFatal("%s names no program: %s", variable, qPrintable(server.errorString()));

    QByteArray log;
    const auto listens = [&log] { return log.contains("Accepting connections on:"); };
    for (const QDeadlineTimer patience(30'000);
         !listens() && server.waitForReadyRead(int(patience.remainingTime()));)
        log += server.readAll();
    const bool loads = listens()
                       || (server.state() == QProcess::NotRunning
                           && server.exitStatus() == QProcess::NormalExit && server.exitCode() == 0);
    server.kill();
    server.waitForFinished();
    return {loads, tellingWordsOf(log + server.readAll(), loads)};
}

Verdict verdictOn(const World &world)
{
    VerdictBook &book = VerdictBook::ofThisTest();
    const char *variable = judgeOf(world).variable;
    if (!qEnvironmentVariableIsEmpty(variable)) {
        Verdict verdict = liveVerdictOn(world);
        if (VerdictBook::isRecording())
            book.note(hashOfWorld(world), verdict);
        return verdict;
    }
    if (const std::optional<Verdict> recorded = book.find(hashOfWorld(world)))
        return *recorded;
    // Either way the test has its outcome now, and goes on only for what else it may find.
    const bool isLongRun =
        qEnvironmentVariableIsSet("WORLDJAR_EDITS") || qEnvironmentVariableIsSet("WORLDJAR_SEED");
    if (!QTest::currentTestResolved() && isLongRun)
        QTest::qSkip(qPrintable(u"Rounds beyond the usual have no recorded verdict. Set %1."_s.arg(
                         QLatin1StringView(variable))),
                     __FILE__, __LINE__);
    else if (!QTest::currentTestResolved())
        QTest::qFail(
            qPrintable(
                u"No verdict of the real server is recorded for this world, so an edit or a sample has "
                u"changed its "
                "bytes. If that was meant, run tests/record-verdicts, or set %1 to ask the server."_s.arg(
                    QLatin1StringView(variable))),
            __FILE__, __LINE__);
    return {true, {}};
}

} // namespace wj::test
