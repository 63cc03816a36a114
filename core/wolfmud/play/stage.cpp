#include "core/wolfmud/play/stage.h"

#include "core/jar/values.h"
#include "core/text/limits.h"
#include "core/wolfmud/play/look.h"
#include "core/wolfmud/zone/aliases.h"

#include <QRegularExpression>

#include <ranges>

namespace wj::wolfmud {

RecordAddress Stage::recordOf(const Object &object) const
{
    if (object.isPlayer() || object.path.size() > limits::containmentDepth + 1)
        return {};
    RecordAddress holder = m_world.locate(object.path.first());
    for (const RecordId id : object.path | std::views::drop(1)) {
        const RecordAddress held = m_world.locate(id);
        if (!held.isValid() || held.document != holder.document
            || !zoneOf(m_world[held.document])[held.record].holders.contains(holder.record))
            return {};
        holder = held;
    }
    return holder;
}

bool Stage::has(const Object &object, QStringView field) const
{
    const RecordAddress id = recordOf(object);
    return id.isValid() && zoneOf(m_world[id.document]).has(id.record, field);
}

QString Stage::value(const Object &object, QStringView field) const
{
    const RecordAddress id = recordOf(object);
    return id.isValid() ? zoneOf(m_world[id.document]).value(id.record, field) : QString();
}

QString Stage::theName(const Object &object) const
{
    static const QRegularExpression article(u"^(?:a|an|some) "_s);
    return name(object).replace(article, u"the "_s);
}

std::optional<QString> Stage::veto(const Object &object, QStringView command) const
{
    const auto text = values::lookUp(
        values::keyedStringList(value(object, u"Veto") + u':' + value(object, u"Vetoes")), command);
    return text && !text->isEmpty() ? text : std::nullopt;
}

QList<Object> Stage::contents(const Object &holder) const
{
    QList<Object> things;
    if (const RecordAddress id = recordOf(holder); id.isValid()) {
        const Zone &zone = zoneOf(m_world[id.document]);
        for (const Placement &placement : zone[id.record].contents) {
            const Object thing{holder.path + QList{m_world.idOf({id.document, placement.record})}};
            // What was left in something that has since been deleted comes home.
            const auto moved = m_holders.find(thing);
            if (!placement.isOutOfPlay
                && (moved == m_holders.end() || (!moved->isPlayer() && !recordOf(*moved).isValid())))
                things.append(thing);
        }
    }
    things += m_received.value(holder);
    things.removeIf([this](const Object &thing) { return !recordOf(thing).isValid(); });
    return things;
}

bool Stage::isCarried(const Object &thing) const
{
    const auto holder = m_holders.find(thing);
    return holder != m_holders.end() && holder->isPlayer();
}

void Stage::move(const Object &thing, const Object &holder)
{
    if (m_holders.contains(thing))
        m_received[m_holders[thing]].removeOne(thing);
    m_holders.insert(thing, holder);
    m_received[holder].append(thing);
}

void Stage::empty(const Object &holder)
{
    for (const Object &thing : m_received.take(holder))
        m_holders.remove(thing);
}

const QList<Stage::Doorway> &Stage::doorwaysOf(DocumentId id) const
{
    if (const auto known = m_doorways.constFind(id); known != m_doorways.constEnd())
        return *known;
    QList<Doorway> &doorways = m_doorways[id];
    const Jar &jar = m_world[id].jar();
    for (int door = 0; door < jar.size(); ++door) {
        if (!jar[door].has(u"Door"))
            continue;
        const Zone &zone = zoneOf(m_world[id]);
        const auto way = directionFrom(zone.setting(door, u"Door", u"EXIT").value_or(QString()));
        for (const int room : zone[door].holders) {
            for (const auto &[direction, beyond] : waysFrom(m_world, {id, room})) {
                if (direction == way && (beyond.document == id || !zone.isDisabled()))
                    doorways.append({Object::room(m_world.idOf({id, room})), direction, beyond});
            }
        }
    }
    return doorways;
}

QList<std::pair<Direction, Object>> Stage::doors(const Object &room) const
{
    const auto doorsIn = [this](const Object &side) {
        QList<std::pair<Direction, Object>> found;
        for (const Object &thing : contents(side)) {
            if (const auto way = directionFrom(
                    values::lookUp(values::pairList(value(thing, u"Door")), u"EXIT").value_or(QString())))
                found.append({*way, thing});
        }
        return found;
    };
    QList<std::pair<Direction, Object>> found = doorsIn(room);
    const RecordAddress here = recordOf(room);
    for (const DocumentId id : zonesBeside(m_world, here.document)) {
        for (const Doorway &doorway : doorwaysOf(id)) {
            if (doorway.beyond != here || doorway.room == room)
                continue;
            for (const auto &[way, door] : doorsIn(doorway.room)) {
                if (way == doorway.direction && !found.contains(std::pair(opposite(way), door)))
                    found.append({opposite(way), door});
            }
        }
    }
    return found;
}

bool Stage::isOpen(const Object &door) const
{
    return m_doors.value(door, values::lookUp(values::pairList(value(door, u"Door")), u"OPEN")
                                   .and_then(values::boolean)
                                   .value_or(false));
}

std::optional<Object> Stage::barrier(const Object &room, Direction direction) const
{
    for (const Object &object : QList<Object>{room} + contents(room)) {
        if (wayBarredBy(value(object, u"Barrier")) == direction)
            return object;
    }
    return std::nullopt;
}

QList<Object> takeNamed(const Stage &stage, QStringList &words, const QList<Object> &candidates)
{
    const QString noun = words.takeLast();
    const auto keeping = [&](QList<Object> objects, const auto &fits) {
        objects.removeIf([&](const Object &object) {
            return std::ranges::none_of(
                values::keywordList(stage.value(object, u"Alias") + u' ' + stage.value(object, u"Aliases")),
                fits);
        });
        return objects;
    };
    QList<Object> found = keeping(candidates, [&](const QString &alias) {
        return alias.count(u':') < 2 && alias.section(u':', -1) == noun && !noun.startsWith(u'+');
    });
    while (!words.isEmpty()) {
        const QString bound = words.last() + u':' + noun;
        const QList<Object> described = keeping(found, [&](const QString &alias) {
            return alias == u'+' + words.last() || alias == u'+' + bound || alias == bound;
        });
        QList<Object> narrowed = found;
        narrowed.removeIf([&](const Object &object) {
            return !described.contains(object) && !(words.last() == u"MY" && stage.isCarried(object));
        });
        if (narrowed.isEmpty())
            break;
        found = narrowed;
        words.removeLast();
    }
    static const QRegularExpression choice(uR"(^(?:ALL|ANY|LAST|([1-9]\d{0,8})(?:ST|ND|RD|TH)?)$)"_s);
    const auto match = choice.match(words.value(words.size() - 1));
    if (found.isEmpty() || !match.hasMatch())
        return found.mid(0, 1);
    const QString word = words.takeLast();
    if (word == u"ALL")
        return found;
    if (word == u"ANY")
        return {found.first()};
    // A number too large means the last.
    return {word == u"LAST" ? found.last() : found.value(match.capturedView(1).toInt() - 1, found.last())};
}

} // namespace wj::wolfmud
