#include "core/wolfmud/zone/passages.h"

#include "core/wolfmud/zone/scripts.h"
#include "core/wolfmud/zone/zone_file.h"

namespace wj::wolfmud {
namespace {

using proof::Passage;

/// Leaves what the commands of OnAction print.
QString spokenPartOf(QString actions)
{
    static const QRegularExpression entry(uR"(([^:\s]+)[^:]*)"_s);
    for (const auto &match : entry.globalMatch(actions)) {
        const ScriptedCommand command(match.captured());
        const bool speaks = command.is({u"$ACT", u"SAY", u"SHOUT"}) || command.isTelling();
        std::fill_n(actions.begin() + match.capturedStart(), match.capturedLength(speaks ? 1 : 0), u'_');
    }
    return actions;
}

QString asPlayersRead(const FieldInfo &field, const QString &text)
{
    static const QRegularExpression inherited(uR"((?<!\S)@[\w-]+)"_s);
    static const QRegularExpression vetoKey(uR"((?:^|:)\s*\K[\w,]+[^\w\s:]?)"_s);
    static const QRegularExpression choice(uR"(\[[^\]]*\])"_s);
    QString read = text.contains(u'@') ? proof::masked(text, inherited, u'_') : text;
    switch (field.type) {
    case FieldInfo::Actions:
        return spokenPartOf(read);
    case FieldInfo::Vetoes:
        return proof::masked(read, vetoKey, u' ');
    case FieldInfo::Messages:
        return proof::masked(read, choice, u'_');
    default:
        return read;
    }
}

class WolfMudText : public proof::TextRules
{
public:
    QList<Passage> passages(const World &world, RecordAddress record) const override
    {
        const Document &document = world[record.document];
        const Zone &zone = zoneOf(document);
        const RecordKind kind = zone[record.record].kind;
        QList<Passage> passages;
        if (kind == RecordKind::Header)
            return passages;
        // A prototype needs only what others take from it, and scenery with no name is a hidden mechanism.
        const bool isSeen = kind != RecordKind::Template
                            && (kind != RecordKind::Narrative || zone.has(record.record, u"Name"));
        const auto add = [&](Passage::Role role, const FieldInfo &field) {
            const QString name = field.name.toString();
            const QString text = document.records().text(record.record, name);
            if (isSeen || !text.isEmpty())
                passages.append({role, name, name, text, asPlayersRead(field, text)});
        };
        add(Passage::Title, *fieldInfo(u"Name"));
        add(Passage::Description, *fieldInfo(u"Description"));
        for (const QStringView name : {QStringView(u"Writing"),
                                       {u"Vetoes"},
                                       {u"Veto"},
                                       {u"OnAction"},
                                       {u"OnCombat"},
                                       {u"OnCleanup"},
                                       {u"OnReset"}}) {
            if (zone.has(record.record, name))
                add(fieldInfo(name)->isStringList() ? Passage::List : Passage::Line, *fieldInfo(name));
        }
        return passages;
    }

    QString keywords(const World &world, RecordAddress record) const override
    {
        const Record fields = world[record.document].jar()[record.record];
        return fields.value(u"Aliases") + u' ' + fields.value(u"Alias");
    }

    QStringList jargon() const override { return {u"wolfmud"_s}; }
};

} // namespace

const proof::TextRules &textRules()
{
    static const WolfMudText rules;
    return rules;
}

} // namespace wj::wolfmud
