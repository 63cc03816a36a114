#include "core/world/references.h"

#include "core/jar/syntax.h"
#include "core/world/settings.h"

#include <QMap>

#include <algorithm>

namespace wj {
namespace {

/// Finds the usages of one record in one file.
class UsageFinder
{
public:
    UsageFinder(const World &world, RecordId target, DocumentId in, QList<Usage> &usages)
        : m_jar(world[in].jar()), m_document(in), m_isHome(in == target.document), m_usages(usages)
    {
        const Zone &zone = world[target.document].zone();
        m_ref = zone[target.record].ref;
        m_zoneId = values::keyword(zone.id());
        m_isHeader = zone[target.record].kind == RecordKind::Header;
        m_ownsRef = zone.find(m_ref) == target.record;
    }

    void run()
    {
        for (m_record = 0; m_record < m_jar.size(); ++m_record) {
            const Record record = m_jar[m_record];
            for (const FieldSpan &field : record.fields()) {
                if (!m_isHome && !isSameName(record.name(field), u"ZoneLinks"))
                    continue;
                m_field = toText(record.name(field));
                for (const ByteRange &data : record.dataRanges(field))
                    scan(data, fieldInfo(m_field));
            }
            m_field = u"Description"_s;
            if (m_isHome)
                scan(record.textRange(), nullptr);
        }
    }

private:
    void scan(ByteRange range, const FieldInfo *info)
    {
        const auto type = info ? info->type : FieldInfo::Text;
        const bool isWays =
            type == FieldInfo::Exits || type == FieldInfo::ZoneLinks || (info && info->name == u"Exit");
        const bool isList =
            type == FieldInfo::Contents || type == FieldInfo::Equipment || (info && info->name == u"Inv");
        if (type == FieldInfo::Ref || (!isWays && !isList && !range.in(m_jar.bytes()).contains('@')))
            return;
        m_range = range;
        m_text = toText(range.in(m_jar.bytes()));
        for (const QStringView token : m_isHome &&m_ownsRef ? prototypeTokens(m_text) : QList<QStringView>())
            note(Usage::Prototype, token.sliced(1), m_ref);
        const bool isNameable = m_ownsRef && !m_isHeader;
        for (const QStringView word : isWays || isList ? values::words(m_text) : QList<QStringView>()) {
            const auto [key, separator, value] = values::splitPair(word);
            const qsizetype colon = value.indexOf(u':');
            if (isList && isNameable)
                note(Usage::Listed, word.sliced(word.startsWith(u'!') ? 1 : 0), m_ref);
            else if (isList || key.isEmpty())
                continue;
            else if (type != FieldInfo::ZoneLinks && isNameable)
                note(Usage::Way, value, m_ref, directionFrom(key));
            else if (type == FieldInfo::ZoneLinks && colon > 0 && m_isHeader)
                note(Usage::ZoneName, value.first(colon), m_zoneId, directionFrom(key));
            else if (type == FieldInfo::ZoneLinks && colon > 0 && isNameable
                     && values::keyword(value.first(colon)) == m_zoneId)
                note(Usage::Way, value.sliced(colon + 1), m_ref, directionFrom(key));
        }
    }

    void note(Usage::Kind kind, QStringView name, const QString &wanted,
              std::optional<Direction> direction = {})
    {
        if (name.isEmpty() || name.size() != wanted.size() || values::keyword(name) != wanted)
            return;
        const auto offsetOf = [this](const QChar *unit) {
            return m_range.begin + byteLengthOf(m_range.in(m_jar.bytes()), unit - m_text.constData());
        };
        m_usages.append({kind,
                         {m_document, m_record},
                         m_field,
                         {offsetOf(name.data()), offsetOf(name.data() + name.size())},
                         direction});
    }

    const Jar &m_jar;
    DocumentId m_document;
    bool m_isHome;
    QList<Usage> &m_usages;
    QString m_ref;
    QString m_zoneId;
    bool m_isHeader = false;
    bool m_ownsRef = false; ///< false when a later record has the same Ref

    int m_record = 0;
    QString m_field;
    ByteRange m_range;
    QString m_text;
};

Result<void> checkSpelling(const QString &ref)
{
    if (const QString token = u'@' + ref; prototypeTokens(token) != QList<QStringView>{token})
        return refuse(Tr::tr("“%1” cannot be a Ref. Use only letters, digits, _ and -.").arg(ref));
    return {};
}

} // namespace

QList<Usage> usagesOf(const World &world, RecordId id)
{
    QList<Usage> usages;
    if (world[id.document].isZone()) {
        for (const DocumentId other : world.zonesBeside(id.document))
            UsageFinder(world, id, other, usages).run();
    }
    return usages;
}

Result<void> checkZoneId(const World &world, DocumentId id, const QString &ref)
{
    for (const DocumentId other : world.zonesBeside(id)) {
        if (other != id && values::keyword(zoneId(world[other].jar())) == values::keyword(ref))
            return refuse(
                Tr::tr("%1 is already the Ref of %2. Choose another.").arg(ref, world[other].fileName()));
    }
    return checkSpelling(ref);
}

Result<void> checkRefIsFree(const Zone &zone, int record, const QString &ref)
{
    if (const int other = zone.find(ref); other >= 0 && other != record)
        return refuse(Tr::tr("%1 is taken by record %2 of this file. Choose another Ref.")
                          .arg(ref, QString::number(other + 1)));
    return {};
}

Result<Edit> renameRecord(const World &world, RecordId id, const QString &newRef)
{
    const Zone &zone = world[id.document].zone();
    const Record record = zone.jar()[id.record];
    const bool isHeader = world[id.document].isZone() && zone[id.record].kind == RecordKind::Header;
    if (record.value(u"Ref").trimmed() == newRef)
        return Edit();
    if (const auto checked = isHeader ? checkZoneId(world, id.document, newRef) : checkSpelling(newRef);
        !checked)
        return refuse(checked.error());
    if (const auto free = checkRefIsFree(zone, id.record, newRef); !free)
        return refuse(free.error());

    // Links are upper-cased by the game and a zone's Ref is not, so only an upper-case one can be linked to.
    const QString written = isHeader ? values::keyword(newRef) : newRef;
    QMap<DocumentId, Splices> splices;
    for (const Usage &usage : usagesOf(world, id))
        splices[usage.from.document].append({usage.range, written.toUtf8()});
    Draft draft(world);
    for (auto [document, changes] : splices.asKeyValueRange()) {
        sortSplices(changes);
        draft.apply(document, changes);
    }
    draft.apply(id.document,
                setField(draft.jar(id.document), id.record, u"Ref"_s, written, zoneLayout(u"Ref")));
    draft.apply(settings::renameInLayout(world, id.document, zone[id.record].ref, written));
    return draft.result();
}

} // namespace wj
