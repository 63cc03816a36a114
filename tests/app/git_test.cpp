#include "tests/app/driver.h"
#include "tests/support/repository.h"

using namespace wj;
using namespace wj::test;

class GitTest : public QObject
{
    Q_OBJECT

private slots:
    void oneCommandSetsUpMerging()
    {
        if (!hasGit())
            QSKIP("Git is not installed");
        Driver app;
        app.press(u"Ctrl+Shift+P"_s);
        app.pick(u"Set Up Git"_s);
        QTRY_VERIFY(app.refusal().contains(u"no git repository"));

        commitAll(app.scratch.path());
        QString said;
        app.onDialog([&](QDialog &dialog) {
            said = dynamic_cast<QMessageBox &>(dialog).text();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        app.run("git.setUp");
        QTRY_VERIFY(said.contains(u"set up"));
        QVERIFY(app.scratch.read(u".git/config"_s).contains("/worldjar-cli"));
        QVERIFY(app.scratch.read(u".git/info/attributes"_s).contains("*.wrj\" merge=worldjar"));
    }
};

WORLDJAR_SUITE(GitTest)
#include "git_test.moc"
