#include "core/wolfmud/edits/cell_edits.h"

#include "core/jar/word_edits.h"
#include "core/text/lists.h"
#include "core/wolfmud/edits/field_batch.h"
#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/zone/entries.h"
#include "core/wolfmud/zone/zone_file.h"
#include "core/world/direction.h"

namespace wj::wolfmud {

namespace {

Result<bool> yesOrNo(const QString &field, const QString &text)
{
    const QString word = text.toLower();
    if (word == u"yes" || word == u"x")
        return true;
    if (word == u"no" || word.isEmpty())
        return false;
    if (const auto truth = values::boolean(text))
        return *truth;
    return refuse(Tr::tr("%1 must be yes or no.").arg(field));
}

Result<void> checkWholeField(const FieldInfo &info, const QString &text)
{
    if (text.contains(u'@'))
        return {};
    if (info.type == FieldInfo::Integer && !values::integer(text))
        return refuse(Tr::tr("%1 must be a whole number.").arg(info.name));
    if (info.type == FieldInfo::Gender && !genders().contains(values::keyword(text)))
        return refuse(Tr::tr("%1 must be one of: %2.").arg(info.name, commaList(genders())));
    return checkValue(info, text);
}

Result<QString> settingText(const SubKey &key, const QString &text)
{
    switch (key.type) {
    case SubKey::Duration:
        if (!values::duration(text))
            return refuse(Tr::tr("Give a time in h, m and s, as in 30s, 5m or 1h30m."));
        break;
    case SubKey::Integer:
        if (!values::integer(text))
            return refuse(Tr::tr("%1 must be a whole number.").arg(key.name));
        break;
    case SubKey::Boolean:
        return yesOrNo(key.name.toString(), text).transform([](bool isOn) {
            return isOn ? u"TRUE"_s : u"FALSE"_s;
        });
    case SubKey::Direction:
        if (!directionFrom(text))
            return refuse(Tr::tr("“%1” is not a direction. Give one such as north or up.").arg(text));
        break;
    case SubKey::Aliases:
        return QString(text).replace(u',', u' ').simplified().replace(u' ', u',');
    }
    return text.simplified().remove(u' ');
}

class CellWriter
{
public:
    explicit CellWriter(const World &world) : m_world(world), m_batch(world) {}

    Result<void> set(NewText cell)
    {
        const QString text = cell.text.trimmed();
        if (text.contains(QChar(0)))
            return refuse(
                Tr::tr("The server would misread the control character in this text. Leave it out."));
        const auto [info, key] = cellNamed(m_world[cell.record.document], cell.field);
        cell.field = spellingIn(recordOf(cell.record), info, cell.field);
        if (key)
            return setKey(cell.record, *info, *key, text);
        if (info && info->type == FieldInfo::Ref)
            return refuse(Tr::tr("A table cannot change a Ref, as its uses must follow. Use Rename Ref."));
        if (info && info->type == FieldInfo::Prose) {
            m_batch.set(cell.record, cell.field, values::withSeparatorsIndented(text));
        } else if (info && info->type == FieldInfo::Flag) {
            return yesOrNo(cell.field, text).transform([&](bool isOn) {
                if (!isOn || !recordOf(cell.record).has(cell.field))
                    m_batch.set(cell.record, cell.field, isOn ? std::optional(QString()) : std::nullopt);
            });
        } else if (text.isEmpty()) {
            const bool stays = info && countsWhenEmpty(*info) && recordOf(cell.record).has(cell.field);
            m_batch.set(cell.record, cell.field, stays ? std::optional(QString()) : std::nullopt);
        } else {
            m_batch.set(cell.record, cell.field, text);
            return info ? checkWholeField(*info, text) : Result<void>();
        }
        return {};
    }

    Result<Edit> edit() const { return m_batch.edit(); }

private:
    static bool countsWhenEmpty(const FieldInfo &info)
    {
        return info.name == u"Exits" || info.name == u"Name" || info.name == u"Inventory";
    }

    Record recordOf(RecordAddress id) const { return m_world[id.document].jar()[id.record]; }

    /// Finding one may take a search of the file.
    const QString &arrowFor(RecordAddress id, const QString &field)
    {
        QString &arrow = m_arrows[{id.document, field}];
        if (arrow.isEmpty())
            arrow = arrowNear(m_world[id.document].jar(), id.record, field);
        return arrow;
    }

    Result<void> setKey(RecordAddress id, const FieldInfo &info, const SubKey &key, const QString &text)
    {
        const QString field = info.name.toString();
        QString list = m_batch.value(id, field);
        if (key.name == u"DUE_IN")
            list = values::withoutPair(list, u"DUE-IN"_s);
        if (text.isEmpty()) {
            list = values::withoutPair(list, key.name.toString());
            m_batch.set(id, field, list.isEmpty() ? std::nullopt : std::optional(list));
            return {};
        }
        // A mobile that returns before its gear crashes the game.
        if (list.isEmpty() && field == u"Reset"
            && zoneOf(m_world[id.document])[id.record].kind == RecordKind::Mobile)
            list = values::withPair({}, u"WAIT"_s, u"TRUE"_s, arrowFor(id, field));
        return settingText(key, text).transform([&](const QString &value) {
            m_batch.set(id, field, values::withPair(list, key.name.toString(), value, arrowFor(id, field)));
        });
    }

    const World &m_world;
    FieldBatch m_batch;
    QHash<std::pair<DocumentId, QString>, QString> m_arrows;
};

} // namespace

CellName cellNamed(const Document &document, QStringView name)
{
    const qsizetype dot = document.isZone() ? name.indexOf(u'.') : -1;
    if (dot < 0)
        return {document.isZone() ? fieldInfo(name) : fieldInfoIn(document, name)};
    const FieldInfo *info = fieldInfo(name.first(dot));
    if (!info)
        return {};
    const auto key = std::ranges::find_if(info->keys, [&](const SubKey &one) {
        return one.name.compare(name.sliced(dot + 1), Qt::CaseInsensitive) == 0;
    });
    return key == info->keys.end() ? CellName() : CellName{info, &*key};
}

QString spellingIn(const Record &record, const FieldInfo *info, const QString &field)
{
    const bool hasTwo = info && (info->type == FieldInfo::Aliases || info->type == FieldInfo::Vetoes);
    if (!hasTwo || record.has(field))
        return field;
    const auto other = std::ranges::find(fieldTable(), info->name, &FieldInfo::preferred);
    return other != fieldTable().end() && record.has(other->name) ? other->name.toString() : field;
}

Result<Edit> setCellTexts(const World &world, QList<NewText> cells)
{
    // A whole field would overwrite a key that was set before it.
    std::ranges::stable_partition(cells, [](const NewText &cell) { return !cell.field.contains(u'.'); });
    CellWriter writer(world);
    for (const NewText &cell : std::as_const(cells)) {
        if (const auto done = writer.set(cell); !done)
            return refuse(done.error());
    }
    return writer.edit();
}

} // namespace wj::wolfmud
