#pragma once

#include "core/changes/piece.h"
#include "core/jar/jar_edits.h"

/// Ways of merging one value that both sides changed.
namespace wj::changes {

Outcomes<QByteArray> blendLines(const Versions<QByteArray> &texts);
/// By word. A clash takes in its whole sentence, so that each outcome still reads as someone wrote it.
Outcomes<QString> blendProse(const Versions<QString> &texts);

/// Merges wrapped prose by word. `write` wraps new text, keeping what it can of the old lines.
std::function<Outcomes<QByteArray>(const Versions<QByteArray> &)>
    proseBlend(QString (*read)(const QByteArray &),
               std::optional<QByteArray> (*write)(const QByteArray &old, const QString &text));

/// The value of a jar's field, from its lines alone.
QString textOfField(const QByteArray &bytes);

/// How a jar's field is a list.
struct ListShape
{
    FieldLayout layout;
    /// What tells an entry from the others in any version. Without it, entries are a sequence.
    std::function<QString(const QString &entry)> keyOf;
    /// Fills in anything else about an entry.
    std::function<void(Piece &piece, const QString &entry)> shape;
    bool mayBeLeftOut = false; ///< leaving the field out is one way of emptying it
};
/// Has a jar's field merge by entry.
void makeList(Piece &field, const ListShape &shape);
/// Has it merge by word.
void makeProse(Piece &field);

} // namespace wj::changes
