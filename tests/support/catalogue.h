#pragma once

#include "core/world/world.h"

#include <QRandomGenerator>

/// Every kind of edit of records, for any game of rooms. A new kind joins the table in catalogue.cpp, and
/// tests/core/catalogue_test.cpp then tries it with undo, the journal, sheets, Review and every other kind.
namespace wj::test {

/// One edit that someone means to make. It names its records by id, so it can also be made after another.
struct Intent
{
    QString description;
    std::function<Result<Edit>(World &)> make;
    /// The same edit of each reset that is so like its own that the bytes come out the same. No merge can
    /// tell which of those was meant.
    std::function<QList<Intent>(const World &)> twins;
};

QStringList kindsOfEdit();

/// Nothing if a few tries found none that `world` accepts. Text that it writes holds `word`. Mostly it picks
/// among `favourites`, if they suit, so that two edits meet.
std::optional<Intent> pickIntent(const QString &kind, const World &world, QRandomGenerator &random,
                                 const QString &word, const QList<RecordId> &favourites = {});

/// Nothing if it is refused.
std::optional<World> after(World world, const Intent &intent);

/// What a world's zones say, whatever their records' keys, order and layout: a line for each record, sorted.
/// A reference stands for what it leads to, several steps deep. It owes nothing to core/changes.
QStringList meaningOf(const World &world);

/// As if it had been saved and opened again.
World freshlyRead(const World &world);

} // namespace wj::test
