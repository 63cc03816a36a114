#include "core/circle/play/rules.h"

#include "core/circle/edits/exits.h"
#include "core/circle/files/prose.h"
#include "core/circle/play/look.h"
#include "core/circle/world/shops.h"
#include "core/edits/transfer.h"
#include "core/play/turn.h"

namespace wj::circle {

namespace {

constexpr int closeableBit = 0;

/// The thing that answers to all the words. `2.sword` is the second.
RecordAddress answering(const Stage &stage, const QList<RecordAddress> &things, const QStringList &words)
{
    int wanted = words.first().contains(u'.') ? words.first().section(u'.', 0, 0).toInt() : 1;
    for (const RecordAddress thing : things) {
        const QString keywords = stage.prototype(thing).text(column::keywords);
        const auto fits = [&](const QString &word) { return answersTo(keywords, word.section(u'.', -1)); };
        if (std::ranges::all_of(words, fits) && --wanted == 0)
            return thing;
    }
    return {};
}

/// An object has no description but the extra one that answers to its first keyword.
Result<Edit> describeObject(const World &world, RecordAddress address, const QString &text)
{
    const Record object = recordAt(world, address);
    const QString keywords = object.text(column::keywords);
    const auto nameOfExtra = [](int number) { return u"extras.%1"_s.arg(number); };
    int number = 1;
    for (const Block &block : object.blocks(Part::Extra)) {
        if (answersTo(object.in(block).text(extra::words), keywords.section(u' ', 0, 0)))
            return world.game().set(world, address, nameOfExtra(number) + u".description"_s, text);
        ++number;
    }
    Draft draft(world);
    draft.apply(world.game().addField(world, address, nameOfExtra(number)));
    draft.apply(world.game().set(draft.world(), address, nameOfExtra(number) + u".keywords"_s, keywords));
    draft.apply(world.game().set(draft.world(), address, nameOfExtra(number) + u".description"_s, text));
    return draft.result();
}

/// One command of one player.
class Action
{
public:
    struct Verb
    {
        QStringView names; ///< the first is the one that help shows
        void (Action::*run)();
    };
    static const QList<Verb> &verbs()
    {
        static const QList<Verb> table{{u"LOOK L EXAMINE EXA READ", &Action::look},
                                       {u"EXITS", &Action::exits},
                                       {u"GET TAKE", &Action::get},
                                       {u"DROP", &Action::drop},
                                       {u"PUT", &Action::put},
                                       {u"INVENTORY INV I", &Action::inventory},
                                       {u"OPEN", &Action::work},
                                       {u"CLOSE", &Action::work},
                                       {u"LOCK", &Action::work},
                                       {u"UNLOCK", &Action::work},
                                       {u"LIST", &Action::list}};
        return table;
    }

    Action(play::Turn &turn, Stage &stage)
        : m_turn(turn), m_stage(stage), m_world(stage.world()), m_room(m_world.locate(turn.player().room)),
          m_hands{.player = turn.player().name},
          m_words(turn.rest().toLower().simplified().split(u' ', Qt::SkipEmptyParts))
    {
        m_words.removeIf(
            [](const QString &word) { return u"at in into from the to"_s.split(u' ').contains(word); });
    }

private:
    void show(const Message &message) const { m_turn.player().hear(message + Message{{u"\n"_s}}); }
    QString nameOf(RecordAddress thing) const { return withoutColour(m_stage.prototype(thing).name()); }
    QList<RecordAddress> atHand() const { return m_stage.contents(m_hands) + m_stage.contents(m_room); }

    RecordAddress named(const QList<RecordAddress> &things, const QString &word) const
    {
        return answering(m_stage, things, {word});
    }

    std::optional<QString> extraNamed(const Record &record) const
    {
        for (const Block &extra : record.blocks(Part::Extra)) {
            if (answersTo(record.in(extra).text(extra::words), m_words.first()))
                return record.in(extra).shown(extra::text);
        }
        return std::nullopt;
    }

    void lookTowards(int direction) const
    {
        const Values exit = exitValues(m_world, {m_room, direction});
        show(
            shown(exit.written(way::view).isEmpty() ? u"You see nothing special."_s : exit.shown(way::view)));
        if (exit.number(way::door) != 0)
            m_turn.reply(u"The %1 is %2."_s.arg(
                doorName(exit), m_stage.door(m_room, direction) == Open ? u"open"_s : u"closed"_s));
    }

    void look()
    {
        if (m_words.isEmpty()) {
            m_turn.showRoom();
            return;
        }
        std::optional<QString> extra = extraNamed(recordAt(m_world, m_room));
        const RecordAddress thing = named(atHand(), m_words.first());
        if (!thing.isValid()) {
            for (const RecordAddress other : atHand())
                extra = extra.or_else([&] { return extraNamed(m_stage.prototype(other)); });
        }
        if (const auto direction = directionFrom(m_words.first()))
            lookTowards(m_vocabulary.numberOf(*direction));
        else if (thing.isValid() && (!extra || m_stage.prototype(thing).kind() == Kind::Mob))
            show(lookAtThing(m_stage, thing));
        else
            show(shown(extra.value_or(u"You do not see that here."_s)));
    }

