#include "core/circle/page_rules.h"

#include "core/circle/circle.h"
#include "core/circle/edits/resets.h"
#include "core/circle/form.h"
#include "core/circle/scripts/language.h"
#include "core/circle/vetting.h"
#include "core/circle/world/shops.h"
#include "core/jar/jar.h"

#include <QResource>

namespace wj::circle {

namespace {

using page::Card;
using page::Layout;
using page::Slot;

constexpr int carriedPlace = -1;
constexpr int bodySlot = 5;

/// What it adds to a fight or, in a shop, its price to a buyer with the keeper's charisma.
QString noteOnGear(const World &world, const Record &holder, RecordAddress thing)
{
    const Record item = recordAt(world, thing);
    if (holder.kind() == Kind::Shop) {
        const float price = float(item.number(object::cost)) * holder.text(shop::buyProfit).toFloat();
        return std::isfinite(price) ? Tr::tr("%L1 gold").arg(std::trunc(price), 0, 'f', 0) : QString();
    }
    if (item.find(object::protection))
        return Tr::tr("armour %1").arg(item.number(object::protection));
    return diceOf(world, thing).rolls.value(0).dice;
}

QString labelOfPlace(const World &world, const Record &holder, int place)
{
    return holder.kind() == Kind::Shop ? Tr::tr("sells")
           : holder.letter() != 'M'    ? Tr::tr("holds")
           : place == carriedPlace     ? Tr::tr("carried")
                                       : vocabularyOf(world).nameOf(List::Slot, place);
}

/// Most small things can be held, but are meant to be carried, so that comes before holding.
QList<int> placesFor(const World &world, const Record &item, const QList<Slot> &now)
{
    const Vocabulary &vocabulary = vocabularyOf(world);
    QList<int> worn;
    QList<int> others{carriedPlace};
    for (int place = 0; place < vocabulary.terms(List::Slot).size(); ++place) {
        const int meaning = vocabulary.meaningOf(List::Slot, place);
        const bool suits = meaning == lightSlot ? vocabulary.meaningIn(item, object::type) == Light
                                                : vocabulary.suits(item, place);
        const auto isTaken = [&](const Slot &slot) { return slot.place == place && slot.thing.isValid(); };
        if (suits && std::ranges::none_of(now, isTaken))
            (meaning == heldSlot ? others : worn).append(place);
    }
    return worn + others;
}

Result<Edit> restock(const World &world, RecordAddress address, const Slot &old, const Slot &wanted)
{
    QList<int> products = listedIn(recordAt(world, address), shop::product);
    const qsizetype at = old.thing.isValid() ? old.place : products.size();
    if (old.thing.isValid())
        products.removeAt(at);
    if (wanted.thing.isValid())
        products.insert(at, recordAt(world, wanted.thing).vnum());
    return game().set(world, address, QString::fromLatin1(shop::product.key),
                      mapped(products, [](int vnum) { return QString::number(vnum); }).join(u' '));
}

class PageRules : public page::Rules
{
public:
    Layout layoutOf(const World &world, RecordAddress address) const override
    {
        const Record record = recordAt(world, address);
        const QString read = Tr::tr("What players read");
        const QString numbers = Tr::tr("Numbers");
        const Card place{Tr::tr("Where it loads"), 2, u"#place"};
        const Card uses{Tr::tr("Who names it"), 2, u"#uses"};
        const Card more{Tr::tr("More"), 2, u"vnum *", true};
        switch (record.kind()) {
        case Kind::Mob:
            return {Tr::tr("Mobile"),
                    {{read, 0, u"short keywords long description"},
                     {Tr::tr("How it behaves"), 0, u"flags affects triggers"},
                     {numbers, 1, u"level= hp= damage= ac= thac0= alignment= gold= exp= sex= attack= #dice"},
                     {Tr::tr("Abilities and saves"), 1,
                      u"str= str_add= dex= int= wis= con= cha= save_paralysis= save_rod= save_petrify= "
                      u"save_breath= save_spell=",
                      true},
                     {Tr::tr("Position"), 1, u"position= default_position=", true},
                     place,
                     {Tr::tr("What it wears and holds"), 2, u"#gear"},
                     uses,
                     more}};
        case Kind::Object:
            return {
                Tr::tr("Object"),
                {{read, 0, u"short keywords long extras:"},
                 {Tr::tr("When it is used"), 0, u"action: triggers"},
                 {Tr::tr("What it is"), 1,
                  u"type= dice= sides= attack= protection= hours= spell_level= spell= spell_2= spell_3= "
                  u"capacity= charges= occupied= contents= liquid= poisoned= coins= lid key weight= cost= "
                  u"level= #dice"},
                 {Tr::tr("How it is worn"), 1, u"wear flags affects applies:"},
                 place,
                 {Tr::tr("What it holds"), 2, record.find(object::lid) ? u"#gear" : u""},
                 uses,
                 {more.title, 2, u"vnum rent timer *", true}}};
        case Kind::Shop:
            return {
                Tr::tr("Shop"),
                {{Tr::tr("Who keeps it"), 0, u"keeper rooms opens= closes= reopens= recloses= flags refuses"},
                 {Tr::tr("What it sells"), 1, u"#gear buy_profit= sell_profit="},
                 {Tr::tr("What it buys"), 1, u"buys:"},
                 {Tr::tr("Where it is"), 0, u"#place"},
                 {Tr::tr("What the keeper says"), 2,
                  u"sold: bought: not_stocked: not_carried: not_bought: keeper_poor: player_poor: temper"},
                 more}};
        case Kind::Quest:
            return {Tr::tr("Quest"),
                    {{read, 0, u"name description accept: complete: quit:"},
                     {Tr::tr("The task"), 1, u"type target return_to quantity= time= min_level= max_level="},
                     {Tr::tr("The reward"), 1, u"points= penalty= gold= exp= reward"},
                     {Tr::tr("Who gives it, and when"), 2, u"master #place prerequisite previous next flags"},
                     uses,
                     more}};
        case Kind::Trigger:
            return {Tr::tr("Trigger"),
                    {{Tr::tr("When it runs"), 0, u"name attach flags number argument commands"}, uses, more}};
        case Kind::Zone:
            return {Tr::tr("Zone"),
                    {{Tr::tr("The zone"), 0, u"name builders bottom= top= min_level= max_level= flags *"},
                     {Tr::tr("When it resets"), 0, u"reset_mode= lifespan="}}};
        case Kind::Reset:
            return {Tr::tr("Reset"), {{Tr::tr("What it does"), 0, u"*"}, {Tr::tr("Where"), 0, u"#place"}}};
        default:
            return {};
        }
    }

