#include "core/circle/edits/form_edits.h"

#include "core/circle/edits/exits.h"
#include "core/circle/edits/fields.h"
#include "core/circle/edits/levels.h"
#include "core/circle/edits/patches.h"
#include "core/circle/edits/resets.h"
#include "core/circle/edits/templates.h"
#include "core/circle/files/field_path.h"
#include "core/circle/files/prose.h"
#include "core/circle/world/boot.h"
#include "core/making/making.h"

#include <QRegularExpression>

namespace wj::circle {

namespace {

QString keywordsFor(const QString &name)
{
    static const QRegularExpression gap(uR"([^\p{L}\p{N}'-]+)"_s);
    QStringList words = withoutColour(name).toLower().split(gap, Qt::SkipEmptyParts);
    words.removeIf([](const QString &word) { return u"a an the of some and"_s.split(u' ').contains(word); });
    return words.join(u' ');
}

/// Keywords and the sentence for a room follow a name for as long as nobody has written their own.
void followName(Draft &draft, RecordAddress address, const Record &before, const QString &name)
{
    const QString old = before.text(column::shortName);
    if (before.text(column::keywords) == keywordsFor(old) && !keywordsFor(name).isEmpty())
        draft.apply(setOneField(draft.world(), {address, u"keywords"_s, keywordsFor(name)}));
    const Column &sentence = before.kind() == Kind::Mob ? mob::longName : object::longName;
    if (before.text(sentence).trimmed() == presenceOf(before.kind(), old) && !name.isEmpty())
        draft.apply(setOneField(draft.world(), {address, u"long"_s, presenceOf(before.kind(), name)}));
}

/// The resets made with a new record have its stand-in name as their comment, until it gets a real one.
Edit renameInComments(const World &world, const Record &before, const QString &name)
{
    Patches patches(world);
    if (!before.name().startsWith(u"a new ", Qt::CaseInsensitive)
        && !making::isStandIn(world.game(), before.name()))
        return {};
    for (const Use &use : usesOf(world, before.kind(), [&](int vnum) { return vnum == before.vnum(); })) {
        const Record reset = recordAt(world, use.from);
        if (reset.text(reset::comment) == u'(' + before.name() + u')')
            patches.replace(use.from.document, reset.find(reset::comment)->range(), commentFor(world, name));
    }
    return patches.edit();
}

/// A paragraph that replaces an indented one, or is the first, gets the indent of the house style. A line of
/// verse does not.
QString inHouseStyle(const Record &record, const FieldPath &path, const QString &typed)
{
    const QString text = withoutFinalBreaks(typed);
    const QString old = textOf(record, path);
    const bool isNew = old.trimmed().section(u' ', 0, 0) != text.section(u' ', 0, 0);
    const bool wantsIndent =
        old.startsWith(paragraphIndent) || (old.trimmed().isEmpty() && path.column == &column::description);
    const bool isVerse = text.indexOf(u'\n') <= proseColumns && !text.section(u'\n', 1, 1).isEmpty();
    return wantsIndent && isNew && !isVerse && !text.isEmpty() && !text.front().isSpace()
               ? paragraphIndent + text
               : text;
}

} // namespace

Result<Edit> editField(const World &world, RecordAddress address, const QString &field, const QString &text)
{
    const Record record = recordAt(world, address);
    const auto path = pathNamed(record, field);
    const Column *column = path ? path->column : nullptr;
    Draft draft(world);
    draft.apply(setOneField(
        world, {address, field,
                column && column->type == Column::Prose ? inHouseStyle(record, *path, text) : text}));
    if (column == &column::shortName)
        followName(draft, address, record, text);
    if (column == &column::shortName || column == &column::name)
        draft.apply(renameInComments(draft.world(), record, text));
    if (column == &mob::level && text.toInt() != record.number(mob::level) && followsLevel(world, address))
        draft.apply(rollForLevel(draft.world(), address));
    const auto exit = exitFieldNamed(record, field);
    if (exit && column != &way::to && column != &way::view && record.block(Part::Exit, exit->direction)) {
        QList<ExitAddress> sides{{address, exit->direction}};
        const auto back = exitBack(world, address, exit->direction);
        const QString twin =
            back ? exitName(record.numbering(), back->direction) + u'.' + exit->key : QString();
        if (back && fieldText(world, back->room, twin) == fieldText(world, address, field)) {
            draft.apply(setOneField(draft.world(), {back->room, twin, text}));
            sides.append(*back);
        }
        for (const ExitAddress side : std::as_const(sides)) {
            if (column == &way::door && !draft.isRefused())
                draft.apply(followDoor(draft.world(), side, exitValues(world, side).number(way::door) != 0));
        }
    }
    return draft.result();
}

} // namespace wj::circle
