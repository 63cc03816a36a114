#pragma once

#include "core/page/rules.h"

namespace wj::page {

struct Item
{
    enum Style { Row, Tile, Part };

    Field field; ///< a part has only a name
    Style style = Row;
};

/// A card, as one record fills it.
struct Section
{
    QString title;
    int lane = 0;
    bool folds = false;
    QList<Item> items;
    QList<Field> offers; ///< belong here, and can be added
};

struct Plan
{
    QString noun; ///< empty for the flat form
    QList<Section> sections;
};

bool hasPage(const World &world, RecordAddress record);
/// Each of the record's fields is in it exactly once. Empty cards are left out.
Plan planOf(const World &world, RecordAddress record);
/// In any letter case. `exits.north` also covers `exits.north.key`.
bool covers(QStringView row, QStringView field);

} // namespace wj::page
