#include "core/map/legend.h"

#include "core/jar/jar.h"
#include "core/jar/values.h"
#include "core/map/sight.h"
#include "core/text/lists.h"
#include "core/text/result.h"

#include <QRegularExpression>
#include <QResource>

namespace wj {
namespace {

/// Characters are written between two delimiters, as in `|. |`, so that spaces survive.
QString delimited(const Record &record, QStringView field)
{
    const QString text = record.value(field).trimmed();
    return text.size() > 2 ? text.sliced(1, text.size() - 2) : text;
}

Glyph glyphIn(const Record &record, QStringView field, Glyph fallback = {})
{
    const QString text = delimited(record, field);
    return text.isEmpty() ? fallback : Glyph::fromText(text);
}

TerrainLook withOwnColours(TerrainLook look, const Record &record)
{
    const auto read = [&](QStringView field, TerrainLook::Colours &colours) {
        const QStringList hex = record.value(field).remove(u'#').simplified().split(u' ');
        if (hex.size() == 2)
            colours = {hex[0].toUInt(nullptr, 16), hex[1].toUInt(nullptr, 16)};
    };
    read(u"Light", look.light);
    read(u"Dark", look.dark);
    look.isBold = look.isBold || record.has(u"Bold");
    return look;
}

const QMap<QString, LegendEntry::Trait> &traitNames()
{
    using enum LegendEntry::Trait;
    static const QMap<QString, LegendEntry::Trait> names{
        {u"BLOCKS"_s, Blocks},     {u"HAZARD"_s, Hazard}, {u"SOLID"_s, Solid},       {u"UP"_s, Up},
        {u"DOWN"_s, Down},         {u"FALL"_s, Fall},     {u"NORECALL"_s, NoRecall}, {u"TOWN"_s, Town},
        {u"UNLISTED"_s, Unlisted}, {u"ALTAR"_s, Altar},   {u"DOOR"_s, Door},         {u"UPRIGHT"_s, Upright},
        {u"SECRET"_s, Secret},     {u"LOCKED"_s, Locked}, {u"NOSPAWN"_s, NoSpawn}};
    return names;
}

/// In the order of Material.
const QStringList &materialFields()
{
    static const QStringList fields =
        u"Wall Floor Rock Rubble Water Reef Bridge Sand Grass Forest Door StairsUp StairsDown"_s.split(u' ');
    return fields;
}

QFlags<LegendEntry::Trait> traitsIn(const Record &record)
{
    QFlags<LegendEntry::Trait> traits;
    for (const QString &word : values::keywordList(record.value(u"Traits")))
        traits |= traitNames().value(word);
    return traits;
}

QList<LegendFault> faultsIn(const Jar &jar, int index, const QStringList &looks)
{
    static const QRegularExpression colours(uR"(^#?[[:xdigit:]]{6} #?[[:xdigit:]]{6}$)"_s);
    const Record record = jar[index];
    QList<LegendFault> faults;
    const auto noteUnless = [&](const QStringList &known, const QString &field, const QString &word) {
        if (!known.contains(word))
            faults.append({index, field, word,
                           Tr::tr("Worldjar does not know %1. Use one of: %2.").arg(word, commaList(known))});
    };
    for (const QString &field :
         QStringList{u"Glyph"_s, u"Turned"_s, u"Shown"_s, u"Drawn"_s, u"Partner"_s} + materialFields()) {
        if (record.has(field) && delimited(record, field).size() != 2)
            faults.append({index, field, {}, Tr::tr("Give two characters between delimiters, as in |. |.")});
    }
    for (const QString &field : {u"Light"_s, u"Dark"_s}) {
        if (record.has(field) && !colours.match(record.value(field).simplified()).hasMatch())
            faults.append({index, field, {}, Tr::tr("Give the ink and the paper, as in #5a2d00 #f5b355.")});
    }
    for (const QString &word : values::keywordList(record.value(u"Traits")))
        noteUnless(traitNames().keys(), u"Traits"_s, word);
    for (const QString &word : values::keywordList(record.value(u"Sight")))
        noteUnless(Sight::words(), u"Sight"_s, word);
    if (const QString look = values::keyword(record.value(u"Look")); !look.isEmpty())
        noteUnless(looks, u"Look"_s, look);
    return faults;
}

} // namespace

Legend::Legend(const Jar *overrides)
{
    const auto start = [this] {
        m_entries = {{.name = QCoreApplication::translate("wj::Legend", "Unknown glyph"),
                      .group = QCoreApplication::translate("wj::Legend", "Other"),
                      .traits = LegendEntry::Unlisted}};
        m_exact.clear();
        m_byFirst.clear();
    };
    start();
    read(Jar(QResource(u":/legends/dragons-spine.wrj"_s).uncompressedData()));
    for (int i = 0; overrides && i < overrides->size(); ++i)
        m_isOtherGame = m_isOtherGame || (*overrides)[i].has(u"Game");
    if (m_isOtherGame) {
        const LegendEntry voidEntry = m_entries[m_exact.value(voidGlyph)];
        start();
        m_entries.append(voidEntry);
        m_exact.insert(voidGlyph, 1);
    }
    if (overrides)
        read(*overrides);
    for (int i = 0; overrides && i < overrides->size(); ++i)
        m_faults += faultsIn(*overrides, i, m_looks.keys());

    m_ascii.resize(asciiCount * asciiCount);
    for (char16_t first = 0; first < asciiCount; ++first)
        std::fill_n(m_ascii.begin() + first * asciiCount, asciiCount, m_byFirst.value(first));
    for (const auto &[glyph, index] : m_exact.asKeyValueRange()) {
        if ((glyph.first | glyph.second) < asciiCount)
            m_ascii[glyph.first * asciiCount + glyph.second] = index;
    }
}

void Legend::read(const Jar &jar)
{
    for (int i = 0; i < jar.size(); ++i) {
        const Record record = jar[i];
        for (int index = 0; index < materialFields().size(); ++index)
            m_materials[Material(index)] =
                glyphIn(record, materialFields()[index], material(Material(index)));
        const QString lookName = values::keyword(record.value(u"Look"));
        const Glyph glyph = glyphIn(record, u"Glyph");
        if (!glyph.exists()) {
            if (!lookName.isEmpty())
                m_looks[lookName] = withOwnColours(m_looks.value(lookName), record);
            continue;
        }
        if (!m_exact.contains(glyph)) {
            if (m_entries.size() > std::numeric_limits<quint16>::max())
                continue;
            m_exact.insert(glyph, int(m_entries.size()));
            m_entries.append({glyph, glyph.text(), QCoreApplication::translate("wj::Legend", "Other"),
                              m_looks.value(u"FLOOR"_s)});
        }
        // A record for a known glyph changes only what it states.
        LegendEntry &entry = m_entries[m_exact[glyph]];
        const auto text = [&](QStringView field, const QString &fallback) {
            return record.has(field)
                       ? QCoreApplication::translate("wj::Legend", record.rawValue(field).trimmed())
                       : fallback;
        };
        entry.name = text(u"Name", entry.name);
        entry.group = text(u"Group", entry.group);
        entry.look = withOwnColours(m_looks.value(lookName, entry.look), record);
        entry.traits = record.has(u"Traits") ? traitsIn(record) : entry.traits;
        entry.turned = glyphIn(record, u"Turned", entry.turned);
        entry.shown = glyphIn(record, u"Shown", entry.shown);
        entry.partner = glyphIn(record, u"Partner", entry.partner);
        for (const QChar first : delimited(record, u"Covers"))
            m_byFirst.insert(first.unicode(), m_exact[glyph]);
    }
}

int Legend::slowIndexOf(Glyph glyph) const
{
    return m_exact.value(glyph, m_byFirst.value(glyph.first));
}

} // namespace wj
