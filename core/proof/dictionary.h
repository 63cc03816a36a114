#pragma once

#include "core/world/world.h"

#include <QMap>
#include <QSet>

#include <memory>
#include <vector>

namespace Sonnet {
class Speller;
}

namespace wj::proof {

constexpr QLatin1StringView noLanguage("none");
constexpr QLatin1StringView usualLanguage("en_GB");

/// The system's dictionaries for some languages, which load on first use. Any thread may use it.
class Dictionary
{
public:
    explicit Dictionary(QStringList languages);
    ~Dictionary();
    Q_DISABLE_COPY_MOVE(Dictionary)

    /// The codes of the installed languages, by their names.
    static QMap<QString, QString> installed();

    const QStringList &languages() const { return m_languages; }
    /// False if none of the languages is installed. It then knows every word.
    bool isValid() const;
    bool knows(const QString &word) const;
    /// A few, best first. It can take a tenth of a second.
    QStringList suggestions(const QString &word) const;

private:
    const std::vector<std::unique_ptr<Sonnet::Speller>> &spellers() const;

    QStringList m_languages;
    mutable std::optional<std::vector<std::unique_ptr<Sonnet::Speller>>> m_spellers;
    mutable QHash<QString, bool> m_answers;
};

/// The language that the world has chosen. Until it does, British and American spellings both pass.
QStringList languagesOf(const World &world);
/// Why spelling goes unchecked. Empty if it is checked, or if the world wants no check.
QString whyUnchecked(const Dictionary &dictionary);

/// The words that a world has added, in any letter case and with or without a possessive.
class WorldWords
{
public:
    WorldWords() = default;
    explicit WorldWords(const World &world);
    bool contains(const QString &word) const;
    bool operator==(const WorldWords &) const = default;

private:
    QSet<QString> m_words;
};

/// In lower case, with a plain apostrophe, and without a possessive.
QString stemOf(QStringView word);

} // namespace wj::proof
