#include "core/page/plan.h"

#include <QStringTokenizer>

namespace wj::page {
namespace {

Layout layoutFor(const World &world, RecordAddress record)
{
    const Rules *rules = record.isValid() ? world.gameOf(record.document).pageRules() : nullptr;
    return rules && world[record.document].isZone() ? rules->layoutOf(world, record) : Layout();
}

QList<Field> takeCovered(QList<Field> &fields, QStringView name)
{
    QList<Field> taken;
    fields.removeIf([&](const Field &field) {
        if (covers(name, field.name))
            taken.append(field);
        return covers(name, field.name);
    });
    return taken;
}

/// Takes the fields that a card names out of those that the record has, and those that it could have.
Section fill(const Card &card, QList<Field> &present, QList<Field> &absent)
{
    Section section{card.title, card.lane, card.folds};
    for (const QStringView word : qTokenize(card.words, u' ', Qt::SkipEmptyParts)) {
        if (word.startsWith(u'#')) {
            section.items.append({{word.toString()}, Item::Part});
            continue;
        }
        QStringView name = word;
        while (QStringView(u"=:!?").contains(name.back()))
            name.chop(1);
        QList<Field> shown = takeCovered(present, name);
        if (!word.endsWith(u'?'))
            (word.endsWith(u'!') ? shown : section.offers) += takeCovered(absent, name);
        for (Field &field : shown) {
            field.isWide = field.isWide || word.contains(u':');
            section.items.append({field, word.contains(u'=') ? Item::Tile : Item::Row});
        }
    }
    return section;
}

} // namespace

bool covers(QStringView row, QStringView field)
{
    return field.startsWith(row, Qt::CaseInsensitive)
           && (field.size() == row.size() || field[row.size()] == u'.');
}

bool hasPage(const World &world, RecordAddress record)
{
    return !layoutFor(world, record).cards.isEmpty();
}

Plan planOf(const World &world, RecordAddress record)
{
    constexpr qsizetype mostFields = 200;
    const Game &game = world.gameOf(record.document);
    QList<Field> present = game.fields(world, record).mid(0, mostFields);
    const auto asRow = [](const Field &field) { return Item{field}; };
    const Layout layout = layoutFor(world, record);
    if (layout.cards.isEmpty())
        return {{}, {{.items = mapped(present, asRow)}}};

    const bool isLocked = std::ranges::any_of(present, &Field::isLocked);
    QList<Field> absent = isLocked ? QList<Field>() : game.addableFields(world, record);
    for (QList<Field> *fields : {&present, &absent}) {
        for (Field &field : *fields)
            field.label = game.pageRules()->labelOf(field);
    }
    Plan plan{layout.noun,
              mapped(layout.cards, [&](const Card &card) { return fill(card, present, absent); })};
    const auto rest =
        std::ranges::find_if(layout.cards, [](const Card &card) { return card.words.contains(u'*'); });
    plan.sections[rest == layout.cards.end() ? 0 : rest - layout.cards.begin()].items +=
        mapped(present, asRow);
    plan.sections.removeIf([](const Section &one) { return one.items.isEmpty() && one.offers.isEmpty(); });
    return plan;
}

} // namespace wj::page
