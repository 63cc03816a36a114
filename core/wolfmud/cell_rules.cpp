#include "core/wolfmud/cell_rules.h"

#include "core/jar/syntax.h"
#include "core/wolfmud/edits/cell_edits.h"
#include "core/wolfmud/zone/zone_file.h"

namespace wj::wolfmud {

namespace {

QString cellNameOf(const FieldInfo &info, const SubKey &key)
{
    return info.name.toString() + u'.' + key.name.toString();
}

/// A list of settings reads in upper case, but times are written in lower.
QString settingAsCell(const SubKey &key, const std::optional<QString> &value)
{
    if (value && key.type == SubKey::Boolean)
        return values::boolean(*value).value_or(false) ? u"yes"_s : u"no"_s;
    return key.type == SubKey::Duration ? value.value_or(QString()).toLower() : value.value_or(QString());
}

/// Scenery is an item that cannot be taken, and one cell turns either into the other.
RecordKinds kindsListedAs(RecordKind kind)
{
    return kind == RecordKind::Item ? RecordKind::Item | RecordKind::Narrative : RecordKinds(kind);
}

class ZoneCells : public table::CellRules
{
public:
    QList<int> records(const World &world, DocumentId file, RecordKind kind) const override
    {
        return zoneOf(world[file]).recordsOf(kindsListedAs(kind));
    }

    QStringList usualFields(const World & /*world*/, RecordKind kind) const override
    {
        const QString names = kind == RecordKind::Location ? u"Name Exits Inventory Description"_s
                              : kind == RecordKind::Mobile
                                  ? u"Name Aliases Health.MAXIMUM Armour Damage Description"_s
                                  : u"Name Aliases Narrative Armour Damage Description"_s;
        return names.split(u' ');
    }

    QStringList offeredFields(RecordKind kind) const override
    {
        QStringList names;
        for (const FieldInfo &info : fieldTable()) {
            if (!info.suits.testAnyFlags(kindsListedAs(kind)) || !info.preferred.isEmpty()
                || info.type == FieldInfo::Ref)
                continue;
            names.append(info.name.toString());
            for (const SubKey &key : info.keys)
                names.append(cellNameOf(info, key));
        }
        return names;
    }

    QStringList fields(const World &world, RecordAddress id) const override
    {
        const Document &document = world[id.document];
        QStringList names;
        for (const QString &name : document.jar()[id.record].names()) {
            const FieldInfo *info = cellNamed(document, name).info;
            if (!info)
                names.append(name);
            else if (info->type != FieldInfo::Ref && info->type != FieldInfo::Prose)
                names += cellsOf(document, id.record, *info);
        }
        names.insert(names.value(0) == u"Name" ? 1 : 0, textField.toString());
        return names;
    }

    QString text(const World &world, RecordAddress id, const QString &field) const override
    {
        const Document &document = world[id.document];
        const Record record = document.jar()[id.record];
        const auto [info, key] = cellNamed(document, field);
        if (key) {
            const QList<values::Pair> pairs = values::pairList(record.value(info->name));
            return settingAsCell(*key, values::lookUp(pairs, key->name).or_else([&] {
                return key->name == u"DUE_IN" ? values::lookUp(pairs, u"DUE-IN") : std::nullopt;
            }));
        }
        if (info && info->type == FieldInfo::Flag)
            return record.has(field) ? u"yes"_s : u"no"_s;
        return document.records().text(id.record, spellingIn(record, info, field));
    }

    QString inherited(const World &world, RecordAddress id, const QString &field) const override
    {
        const Document &document = world[id.document];
        const Zone &zone = zoneOf(document);
        const auto [info, key] = cellNamed(document, field);
        const QString name = key ? info->name.toString() : spellingIn(document.jar()[id.record], info, field);
        if (!zone.prototypes().expanded(id.record, name))
            return {};
        const QString own = text(world, id, field);
        if (key)
            return own.isEmpty() ? settingAsCell(*key, zone.setting(id.record, name, key->name)) : QString();
        const bool isMereName = own.startsWith(u'@') && values::words(own).size() == 1;
        return isMereName ? world.gameOf(id.document).value(world, id, name) : QString();
    }

    std::optional<QByteArrayView> verbatim(const World &world, RecordAddress id,
                                           const QString &field) const override
    {
        const Jar &jar = world[id.document].jar();
        const Record record = jar[id.record];
        const auto [info, key] = cellNamed(world[id.document], field);
        if (key || (info && info->type == FieldInfo::Flag))
            return std::nullopt;
        if (info && info->type == FieldInfo::Prose) {
            const QByteArrayView prose = record.textRange().in(jar.bytes());
            return record.has(field) || prose.trimmed().startsWith('@') ? std::nullopt : std::optional(prose);
        }
        const QString name = spellingIn(record, info, field);
        std::optional<QByteArrayView> data;
        for (const FieldSpan &span : record.fields()) {
            if (!isSameName(record.name(span), name))
                continue;
            if (data)
                return std::nullopt;
            data = ByteRange{record.nameRange(span).end + 1, record.range(span).end}.in(jar.bytes());
        }
        // A slash may start a comment between its lines, and an @ stands for other text.
        return data && (data->contains('/') || data->contains('@'))
                   ? std::nullopt
                   : std::optional(data.value_or(QByteArrayView()));
    }

    Result<Edit> set(const World &world, const QList<NewText> &cells) const override
    {
        return setCellTexts(world, cells);
    }

private:
    /// Of a list of settings, each key that it has or inherits.
    static QStringList cellsOf(const Document &document, int record, const FieldInfo &info)
    {
        QStringList names;
        for (const SubKey &key : info.keys) {
            if (zoneOf(document).setting(record, info.name, key.name))
                names.append(cellNameOf(info, key));
        }
        if (!names.isEmpty())
            return names;
        const FieldInfo *preferred = fieldInfo(info.preferred);
        const bool goesByThat =
            preferred && preferred->type == info.type && !document.jar()[record].has(info.preferred);
        return {(goesByThat ? info.preferred : info.name).toString()};
    }
};

} // namespace

const table::CellRules &cellRules()
{
    static const ZoneCells rules;
    return rules;
}

} // namespace wj::wolfmud