    QString labelOf(const Field &field) const override
    {
        return field.name == QLatin1StringView(mob::thac0.key) ? Tr::tr("Hitroll") : field.label;
    }

    QString caption(const World &world, RecordAddress address, const QString &field) const override
    {
        const Record record = recordAt(world, address);
        if (field == QLatin1StringView(mob::thac0.key))
            return Tr::tr("THAC0 %1").arg(record.number(mob::thac0));
        if (field == QLatin1StringView(zone::lifespan.key))
            return Tr::tr("minutes between resets");
        if (field == QLatin1StringView(shop::buyProfit.key)
            || field == QLatin1StringView(shop::sellProfit.key))
            return Tr::tr("times an object’s cost");
        if (field != QLatin1StringView(mob::alignment.key))
            return {};
        constexpr int leastGood = 350;
        const int alignment = record.number(mob::alignment);
        return alignment >= leastGood    ? Tr::tr("good")
               : alignment <= -leastGood ? Tr::tr("evil")
                                         : Tr::tr("neutral");
    }

    QList<RecordAddress> placesOf(const World &world, RecordAddress address) const override
    {
        const Record record = recordAt(world, address);
        if (record.kind() == Kind::Shop)
            return mapped(listedIn(record, shop::place),
                          [&](int vnum) { return catalogOf(world).find(Kind::Room, vnum); });
        if (record.kind() == Kind::Quest)
            address = catalogOf(world).find(Kind::Mob, record.vnum(quest::master));
        return record.kind() == Kind::Reset ? QList{address} : bootOf(world).loadsOf(address);
    }

    int levelOf(const World &world, RecordAddress mobile) const override
    {
        return recordAt(world, mobile).number(mob::level);
    }

    QList<RecordAddress> holders(const World &world, RecordAddress address) const override
    {
        return recordAt(world, address).kind() == Kind::Shop ? QList{address}
                                                             : bootOf(world).loadsOf(address);
    }