    void exits()
    {
        QStringList lines{u"Obvious exits:"_s};
        for (const Way &way : m_world.game().ways(m_world, m_room)) {
            if (way.target.isValid() && m_stage.door(m_room, m_vocabulary.numberOf(way.direction)) == Open)
                lines.append(u"%1 - %2"_s.arg(longName(way.direction).leftJustified(5),
                                              withoutColour(recordAt(m_world, way.target).name())));
        }
        m_turn.reply(lines.join(u'\n'));
    }

    /// An open container or, as there are no fights to win its things, a mobile.
    Result<RecordAddress> openHolder(const QString &word) const
    {
        const RecordAddress holder = named(atHand(), word);
        if (!holder.isValid())
            return refuse(u"You do not see that here."_s);
        const Record record = m_stage.prototype(holder);
        if (record.kind() == Kind::Object && m_vocabulary.meaningIn(record, object::type) != Container)
            return refuse(u"That is not a container."_s);
        if (m_stage.lid(holder) != Open)
            return refuse(u"It is closed."_s);
        return holder;
    }

    void get()
    {
        const Result<RecordAddress> from = m_words.size() > 1 ? openHolder(m_words[1]) : m_room;
        if (m_words.isEmpty() || !from) {
            m_turn.reply(from.error_or(u"Get what?"_s));
            return;
        }
        const bool isAll = m_words.first() == u"all";
        QList<RecordAddress> things =
            isAll ? m_stage.contents(*from) : QList{named(m_stage.contents(*from), m_words.first())};
        const bool isSeen = things.value(0).isValid();
        things.removeIf([&](RecordAddress thing) {
            return !thing.isValid() || !m_vocabulary.has(m_stage.prototype(thing), object::wear, takeBit);
        });
        if (things.isEmpty())
            m_turn.reply(isSeen ? u"You can't take that."_s : u"You do not see that here."_s);
        for (const RecordAddress thing : std::as_const(things)) {
            m_stage.move(thing, m_hands);
            m_turn.act(u"get"_s, nameOf(thing) + (*from == m_room ? QString() : u" from "_s + nameOf(*from)));
        }
    }

    RecordAddress carried()
    {
        const RecordAddress thing = named(m_stage.contents(m_hands), m_words.value(0));
        if (!thing.isValid())
            m_turn.reply(u"You are not carrying that."_s);
        return thing;
    }

    void drop()
    {
        if (const RecordAddress thing = carried(); thing.isValid()) {
            m_stage.move(thing, {m_world.idOf(m_room)});
            m_turn.act(u"drop"_s, nameOf(thing));
        }
    }

    void put()
    {
        const RecordAddress thing = carried();
        const Result<RecordAddress> into = openHolder(m_words.value(1));
        if (!thing.isValid())
            return;
        if (!into || *into == thing || m_stage.prototype(*into).kind() == Kind::Mob) {
            m_turn.reply(into.error_or(u"It won't go in there."_s));
            return;
        }
        m_stage.move(thing, {m_world.idOf(*into)});
        m_turn.act(u"put"_s, nameOf(thing) + u" in "_s + nameOf(*into));
    }

    void inventory()
    {
        show(Message{{u"You are carrying:\n"_s}} + listThings(m_stage, m_stage.contents(m_hands)));
    }

    static QString doorName(const Values &exit)
    {
        const QString first = exit.text(way::doorWords).simplified().section(u' ', 0, 0);
        return first.isEmpty() ? u"door"_s : first;
    }

    std::optional<int> doorNamed() const
    {
        const auto wanted = directionFrom(m_words.last());
        for (int number = 0; number < m_vocabulary.terms(List::Direction).size(); ++number) {
            const Values exit = exitValues(m_world, {m_room, number});
            const bool isMeant = wanted ? m_vocabulary.numberOf(*wanted) == number
                                        : answersTo(exit.text(way::doorWords), m_words.first());
            if (isMeant && exit.number(way::door) != 0)
                return number;
        }
        return std::nullopt;
    }

    /// What the verb makes of a door or a lid.
    Result<int> worked(int state, int key) const
    {
        const QString &verb = m_turn.verb();
        if (verb == u"OPEN")
            return state == Closed
                       ? Result<int>(Open)
                       : refuse(state == Open ? u"It is open already."_s : u"It seems to be locked."_s);
        if (verb == u"CLOSE")
            return state == Open ? Result<int>(Closed) : refuse(u"It is closed already."_s);
        const bool locks = verb == u"LOCK";
        if (state != (locks ? Closed : Locked))
            return refuse(state == Open ? u"It is open."_s
                          : locks       ? u"It is locked already."_s
                                        : u"It is not locked."_s);
        if (std::ranges::none_of(m_stage.contents(m_hands),
                                 [&](RecordAddress thing) { return m_stage.prototype(thing).vnum() == key; }))
            return refuse(u"You don't seem to have the proper key."_s);
        return locks ? Locked : Closed;
    }

