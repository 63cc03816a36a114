#include "core/balance/combat_rules.h"
#include "core/circle/page_rules.h"
#include "core/page/answers.h"
#include "core/page/plan.h"
#include "core/wolfmud/page_rules.h"
#include "tests/core/problems.h"

using namespace wj;
using namespace wj::test;

class PageTest : public QObject
{
    Q_OBJECT

    static QList<RecordAddress> pagesOf(const World &world)
    {
        QList<RecordAddress> found;
        for (const DocumentId file : world.documents(Document::ZoneFile)) {
            for (RecordAddress record{file, 0}; record.record < world[file].records().size();
                 ++record.record) {
                if (page::hasPage(world, record))
                    found.append(record);
            }
        }
        return found;
    }

    static void addSamples()
    {
        QTest::addColumn<QString>("folder");
        for (const char *name : {"saltmere", "tollgate"})
            QTest::newRow(name) << sourcePath(u"resources/samples/"_s + name);
    }

    static QString captionOf(const QByteArray &field)
    {
        const World world = zonesOf({"Ref: Z\nZone: Z\n%%\nRef: O1\nName: a cap\n" + field + "\n"});
        return pageRules().caption(world, {0, 1}, toText(field).section(u':', 0, 0));
    }

private slots:
    void noFieldIsLostOrShownTwice_data() { addSamples(); }
    void noFieldIsLostOrShownTwice()
    {
        QFETCH(const QString, folder);
        const World world = opened(folder);
        QCOMPARE_GE(pagesOf(world).size(), 25);
        for (const RecordAddress record : pagesOf(world)) {
            QStringList shown;
            for (const page::Section &section : page::planOf(world, record).sections)
                shown += mapped(section.items, [](const page::Item &item) { return item.field.name; });
            for (const Field &field : world.game().fields(world, record))
                QVERIFY2(shown.count(field.name) == 1,
                         qPrintable(titleOf(world, record) + u": "_s + field.name));
        }
    }

    void aChosenThingTakesTheSlotThatWasOffered_data() { addSamples(); }
    void aChosenThingTakesTheSlotThatWasOffered()
    {
        QFETCH(const QString, folder);
        const World world = opened(folder);
        const page::Rules &rules = *world.game().pageRules();
        const auto countIn = [&](const World &one, RecordAddress holder, const page::Slot &wanted) {
            return std::ranges::count_if(rules.slotsOf(one, one.locate(world.idOf(holder))),
                                         [&](const page::Slot &slot) {
                                             return slot.thing == wanted.thing && slot.label == wanted.label;
                                         });
        };
        int tried = 0;
        for (const RecordAddress record : pagesOf(world)) {
            const RecordKind kind = outlineOf(world, record).kind;
            const RecordAddress holder = rules.holders(world, record).value(0);
            if ((kind != RecordKind::Mobile && kind != RecordKind::Shop) || !holder.isValid())
                continue;
            for (const page::Slot &slot : rules.slotsOf(world, holder)) {
                for (const page::Slot &wanted :
                     rules.choicesFor(world, holder, slot, {}).mid(0, 3) + QList{page::Slot()}) {
                    World changed = world;
                    changed.apply(accepted(rules.refill(world, holder, slot, wanted)));
                    if (wanted.thing == slot.thing)
                        continue;
                    ++tried;
                    QCOMPARE(countOf(Checker().run(changed), Severity::Error), 0);
                    if (wanted.thing.isValid())
                        QCOMPARE(countIn(changed, holder, wanted), countIn(world, holder, wanted) + 1);
                    if (slot.thing.isValid())
                        QCOMPARE(countIn(changed, holder, slot), countIn(world, holder, slot) - 1);
                }
            }
        }
        QCOMPARE_GE(tried, 20);
    }

    void timersReadAsSentences()
    {
        QCOMPARE(captionOf("Reset: AFTER→90s JITTER→1h DUE_IN→5s"),
                 u"Once gone, it comes back after 1 min 30 s to 1 h 1 min 30 s. The first wait is 5 s."_s);
        QCOMPARE(captionOf("Action:"), u"It acts every 1 s."_s);
        QCOMPARE(captionOf("Door: EXIT→N"), u"It stays as it is left."_s);
        QCOMPARE(captionOf("Door: EXIT→N RESET→2m OPEN→TRUE"), u"Once shut, it swings open after 2 min."_s);
        QCOMPARE(captionOf("Damage: 1+2"), QString());
    }

    void combatTextReadsAsTheServerPrintsIt()
    {
        const World world = zonesOf({"Ref: Z\nZone: Z\n%%\nRef: M1\nName: an imp\nGender: MALE\nHealth: "
                                     "MAXIMUM→3 RESTORE→1 AFTER→1m\n"});
        const auto views = [&](const QString &message) {
            const std::array<QString, 3> all = combatViews(zoneOf(world[0]), 1, message);
            return QStringList(all.begin(), all.end()).join(u'|');
        };
        QCOMPARE(views(u"[%A] bare[/s] [%a.their][r/] teeth at [%d.them], and [%d.they] flinch[es//es]."_s),
                 u"You bare your teeth at Alice, and she flinches.|The imp bares his teeth at you, and you "
                 u"flinch.|"
                 u"The imp bares his teeth at Alice, and she flinches."_s);
        QCOMPARE(views(u"[%x] [%A"_s), u"%x %A|%x %A|%x %A"_s);
    }

    void everyStockFlagHasItsHelp()
    {
        using enum circle::List;
        for (const circle::List list : {RoomFlag, MobFlag, Affect, ObjectFlag, Wear, ContainerFlag, ZoneFlag,
                                        ShopFlag, Customer, MobEvent, ObjectEvent, RoomEvent, QuestFlag}) {
            for (const QString &name : circle::stockNames(list))
                QVERIFY2(name.isEmpty() || circle::helpForFlag(list, name).endsWith(u'.'), qPrintable(name));
        }
        QCOMPARE(circle::helpForFlag(MobFlag, u"STAY_ZONE"_s), circle::helpForFlag(MobFlag, u"stay-zone"_s));
        QCOMPARE(circle::helpForFlag(MobFlag, u"mount"_s), QString());
    }

    void theEvenLevelIsTheFirstThatWinsHalfTheTime()
    {
        const World world = opened(sourcePath(u"resources/samples/tollgate"_s));
        const auto combat = world.game().makeCombatRules(world);
        QSet<int> found;
        for (const balance::Mobile &mobile : combat->mobiles()) {
            const Result<page::Odds> odds = page::oddsAgainst(world, mobile.record);
            if (!odds)
                continue;
            int first = 0;
            for (int level = combat->careers().highestLevel; level > 0; --level) {
                const balance::Champion player = accepted(combat->prepare({.player = {.level = level}}));
                first = accepted(player.fight(mobile.record, {})).win >= 0.5 ? level : first;
            }
            QVERIFY(odds->player.endsWith(u' ' + QString::number(*mobile.level)));
            QCOMPARE(odds->evenLevel.value_or(-1), first);
            found.insert(first);
        }
        QCOMPARE_GT(found.size(), 1);
    }
};

WORLDJAR_SUITE(PageTest)
#include "page_test.moc"