    QList<Slot> slotsOf(const World &world, RecordAddress address) const override
    {
        const Record holder = recordAt(world, address);
        QList<Slot> all;
        const auto add = [&](int place, RecordAddress thing, RecordAddress reset = {}) {
            const QString note = !thing.isValid() ? QString()
                                 : reset.isValid() && bootOf(world)[reset].outcome != Step::Ran
                                     ? Tr::tr("does not load at first")
                                     : noteOnGear(world, holder, thing);
            all.append({labelOfPlace(world, holder, place), place, thing, note, reset});
        };
        // A ware's place is its place in the list.
        for (int index = 0; const int vnum : listedIn(holder, shop::product))
            add(index++, catalogOf(world).find(Kind::Object, vnum));
        for (const RecordAddress held : bootOf(world).heldBy(address)) {
            const Record reset = recordAt(world, held);
            add(reset.letter() == 'E' ? reset.number(reset::slot) : carriedPlace, bootOf(world)[held].thing,
                held);
        }
        all.removeIf([](const Slot &slot) { return !slot.thing.isValid(); });
        if (holder.letter() == 'M') {
            const int hand = vocabularyOf(world).numberFor(List::Slot, wieldSlot);
            for (const int place : {hand, vocabularyOf(world).numberFor(List::Slot, bodySlot)}) {
                if (place >= 0 && !std::ranges::contains(all, place, &Slot::place))
                    add(place, {});
            }
            std::ranges::stable_sort(all, {}, [&](const Slot &slot) {
                return std::tuple(slot.place != hand, slot.place == carriedPlace, slot.place);
            });
        }
        return all << Slot();
    }

    QList<Slot> choicesFor(const World &world, RecordAddress address, const Slot &slot,
                           const QString &typed) const override
    {
        const Record holder = recordAt(world, address);
        const bool isShop = holder.kind() == Kind::Shop;
        QList<Slot> others = slotsOf(world, address);
        others.removeIf([&](const Slot &other) { return other.place == slot.place; });
        QList<Slot> found;
        for (const Choice &match :
             recordsMatching(world, address.document, Kind::Object, typed, highestVnum)) {
            const RecordAddress thing = catalogOf(world).find(Kind::Object, match.value);
            if (found.size() >= mostChoices)
                break;
            if (isShop ? std::ranges::contains(others, thing, &Slot::thing) : !canHold(world, address, thing))
                continue;
            for (const int place : holder.letter() == 'M' ? placesFor(world, recordAt(world, thing), others)
                                                          : QList{carriedPlace}) {
                if (isShop || slot.place == Slot::anywhere || slot.place == place)
                    found.append(
                        {labelOfPlace(world, holder, place), place, thing, noteOnGear(world, holder, thing)});
            }
        }
        return found;
    }

    Result<Edit> refill(const World &world, RecordAddress holder, const Slot &old,
                        const Slot &wanted) const override
    {
        if (recordAt(world, holder).kind() == Kind::Shop)
            return restock(world, holder, old, wanted);
        Draft draft(world);
        const auto moved = [&] { return draft.world().locate(world.idOf(holder)); };
        if (old.entry.isValid())
            draft.apply(removeResets(world, {old.entry}));
        if (wanted.thing.isValid() && !draft.isRefused())
            draft.apply(placeThings(draft.world(), {wanted.thing}, moved()));
        if (wanted.thing.isValid() && !draft.isRefused() && recordAt(world, holder).letter() == 'M')
            draft.apply(setGearSlot(draft.world(), familyOf(draft.world(), moved()).last(), wanted.place));
        return vetted(world, draft.result());
    }
};

} // namespace

const page::Rules &pageRules()
{
    static const PageRules rules;
    return rules;
}

QString helpForFlag(List list, const QString &name)
{
    const QString stockName = stockNames(list).value(meaningOfName(list, name));
    if (list == List::MobEvent || list == List::ObjectEvent || list == List::RoomEvent) {
        const auto owner = dg::Sort(int(list) - int(List::MobEvent));
        if (const dg::Word *event = dg::wordNamed(dg::Word::Event, stockName.toUtf8(), owner))
            return event->help;
    }
    static const Jar lines(QResource(u":/pages/flags.wrj"_s).uncompressedData());
    for (int index = 0; index < lines.size() && !stockName.isEmpty(); ++index) {
        if (lines[index].value(u"List").split(u' ').contains(nameOfList(list)))
            return QCoreApplication::translate("wj::Flags", lines[index].value(stockName).trimmed().toUtf8());
    }
    return {};
}

} // namespace wj::circle
