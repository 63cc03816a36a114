#include "core/circle/passages.h"

#include "core/circle/files/field_path.h"
#include "core/circle/files/world_file.h"

namespace wj::circle {
namespace {

using proof::Passage;

QString withCodesMasked(const QString &written, const QRegularExpression &ownColour)
{
    // A game's own codes become as many of tbaMUD's letters, which are masked below.
    QString text = written;
    if (!ownColour.pattern().isEmpty()) {
        for (const auto &code : ownColour.globalMatch(written))
            text.replace(
                code.capturedStart(), code.capturedLength(),
                u"@n"_s.repeated(int(code.capturedLength() / 2)).rightJustified(code.capturedLength()));
    }
    static const QString colour = uR"((?:[@\t](?:\[[FfBb][0-5]{3}\]|.))++)"_s;
    // A word with a change of colour inside could not be corrected without losing it.
    static const QRegularExpression insideWord(uR"(%1(*SKIP)(*FAIL)|\p{L}\K%1(?=\p{L}))"_s.arg(colour));
    static const QRegularExpression anywhere(colour);
    static const QRegularExpression filledIn(uR"([$%][A-Za-z])"_s);
    const bool hasColour = text.contains(u'@') || text.contains(u'\t');
    const QString plain =
        hasColour ? proof::masked(proof::masked(text, insideWord, u'_'), anywhere, u' ') : text;
    return text.contains(u'$') || text.contains(u'%') ? proof::masked(plain, filledIn, u'_') : plain;
}

/// Nothing for a value that players never read.
std::optional<Passage::Role> passageRoleOf(const Column &column)
{
    if (&column == &column::name || &column == &column::shortName)
        return Passage::Title;
    if (&column == &column::description)
        return Passage::Description;
    if (column.type == Column::Prose)
        return Passage::Paragraphs;
    const bool isShopMessage = column.isString() && column.array;
    if (isShopMessage || &column == &object::longName || &column == &quest::summary)
        return Passage::Line;
    return std::nullopt;
}

class CircleText : public proof::TextRules
{
public:
    QList<Passage> passages(const World &world, RecordAddress address) const override
    {
        constexpr std::array readKinds{Kind::Room, Kind::Mob, Kind::Object, Kind::Shop, Kind::Quest};
        const Record record = recordAt(world, address);
        QList<Passage> passages;
        if (!std::ranges::contains(readKinds, record.kind()))
            return passages;
        for (const FieldPath &path : valuePathsOf(record)) {
            const auto role = path.cell ? passageRoleOf(*path.column) : std::nullopt;
            if (!role)
                continue;
            const QString text = textOf(record, path);
            Passage passage{*role, path.name, Tr::tr(path.column->label), text,
                            withCodesMasked(text, record.grammar().colourCode())};
            if (path.part == Part::Exit) {
                passage.way = record.numbering().directionAt(path.block->number);
                passage.label = passage.way.transform(directionLabel).value_or(passage.label);
            } else if (path.part == Part::Extra) {
                passage.label = record.in(*path.block).text(extra::words).simplified();
            }
            passages.append(passage);
        }
        return passages;
    }

    QString keywords(const World &world, RecordAddress address) const override
    {
        const Record record = recordAt(world, address);
        QString words;
        for (const Cell &cell : record.cells()) {
            if (cell.column == &column::keywords || cell.column == &extra::words
                || cell.column == &way::doorWords)
                words += record.only(cell).text(*cell.column) + u' ';
        }
        return words;
    }

    QStringList jargon() const override
    {
        return u"tbamud circlemud diku vnum obj olc redit medit oedit zedit sedit trigedit qedit tstat vlist "
               u"goto "
               "hitpoint hitroll damroll immort imm wiz aggro nohassle questmaster questpoint autoquest "
               "implementor infravision invis backstab"_s.split(u' ');
    }
};

} // namespace

const proof::TextRules &textRules()
{
    static const CircleText rules;
    return rules;
}

} // namespace wj::circle
