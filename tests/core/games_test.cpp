#include "core/edits/digging.h"
#include "core/edits/file_edits.h"
#include "core/edits/transfer.h"
#include "core/layout/layout.h"
#include "core/play/session.h"
#include "core/world/plain_jars.h"
#include "tests/core/problems.h"
#include "tests/support/search.h"

using namespace wj;
using namespace wj::test;

/// The contract that every Game must keep. A new game adds a row to initTestCase_data().
class GamesTest : public QObject
{
    Q_OBJECT

    World m_world;

    const Game &rules() const { return m_world.game(); }

    static QList<RecordAddress> recordsIn(const World &world)
    {
        QList<RecordAddress> records;
        for (const DocumentId zone : world.documents(Document::ZoneFile)) {
            for (int record = 0; record < world[zone].records().size(); ++record)
                records.append({zone, record});
        }
        return records;
    }

    /// All that the game says about a record.
    static QString readingOf(const World &world, RecordAddress at)
    {
        const Game &game = world.game();
        const RecordFile &file = world[at.document].records();
        const Outline outline = game.outline(world, at);
        QString text;
        QDebug out(&text);
        out << file.range(at.record).begin << file.range(at.record).end << file.key(at.record)
            << int(outline.kind) << outline.key << outline.name << outline.isStart
            << game.holderOf(world, at).record << terminalText(game.preview(world, at), false);
        for (const Field &field : game.fields(world, at))
            out << field.name << game.value(world, at, field.name);
        for (const Way &way : game.ways(world, at))
            out << int(way.direction) << way.target.document << way.target.record << way.hasDoor;
        for (const Holding &held : game.contents(world, at))
            out << held.record.record << held.note;
        return text;
    }

    static QStringList readingOf(const World &world)
    {
        QStringList lines;
        for (const RecordAddress record : recordsIn(world))
            lines.append(readingOf(world, record));
        return lines;
    }

    static World readAfresh(const World &world)
    {
        World fresh(world.root(), world.game());
        for (DocumentId id = 0; id < world.size(); ++id) {
            if (world[id].exists())
                fresh.add(fresh.read(world[id].path(), world[id].role(), world[id].bytes()));
            else
                fresh.ensure(world[id].path(), world[id].role());
        }
        return fresh;
    }

    static QList<RecordId> idsIn(const World &world)
    {
        QList<RecordId> ids;
        for (const RecordAddress record : recordsIn(world))
            ids.append(world.idOf(record));
        return ids;
    }

    /// As typing in the source does, with no regard for the syntax.
    Edit randomSplice(QRandomGenerator &random, DocumentId id) const
    {
        const QByteArray &bytes = m_world[id].bytes();
        const auto anyRange = [&] {
            const qsizetype begin = random.bounded(bytes.size() + 1);
            return ByteRange{begin, std::min(begin + pick(random, QList{0, 1, 3, 20, 200}), bytes.size())};
        };
        return {{id, {{anyRange(), anyRange().in(bytes).toByteArray()}}}};
    }

    Result<Edit> randomEdit(QRandomGenerator &random, const Edit &undoOfLast)
    {
        const QList<RecordAddress> records = recordsIn(m_world);
        const RecordAddress one = pick(random, records);
        const RecordAddress other = pick(random, records);
        const Direction direction = pick(random, allDirections);
        const QString word = QString::number(random.bounded(3000, 3200));
        const GameTraits &traits = rules().traits();
        const bool areRooms = isRoom(m_world, one) && isRoom(m_world, other);
        const QList<std::function<Result<Edit>()>> edits{
            [&] { return rules().set(m_world, one, traits.nameField, u"Place "_s + word); },
            [&] {
                return rules().set(m_world, one, traits.proseField, u"Some words. "_s.repeated(9) + word);
            },
            [&] { return transfer::setKey(m_world, one, word); },
            [&] { return rules().create(m_world, one, RecordKind::Item).transform(editIn); },
            [&] { return rules().duplicate(m_world, one).transform(editIn); },
            [&] { return rules().remove(m_world, one.document, {one.record}); },
            [&] { return rules().dig(m_world, one, direction).transform(editIn); },
            [&] { return undoOfLast; },
            [&] { return rules().addDoor(m_world, one, direction).transform(editIn); },
            [&] { return areRooms ? connectRooms(m_world, one, direction, other) : Edit(); },
            [&] { return areRooms ? disconnectRooms(m_world, one, direction) : Edit(); },
            [&] {
                return one.document == other.document
                           ? rules().place(m_world, one, rules().holderOf(m_world, one), other)
                           : Edit();
            },
            [&] {
                return renamePath(m_world, QString(m_world[one.document].path()), word + traits.zoneSuffix);
            },
            [&] { return randomSplice(random, one.document); },
            [&] { return randomSplice(random, one.document); }};
        return pick(random, edits)();
    }

