#include "tests/support/suite.h"

#include <QFileInfo>
#include <QMap>

namespace wj::test {
namespace {

QMap<QString, std::unique_ptr<QObject> (*)()> &suites()
{
    static QMap<QString, std::unique_ptr<QObject> (*)()> all;
    return all;
}

} // namespace

bool addSuite(const char *file, std::unique_ptr<QObject> (*make)()) noexcept
{
    suites().insert(QFileInfo(QString::fromUtf8(file)).baseName(), make);
    return true;
}

int runSuites(QStringList arguments)
{
    const QStringList names = arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : suites().keys();
    int failures = 0;
    for (const QString &name : names) {
        if (!suites().contains(name))
            qFatal("There is no suite called %s", qPrintable(name));
        failures += QTest::qExec(suites()[name]().get(), arguments);
    }
    return std::min(failures, 1);
}

} // namespace wj::test
