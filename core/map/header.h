#pragma once

#include "core/text/bytes.h"

#include <QList>

#include <optional>

namespace wj {

/// A level's header line. Like the game, it finds every item by a plain search of the whole line.
struct Header
{
    int z = 0;
    int x = 0;
    int y = 0;
    std::optional<QString> name;
    std::optional<QString> forest; ///< `<f>`, as written
    std::optional<QString> light;  ///< `<l>`, as written
    QList<QByteArrayView> flags;   ///< those of headerFlags() that are set
    QByteArray alignment;          ///< empty when none is forced

    bool has(QByteArrayView flag) const { return flags.contains(flag); }
    bool operator==(const Header &) const = default;
};

/// Unreadable numbers count as 0.
Header readHeader(QByteArrayView line);

struct HeaderFlag
{
    QByteArrayView name;     ///< the game looks for this followed by `=true`
    QByteArrayView spelling; ///< how maps usually write it
    const char *label;       ///< in the context wj::Tr
};
const QList<HeaderFlag> &headerFlags();
const QList<QByteArrayView> &forestValues();
const QList<QByteArrayView> &lightValues();
const QList<QByteArrayView> &alignmentValues();

/// Where a one-letter tag's first opener and first closer stand; -1 when missing.
struct Tag
{
    qsizetype opener = -1;
    qsizetype closer = -1;

    bool isComplete() const { return opener >= 0 && closer > opener; }
    ByteRange value() const { return {opener + 3, closer}; }
    ByteRange whole() const { return {opener, closer + 4}; }
};
Tag findTag(QByteArrayView line, char letter);

/// The bytes that a tag with a missing or mistyped half was meant to cover, and its value.
struct BrokenTag
{
    ByteRange whole;
    ByteRange value;
};
std::optional<BrokenTag> findBrokenTag(QByteArrayView line, char letter);

/// The value of `<x>`, `<y>` or `<z>`, if it is complete and in the game's range.
std::optional<int> tagNumber(QByteArrayView line, char letter);
/// Whether the game can read this as a value of `<f>` or `<l>`.
bool isChoiceOf(QByteArrayView value, const QList<QByteArrayView> &choices);
/// Where a trailing `//` remark starts, or the line's length.
qsizetype remarkStart(QByteArrayView line);
/// The words outside tags and the remark: flags, mostly.
QList<ByteRange> looseWords(QByteArrayView line);

} // namespace wj
