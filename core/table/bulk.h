#pragma once

#include "core/table/rows.h"

/// Editing many records at once.
namespace wj::table {

/// Sets all of them or none. A refusal names the first record that cannot take its text.
Result<Edit> setCells(const World &world, QList<NewText> cells);
/// The same for every cell, changed or not, and with the game's own words for a refusal.
Result<Edit> settingEdit(const World &world, const QList<NewText> &cells);
QList<NewText> sameForAll(const Rows &rows, const QString &field, const QString &text);
/// Turns one flag on or off in each, and leaves its other flags.
QList<NewText> withFlag(const World &world, const Rows &rows, const QString &field, const QString &flag,
                        bool isOn);

struct RefusedCell
{
    qsizetype index = 0;
    QString reason;
};
/// Which cells of a refused edit are to blame, in order. Those of one record must stand together.
QList<RefusedCell> refusedCells(const World &world, const QList<NewText> &cells, qsizetype most);

/// One field of several records.
struct SharedField
{
    QString name;
    Field column;
    std::optional<QString> text; ///< nothing if they differ
    QHash<QString, qsizetype> flagCounts;
    std::optional<QString> inherited = QString(); ///< where none has text of its own; nothing if they differ
};
/// Those of `first`, and then of the fields that some of them have, that mean the same in all.
QList<SharedField> sharedFields(const World &world, const Rows &rows, const QStringList &first = {});

} // namespace wj::table
