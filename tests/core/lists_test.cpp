#include "core/text/lists.h"
#include "core/text/shared_ends.h"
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

    void sharedEndsNeverOverlap()
    {
        const auto endsOf = [](const auto &...given) {
            const auto [head, tail] = sharedEnds(given...);
            return QList{head, tail};
        };
        using Ends = QList<qsizetype>;
        QCOMPARE(endsOf(u"a red door"_s, u"a blue door"_s), Ends({2, 5}));
        QCOMPARE(endsOf(u"aaa"_s, u"aaaaa"_s), Ends({3, 0}));
        QCOMPARE(endsOf(u"door"_s, u"trapdoor"_s), Ends({0, 4}));
        QCOMPARE(endsOf(QString(), u"door"_s), Ends({0, 0}));
        QCOMPARE(endsOf(QList{1, 2, 3}, QStringList{u"1"_s, u"3"_s},
                        [](int number, const QString &text) { return text.toInt() == number; }),
                 Ends({1, 1}));
        // On each side of the blocks in which bytes are compared.
        const QByteArray was(3072, 'a');
        for (const qsizetype at : {0, 1023, 1024, 1025, 2047, 2048, 3071}) {
            const QByteArray now = QByteArray(was).replace(at, 1, "bc");
            QCOMPARE(endsOf(was, now), Ends({at, was.size() - at - 1}));
            QCOMPARE(sharedEnds(was, now).middleOf(now), "bc");
        }
    }

    void noMessageMakesItsOwnList()
    {
        // What a game says to its players, and values that are typed or stored and read back, are not
        // translated.
        const QStringList exempt{u"lists.cpp"_s,        u"look.cpp"_s, u"turn.cpp"_s, u"creature_page.cpp"_s,
                                 u"tool_options.cpp"_s, u"lore.cpp"_s, u"sql.cpp"_s};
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