    /// False for a refusal, which must give its reason, and must not come from a game that can make the edit.
    bool makes(const Result<Edit> &edit)
    {
        QFETCH_GLOBAL(bool, makesEveryEdit);
        if (edit)
            m_world.apply(*edit);
        else if (makesEveryEdit || edit.error().isEmpty())
            QTest::qFail(qPrintable(u"Refused: "_s + edit.error()), __FILE__, __LINE__);
        return edit.has_value();
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("phrase"); // of the prose, in more than one record
        QTest::addColumn<bool>("makesEveryEdit");
        QTest::newRow("wolfmud") << u"wolfmud"_s << u"resources/samples/saltmere"_s << u"great lens"_s
                                 << true;
        QTest::newRow("tbamud") << u"tbamud"_s << u"resources/samples/tollgate"_s << u"toll bridge"_s << true;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, id);
        QFETCH_GLOBAL(QString, folder);
        m_world = opened(sourcePath(folder));
        QCOMPARE(rules().traits().id, id);
        QVERIFY(m_world.documents(Document::ZoneFile).size() > 1);
    }

    void readsAnyBytesAndKeepsThem()
    {
        const QByteArray whole = m_world[m_world.documents(Document::ZoneFile).last()].bytes();
        QList<QByteArray> inputs = variantsOf(whole);
        for (qsizetype cut = 0; cut < whole.size(); cut += 1 + whole.size() / 60)
            inputs << whole.first(cut) << whole.sliced(cut);
        for (const QByteArray &bytes : std::as_const(inputs)) {
            const std::unique_ptr<RecordFile> file =
                rules().read(m_world[m_world.documents(Document::ZoneFile).last()].path(), bytes);
            QCOMPARE(file->bytes(), bytes);
            qsizetype reached = 0;
            for (int record = 0; record < file->size(); ++record) {
                const ByteRange range = file->range(record);
                QVERIFY(reached <= range.begin && range.begin < range.end && range.end <= bytes.size());
                QCOMPARE(file->indexAt(range.begin), record);
                reached = range.end;
                for (const auto &[name, text] : file->fields(record)) {
                    QCOMPARE(file->text(record, name), text);
                    const ByteRange field = file->rangeOf(record, name).value_or(range);
                    QVERIFY(range.begin <= field.begin && field.end <= range.end);
                }
            }
        }
    }

    void aCloneIsIndependent()
    {
        const RecordFile &file = m_world[startRoom(m_world).document].records();
        const QByteArray before(file.bytes().constData(), file.bytes().size());
        const std::unique_ptr<RecordFile> clone = file.clone();
        const RecordFile::Applied applied = clone->apply({{file.range(1), {}}});
        QCOMPARE(applied.effect, Effect::Structure);
        QCOMPARE(clone->size(), file.size() - 1);
        QCOMPARE(file.bytes(), before);
        clone->apply(applied.inverse);
        QCOMPARE(clone->bytes(), before);
    }

    void everyWayIsAReferenceAndEveryHoldingHasAHolder()
    {
        int leaving = 0;
        for (const RecordAddress record : recordsIn(m_world)) {
            for (const Way &way : rules().ways(m_world, record)) {
                QVERIFY(isRoom(m_world, way.target));
                QCOMPARE(way.leavesZone, way.target.document != record.document);
                leaving += way.leavesZone ? 1 : 0;
                const QList<Reference> uses = usesOfKey(m_world, way.target);
                const auto use = std::ranges::find_if(uses, [&](const Reference &one) {
                    return one.from == record && one.way == way.direction;
                });
                QVERIFY(use != uses.end());
                QCOMPARE(toText(use->range.in(m_world[record.document].bytes())),
                         outlineOf(m_world, way.target).key);
            }
            for (const Holding &held : rules().contents(m_world, record))
                QVERIFY(rules().holderOf(m_world, held.record).isValid());
        }
        QVERIFY(leaving > 0);
    }

    void theGraphHasEveryRoom()
    {
        for (const DocumentId zone : m_world.documents(Document::ZoneFile)) {
            const RoomCells cells = layOutRooms(roomGraphOf(m_world, zone));
            QCOMPARE(cells.size(), recordsOf(m_world, zone, RecordKind::Location).size());
            QCOMPARE(cells.size(), m_world[zone].records().roomCount());
        }
    }

    void aPlayerStartsLooksAndWalks()
    {
        const RecordAddress start = startRoom(m_world);
        QVERIFY(outlineOf(m_world, start).isStart);
        const Way way = rules().ways(m_world, start).first();
        play::Session session(m_world, 1);
        QString heard;
        play::Player &player = *accepted(
            session.join(u"Ann"_s, [&](const Message &message) { heard = terminalText(message, false); }));
        session.run(player, shortName(way.direction));
        QCOMPARE(player.room, m_world.idOf(way.target));
        QVERIFY(heard.contains(outlineOf(m_world, way.target).name));
    }

    void settingAFieldChangesOnlyItsRecord()
    {
        const RecordAddress room = startRoom(m_world);
        for (const QString &field : {rules().traits().nameField, rules().traits().proseField}) {
            const QString old = m_world[room.document].records().text(room.record, field);
            QVERIFY(accepted(rules().set(m_world, room, field, old)).isEmpty());
            const Change change = m_world.apply(accepted(rules().set(m_world, room, field, u"Né ici"_s)));
            QCOMPARE(rules().value(m_world, room, field).trimmed(), u"Né ici"_s);
            QCOMPARE(change.records.edited, QSet{m_world.idOf(room)});
            QVERIFY(change.records.added.isEmpty() && change.records.removed.isEmpty());
        }
    }

    void editsOfRoomsDoWhatTheySayOrAreRefused()
    {
        const RecordId start = m_world.idOf(startRoom(m_world));
        const auto here = [&] { return m_world.locate(start); };
        constexpr Direction direction = Direction::Up;
        QVERIFY(!wayOf(m_world, here(), direction));
        if (const auto dug = rules().dig(m_world, here(), direction); makes(dug.transform(editIn))) {
            const RecordAddress room{here().document, dug->record};
            const RecordId made = m_world.idOf(room);
            QCOMPARE(wayOf(m_world, here(), direction).value().target, room);
            QCOMPARE(wayOf(m_world, room, opposite(direction)).value().target, here());
            if (makes(rules().addDoor(m_world, here(), direction).transform(editIn)))
                QVERIFY(wayOf(m_world, here(), direction).value().hasDoor);
            if (makes(rules().remove(m_world, room.document, {m_world.locate(made).record})))
                QVERIFY(!wayOf(m_world, here(), direction));
        }
        const RecordId next = m_world.idOf(rules().ways(m_world, here()).first().target);
        const qsizetype uses = usesOfKey(m_world, m_world.locate(next)).size();
        if (makes(transfer::setKey(m_world, m_world.locate(next), u"3050"_s)))
            QCOMPARE(outlineOf(m_world, m_world.locate(next)).key, u"3050"_s);
        QCOMPARE(usesOfKey(m_world, m_world.locate(next)).size(), uses);
        QList<DocumentId> others = m_world.documents(Document::ZoneFile);
        others.removeIf(
            [&](DocumentId id) { return id == here().document || m_world[id].records().roomCount() == 0; });
        const DocumentId other = others.last();
        const RecordAddress target{other, recordsOf(m_world, other, RecordKind::Location).last()};
        if (makes(rules().setExit(m_world, here(), direction, target)))
            QCOMPARE(wayOf(m_world, here(), direction).value().target, target);
    }

    void replacingLeavesTheSameTextWithTheNewWords()
    {
        QFETCH_GLOBAL(QString, phrase);
        const QString longer = u"thing with a name that is long enough to wrap a line"_s;
        const World before = m_world;
        const QList<Hit> hits = search(m_world, {phrase});
        QVERIFY(hits.size() > 1);
        m_world.apply(accepted(replaceHits(m_world, hits, longer)));
        for (const auto [zone, record] : recordsIn(before)) {
            for (FieldText field : before[zone].records().fields(record))
                QCOMPARE(m_world[zone].records().text(record, field.name),
                         field.text.replace(phrase, longer, Qt::CaseInsensitive));
        }
        QCOMPARE(search(m_world, {longer}).size(), hits.size());
    }

    void aSoundWorldHasNoProblemsOrIsSaidToBeUnchecked()
    {
        QCOMPARE(rulesOf(problemsOf(m_world), Severity::Warning),
                 rules().checks() ? QStringList() : QStringList{u"unchecked"_s});
    }

    void aGameWithNoChecksNeverPasses()
    {
        World world(m_world.root(), plainJars());
        QVERIFY(!world.game().checks());
        world.add(world.read(world.root() + u"/a.wrj"_s, Document::ZoneFile, "Ref: A\n"));
        QCOMPARE(rulesOf(problemsOf(world), Severity::Error), QStringList{u"unchecked"_s});
    }

    void aStampedEditFitsOnlyTheRevisionThatItWasMadeFor()
    {
        const RecordAddress start = startRoom(m_world);
        const Edit named = accepted(rules().set(m_world, start, rules().traits().nameField, u"Attic"_s));
        const Edit waiting = m_world.stamped(named);
        World moved = m_world;
        moved.apply({{start.document, {{{0, 0}, "\n"}}}});
        QVERIFY(moved.fits(named)); // its ranges are inside the file, but a byte out
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, moved.apply(waiting));
        m_world.apply(waiting);
        QCOMPARE(outlineOf(m_world, start).name, u"Attic"_s);
    }

    void theFormAndTheTableAgreeOnEveryField()
    {
        int compared = 0;
        for (const RecordAddress record : recordsIn(m_world)) {
            for (const Field &row : rules().fields(m_world, record)) {
                if (const std::optional<Field> cell = rules().field(m_world, record, row.name)) {
                    QCOMPARE(cell->type, row.type);
                    QCOMPARE(cell->choices, row.choices);
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 20);
    }

    void aRoomIsDugAndNamedInOneEdit()
    {
        QFETCH_GLOBAL(bool, makesEveryEdit);
        const RecordAddress start = startRoom(m_world);
        const Result<Created> dug = digNamedRoom(m_world, start, Direction::Up, u"Hay loft"_s);
        if (!makes(dug.transform(editIn)) && !makesEveryEdit)
            return;
        const RecordAddress loft = accepted(dug).addressIn(start.document);
        QCOMPARE(outlineOf(m_world, loft).name, u"Hay loft"_s);
        QCOMPARE(wayOf(m_world, loft, Direction::Down).value_or(Way()).target, start);
        QVERIFY(!refusal(digNamedRoom(m_world, start, Direction::Up, u"Another"_s)).isEmpty());
    }

    void randomEditsReadAsIfFreshAndUndoToTheStart()
    {
        const World first = m_world;
        const int rounds = std::max(4, qEnvironmentVariableIntValue("WORLDJAR_EDITS"));
        for (int seed = 0; seed < rounds; ++seed) {
            QRandomGenerator random(seed);
            QList<std::pair<Edit, QList<RecordId>>> undo;
            while (undo.size() < 15 && !recordsIn(m_world).isEmpty()) {
                const Result<Edit> edit = randomEdit(random, undo.value(0).first);
                if (!edit || edit->isEmpty())
                    continue;
                const QList<RecordId> old = idsIn(m_world);
                const Change change = m_world.apply(*edit);
                undo.prepend({change.inverse, old});
                QCOMPARE(readingOf(m_world), readingOf(readAfresh(m_world)));
                for (const RecordAddress record : recordsIn(m_world))
                    QCOMPARE(m_world.locate(m_world.idOf(record)), record);
                const QList<RecordId> now = idsIn(m_world);
                QCOMPARE(QSet(now.begin(), now.end()),
                         QSet(old.begin(), old.end()) - change.records.removed + change.records.added);
                QVERIFY(change.effect == Effect::Structure || now == old);
            }
            for (const auto &[inverse, ids] : std::as_const(undo)) {
                m_world.apply(inverse);
                QCOMPARE(idsIn(m_world), ids);
                QCOMPARE(readingOf(m_world), readingOf(readAfresh(m_world)));
            }
            QVERIFY(m_world.modifiedDocuments().isEmpty());
            QCOMPARE(readingOf(m_world), readingOf(first));
        }
    }
};

WORLDJAR_SUITE(GamesTest)
#include "games_test.moc"
