#include "core/circle/play/look.h"

#include "core/circle/edits/exits.h"
#include "core/circle/files/prose.h"
#include "core/circle/world/shops.h"

namespace wj::circle {

namespace {

QString capitalised(const QString &text)
{
    return text.left(1).toUpper() + text.mid(1);
}

void addLine(Message &message, const Message &line)
{
    if (!message.isEmpty())
        message.append({u"\n"_s});
    message += line;
}

QString exitsLine(const Stage &stage, RecordAddress room)
{
    QString exits;
    const Vocabulary &vocabulary = vocabularyOf(stage.world());
    for (int number = 0; number < vocabulary.terms(List::Direction).size(); ++number) {
        const Values exit = exitValues(stage.world(), {room, number});
        const int door = exit.number(way::door);
        const int vnum = exit.vnum(way::to);
        const Catalog &catalog = catalogOf(stage.world());
        if (vnum < 0 || (catalog.isWhole() && !catalog.resolve(Kind::Room, vnum).isValid())
            || vocabulary.hidesDoor(door))
            continue;
        const QString name = vocabulary.directionAt(number)
                                 .transform(shortName)
                                 .value_or(vocabulary.nameOf(List::Direction, number))
                                 .toLower();
        exits += (stage.door(room, number) == Open ? name : u'(' + name + u')') + u' ';
    }
    return u"[ Exits: %1]"_s.arg(exits.isEmpty() ? u"None!"_s : exits);
}

void addObjects(Message &message, const Stage &stage, const QList<RecordAddress> &things)
{
    QList<std::pair<QString, int>> counts;
    for (const RecordAddress thing : things) {
        const QString line = capitalised(stage.prototype(thing).shown(object::longName));
        const auto same = std::ranges::find(counts, line, &std::pair<QString, int>::first);
        // A line that starts with a dot is for immortals alone.
        if (same != counts.end())
            ++same->second;
        else if (!line.isEmpty() && !line.startsWith(u'.'))
            counts.append({line, 1});
    }
    for (const auto &[line, count] : std::as_const(counts))
        addLine(message, shown((count > 1 ? u"(%1) "_s.arg(count, 2) : QString()) + line, Phrase::Green));
}

QString nameForSale(const Vocabulary &vocabulary, const Record &ware)
{
    if (vocabulary.meaningIn(ware, object::type) == Drink && ware.number(object::contents) != 0)
        return ware.name() + u" of "_s
               + vocabulary.nameOf(List::Liquid, ware.number(object::liquid)).replace(u'-', u' ');
    const bool isUsed =
        ware.find(object::charges) && ware.number(object::charges) < ware.number(object::capacity);
    return isUsed ? ware.name() + u" (partially used)"_s : ware.name();
}

Message describe(const Record &record)
{
    if (record.kind() == Kind::Mob) {
        const QString text = record.shown(column::description);
        return shown(text.isEmpty() ? u"You see nothing special."_s : text);
    }
    for (const Block &extra : record.blocks(Part::Extra)) {
        if (answersTo(record.in(extra).text(extra::words), record.text(column::keywords).section(u' ', 0, 0)))
            return shown(record.in(extra).shown(extra::text));
    }
    const QString action = record.shown(object::action);
    const bool isNote = record.numbering().meaningIn(record, object::type) == Note;
    return shown(isNote && !action.isEmpty() ? action : u"You see nothing special."_s);
}

void addGear(Message &message, const Stage &stage, RecordAddress owner)
{
    for (const RecordAddress thing : stage.contents(owner) | std::views::reverse) {
        const int slot = stage.slotOf(thing);
        const QString place = slot < 0 ? u"carried"_s : vocabularyOf(stage.world()).nameOf(List::Slot, slot);
        addLine(message, shown(u"<%1>"_s.arg(place).leftJustified(16) + stage.prototype(thing).name()));
    }
}

} // namespace

bool answersTo(const QString &keywords, const QString &word)
{
    return !word.isEmpty()
           && std::ranges::any_of(keywords.simplified().split(u' '), [&](const QString &keyword) {
                  return keyword.startsWith(word, Qt::CaseInsensitive);
              });
}

Message shown(const QString &text, Phrase::Colour colour)
{
    return coloured(text.endsWith(u'\n') ? text.chopped(1) : text, colour);
}

Message lookAtRoom(const Stage &stage, RecordAddress room, const QStringList &company)
{
    const Record record = recordAt(stage.world(), room);
    Message message = shown(record.shown(column::name), Phrase::Yellow);
    if (const QString text = record.shown(column::description); !text.isEmpty())
        addLine(message, shown(text));
    addLine(message, {{exitsLine(stage, room), Phrase::Cyan}});
    QList<RecordAddress> objects = stage.contents(room);
    QList<RecordAddress> mobs = objects;
    objects.removeIf([&](RecordAddress thing) { return stage.prototype(thing).kind() == Kind::Mob; });
    mobs.removeIf([&](RecordAddress thing) { return objects.contains(thing); });
    addObjects(message, stage, objects);
    for (const RecordAddress thing : std::as_const(mobs)) {
        const Record mob = stage.prototype(thing);
        const QString line = mob.shown(mob::longName);
        addLine(message,
                shown(line.isEmpty() ? capitalised(mob.name()) + u" is here."_s : line, Phrase::Yellow));
    }
    for (const QString &name : company)
        addLine(message, {{name + u" is standing here."_s, Phrase::Yellow}});
    return message;
}

Message lookAtThing(const Stage &stage, RecordAddress thing)
{
    const Record record = stage.prototype(thing);
    Message message = describe(record);
    if (record.kind() == Kind::Mob)
        addGear(message, stage, thing);
    else if (record.numbering().meaningIn(record, object::type) == Container)
        addLine(message, stage.lid(thing) == Open
                             ? Message{{u"It holds:\n"_s}} + listThings(stage, stage.contents(thing))
                             : Message{{u"It is closed."_s}});
    return message;
}

Message listThings(const Stage &stage, const QList<RecordAddress> &things)
{
    Message message;
    for (const RecordAddress thing : things)
        addLine(message, shown(u"  "_s + stage.prototype(thing).name()));
    return things.isEmpty() ? Message{{u"  Nothing."_s}} : message;
}

Message listWares(const Stage &stage, const Record &shop, RecordAddress keeper)
{
    constexpr int invisibleBit = 5;
    const Vocabulary &vocabulary = vocabularyOf(stage.world());
    QList<std::pair<Record, int>> wares;
    const QList<RecordAddress> carried = keeper.isValid() ? stage.contents(keeper) : QList<RecordAddress>();
    for (const RecordAddress thing : carried | std::views::reverse) {
        const Record ware = stage.prototype(thing);
        const auto same =
            std::ranges::find(wares, ware.vnum(), [](const auto &one) { return one.first.vnum(); });
        if (same != wares.end())
            ++same->second;
        else if (stage.slotOf(thing) < 0 && ware.number(object::cost) > 0
                 && !vocabulary.has(ware, object::bits, invisibleBit))
            wares.prepend({ware, 1});
    }
    if (wares.isEmpty())
        return {{u"Currently, there is nothing for sale."_s}};
    const Column &charisma = std::ranges::find(mob::specs, "Cha"_L1, [](const mob::Spec &spec) {
                                 return QLatin1StringView(spec.name);
                             })->column;
    const float charm = 1 + float(stage.prototype(keeper).number(charisma) - charisma.usual) / 70;
    Message message{{u" ##   Available   Item"_s.leftJustified(69) + u"Cost\n"_s + QString(76, u'-')}};
    for (int place = 0; const auto &[ware, count] : std::as_const(wares)) {
        const bool isEndless = listedIn(shop, shop::product).contains(ware.vnum());
        const float price =
            float(ware.number(object::cost)) * shop.written(shop::buyProfit).toFloat() * charm;
        const QString name = capitalised(nameForSale(vocabulary, ware));
        addLine(
            message,
            shown(u" %1)  %2   "_s.arg(++place, 2).arg(isEndless ? u"Unlimited"_s : QString::number(count), 9)
                  + name.leftJustified(48 + name.size() - withoutColour(name).size())
                  + u" %1"_s.arg(std::trunc(price), 6, 'f', 0)));
    }
    return message;
}

Message previewOf(const World &world, RecordAddress address)
{
    const Stage stage(world);
    const Record record = recordAt(world, address);
    switch (record.kind()) {
    case Kind::Room:
        return lookAtRoom(stage, address);
    case Kind::Mob:
    case Kind::Object: {
        const bool isMob = record.kind() == Kind::Mob;
        Message message = isMob ? shown(record.shown(mob::longName), Phrase::Yellow)
                                : shown(record.shown(object::longName), Phrase::Green);
        const RecordAddress load = bootOf(world).loadsOf(address).value(0);
        addLine(message, load.isValid() ? lookAtThing(stage, load) : describe(record));
        return message;
    }
    case Kind::Reset: {
        const Step &step = bootOf(world)[address];
        const bool isRoom = step.holder.isValid() && recordAt(world, step.holder).kind() == Kind::Room;
        if (step.thing.isValid())
            return shown(stage.prototype(address).name(), Phrase::Yellow) + Message{{u"\n"_s}}
                   + lookAtThing(stage, address);
        return isRoom ? lookAtRoom(stage, step.holder) : Message();
    }
    case Kind::Shop:
        return listWares(stage, record, keeperLoads(world, record).value(0));
    case Kind::Quest:
        return shown(record.shown(column::name), Phrase::Yellow) + Message{{u"\n"_s}}
               + shown(record.shown(quest::accept));
    default:
        return shown(record.name(), Phrase::Yellow);
    }
}

} // namespace wj::circle
