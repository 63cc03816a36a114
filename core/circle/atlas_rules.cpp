#include "core/circle/atlas_rules.h"

#include "core/atlas/atlas_rules.h"
#include "core/circle/edits/exits.h"
#include "core/circle/edits/values.h"
#include "core/circle/files/field_path.h"
#include "core/circle/files/prose.h"
#include "core/circle/form.h"
#include "core/circle/play/look.h"
#include "core/circle/world/boot.h"
#include "core/circle/world/learning.h"
#include "core/text/lists.h"

#include <QRegularExpression>

namespace wj::circle {
namespace {

class CircleAtlas : public AtlasRules
{
public:
    explicit CircleAtlas(const World &world) : AtlasRules(world), m_catalog(catalogOf(world)) {}

    Message prose(RecordAddress address) const override
    {
        const Record record = recordAt(world(), address);
        if (record.kind() != Kind::Object)
            return coloured(unwrapped(record.shown(column::description)));
        const QString keyword = record.text(column::keywords).section(u' ', 0, 0);
        for (const Block &block : record.blocks(Part::Extra)) {
            if (answersTo(record.in(block).text(extra::words), keyword))
                return coloured(unwrapped(record.in(block).shown(extra::text)));
        }
        return coloured(unwrapped(record.shown(object::longName)));
    }

    Message view(RecordAddress room, Direction direction) const override
    {
        return coloured(
            unwrapped(exitValues(world(), {room, m_vocabulary.numberOf(direction)}).shown(way::view)));
    }

    Access accessTo(RecordAddress address) const override
    {
        const Record record = recordAt(world(), address);
        const ServerConfig &config = m_catalog.config();
        if (m_catalog.resolve(Kind::Room, record.vnum()) != address || isForImmortals(record))
            return Access::Never;
        if (record.vnum() == config.start)
            return Access::Start;
        const ZoneRange *range = m_catalog.zoneOf(record.vnum());
        if (!range)
            return m_catalog.isWhole() ? Access::Never : Access::ByExit;
        if (isShut(recordAt(world(), {range->file, 0})))
            return Access::Never;
        return range->contains(config.immortalStart) && !range->contains(config.start) ? Access::Never
                                                                                       : Access::ByExit;
    }

    /// Hidden doors came late to the game, so most builders mark one by the word that opens it.
    bool isSecret(RecordAddress room, const Way &way) const override
    {
        const Values exit = exitValues(world(), {room, m_vocabulary.numberOf(way.direction)});
        const int door = exit.number(way::door);
        const QString words = exit.text(way::doorWords);
        // A kind of door that is not known may well be hidden.
        constexpr int firstUncommon = 3;
        const bool isKnown =
            door < firstUncommon || m_vocabulary.terms(List::Door).value(door).origin == Term::Source;
        return m_vocabulary.hidesDoor(door) || !isKnown
               || (door != 0
                   && (words.contains(u"secret", Qt::CaseInsensitive)
                       || words.contains(u"hidden", Qt::CaseInsensitive)));
    }

    /// What stands in a room at the first reset, and what its mobiles wear.
    QList<Holding> inSight(RecordAddress holder) const override
    {
        const Boot &boot = bootOf(world());
        QList<Holding> seen;
        for (const RecordAddress held : boot.heldBy(holder)) {
            const char letter = recordAt(world(), held).letter();
            const Step &step = boot[held];
            if ((letter == 'M' || letter == 'O' || letter == 'E') && step.outcome == Step::Ran
                && step.thing.isValid() && shows(recordAt(world(), step.thing)))
                seen.append({held, step.thing});
        }
        return seen;
    }

    QList<Fact> facts(RecordAddress address) const override
    {
        const Record record = recordAt(world(), address);
        QList<Fact> facts;
        for (const FieldPath &path : pathsOf(record)) {
            if (Fact fact =
                    path.shape == FieldPath::Group ? groupFact(record, path) : valueFact(record, path);
                !fact.text.isEmpty())
                facts.append(std::move(fact));
        }
        return facts;
    }

    QString wayNote(RecordAddress room, const Way &way) const override
    {
        const int number = m_vocabulary.numberOf(way.direction);
        const Values exit = exitValues(world(), {room, number});
        const int door = exit.number(way::door);
        if (door == 0)
            return {};
        QStringList notes{m_vocabulary.nameOf(List::DoorState, doorState(world(), room, number))};
        if (door > 1)
            notes.append(m_vocabulary.nameOf(List::Door, door));
        if (const QString words = exit.text(way::doorWords).simplified(); !words.isEmpty())
            notes.append(u'“' + words + u'”');
        if (const int key = exit.vnum(way::key); key > 0)
            notes.append(Tr::tr("key: %1").arg(nameAndVnum(world(), Kind::Object, key)));
        return commaList(notes);
    }

private:
    bool isForImmortals(const Record &record) const
    {
        constexpr int godRoomBit = 10;
        static const QRegularExpression reserved(
            uR"(^(gr-?|greater-)?(god|imp|impl|imm|immort|immortal|wiz|admin|staff)s?(-?(room|only))?$|^no-?mortals?$)"_s);
        return m_vocabulary.has(record, room::bits, godRoomBit) || hasFlagLike(record, room::bits, reserved);
    }

