#pragma once

#include <QStringList>

#include <chrono>
#include <optional>

/// A record jar's value types. Where the game falls back to 0 or false on bad input, these return nothing.
namespace wj::values {

/// The runs of text between white space, as views into `text`.
QList<QStringView> words(QStringView text);

QString keyword(QStringView text);
/// A quick test that passes most text which is a keyword as it stands.
bool isPlainKeyword(QStringView text);
/// Upper-cased, without repeats, sorted.
QStringList keywordList(QStringView text);
std::optional<bool> boolean(QStringView text);
/// Not trimmed. Overflow gives the nearest 64-bit limit.
std::optional<qint64> integer(QStringView text);
std::optional<std::chrono::seconds> duration(QStringView text);
QString durationText(std::chrono::seconds duration);

struct DoubleInteger
{
    qint64 first = 0;
    qint64 second = 0;
    bool isExact = true; ///< false when a half was unreadable, and so silently counts as 0
};
DoubleInteger doubleInteger(QStringView text);

/// A word cut at its first separator, as written.
struct PairParts
{
    QStringView key;
    QStringView separator;
    QStringView value;
};
PairParts splitPair(QStringView word);

struct Pair
{
    QString key;
    QString value;

    bool operator==(const Pair &) const = default;
};
/// In written order. The first use of a key wins.
QList<Pair> pairList(QStringView text);
QList<Pair> keyedStringList(QStringView text);
std::optional<QString> lookUp(const QList<Pair> &pairs, QStringView key);

QStringList stringList(QStringView text);

/// Joins hard-wrapped lines as the game does when it loads a description.
QString unfold(const QString &text);
/// Free text can hold a line of `%%` only if it is indented.
QString withSeparatorsIndented(const QString &text);
/// Whether unfolding turns the break between these two lines into a space.
bool isSoftBreak(QStringView before, QStringView after);

} // namespace wj::values
