#include "app/window/application.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char *argv[])
{
    // Settings, journals and the sample's copy must not touch the real ones.
    const QTemporaryDir home;
    for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toUtf8());
    const QApplication application(argc, argv);
    wj::setUpApplication();
    wj::useLanguage(QStringLiteral("en"));
    return wj::test::runSuites(QApplication::arguments());
}