    /// A game's own flags have no meaning here but what their names say.
    bool hasFlagLike(const Record &record, const Column &column, const QRegularExpression &name) const
    {
        const int offset = m_vocabulary.offsetOf(column, record.written(column));
        return std::ranges::any_of(record.flags(column), [&](int bit) {
            const Term term = m_vocabulary.terms(column.list).value(bit - offset);
            return term.meaning < 0 && term.name.contains(name);
        });
    }

    bool isShut(const Record &header) const
    {
        constexpr int closedBit = 0;
        constexpr int lowestImmortal = 31;
        return m_vocabulary.has(header, zone::bits, closedBit)
               || header.number(zone::minLevel) >= lowestImmortal;
    }

    QStringList flagWords(const Values &values, const Column &column) const
    {
        QStringList words = namesOfSetFlags(world(), values, column);
        // The server sets that one on every mobile.
        if (&column == &mob::bits && m_vocabulary.has(values, column, npcBit))
            words.removeAt(values.flags(column).indexOf(m_vocabulary.numberFor(List::MobFlag, npcBit)));
        return words;
    }

    bool shows(const Record &thing) const
    {
        constexpr int invisibleBit = 5;
        constexpr int invisibleAffect = 2;
        constexpr int hideAffect = 20;
        static const QRegularExpression unseen(
            uR"(^(hidden|secret|buried|concealed|not-obvious|(super|imp|improved|greater|major|wiz)-?invis\w*)$)"_s);
        if (hasFlagLike(thing, thing.kind() == Kind::Object ? object::bits : mob::bits, unseen)
            || (thing.kind() == Kind::Mob && hasFlagLike(thing, column::affects, unseen)))
            return false;
        // A line that starts with a dot is for immortals alone.
        if (thing.kind() == Kind::Object)
            return m_vocabulary.meaningIn(thing, object::type) != Key
                   && !m_vocabulary.has(thing, object::bits, invisibleBit)
                   && !thing.text(object::longName).startsWith(u'.');
        return !m_vocabulary.has(thing, column::affects, invisibleAffect)
               && !m_vocabulary.has(thing, column::affects, hideAffect)
               && !thing.text(mob::longName).startsWith(u'.');
    }

    /// Empty for a value that says nothing, such as a zero.
    QString inWords(const Record &record, const FieldPath &path) const
    {
        const Column &column = *path.column;
        QString text = textOf(record, path);
        switch (column.type) {
        case Column::Flags:
            return commaList(flagWords(record, column));
        case Column::Choice:
            return text.toInt() < 0 ? QString() : m_vocabulary.nameOf(column.list, text.toInt());
        case Column::Number:
            return text.toInt() == column.usual && &column != &mob::armour && &column != &mob::thac0
                       ? QString()
                       : text;
        case Column::Vnum: {
            QStringList names;
            for (const QString &item : itemsOf(text)) {
                if (grammarOf(world())->loaded(item.toInt()) > 0)
                    names.append(nameAndVnum(world(), column.target, item.toInt()));
            }
            return commaList(names);
        }
        case Column::Script:
            return text;
        default:
            return withoutColour(grammarOf(world())->withStockColours(text));
        }
    }

    Fact valueFact(const Record &record, const FieldPath &path) const
    {
        const Column *shown = path.column;
        if (shown == &column::own || shown == &column::name || shown == &column::shortName
            || shown == &column::description)
            return {};
        const Fact::Shape shape = shown->type == Column::Script                                ? Fact::Code
                                  : shown->type == Column::Prose || shown == &object::longName ? Fact::Prose
                                                                                               : Fact::Short;
        return {labelIn(world(), record, path), inWords(record, path), shape};
    }

    Fact groupFact(const Record &record, const FieldPath &group) const
    {
        const Values values = record.in(*group.block);
        if (group.part == Part::Extra)
            return {u'“' + values.text(extra::words).simplified() + u'”',
                    withoutColour(unwrapped(values.shown(extra::text))), Fact::Prose};
        if (group.part == Part::Exit) {
            // An exit to nowhere is only a view, and so is not among the room's ways.
            const auto direction = m_vocabulary.directionAt(group.block->number);
            if (!direction || values.vnum(way::to) >= 0)
                return {};
            return {directionLabel(*direction), withoutColour(unwrapped(values.shown(way::view))),
                    Fact::Prose};
        }
        const QStringList words =
            mapped(pathsIn(record, group), [&](const FieldPath &path) { return inWords(record, path); });
        return {group.part == Part::Apply ? Tr::tr("Effect") : Tr::tr("Buys"), words.join(u' ').trimmed()};
    }

    const Catalog &m_catalog;
    const Vocabulary &m_vocabulary = m_catalog.habits().vocabulary();
};

} // namespace

std::shared_ptr<const AtlasRules> atlasRulesOf(const World &world)
{
    return std::make_shared<CircleAtlas>(world);
}

} // namespace wj::circle
