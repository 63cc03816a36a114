#include "core/wolfmud/edits/record_edits.h"

#include "core/jar/word_edits.h"
#include "core/wolfmud/edits/form_edits.h"
#include "core/wolfmud/edits/placement_edits.h"
#include "core/wolfmud/edits/references.h"
#include "core/wolfmud/zone/aliases.h"
#include "core/wolfmud/zone/config.h"
#include "core/wolfmud/zone/entries.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstring>
#include <numeric>

namespace wj::wolfmud {
namespace {

QString initialValue(const Document &document, int record, RecordKind kind, QStringView field)
{
    const FieldInfo *info = fieldInfoIn(document, field);
    if (!info)
        return {};
    QString value = info->initial.toString();
    // A mobile that returns before its gear crashes the game.
    if (info->name == u"Reset" && kind == RecordKind::Mobile)
        value += u" WAIT→TRUE"_s;
    return value.replace(u'→', arrowNear(document.jar(), record, field));
}

/// The field without which this one never happens, if there is one.
QString timerFor(const FieldInfo *info)
{
    const bool isTimed =
        info && (info->name == u"OnAction" || info->name == u"OnCleanup" || info->name == u"OnReset");
    return isTimed ? info->name.sliced(2).toString() : QString();
}

/// These say where a record is or which one it is, so no other record should share them.
bool isPlaceBound(const FieldInfo *info)
{
    return info
           && (info->type == FieldInfo::Exits || info->type == FieldInfo::ZoneLinks
               || info->type == FieldInfo::MapCell || info->name == u"Start" || info->name == u"Exit");
}

QString prefixFor(RecordKind kind)
{
    switch (kind) {
    case RecordKind::Location:
        return u"L"_s;
    case RecordKind::Mobile:
        return u"M"_s;
    case RecordKind::Narrative:
        return u"N"_s;
    case RecordKind::Template:
        return u"T"_s;
    default:
        return u"O"_s;
    }
}

/// These go into the game's text, whose grammar is English.
QString standInName(RecordKind kind)
{
    return kind == RecordKind::Location    ? u"New room"_s
           : kind == RecordKind::Mobile    ? u"a stranger"_s
           : kind == RecordKind::Narrative ? u"some scenery"_s
                                           : u"a thing"_s;
}

NewField aliasesField(const QString &name)
{
    return {u"Aliases"_s, aliasesFor(name).join(u' ')};
}

/// Among the words that are `prefix` and a number, but for those that name a room of another zone.
int highestNumberAfter(const QByteArray &bytes, QByteArrayView prefix)
{
    constexpr qsizetype mostDigits = 9;
    const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
    const auto isWordByte = [&](char byte) {
        return isDigit(byte) || byte == '_' || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
    };
    int highest = 0;
    // Several times faster than a loop. It also stops at a zero byte, which then reads as no number.
    const auto nextDigit = [](const char *from) { return from + std::strcspn(from, "0123456789"); };
    for (const char *digits = nextDigit(bytes.constData()); digits != bytes.end();) {
        const auto end = std::find_if_not(digits, bytes.end(), isDigit);
        const qsizetype begin = digits - bytes.begin() - prefix.size();
        const bool isWholeWord =
            begin >= 0 && (end == bytes.end() || !isWordByte(*end))
            && (begin == 0 || (!isWordByte(bytes[begin - 1]) && bytes[begin - 1] != ':'));
        if (isWholeWord && end - digits <= mostDigits
            && QByteArrayView(bytes).sliced(begin, prefix.size()).compare(prefix, Qt::CaseInsensitive) == 0)
            highest = std::max(highest, std::accumulate(digits, end, 0, [](int number, char digit) {
                                   return number * 10 + (digit - '0');
                               }));
        digits = nextDigit(std::max(end, digits + 1));
    }
    return highest;
}

/// A Ref that nothing in the zone has or points at: `prefix` and a number.
QString freeRef(const Zone &zone, const QString &prefix)
{
    // Counting on from the highest also avoids Refs that only a broken exit still names.
    int highest = highestNumberAfter(zone.jar().bytes(), prefix.toUtf8());
    while (zone.find(prefix + QString::number(++highest)) >= 0) {
    }
    return prefix + QString::number(highest);
}

/// Leaves room for Inventory and ZoneLinks, so that colons still line up when they are added.
constexpr int zoneNameWidth = 9;

int placeFor(const Zone &zone, RecordKind kind)
{
    const QList<int> alike = zone.recordsOf(kind);
    return alike.isEmpty() ? zone.size() : alike.last() + 1;
}

Result<Created> created(const Draft &draft, int record)
{
    return draft.result().transform([record](const Edit &edit) { return Created{edit, record}; });
}

} // namespace

Result<Edit> setValue(const World &world, RecordAddress id, const QString &field, const QString &value)
{
    const Document &document = world[id.document];
    if (isTextField(field))
        return editOf(id.document, setTypedDescription(document.jar(), id.record, value));
    const FieldInfo *info = document.isZone() ? fieldInfo(field) : nullptr;
    if (info && info->type == FieldInfo::Ref && value != document.jar()[id.record].value(field)) {
        if (const auto checked = checkRef(world, id, value); !checked)
            return refuse(checked.error());
    }
    return editOf(id.document, setField(document.jar(), id.record, info ? info->name.toString() : field,
                                        value, document.isZone() ? zoneLayout(field) : FieldLayout()));
}

Result<Edit> editValue(const World &world, RecordAddress id, const QString &field, const QString &value)
{
    const FieldInfo *info = fieldInfoIn(world[id.document], field);
    if (info && info->name == u"Name")
        return setName(world, id, value);
    if (info && info->type == FieldInfo::Equipment)
        return setEquipment(world, id, field, value);
    return setValue(world, id, field, value);
}

Result<Edit> removeValue(const World &world, RecordAddress id, const QString &field)
{
    return editOf(id.document, removeField(world[id.document].jar(), id.record, field));
}

Result<Edit> setSetting(const World &world, RecordAddress id, const QString &field, const QString &key,
                        const std::optional<QString> &value)
{
    const Jar &jar = world[id.document].jar();
    QString list = jar[id.record].value(field);
    if (value && std::ranges::any_of(*value, [](QChar unit) { return unit.isSpace(); }))
        return refuse(Tr::tr("%1 cannot hold a space. Write it as one word.").arg(key));
    if (!value && !values::lookUp(values::pairList(list), key) && key != u"DUE_IN")
        return Edit();
    if (key == u"DUE_IN")
        list = values::withoutPair(list, u"DUE-IN"_s);
    return setValue(world, id, field,
                    value ? values::withPair(list, key, *value, arrowNear(jar, id.record, field))
                          : values::withoutPair(list, key));
}

Result<Edit> addField(const World &world, RecordAddress id, const QString &field)
{
    const Document &document = world[id.document];
    if (document.jar()[id.record].has(field) || isTextField(field))
        return refuse(Tr::tr("This record has %1 already.").arg(field));
    const auto add = [&](const World &current, const QString &name) {
        return setValue(current, id, name,
                        initialValue(document, id.record, zoneOf(document)[id.record].kind, name));
    };
    Draft draft(world);
    draft.apply(add(world, field));
    if (const QString timer = timerFor(fieldInfoIn(document, field));
        !timer.isEmpty() && !document.jar()[id.record].has(timer))
        draft.apply(add(draft.world(), timer));
    return draft.result();
}

const FieldInfo *fieldInfoIn(const Document &document, QStringView name)
{
    if (isConfig(document))
        return configField(name);
    return document.isZone() || isTextField(name) ? fieldInfo(name) : nullptr;
}

QList<const FieldInfo *> fieldsToOffer(const Document &document, int record)
{
    QList<const FieldInfo *> offered;
    if (isConfig(document)) {
        for (const FieldInfo &info : configFields()) {
            if (info.type != FieldInfo::Prose && !document.jar()[record].has(info.name))
                offered.append(&info);
        }
    }
    if (!document.isZone())
        return offered;
    const Zone &zone = zoneOf(document);
    const RecordKind kind = zone[record].kind;
    for (const FieldInfo &info : fieldTable()) {
        // A template with exits or a location would stop being one.
        const bool suits =
            kind == RecordKind::Template
                ? info.suits != RecordKind::Header && !isPlaceBound(&info) && info.name != u"Location"
                : info.suits.testFlag(kind);
        const bool isPresent = std::ranges::any_of(fieldTable(), [&](const FieldInfo &other) {
            return (other.name == info.name || (other.preferred == info.name && other.type == info.type))
                   && zone.has(record, other.name);
        });
        if (suits && !isPresent && info.preferred.isEmpty() && info.type != FieldInfo::Prose)
            offered.append(&info);
    }
    return offered;
}

QString ownCopyOf(const QString &field, const QString &expanded)
{
    // Its line breaks are the file's, and none was typed.
    if (isTextField(field))
        return values::unfold(expanded);
    const FieldInfo *info = fieldInfo(field);
    const bool hasKeys = info && (info->type == FieldInfo::Settings || info->type == FieldInfo::Slots);
    return hasKeys ? values::withoutOverridden(expanded) : expanded.trimmed();
}

Result<Edit> overrideField(const World &world, RecordAddress id, const QString &field)
{
    const Zone &zone = zoneOf(world[id.document]);
    return setValue(
        world, id, field,
        ownCopyOf(field, isTextField(field) ? zone.description(id.record) : zone.value(id.record, field)));
}

QString revertedValue(const Zone &zone, int record, const QString &field)
{
    const FieldInfo *info = fieldInfo(field);
    const QString written = writtenValue(zone.jar()[record], field).value_or(QString()).trimmed();
    QStringList tokens;
    for (const QStringView token : prototypeTokens(written)) {
        if (zone.find(token.sliced(1)) >= 0)
            tokens.append(token.toString());
    }
    for (const QString &other : zone.jar()[record].names() + QStringList{u"Description"_s}) {
        const QString value = writtenValue(zone.jar()[record], other).value_or(QString());
        for (const QStringView token : prototypeTokens(value)) {
            const int source = zone.find(token.sliced(1));
            if (tokens.isEmpty() && source >= 0 && source != record && writtenValue(zone.jar()[source], field)
                && !isPlaceBound(info)
                && !(info
                     && (info->type == FieldInfo::Ref || info->type == FieldInfo::Flag
                         || info->name == u"Location")))
                tokens.append(token.toString());
        }
    }
    const QString reverted = tokens.join(info && info->isStringList() ? u" : "_s : u" "_s);
    return reverted == written ? QString() : reverted;
}

Result<Edit> revertField(const World &world, RecordAddress id, const QString &field)
{
    const QString reverted = revertedValue(zoneOf(world[id.document]), id.record, field);
    if (reverted.isEmpty())
        return refuse(Tr::tr("No prototype of this record has another %1 to go back to.").arg(field));
    return setValue(world, id, field, reverted);
}

Result<Created> createRecord(const World &world, DocumentId id, RecordKind kind, int holder)
{
    const Zone &zone = zoneOf(world[id]);
    const int record = world[id].isZone() ? placeFor(zone, kind) : zone.size();
    const auto starting = [&](const QString &field) {
        return NewField{field, initialValue(world[id], record, kind, field)};
    };
    QList<NewField> fields{{u"Ref"_s, freeRef(zone, world[id].isZone() ? prefixFor(kind) : u"R"_s)}};
    if (kind != RecordKind::Template)
        fields << NewField{u"Name"_s, standInName(kind)}
               << (kind == RecordKind::Location ? starting(u"Exits"_s) : aliasesField(standInName(kind)));
    if (kind == RecordKind::Mobile)
        fields << starting(u"Body"_s) << starting(u"Gender"_s) << starting(u"Health"_s)
               << starting(u"Damage"_s) << starting(u"Reset"_s);
    else if (kind == RecordKind::Item)
        fields << starting(u"Cleanup"_s) << starting(u"Reset"_s); // a dropped item needs both to return
    else if (kind == RecordKind::Narrative)
        fields << starting(u"Narrative"_s);

    Draft draft(world);
    draft.apply(id, insertRecord(zone.jar(), record, fields, {}, world[id].isZone() ? zoneNameWidth : 0));
    if (holder >= 0 && !draft.isRefused())
        draft.apply(moveThing(draft.world(), {id, record}, -1, holder < record ? holder : holder + 1));
    return created(draft, record);
}

Result<Created> duplicateRecord(const World &world, RecordAddress id)
{
    const Zone &zone = zoneOf(world[id.document]);
    const bool isZone = world[id.document].isZone();
    if (isZone && zone[id.record].kind == RecordKind::Header)
        return refuse(Tr::tr("A zone has only one header."));
    static const QRegularExpression trailingNumber(uR"(\d+$)"_s);
    const RecordAddress copy{id.document, id.record + 1};
    Draft draft(world);
    draft.apply(id.document, copyRecord(zone.jar(), id.record));
    if (zone.has(id.record, u"Ref"))
        draft.apply(setValue(draft.world(), copy, u"Ref"_s,
                             freeRef(zone, QString(zone[id.record].ref).remove(trailingNumber))));
    for (const QString &field : zone.jar()[id.record].names()) {
        if (const FieldInfo *info = fieldInfo(field); isZone && isPlaceBound(info))
            draft.apply(info->name.startsWith(u"Exit") ? setValue(draft.world(), copy, field, {})
                                                       : removeValue(draft.world(), copy, field));
    }
    return created(draft, copy.record);
}

Result<Created> createFromPrototype(const World &world, RecordAddress prototype, int room)
{
    const Zone &zone = zoneOf(world[prototype.document]);
    const Thing &parent = zone[prototype.record];
    const QString token = u'@' + parent.ref;
    if (parent.kind == RecordKind::Header || !isWellSpelt(parent.ref))
        return refuse(
            Tr::tr("A prototype must not be the header, and needs a Ref of letters, digits, _ and -."));

    RecordKind kind = parent.kind;
    if (kind == RecordKind::Template)
        kind = zone.missingForMobile(prototype.record).isEmpty() ? RecordKind::Mobile
               : zone.has(prototype.record, u"Narrative")        ? RecordKind::Narrative
                                                                 : RecordKind::Item;
    QList<NewField> fields{{u"Ref"_s, freeRef(zone, prefixFor(kind))}};
    if (!zone.has(prototype.record, u"Name"))
        fields.append({u"Name"_s, standInName(kind)});
    if (kind != RecordKind::Location && !zone.has(prototype.record, u"Aliases")
        && !zone.has(prototype.record, u"Alias"))
        fields.append(aliasesField(zone.has(prototype.record, u"Name") ? zone.name(prototype.record)
                                                                       : standInName(kind)));
    for (const QString &field : zone.jar()[prototype.record].names()) {
        const FieldInfo *info = fieldInfo(field);
        const bool isOwn =
            info
            && (info->type == FieldInfo::Ref || info->type == FieldInfo::Prose || info->name == u"Location"
                || (parent.isLocation() && (info->name == u"Inventory" || info->name == u"Barrier")));
        if (info && info->name.startsWith(u"Exit"))
            fields.append({u"Exits"_s});
        else if (!isOwn && !isPlaceBound(info))
            fields.append({field, info && info->type == FieldInfo::Flag ? QString() : token});
    }
    const int record = placeFor(zone, kind);
    Draft draft(world);
    draft.apply(prototype.document,
                insertRecord(zone.jar(), record, fields,
                             zone.jar()[prototype.record].rawDescription() ? token : QString(),
                             zoneNameWidth));
    if (room >= 0 && kind != RecordKind::Location && !draft.isRefused())
        draft.apply(
            moveThing(draft.world(), {prototype.document, record}, -1, room < record ? room : room + 1));
    return created(draft, record);
}

Result<Edit> createZone(const World &world, DocumentId id, const QString &ref, const QString &title,
                        const QString &author)
{
    if (const auto checked = checkZoneId(world, id, ref); !checked)
        return refuse(checked.error());
    QList<NewField> header{
        {u"Ref"_s, values::keyword(ref)}, {u"Zone"_s, title.trimmed()}, {u"Disabled"_s, u"FALSE"_s}};
    if (!author.trimmed().isEmpty())
        header.insert(2, {u"Author"_s, author.trimmed()});
    // The game crashes at the first login unless some zone has a start.
    const bool hasStart = std::ranges::any_of(zonesBeside(world, id), [&](DocumentId other) {
        const Zone &zone = zoneOf(world[other]);
        return !zone.isDisabled() && std::ranges::any_of(zone.recordsOf(RecordKind::Location), [&](int room) {
            return zone.has(room, u"Start");
        });
    });
    Draft draft(world);
    draft.apply(id, insertRecord(draft.jar(id), 0, header));
    if (!draft.isRefused())
        draft.apply(createRecord(draft.world(), id, RecordKind::Location).transform(editIn));
    if (!hasStart && !draft.isRefused())
        draft.apply(addField(draft.world(), {id, 1}, u"Start"_s));
    return draft.result();
}

} // namespace wj::wolfmud
