#pragma once

#include "core/text/bytes.h"

namespace wj {

/// One line of a record jar, as the game's reader sees it outside free text. Offsets are within the line.
struct JarLine
{
    enum Kind { Blank, Separator, Comment, Field, Other };

    Kind kind = Blank;
    qsizetype indent = 0;
    qsizetype colon = -1; ///< ends the name, which starts at `indent`
    ByteRange data;
};

JarLine readJarLine(QByteArrayView line);

/// Upper-cases one code point at a time, as the game does: `ß` stays.
QString upperCased(QString text);

bool isSameNameInFull(QByteArrayView spelt, QStringView name);

/// Whether a field's name, as spelt in the file, is `name` in any letter case.
inline bool isSameName(QByteArrayView spelt, QStringView name)
{
    // Checking a world asks this millions of times, and the first letter settles most of them.
    constexpr unsigned caseBit = 0x20;
    if (spelt.isEmpty() || name.isEmpty())
        return spelt.size() == name.size();
    const unsigned ours = uchar(spelt.front());
    const unsigned theirs = name.front().unicode();
    const bool startsOtherwise = (ours | theirs) < 0x80 && (ours | caseBit) != (theirs | caseBit);
    return !startsOtherwise && isSameNameInFull(spelt, name);
}

} // namespace wj
