#include "core/circle/world/dump.h"

#include "core/circle/files/field_path.h"
#include "core/circle/files/reader.h"
#include "core/circle/world/boot.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace wj::circle {

namespace {

/// A string as the server keeps it, but with LF, and `@` for a tab.
QString loadedText(const Values &values, const Column &column)
{
    const QByteArrayView written = values.written(column);
    QByteArray text;
    for (qsizetype at = 0; at < written.size(); at = lineFrom(written, at).next) {
        const Line line = lineFrom(written, at);
        QByteArrayView rest = line.in(written);
        while (rest.endsWith('\r'))
            rest.chop(1);
        for (; rest.size() >= textLineBytes; rest = rest.sliced(textLineBytes))
            text.append(rest.first(textLineBytes)).append('\n');
        text.append(rest).append(line.next > line.end ? "\n" : "");
    }
    return values.grammar().decode(text).replace(u'\t', u'@');
}

QString withSmallArticle(QString name)
{
    static const QRegularExpression article(u"^(a|an|the)(?![a-z])"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    if (name.contains(article))
        name[0] = name[0].toLower();
    return name;
}

/// After any colour codes.
QString withCapital(QString text)
{
    static const QRegularExpression first(u"^(?:@[^@])*\\K[a-z]"_s);
    if (const qsizetype at = first.match(text).capturedStart(); at >= 0)
        text[at] = text[at].toUpper();
    return text;
}

QJsonArray arrayOfNumbers(const QList<int> &numbers)
{
    QJsonArray array;
    for (const int number : numbers)
        array.append(number);
    return array;
}

int wrapped(qint64 value, Limits limits)
{
    const qint64 span = qint64(limits.most) - limits.least + 1;
    return int(((value - limits.least) % span + span) % span + limits.least);
}

QJsonValue loadedValue(const Values &values, const Column &column)
{
    const int number = values.number(column);
    // How wide a derived game's numbers are is not known.
    const bool isStock = !values.grammar().isDerived();
    const Limits limits = isStock ? column.limits : Limits();
    switch (column.type) {
    case Column::Number:
    case Column::Choice:
        if (specOf(column))
            return std::clamp(number, limits.least, limits.most);
        return &column == &mob::armour && isStock ? wrapped(10 * qint64(number), twoBytes) / 10
                                                  : wrapped(number, limits);
    case Column::Decimal:
        return values.written(column).toDouble();
    case Column::Dice: {
        const auto [count, sides, bonus] = values.dice(column);
        return QJsonArray{wrapped(count, limits), wrapped(sides, limits), wrapped(bonus, limits)};
    }
    case Column::Flags:
        return arrayOfNumbers(values.flags(column));
    case Column::Vnum:
        return values.grammar().loaded(number);
    default:
        return loadedText(values, column);
    }
}

QJsonObject objectOf(const Values &values, const Columns &columns)
{
    QJsonObject object;
    for (const Column *column : columns)
        object.insert(QLatin1StringView(column->key), loadedValue(values, *column));
    return object;
}

QJsonArray writtenNumbers(const Record &record, QLatin1StringView key)
{
    QJsonArray numbers;
    for (const FieldPath &path : arrayOf(record, key))
        numbers.append(path.cell ? path.cell->value : path.column->usual);
    return numbers;
}

class Dumper
{
public:
    explicit Dumper(const World &world) : m_world(world), m_catalog(catalogOf(world)) {}

    QJsonObject dump(RecordAddress address)
    {
        const Record record = recordAt(m_world, address);
        QJsonObject object = fieldsOf(record, address.document);
        object.insert(u"vnum", record.vnum());
        for (const Cell &cell : record.cellsIn(record.blocks().front())) {
            if (cell.column->isOwn)
                object.insert(QLatin1StringView(cell.column->key),
                              loadedText(record.only(cell), *cell.column));
        }
        return object;
    }

private:
    QJsonObject fieldsOf(const Record &record, DocumentId file)
    {
        switch (record.kind()) {
        case Kind::Zone:
            return zoneOf(record, file);
        case Kind::Room:
            return roomOf(record);
        case Kind::Mob:
            return mobOf(record);
        case Kind::Object:
            return itemOf(record);
        case Kind::Shop:
            return shopOf(record);
        case Kind::Trigger:
            return triggerOf(record);
        default:
            return questOf(record);
        }
    }

    int resolved(const Values &values, const Column &column) const
    {
        return m_catalog.resolve(column.target, values.vnum(column)).isValid() ? values.vnum(column) : -1;
    }

    QJsonArray resolvedList(const Record &record, Part part, const Column &column) const
    {
        QJsonArray vnums;
        for (const Block &block : record.blocks(part)) {
            if (const int vnum = resolved(record.in(block), column); vnum >= 0)
                vnums.append(vnum);
        }
        return vnums;
    }

    static QJsonArray extrasOf(const Record &record)
    {
        QJsonArray extras;
        for (const Block &block : record.blocks(Part::Extra)) {
            QJsonObject one = objectOf(record.in(block), {&extra::words, &extra::text});
            if (const QString text = one[u"description"].toString();
                record.kind() == Kind::Room && !text.isEmpty() && !text.endsWith(u'\n'))
                one[u"description"] = text + u'\n';
            extras.append(one);
        }
        return extras;
    }

    QJsonObject zoneOf(const Record &header, DocumentId id) const
    {
        QJsonObject object = objectOf(header, {&column::name, &zone::builders, &zone::lifespan, &zone::mode,
                                               &zone::bits, &zone::minLevel, &zone::maxLevel});
        if (!header.find(zone::builders))
            object[u"builders"] = u"None."_s;
        object[u"bottom"] = rangeOfZone(m_world, id).bottom;
        object[u"top"] = rangeOfZone(m_world, id).top;
        QJsonArray resets;
        const WorldFile &file = fileOf(m_world, id);
        for (int index = 1; index < file.size(); ++index) {
            const Record line = file[index];
            QJsonObject reset{{u"command"_s, QString(QLatin1Char(line.letter()))},
                              {u"if"_s, line.number(reset::chained)},
                              {u"args"_s, writtenNumbers(line, "args"_L1)},
                              {u"disabled"_s, bootOf(m_world)[{id, index}].outcome == Step::Disabled}};
            if (line.letter() == 'V') {
                reset[u"name"] = line.text(reset::variable);
                reset[u"value"] = line.text(reset::value);
            }
            resets.append(reset);
        }
        object[u"resets"] = resets;
        return object;
    }

    QJsonObject roomOf(const Record &record)
    {
        QJsonObject object = objectOf(record, {&column::name, &column::description, &room::bits});
        const QList<ZoneRange> &zones = m_catalog.zones();
        while (m_zone + 1 < zones.size() && record.writtenVnum() > zones[m_zone].top)
            ++m_zone;
        object[u"zone"] = zones.isEmpty() ? record.number(room::zoneNumber) : zones[m_zone].number;
        const int sector = record.number(room::sector);
        const bool isOld = Scanner(record.written(room::bits)).wordsLeft() == 1;
        object[u"sector"] =
            sector > room::sector.limits.most && !isOld && !m_catalog.habits().keeps(room::sector, sector)
                ? 0
                : sector;
        QMap<int, QJsonObject> exits;
        for (const Block &block : record.blocks(Part::Exit)) {
            const Values values = record.in(block);
            QJsonObject &exit = exits[block.number] =
                objectOf(values, {&way::view, &way::doorWords, &way::key});
            exit[u"direction"] = block.number;
            exit[u"door"] =
                m_catalog.habits().keeps(way::door, values.number(way::door)) ? values.number(way::door) : 0;
            exit[u"to"] = values.vnum(way::to);
            exit[u"resolved"] = resolved(values, way::to) >= 0;
        }
        QJsonArray inOrder;
        for (const QJsonObject &exit : std::as_const(exits))
            inOrder.append(exit);
        object[u"exits"] = inOrder;
        object[u"extras"] = extrasOf(record);
        object[u"triggers"] = resolvedList(record, Part::Trigger, column::trigger);
        return object;
    }

    /// The server tidies the flags of an old line as it converts it.
    void addMobFlags(QJsonObject &object, const Record &record) const
    {
        constexpr int aggressive = 5;
        QList<int> flags = record.flags(mob::bits);
        QList<int> affects = record.flags(column::affects);
        if (flagShift(column::affects, record.written(column::affects)) > 0
            && !record.grammar().isDerived()) {
            for (const QString &name : {u"charm"_s, u"poison"_s, u"sleep"_s})
                affects.removeOne(int(stockNames(List::Affect).indexOf(name)));
            if (flags.contains(aggressive))
                flags.removeIf(
                    [](int bit) { return stockNames(List::MobFlag).value(bit).startsWith(u"attacks-"); });
        }
        const Vocabulary &vocabulary = m_catalog.habits().vocabulary();
        flags.removeOne(vocabulary.numberFor(List::MobFlag, reservedMobBit));
        if (const int npc = vocabulary.numberFor(List::MobFlag, npcBit); npc >= 0 && !flags.contains(npc))
            flags.insert(std::ranges::lower_bound(flags, npc), npc);
        object[u"flags"] = arrayOfNumbers(flags);
        object[u"affects"] = arrayOfNumbers(affects);
    }

    QJsonObject mobOf(const Record &record) const
    {
        QJsonObject object =
            objectOf(record, {&column::keywords, &mob::longName, &column::description, &mob::alignment,
                              &mob::level, &mob::thac0, &mob::armour, &mob::hitPoints, &mob::damage,
                              &mob::gold, &mob::experience, &mob::position, &mob::usualPosition, &mob::sex});
        object[u"short"] = withSmallArticle(loadedText(record, column::shortName));
        addMobFlags(object, record);
        QJsonArray saves;
        for (const mob::Spec &spec : mob::specs) {
            if (spec.column.array)
                saves.append(loadedValue(record, spec.column));
            else
                object.insert(QLatin1StringView(spec.column.key), loadedValue(record, spec.column));
        }
        object[u"saves"] = saves;
        object[u"triggers"] = resolvedList(record, Part::Trigger, column::trigger);
        return object;
    }

    QJsonObject itemOf(const Record &record) const
    {
        constexpr int vesselWeight = 5;
        QJsonObject item = objectOf(record, {&column::keywords, &object::action, &object::type, &object::bits,
                                             &object::wear, &column::affects, &object::weight, &object::cost,
                                             &object::rent, &object::level, &object::timer});
        item[u"short"] = withSmallArticle(loadedText(record, column::shortName));
        item[u"long"] = withCapital(loadedText(record, object::longName));
        item[u"values"] = writtenNumbers(record, "values"_L1);
        if (record.find(object::contents)
            && m_catalog.habits().vocabulary().has(record, object::wear, takeBit)
            && record.number(object::weight) < record.number(object::contents))
            item[u"weight"] = qint64(record.number(object::contents)) + vesselWeight;
        QJsonArray applies;
        for (const Block &block : record.blocks(Part::Apply)) {
            const QJsonObject apply = objectOf(record.in(block), {&object::location, &object::modifier});
            if (apply[u"location"] != 0 || apply[u"modifier"] != 0)
                applies.append(apply);
        }
        item[u"applies"] = applies;
        item[u"extras"] = extrasOf(record);
        item[u"triggers"] = resolvedList(record, Part::Trigger, column::trigger);
        return item;
    }

    QJsonObject shopOf(const Record &record) const
    {
        QJsonObject object = objectOf(
            record, {&shop::buyProfit, &shop::sellProfit, &shop::temper, &shop::bits, &shop::refuses});
        QJsonArray buys, messages, rooms;
        for (const Block &block : record.blocks(Part::Trade)) {
            if (const Values trade = record.in(block); trade.number(shop::buys) >= 0)
                buys.append(objectOf(trade, {&shop::buys, &shop::buyWords}));
        }
        for (const Column &message : shop::messages)
            messages.append(isSoundMessage(message, record.text(message))
                                    || m_catalog.habits().hasMessagesLike(record.text(message))
                                ? loadedText(record, message)
                                : QString());
        for (const Block &block : record.blocks(Part::Place)) {
            if (const int room = record.in(block).vnum(shop::place); room >= 0)
                rooms.append(room);
        }
        object[u"products"] = resolvedList(record, Part::Product, shop::product);
        object[u"buys"] = buys;
        object[u"messages"] = messages;
        object[u"keeper"] = resolved(record, shop::keeper);
        object[u"rooms"] = rooms;
        object[u"hours"] = writtenNumbers(record, "hours"_L1);
        return object;
    }

    static QJsonObject triggerOf(const Record &record)
    {
        const int attach = record.number(script::attach);
        QJsonObject object = objectOf(record, {&column::name, &script::events[std::clamp(attach, 0, 2)],
                                               &script::amount, &script::argument});
        object[u"attach"] = attach;
        object[u"commands"] = QJsonArray::fromStringList(
            loadedText(record, script::commands).replace(u'\r', u'\n').split(u'\n', Qt::SkipEmptyParts));
        return object;
    }

    QJsonObject questOf(const Record &record) const
    {
        QJsonObject object = objectOf(
            record, {&column::name, &quest::summary, &quest::accept, &quest::complete, &quest::quit,
                     &quest::type, &quest::bits, &targetColumn(record.number(quest::type)), &quest::previous,
                     &quest::next, &quest::prerequisite, &mob::gold, &mob::experience, &quest::reward});
        object[u"master"] = resolved(record, quest::master);
        object[u"values"] = writtenNumbers(record, "values"_L1);
        return object;
    }

    const World &m_world;
    const Catalog &m_catalog;
    qsizetype m_zone = 0; ///< the server never goes back to an earlier one
};

} // namespace

QJsonObject dumpWorld(const World &world, DocumentId only)
{
    constexpr std::array keys{"zones"_L1,   "triggers"_L1, "rooms"_L1, "mobs"_L1,
                              "objects"_L1, "shops"_L1,    "quests"_L1};
    Dumper dumper(world);
    QJsonObject all;
    for (const Kind kind : fileKinds) {
        QJsonArray records;
        const QList<DocumentId> files = only < 0 ? catalogOf(world).files(kind) : QList{only};
        for (const DocumentId id : files) {
            const WorldFile &file = fileOf(world, id);
            for (int index = 0; index < file.size() && file[index].kind() == kind; ++index)
                records.append(dumper.dump({id, index}));
        }
        all.insert(keys[int(kind)], records);
    }
    return all;
}

} // namespace wj::circle
