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

/// Whether a field's name, as spelt in the file, is `name` in any letter case.
bool isSameName(QByteArrayView spelt, QStringView name);

} // namespace wj
