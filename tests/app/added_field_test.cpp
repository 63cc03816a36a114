#include "core/table/rows.h"
#include "tests/app/driver.h"

using namespace wj;
using namespace wj::test;

/// What is typed straight after adding a field, or a line of one, arrives.
class AddedFieldTest : public QObject
{
    Q_OBJECT

    static QByteArray bareZone()
    {
        return "Ref: Z\nZone: Z\n%%\nRef: L1\nName: Hall\nExits:\nInventory: M1\n%%\n"
               "Ref: M1\nName: a rat\nHealth: MAXIMUM→3 RESTORE→1 AFTER→1m\n%%\n"
               "Ref: O1\nName: a cap\n%%\nRef: N1\nName: a gate\nNarrative:\n%%\n";
    }

    struct Typing
    {
        QString keys;
        QString result;
    };

    static Typing typingFor(const FieldInfo &info)
    {
        switch (info.type) {
        case FieldInfo::Boolean:
            return {u" "_s, u"TRUE"_s};
        case FieldInfo::Flag: // it is on by being there, so the key takes it away again
            return {u" "_s, {}};
        case FieldInfo::Integer:
        case FieldInfo::Damage:
            return {u"27"_s, u"27"_s};
        case FieldInfo::Gender:
            return {u"f"_s, u"FEMALE"_s};
        case FieldInfo::ZoneLinks:
            return {u"Y:L7"_s, u"N→Y:L7"_s};
        case FieldInfo::Slots:
            return {u"TAIL"_s, u"TAIL"_s};
        case FieldInfo::Vetoes:
            return {u"No way."_s, u"GET→No way."_s};
        case FieldInfo::Actions:
            return {u"sniffs."_s, u"$ACT sniffs."_s};
        case FieldInfo::Settings:
            if (info.keys.first().type == SubKey::Direction)
                return {u"w"_s, u"EXIT→W"_s};
            return info.keys.first().type == SubKey::Integer ? Typing{u"27"_s, u"MAXIMUM→27"_s}
                                                             : Typing{u"27m"_s, u"AFTER→27m"_s};
        default:
            return {u"X7"_s, u"X7"_s};
        }
    }

    static void add(Driver &app, const Field &field)
    {
        app.run("record.addField");
        app.pick(field.label.isEmpty() ? field.name : field.label);
    }

private slots:
    void inEveryFieldOfAJar()
    {
        Driver app(u"a.wrj"_s, bareZone());
        QSet<QString> tried;
        for (const QString &ref : u"Z L1 M1 O1 N1"_s.split(u' ')) {
            app.show(u"a.wrj"_s, ref);
            for (const Field &field :
                 app.world().game().addableFields(app.world(), app.workspace.selectedRecord())) {
                if (tried.contains(field.name))
                    continue;
                tried.insert(field.name);
                const FieldInfo &info = *fieldInfo(field.name);
                const auto [keys, result] = typingFor(info);
                add(app, field);
                app.type(keys);
                const QString value = app.value(ref, field.name);
                QCOMPARE(field.name + u": "_s
                             + (info.type == FieldInfo::Settings ? value.section(u' ', 0, 0) : value),
                         field.name + u": "_s + result);
                QCOMPARE(app.zone().has(app.zone().find(ref), field.name), !result.isEmpty());
                app.workspace.history().setIndex(0);
            }
        }
        QVERIFY(tried.size() >= 25);
    }

    void inEveryNewLineOfAList()
    {
        Driver app(u"a.wrj"_s, bareZone().replace("Name: a rat\n",
                                                  "Name: a rat\nBody: HEAD\nOnAction: $ACT sits.\nOnCombat: "
                                                  "Ow.\nVetoes: GET→No.\nWearing: O1\n"));
        app.show(u"a.wrj"_s, u"M1"_s);
        const QList<std::array<QString, 4>> lists{
            {u"Body"_s, u"Add Body Part"_s, u"TAIL"_s, u"HEAD TAIL"_s},
            {u"OnAction"_s, u"Add Line"_s, u"runs off."_s, u"$ACT sits. : $ACT runs off."_s},
            {u"OnCombat"_s, u"Add Line"_s, u"It bites."_s, u"Ow. : It bites."_s},
            {u"Vetoes"_s, u"Add Veto"_s, u"Not so."_s, u"GET→No. : DROP→Not so."_s},
            {u"Wearing"_s, u"Add Record"_s, u"X7"_s, u"O1 X7"_s}};
        for (const auto &[field, button, keys, result] : lists) {
            app.workspace.revealRecord(app.workspace.selectedRecord(), field); // its card may be shut
            app.widget(field + u": "_s + button)->setFocus();
            app.press(u"Space"_s);
            app.type(keys);
            QCOMPARE(app.value(u"M1"_s, field), result);
        }
    }

    void inEveryFieldOfANumberedWorld()
    {
        Driver app(sourcePath(u"resources/samples/tollgate"_s));
        // By the start of a field's name: the value that takes the keys, the keys, and what it then holds.
        const QHash<QString, std::array<QString, 3>> typings{
            {u"extras"_s, {u".keywords"_s, u"old map"_s, u"old map"_s}},
            {u"exits"_s, {u".to"_s, u"3002"_s, u"3002"_s}},
            {u"applies"_s, {u".location"_s, u"wi"_s, u"wisdom"_s}},
            {u"buys"_s, {u".type"_s, u"po"_s, u"potion"_s}},
            {u"attack"_s, {QString(), u"m"_s, u"maul"_s}}};
        QSet<QString> tried;
        table::Rows records;
        for (const DocumentId file : table::filesOf(app.world(), -1)) {
            for (int record = 0; record < app.world()[file].records().recordCount(); ++record)
                records.append({file, record});
        }
        for (const RecordAddress record : std::as_const(records)) {
            for (const Field &field : app.world().game().addableFields(app.world(), record)) {
                const QString stem = field.name.section(u'.', 0, 0);
                if (tried.contains(stem))
                    continue;
                tried.insert(stem);
                const auto [part, keys, result] = typings.value(stem, {QString(), u"17"_s, u"17"_s});
                app.workspace.revealRecord(record);
                add(app, field);
                app.type(keys);
                QCOMPARE(field.name + u": "_s + table::shownText(app.world(), record, field.name + part),
                         field.name + u": "_s + result);
                app.workspace.history().setIndex(0);
            }
        }
        for (const QString &stem : typings.keys() + QStringList{u"str"_s})
            QVERIFY2(tried.contains(stem), qPrintable(stem));
    }
};

WORLDJAR_SUITE(AddedFieldTest)
#include "added_field_test.moc"
