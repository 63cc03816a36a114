#include "core/jar/syntax.h"

#include <algorithm>

namespace wj {
namespace {

bool isAsciiSpace(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\f';
}

char16_t asciiUpper(char16_t unit)
{
    return unit >= u'a' && unit <= u'z' ? unit - (u'a' - u'A') : unit;
}

} // namespace

JarLine readJarLine(QByteArrayView line)
{
    line = trimmedEnd(line);
    const auto skipSpace = [line](qsizetype at) {
        while (at < line.size() && isAsciiSpace(line[at]))
            ++at;
        return at;
    };
    const qsizetype indent = skipSpace(0);
    qsizetype colon = indent;
    while (colon < line.size() && line[colon] != ':' && !isAsciiSpace(line[colon]))
        ++colon;
    if (colon > indent && colon < line.size() && line[colon] == ':')
        return {JarLine::Field, indent, colon, {skipSpace(colon + 1), line.size()}};

    const QByteArrayView data = line.sliced(indent);
    const JarLine::Kind kind = data.isEmpty()          ? JarLine::Blank
                               : data == "%%"          ? JarLine::Separator
                               : data.startsWith("//") ? JarLine::Comment
                                                       : JarLine::Other;
    return {kind, indent, -1, {indent, line.size()}};
}

QString upperCased(QString text)
{
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar unit = text.at(i);
        if (unit.isHighSurrogate() && i + 1 < text.size() && text.at(i + 1).isLowSurrogate()) {
            const char32_t upper = QChar::toUpper(QChar::surrogateToUcs4(unit, text.at(i + 1)));
            text[i] = QChar(QChar::highSurrogate(upper));
            text[++i] = QChar(QChar::lowSurrogate(upper));
        } else if (const QChar upper =
                       unit.unicode() < 0x80 ? QChar(asciiUpper(unit.unicode())) : unit.toUpper();
                   upper != unit) {
            text[i] = upper;
        }
    }
    return text;
}

bool isSameNameInFull(QByteArrayView spelt, QStringView name)
{
    for (qsizetype i = 0; i < std::min(spelt.size(), name.size()); ++i) {
        if (uchar(spelt[i]) >= 0x80 || name[i].unicode() >= 0x80)
            return upperCased(toText(spelt)) == upperCased(name.toString());
        if (uchar(spelt[i]) != name[i].unicode() && asciiUpper(spelt[i]) != asciiUpper(name[i].unicode()))
            return false;
    }
    return spelt.size() == name.size();
}

} // namespace wj
