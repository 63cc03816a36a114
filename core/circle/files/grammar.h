#pragma once

#include "core/circle/files/columns.h"
#include "core/text/bytes.h"

#include <QMap>
#include <QRegularExpression>

#include <memory>

namespace wj::circle {

/// One value of a data line.
struct LinePart
{
    const Column *column = nullptr;
    int words = 1;
};
/// Empty for a line that may be left out.
using LineShape = QList<LinePart>;

/// What follows a record's vnum, before its blocks.
struct RecordShape
{
    Columns texts;
    /// For each data line, the shapes that it may have. With none, the lines are tbaMUD's.
    QList<QList<LineShape>> lines;
    bool isOwn = false;     ///< it differs from the stock games'
    bool isUnknown = false; ///< nothing is known of these records but their vnums
};

/// The fields of `dialect.wrj` that a grammar is made of, beside those of its texts and lines.
constexpr QLatin1StringView exitTextsField("ExitTexts");
constexpr QLatin1StringView highestVnumField("HighestVnum");
constexpr QLatin1StringView shopHeaderField("ShopHeader");
constexpr QLatin1StringView colourField("Colour");
constexpr QLatin1StringView encodingField("Encoding");
QString textsField(Kind kind);
/// `line` counts from 0.
QString lineField(Kind kind, int line);

/// How one game writes its files. It starts as tbaMUD's and CircleMUD's, and each statement, such as
/// `MobLine_2: level hp`, says one thing that differs. What the files show and what the user says are both
/// put that way.
class Grammar
{
public:
    Grammar();
    static const std::shared_ptr<const Grammar> &stock();
    /// The name as a grammar spells it. Empty if it is not one of its fields.
    static QString fieldNamed(const QString &name);

    /// Replaces an earlier statement of the field. A refusal changes nothing.
    Result<void> state(const QString &field, const QString &value);
    const QMap<QString, QString> &statements() const { return m_statements; }
    bool operator==(const Grammar &other) const
    {
        return m_statements == other.m_statements && m_numbering == other.m_numbering;
    }

    /// See Vocabulary::numbering().
    const Vocabulary &numbering() const { return m_numbering; }
    void setNumbering(const Vocabulary &numbering) { m_numbering = numbering; }

    const RecordShape &shape(Kind kind) const { return m_shapes[int(kind)]; }
    const Columns &exitTexts() const { return m_exitTexts; }
    /// If so, a line has just the values that it has: none can be added or dropped.
    bool hasOwnLines(Kind kind) const
    {
        return kind == Kind::Zone ? shape(kind).isOwn : !shape(kind).lines.isEmpty();
    }
    /// The texts and numbers that only this game has, in the order of the record.
    Columns ownColumns(Kind kind) const;
    /// Whether tbaMUD could not read these files as they are meant. Colours and encodings do not count.
    bool isDerived() const;

    int highestVnum() const { return m_highestVnum; }
    bool hasWideVnums() const { return m_highestVnum > circle::highestVnum; }
    /// As the server keeps it, with -1 for none.
    int loaded(int vnum) const { return asLoaded(vnum, hasWideVnums()); }
    /// Likewise for a record's own. Nothing names a shop, and older games keep its number whole.
    int loaded(int vnum, Kind kind) const
    {
        return kind == Kind::Shop && vnum > m_highestVnum && isDerived() ? vnum : loaded(vnum);
    }
    /// Likewise for either end of a zone's range, which is never none.
    int rangeEnd(int vnum) const { return hasWideVnums() ? vnum : quint16(vnum); }
    Limits limitsOf(const Column &column) const;
    /// Whether a file of shops that starts like this ends its lists with -1.
    bool endsLists(QByteArrayView header) const;

    bool hasEncoding() const { return m_statements.contains(encodingField); }
    const QByteArray &encoding() const { return m_encoding; }
    QString decode(QByteArrayView bytes) const;
    /// Refuses a letter that the encoding lacks. What is unchanged at either end of `old` keeps its bytes.
    Result<QByteArray> encode(const QString &text, QByteArrayView old = {}) const;
    /// Matches one of the game's own colour codes. Its pattern is empty if it has tbaMUD's.
    const QRegularExpression &colourCode() const { return m_colourCode; }
    /// With tbaMUD's `@` codes in place of the game's, for showing.
    QString withStockColours(const QString &text) const;

private:
    Result<void> stateTexts(Kind kind, const QStringList &words);
    Result<void> stateLine(Kind kind, int line, const QString &value);
    Result<void> stateOther(const QString &field, const QString &value);

    QMap<QString, QString> m_statements;
    std::array<RecordShape, size_t(Kind::Listing) + 1> m_shapes;
    Columns m_exitTexts{&way::view, &way::doorWords};
    Vocabulary m_numbering;
    int m_highestVnum = circle::highestVnum;
    QByteArray m_encoding; ///< empty for UTF-8
    QRegularExpression m_colourCode;
};

/// How tbaMUD's data lines would be stated. Empty for a kind whose lines cannot be.
QStringList stockLines(Kind kind);

constexpr int mostOwnLines = 12;
constexpr int mostOwnValues = 32; ///< texts of a record, or words of a line
/// Columns for what only a derived game knows. They go by their place, which counts from 0.
const Column &ownText(int place, Column::Type type);
const Column &ownNumber(int line, int place);

} // namespace wj::circle
