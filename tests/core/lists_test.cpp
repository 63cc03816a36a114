#include "core/text/lists.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"

#include <QDirListing>
#include <QScopeGuard>

using namespace wj;
using namespace wj::test;

class ListsTest : public QObject
{
    Q_OBJECT
private slots:
    void readsTheSameInAnyLocale()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        const QStringList rooms{u"L71 Gate house"_s, u"L69 South gate"_s, u"L3 Well"_s};
        for (const QLocale &locale : {QLocale::c(), QLocale(u"ja_JP"_s), QLocale(u"en_US"_s)}) {
            QLocale::setDefault(locale);
            QCOMPARE(commaList({}), QString());
            QCOMPARE(commaList(rooms.first(1)), u"L71 Gate house"_s);
            QCOMPARE(commaList(rooms), u"L71 Gate house, L69 South gate, L3 Well"_s);
            QCOMPARE(commaList(rooms, 3), commaList(rooms));
            QCOMPARE(commaList(rooms, 2), u"L71 Gate house, L69 South gate, …"_s);
        }
    }

    void noMessageMakesItsOwnList()
    {
        // What a game says to its players, and values that are typed or stored and read back, are not
        // translated.
        const QStringList exempt{u"lists.cpp"_s,         u"look.cpp"_s,         u"turn.cpp"_s,
                                 u"creature_page.cpp"_s, u"tool_options.cpp"_s, u"lore.cpp"_s};
        const QRegularExpression list(u"createSeparatedList|join\\((u|(Tr::)?tr\\()\", \""_s);
        QStringList found;
        for (const QString &top : {u"core"_s, u"app"_s}) {
            for (const auto &entry :
                 QDirListing(sourcePath(top), {u"*.cpp"_s}, QDirListing::IteratorFlag::Recursive)) {
                if (!exempt.contains(entry.fileName()) && toText(contentsOf(entry.filePath())).contains(list))
                    found.append(entry.fileName());
            }
        }
        QVERIFY2(found.isEmpty(), qPrintable(u"Use commaList() in "_s + commaList(found)));
    }
};

WORLDJAR_SUITE(ListsTest)
#include "lists_test.moc"
