#include "core/wolfmud/merge_rules.h"

#include "core/changes/blend.h"
#include "core/wolfmud/edits/list_edits.h"
#include "core/wolfmud/transfer/refs.h"

#include <ranges>

namespace wj::wolfmud {
namespace {

using changes::hashOfWords;
using changes::Link;
using changes::Piece;

bool namesRecords(const FieldInfo *info)
{
    using enum FieldInfo::Type;
    return info && std::ranges::contains(std::array{Ref, Exits, ZoneLinks, Contents, Equipment}, info->type);
}

/// Without its `@REF`s, which change when their records are renamed.
size_t hashOfValue(QByteArrayView value)
{
    if (!value.contains('@'))
        return hashOfWords(value);
    const QString text = toText(value);
    QString masked = text;
    for (const QStringView token : prototypeTokens(text) | std::views::reverse)
        masked.replace(token.data() - text.constData(), token.size(), u'@');
    return hashOfWords(masked.toUtf8());
}

void appendLocalLinks(QList<Link> &links, const Zone &zone, RecordAddress from)
{
    const auto append = [&](int target, size_t label, size_t detail = 0) {
        if (target >= 0)
            links.append({from, {from.document, target}, label, detail, true});
    };
    for (const Placement &placement : zone[from.record].contents)
        append(placement.record, qHash("holds"_L1), placement.isOutOfPlay);
    const Record record = zone.jar()[from.record];
    for (const QStringView field : {u"Holding", u"Wearing", u"Wielding"}) {
        for (const QString &ref : values::keywordList(record.value(field)))
            append(zone.find(ref), qHash(field));
    }
    if (!record.range().in(zone.jar().bytes()).contains('@'))
        return;
    for (const auto &[field, value] : record.values()) {
        for (const QStringView token : prototypeTokens(value))
            append(zone.find(token.sliced(1)), qHash(field));
    }
}

QString keyOfPair(const QString &entry)
{
    const values::PairParts parts = values::splitPair(entry);
    return values::keyword(parts.key.isEmpty() ? entry : parts.key);
}

/// `N` and `NORTH` are one exit.
QString keyOfWay(const QString &entry)
{
    const auto direction = directionFrom(values::splitPair(entry).key);
    return direction ? QString::number(int(*direction)) : values::keyword(entry);
}

/// A link overrides an exit that goes the same way, and a door is nothing without its exit.
changes::ListShape waysOf(Piece &field, const Document &file, int room)
{
    QByteArrayList doors;
    for (const Exit &exit : zoneOf(file).exits(room)) {
        if (zoneOf(file).doorOn(room, exit.direction) >= 0)
            doors.append(QByteArray::number(int(exit.direction)));
    }
    field.meaning = doors.join(' ');
    field.hasSubjects = true;
    const auto shape = [doors, own = file.path() + u' ' + file.records().key(room)](Piece &way,
                                                                                    const QString &) {
        way.subject = own + u' ' + toText(way.slot);
        way.claim = way.slot;
        way.meaning = doors.contains(way.slot) ? "door" : "";
    };
    return {.keyOf = keyOfWay, .shape = shape, .mayBeLeftOut = true};
}

/// The same for a door in either of the two rooms that it parts. Empty unless both are in its zone.
QString doorwayOf(const Zone &zone, int door)
{
    const int room = zone[door].holders.value(0, -1);
    const auto way = zone.setting(door, u"Door", u"EXIT").and_then(directionFrom);
    const auto exit = room >= 0 && way ? zone.exitTowards(room, *way) : std::nullopt;
    if (!exit || exit->room < 0)
        return {};
    return std::min(zone[room].ref + u' ' + shortName(*way), exit->ref + u' ' + shortName(opposite(*way)));
}

class MergeRules : public changes::Rules
{
public:
    changes::Portrait portraitOf(const World &world, RecordAddress address) const override
    {
        const Jar &jar = world[address.document].jar();
        const Record record = jar[address.record];
        changes::Portrait portrait{.prose = record.textRange().in(jar.bytes())};
        for (const FieldSpan &field : record.fields()) {
            const FieldInfo *info = fieldInfo(record.name(field));
            const ByteRange data{record.nameRange(field).end + 1, record.range(field).end};
            portrait.inherits = portrait.inherits || data.in(jar.bytes()).contains('@');
            if (info && info->name == u"Name")
                portrait.name = hashOfValue(data.in(jar.bytes()));
            else if (!namesRecords(info))
                portrait.traits.append(qHashMulti(0, record.name(field), hashOfValue(data.in(jar.bytes()))));
        }
        return portrait;
    }

