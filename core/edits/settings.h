#pragma once

#include "core/world/world.h"

/// What a world keeps for Worldjar's sake, in small record jars under `.worldjar`.
/// Each edit here takes the DocumentId that World::ensureSettings() gave for the jar's name.
namespace wj::settings {

constexpr QLatin1StringView spellingName("words.wrj");
constexpr QLatin1StringView diceName("dice.wrj");
constexpr QLatin1StringView silencesName("checks.wrj"); ///< the problems that are not to be listed

struct Spelling
{
    QString language;
    QStringList words;
};
Spelling spelling(const World &world);
Result<Edit> setSpelling(const World &world, DocumentId jar, const Spelling &wanted);

struct NamedDice
{
    QString name;
    QString text;
    bool operator==(const NamedDice &) const = default;
};
QList<NamedDice> namedDice(const World &world);
/// Their texts, by the names that other expressions call them.
QMap<QString, QString> savedDice(const World &world);
/// Replaces the expression of that name. Empty text removes it.
Result<Edit> setNamedDice(const World &world, DocumentId jar, const NamedDice &dice);

} // namespace wj::settings
