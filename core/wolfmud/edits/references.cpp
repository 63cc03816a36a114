#include "core/wolfmud/edits/references.h"

#include "core/jar/syntax.h"

namespace wj::wolfmud {
namespace {

/// Finds the usages of some records of one zone in one file.
class UsageFinder
{
public:
    /// The names that are looked for, each with its record.
    struct Targets
    {
        QHash<QString, int> prototypes;
        QHash<QString, int> things; ///< all but the header
        QHash<QString, int> zones;
        QString zoneId;
    };

    UsageFinder(const World &world, const Targets &targets, DocumentId home, DocumentId in,
                QList<Usage> &usages)
        : m_jar(world[in].jar()), m_targets(targets), m_document(in), m_isHome(in == home), m_usages(usages)
    {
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
        if (m_isHome) {
            for (const QStringView token : prototypeTokens(m_text))
                note(Usage::Prototype, token.sliced(1), m_targets.prototypes);
        }
        if (!isWays && !isList)
            return;
        for (const QStringView word : values::words(m_text)) {
            if (isList)
                note(Usage::Listed, word.sliced(word.startsWith(u'!') ? 1 : 0), m_targets.things);
            else
                noteWay(word, type);
        }
    }

    void noteWay(QStringView word, FieldInfo::Type type)
    {
        const auto [key, separator, value] = values::splitPair(word);
        if (key.isEmpty())
            return;
        if (type != FieldInfo::ZoneLinks)
            return note(Usage::Way, value, m_targets.things, directionFrom(key));
        const qsizetype colon = value.indexOf(u':');
        if (colon <= 0 || values::keyword(value.first(colon)) != m_targets.zoneId)
            return;
        note(Usage::ZoneName, value.first(colon), m_targets.zones, directionFrom(key));
        note(Usage::Way, value.sliced(colon + 1), m_targets.things, directionFrom(key));
    }

    void note(Usage::Kind kind, QStringView name, const QHash<QString, int> &wanted,
              std::optional<Direction> direction = {})
    {
        const int target = name.isEmpty() || wanted.isEmpty() ? -1 : wanted.value(values::keyword(name), -1);
        if (target < 0)
            return;
        const auto offsetOf = [this](const QChar *unit) {
            return m_range.begin + byteLengthOf(m_range.in(m_jar.bytes()), unit - m_text.constData());
        };
        m_usages.append({kind,
                         {m_document, m_record},
                         m_field,
                         {offsetOf(name.data()), offsetOf(name.data() + name.size())},
                         direction,
                         target});
    }

    const Jar &m_jar;
    const Targets &m_targets;
    DocumentId m_document;
    bool m_isHome;
    QList<Usage> &m_usages;

    int m_record = 0;
    QString m_field;
    ByteRange m_range;
    QString m_text;
};

Result<void> checkSpelling(const QString &ref)
{
    if (ref.isEmpty())
        return refuse(Tr::tr("A Ref cannot be empty, as nothing could then name this record."));
    if (!isWellSpelt(ref))
        return refuse(Tr::tr("“%1” cannot be a Ref. Use only letters, digits, _ and -.").arg(ref));
    return {};
}

} // namespace

QList<Usage> usagesOf(const World &world, DocumentId zone, const QList<int> &records)
{
    if (!world[zone].isZone())
        return {};
    const Zone &home = zoneOf(world[zone]);
    UsageFinder::Targets targets{.zoneId = values::keyword(home.id())};
    for (const int record : records) {
        const bool isHeader = home[record].kind == RecordKind::Header;
        if (isHeader)
            targets.zones.insert(targets.zoneId, record);
        // A later record with the same Ref takes its uses.
        if (home.find(home[record].ref) != record)
            continue;
        targets.prototypes.insert(home[record].ref, record);
        if (!isHeader)
            targets.things.insert(home[record].ref, record);
    }
    QList<Usage> usages;
    for (const DocumentId other : zonesBeside(world, zone))
        UsageFinder(world, targets, zone, other, usages).run();
    return usages;
}

bool isWellSpelt(const QString &ref)
{
    const QString token = u'@' + ref;
    return prototypeTokens(token) == QList<QStringView>{token};
}

Result<void> checkZoneId(const World &world, DocumentId id, const QString &ref)
{
    for (const DocumentId other : zonesBeside(world, id)) {
        if (other != id && values::keyword(zoneId(world[other].jar())) == values::keyword(ref))
            return refuse(
                Tr::tr("%1 is already the Ref of %2. Choose another.").arg(ref, world[other].fileName()));
    }
    return checkSpelling(ref);
}

Result<void> checkRef(const World &world, RecordAddress id, const QString &ref)
{
    const Zone &zone = zoneOf(world[id.document]);
    for (const int other : zone.findAll(ref)) {
        if (other != id.record)
            return refuse(Tr::tr("%1 is taken by record %2 of this file. Choose another Ref.")
                              .arg(ref, QString::number(other + 1)));
    }
    const bool isHeader = world[id.document].isZone() && zone[id.record].kind == RecordKind::Header;
    return isHeader ? checkZoneId(world, id.document, ref) : checkSpelling(ref);
}

} // namespace wj::wolfmud
