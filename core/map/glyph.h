#pragma once

#include <QHashFunctions>
#include <QPoint>
#include <QString>

#include <bit>

namespace wj {

/// The two characters of one map cell, as written. The default is "no cell", which differs from void.
struct Glyph
{
    // Two low surrogates cannot come out of decoding, so no file can spell the default.
    char16_t first = 0xDFFF;
    char16_t second = 0xDFFF;

    /// Pads a single character with a space, as the game does at the end of an odd row.
    static Glyph fromText(QStringView text)
    {
        return {text.isEmpty() ? u' ' : text[0].unicode(), text.size() < 2 ? u' ' : text[1].unicode()};
    }
    QString text() const { return QString(QChar(first)) + QChar(second); }
    quint32 code() const { return std::bit_cast<quint32>(*this); }
    bool exists() const { return *this != Glyph(); }
    bool operator==(const Glyph &) const = default;
};

constexpr Glyph voidGlyph{u' ', u' '};

inline size_t qHash(Glyph glyph, size_t seed = 0)
{
    return ::qHash(glyph.code(), seed);
}

/// A cell in absolute coordinates: x grows east, y south and z up.
struct MapPosition
{
    QPoint cell;
    int z = 0;

    bool operator==(const MapPosition &) const = default;
};

} // namespace wj