    void work()
    {
        const RecordAddress thing = named(atHand(), m_words.value(0));
        const bool hasLid =
            thing.isValid() && m_vocabulary.has(m_stage.prototype(thing), object::lid, closeableBit);
        const auto door = m_words.isEmpty() || hasLid ? std::nullopt : doorNamed();
        if (!door && !hasLid) {
            m_turn.reply(u"You see nothing like that to %1."_s.arg(m_turn.verb().toLower()));
            return;
        }
        const Values exit = exitValues(m_world, {m_room, door.value_or(-1)});
        const Result<int> state =
            door ? worked(m_stage.door(m_room, *door), exit.vnum(way::key))
                 : worked(m_stage.lid(thing), m_stage.prototype(thing).vnum(object::key));
        if (!state) {
            m_turn.reply(state.error());
            return;
        }
        if (door)
            m_stage.setDoor(m_room, *door, *state);
        else
            m_stage.setLid(thing, *state);
        m_turn.act(m_turn.verb().toLower(), door ? u"the "_s + doorName(exit) : nameOf(thing));
    }

    void list()
    {
        for (const RecordAddress thing : m_stage.contents(m_room)) {
            const RecordAddress shop = shopKeptBy(m_world, recordAt(m_world, thing).vnum(reset::mob));
            if (shop.isValid()
                && listedIn(recordAt(m_world, shop), shop::place).contains(recordAt(m_world, m_room).vnum()))
                return show(listWares(m_stage, recordAt(m_world, shop), thing));
        }
        m_turn.reply(u"Nobody sells anything here."_s);
    }

    play::Turn &m_turn;
    Stage &m_stage;
    const World &m_world;
    const Vocabulary &m_vocabulary = vocabularyOf(m_world);
    RecordAddress m_room;
    Stage::Holder m_hands;
    QStringList m_words;
};

} // namespace

Message PlayRules::look(const play::Player &player, const QStringList &company) const
{
    return lookAtRoom(m_stage, world().locate(player.room), company);
}

Result<RecordAddress> PlayRules::wayOut(const play::Player &player, Direction direction) const
{
    const RecordAddress room = world().locate(player.room);
    const Values exit = exitValues(world(), {room, vocabularyOf(world()).numberOf(direction)});
    const RecordAddress target = catalogOf(world()).resolve(Kind::Room, exit.vnum(way::to));
    if (!target.isValid())
        return refuse(u"You can't go %1."_s.arg(longName(direction)));
    if (m_stage.door(room, vocabularyOf(world()).numberOf(direction)) == Open)
        return target;
    const QString name = exit.text(way::doorWords).simplified().section(u' ', 0, 0);
    return refuse(name.isEmpty() ? u"It seems to be closed."_s : u"The %1 seems to be closed."_s.arg(name));
}

bool PlayRules::run(play::Turn &turn)
{
    for (const Action::Verb &verb : Action::verbs()) {
        if (verb.names.split(u' ').contains(turn.verb())) {
            Action action(turn, m_stage);
            (action.*verb.run)();
            return true;
        }
    }
    return false;
}

QStringList PlayRules::verbs() const
{
    return mapped(Action::verbs(), [](const Action::Verb &verb) {
        return verb.names.split(u' ').first().toString().toLower();
    });
}

RecordAddress PlayRules::thingNamed(const play::Player &player, const QString &name) const
{
    QStringList words = name.toLower().split(u' ');
    if (words.size() > 1 && u"a an the"_s.split(u' ').contains(words.first()))
        words.removeFirst();
    const RecordAddress thing = answering(m_stage,
                                          m_stage.contents(Stage::Holder{.player = player.name})
                                              + m_stage.contents(Stage::Holder{player.room}),
                                          words);
    return thing.isValid() ? bootOf(world())[thing].thing : thing;
}

Result<Edit> PlayRules::setField(const World &draft, RecordAddress record, const QString &field,
                                 const QString &text) const
{
    const QString name = field.toLower();
    const Kind kind = recordAt(draft, record).kind();
    if (name == u"vnum")
        return transfer::setKey(draft, record, text);
    if (name == u"description" && kind == Kind::Object)
        return describeObject(draft, record, text);
    return draft.game().set(draft, record, name == u"name" && kind != Kind::Room ? u"short"_s : name, text);
}

QStringList PlayRules::words(const play::Player &player, bool isVerb) const
{
    QStringList words;
    if (isVerb)
        return words;
    for (const RecordAddress thing : m_stage.contents(Stage::Holder{player.room})
                                         + m_stage.contents(Stage::Holder{.player = player.name}))
        words += m_stage.prototype(thing)
                     .text(column::keywords)
                     .toLower()
                     .simplified()
                     .split(u' ', Qt::SkipEmptyParts);
    return words;
}

void PlayRules::forget(const play::Player &player)
{
    for (const RecordAddress thing : m_stage.contents(Stage::Holder{.player = player.name}))
        m_stage.move(thing, {player.room});
}

} // namespace wj::circle
