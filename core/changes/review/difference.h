#pragma once

#include "core/changes/review/pieces.h"
#include "core/changes/review/relocations.h"
#include "core/map/cells.h"

namespace wj::review {

/// One thing that differs between two versions of a file, and that can be reverted by itself.
struct Difference
{
    enum Kind { Added, Removed, Changed, Moved };
    enum Subject {
        File,
        Record, ///< or a level of a map
        Field,
        Cells,
        Text, ///< what no form shows, such as a comment or the way that a field is wrapped
    };

    Kind kind = Changed;
    Subject subject = Text;
    QString label; ///< the field's, or else words for what it is
    QString field;
    QString before;
    QString after;

    int record = -1; ///< in the new version, if it is still there
    QString key;
    QString title; ///< of the record or the level
    std::optional<int> z;
    qsizetype offset = 0; ///< in the new version

    wj::Cells oldCells; ///< with void where there was no cell
    wj::Cells newCells;
    std::optional<Relocation> relocation; ///< if it is a record's new key or file
    bool onlyFollows = false;             ///< it is a use of such a record, and no change of its own
    Splices undo;                         ///< none for a file, or for cells that can be painted back
};
using Differences = QList<Difference>;

/// A step as the lines that differ.
Difference differenceOf(const Step &step, QByteArrayView was, QByteArrayView now);

/// Text that is the same in both versions, or only in one.
struct Stretch
{
    enum Kind { Same, Old, New };
    Kind kind = Same;
    QString text;
    bool operator==(const Stretch &) const = default;
};
/// Both texts in one, with each run of changed words given first as it was. Cells are given as two pictures.
QList<Stretch> markedText(const Difference &difference);
/// On one short line.
QString summaryOf(const Difference &difference);

} // namespace wj::review
