#include "core/making/making.h"

#include "core/edits/transfer.h"
#include "core/text/lists.h"
#include "core/world/rooms.h"

#include <QFile>

#include <ranges>

namespace wj::making {
namespace {

Jar cookbookOf(const Game &game)
{
    QFile file(u":/recipes/%1.wrj"_s.arg(game.traits().id));
    return Jar(game.makingRules() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
}

QStringList valuesOf(const Jar &cookbook, QStringView field)
{
    QStringList texts;
    for (int index = 0; index < cookbook.size(); ++index)
        texts.append(cookbook[index].value(field).trimmed());
    return texts;
}

/// Those that it sets, of which the first is the name.
QStringList fieldsOf(const Record &recipe)
{
    QStringList fields = recipe.names();
    fields.removeIf(
        [](const QString &field) { return u"Recipe Kind With Unlocks"_s.split(u' ').contains(field); });
    return fields;
}

/// The rules for an edit that has to do with this mobile.
Result<const Rules *> rulesFor(const World &world, RecordAddress mobile)
{
    const Rules *rules = mobile.isValid() ? world.gameOf(mobile.document).makingRules() : nullptr;
    if (!rules || !world[mobile.document].isZone() || outlineOf(world, mobile).kind != RecordKind::Mobile)
        return refuse(Tr::tr("Choose a mobile."));
    return rules;
}

/// Follows recipes in one draft. It holds records by id, as each step may move them.
class Cook
{
public:
    Cook(const World &world, RecordAddress room)
        : m_game(world.game()), m_cookbook(cookbookOf(m_game)), m_draft(world), m_room(world.idOf(room))
    {
    }

    const Draft &draft() const { return m_draft; }

    RecordId make(const Order &order, RecordId near)
    {
        static const QHash<QString, RecordKind> kinds{{u"mobile"_s, RecordKind::Mobile},
                                                      {u"item"_s, RecordKind::Item},
                                                      {u"narrative"_s, RecordKind::Narrative},
                                                      {u"shop"_s, RecordKind::Shop}};
        const Record recipe = m_cookbook[int(valuesOf(m_cookbook, u"Recipe").indexOf(order.recipe))];
        const RecordKind kind = kinds[recipe.value(u"Kind").trimmed()];
        // A thing is placed only once its fields say what it is.
        const bool isThing = kind != RecordKind::Shop;
        const RecordAddress beside = isThing ? RecordAddress{at(m_room).document} : at(near);
        const Result<Created> created = m_game.create(world(), beside, kind);
        m_draft.apply(created.transform(editIn));
        if (m_draft.isRefused())
            return RecordId::None;
        const RecordId made = world().idOf(created->addressIn(beside.document));
        for (QString name = order.name; const QString &field : fieldsOf(recipe))
            set(made, field, name.isEmpty() ? recipe.value(field).trimmed() : std::exchange(name, {}));
        if (recipe.has(u"Unlocks") && (order.way || isContainer(near))) {
            m_draft.apply(rules().lock(world(), {at(order.way ? m_room : near), order.way}, at(made)));
            near = m_room;
        }
        if (isThing && !m_draft.isRefused())
            m_draft.apply(rules().settle(world(), at(made), at(near), at(m_room)));
        for (const QString &part : recipe.value(u"With").split(u' ', Qt::SkipEmptyParts)) {
            if (!m_draft.isRefused())
                make({part}, made);
        }
        return made;
    }

private:
    void set(RecordId record, QString field, const QString &text)
    {
        if (m_draft.isRefused())
            return;
        const bool isOptional = field.endsWith(u'?');
        field.remove(u'?');
        Draft step(world());
        if (field.contains(u'.'))
            step.apply(m_game.addField(world(), at(record), field.section(u'.', 0, -2)));
        step.apply(m_game.set(step.world(), at(record), field, text));
        if (!isOptional || !step.isRefused())
            m_draft.apply(step.result());
    }

    const World &world() const { return m_draft.world(); }
    const Rules &rules() const { return *m_game.makingRules(); }
    RecordAddress at(RecordId id) const { return world().locate(id); }
    bool isContainer(RecordId id) const
    {
        return at(id).isValid()
               && std::ranges::any_of(rules().locksNear(world(), at(id)),
                                      [&](const Lock &lock) { return !lock.way && lock.record == at(id); });
    }

    const Game &m_game;
    Jar m_cookbook;
    Draft m_draft;
    RecordId m_room;
};

} // namespace

Result<Edit> Rules::lock(const World & /*world*/, const Lock & /*lock*/, RecordAddress /*key*/) const
{
    return refuse(Tr::tr("This game has no locks."));
}

Result<Edit> Rules::rollForLevel(const World & /*world*/, RecordAddress /*mobile*/) const
{
    return refuse(Tr::tr("This game has no levels."));
}

QStringList recipesOf(const Game &game)
{
    const Jar cookbook = cookbookOf(game);
    const QStringList kinds = valuesOf(cookbook, u"Kind");
    QStringList names = valuesOf(cookbook, u"Recipe");
    // A shop comes only with its keeper.
    names.removeOne(names.value(kinds.indexOf(u"shop")));
    return names;
}

bool isStandIn(const Game &game, const QString &name)
{
    const Jar cookbook = cookbookOf(game);
    return std::ranges::any_of(std::views::iota(0, cookbook.size()), [&](int index) {
        return cookbook[index].value(fieldsOf(cookbook[index]).first()).trimmed() == name;
    });
}

Result<Created> make(const World &world, const Order &order)
{
    const DocumentId file = order.near.document;
    if (file < 0 || !world[file].isZone())
        return refuse(Tr::tr("Open a zone first."));
    if (const QStringList known = recipesOf(world.game()); !known.contains(order.recipe))
        return refuse(Tr::tr("This game has no “%1”. It has: %2.").arg(order.recipe, commaList(known)));
    if (order.way && order.recipe != u"key")
        return refuse(Tr::tr("Only a key is made for a door."));
    const ZoneFiles zone = zoneAround(world, file);
    RecordAddress room = roomOf(world, order.near);
    if (!room.isValid())
        room = {zone.rooms, recordsOf(world, zone.rooms, RecordKind::Location).value(0, -1)};
    if (!room.isValid())
        return refuse(Tr::tr("This zone has no room to put it in. Add one first."));
    Cook cook(world, room);
    const RecordId made = cook.make(order, world.idOf(order.near));
    return cook.draft().result().transform([&](const Edit &edit) {
        const RecordAddress address = cook.draft().world().locate(made);
        return Created{edit, address.record, address.document};
    });
}

Result<Edit> equip(const World &world, RecordAddress item, RecordAddress mobile)
{
    return rulesFor(world, mobile).and_then([&](const Rules *rules) -> Result<Edit> {
        if (!item.isValid() || outlineOf(world, item).kind != RecordKind::Item)
            return refuse(Tr::tr("Only an item can be equipped."));
        return rules->equip(world, item, mobile);
    });
}

Result<Edit> rollForLevel(const World &world, RecordAddress mobile)
{
    return rulesFor(world, mobile).and_then([&](const Rules *rules) {
        return rules->rollForLevel(world, mobile);
    });
}

Result<Edit> drop(const World &world, const QList<Dragged> &things, RecordAddress holder)
{
    const auto records = mapped(things, [&](const Dragged &one) { return world.locate(one.thing); });
    if (!std::ranges::all_of(records, &RecordAddress::isValid))
        return refuse(Tr::tr("What was dragged is gone."));
    if (things.size() == 1 && things.first().from != RecordId::None)
        return world.game().place(world, records.first(), world.locate(things.first().from), holder);
    return transfer::place(world, records, holder);
}

} // namespace wj::making