    QList<Link> links(const World &world, const QSet<DocumentId> &files) const override
    {
        QList<Link> links;
        for (const DocumentId file : world.documents(Document::ZoneFile)) {
            const Zone &zone = zoneOf(world[file]);
            const bool isWanted = files.contains(file);
            for (RecordAddress from{file, 0}; from.record < zone.size(); ++from.record) {
                if (isWanted)
                    appendLocalLinks(links, zone, from);
                if (!zone[from.record].isLocation() || !(isWanted || zone.has(from.record, u"ZoneLinks")))
                    continue;
                for (const Exit &exit : zone.exits(from.record)) {
                    const RecordAddress to = follow(world, file, exit);
                    if (to.isValid() && (isWanted || files.contains(to.document)))
                        links.append({from, to, size_t(exit.direction)});
                }
            }
        }
        return links;
    }

    QList<changes::Mention> outwardMentions(const World &world, DocumentId file) const override
    {
        QList<changes::Mention> mentions;
        const Zone &zone = zoneOf(world[file]);
        for (int room = 0; room < zone.size(); ++room) {
            if (!zone[room].isLocation())
                continue;
            for (const Exit &exit : zone.exits(room)) {
                if (exit.isZoneLink)
                    mentions.append({exit.target(), 0, QString::number(int(exit.direction))});
            }
            // Whatever moves one cell of a level may move them all.
            if (const QString pin = zone.value(room, u"MapCell").simplified(); !pin.isEmpty())
                mentions.append({Tr::tr("level %1").arg(pin.section(u',', 2).trimmed()), -1, pin});
        }
        return mentions;
    }

    QStringList spareKeys(const World &world, DocumentId file, const QStringList &models,
                          const QSet<QString> &taken) const override
    {
        TakenRefs refs(world, file);
        for (const QString &ref : taken)
            refs.take(ref);
        QStringList spare;
        for (const QString &model : models)
            spare.append(refs.takeNext(values::keyword(model)));
        return spare;
    }

protected:
    void shapeField(Piece &field, const Document &file, int record) const override
    {
        const FieldInfo *info = fieldInfo(field.field);
        if (!info || !file.isZone())
            return;
        const QString scope = file.path() + u' ';
        const QString own = file.records().key(record);
        if (const QString doorway = info->name == u"Door" ? doorwayOf(zoneOf(file), record) : QString();
            !doorway.isEmpty()) {
            field.subject = scope + u"door "_s + doorway;
            field.claim = "door";
        }
        changes::ListShape list{.layout = zoneLayout(field.field)};
        switch (info->type) {
        case FieldInfo::Exits:
        case FieldInfo::ZoneLinks:
            list = waysOf(field, file, record);
            break;
        case FieldInfo::Contents:
        case FieldInfo::Equipment:
            list.keyOf = refIn;
            if (info->type == FieldInfo::Contents)
                list.shape = [scope, own, listsPlaces = info->name == u"Location"](Piece &place,
                                                                                   const QString &entry) {
                    place.subject = scope + (listsPlaces ? own : refIn(entry));
                };
            list.mayBeLeftOut = field.hasSubjects = true;
            break;
        case FieldInfo::Settings:
        case FieldInfo::Slots:
        case FieldInfo::Vetoes:
            list.keyOf = keyOfPair;
            break;
        case FieldInfo::Aliases:
        case FieldInfo::Actions:
        case FieldInfo::Messages:
            break;
        case FieldInfo::Prose:
        case FieldInfo::Text:
            if (info->name != u"Name" && info->name != u"Zone" && info->name != u"Author")
                changes::makeProse(field);
            return;
        default:
            return;
        }
        changes::makeList(field, list);
    }
};

} // namespace

const changes::Rules &mergeRules()
{
    static const MergeRules rules;
    return rules;
}

} // namespace wj::wolfmud
