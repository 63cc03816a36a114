#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QTemporaryDir>

int main(int argc, char *argv[])
{
    // The command line's journals must not touch the real ones.
    const QTemporaryDir state;
    qputenv("XDG_STATE_HOME", state.path().toUtf8());
    const QCoreApplication application(argc, argv);
    return wj::test::runSuites(QCoreApplication::arguments());
}
