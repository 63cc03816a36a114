#include "tests/fuzz/targets.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirListing>

using namespace wj;
using namespace wj::test;

class FuzzTest : public QObject
{
    Q_OBJECT
private slots:
    /// A finding that has come back ends the program.
    void replaysEveryFinding()
    {
        int replayed = 0;
        for (const auto &entry :
             QDirListing(sourcePath(u"tests/fuzz/findings"_s),
                         QDirListing::IteratorFlag::Recursive | QDirListing::IteratorFlag::FilesOnly)) {
            fuzz(entry.fileInfo().dir().dirName().toLatin1(), contentsOf(entry.filePath()));
            ++replayed;
        }
        QVERIFY(replayed > 0);
    }
};

WORLDJAR_SUITE(FuzzTest)
#include "fuzz_test.moc"
