#include "core/proof/dictionary.h"

#include "core/edits/settings.h"

#include <Sonnet/Speller>

#include <mutex>

namespace wj::proof {
namespace {

/// Sonnet shares its dictionaries across the program, and they are not safe for two threads.
std::unique_lock<std::mutex> lockSonnet()
{
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace

Dictionary::Dictionary(QStringList languages) : m_languages(std::move(languages)) {}

Dictionary::~Dictionary()
{
    const auto lock = lockSonnet();
    m_spellers.reset();
}

QMap<QString, QString> Dictionary::installed()
{
    const auto lock = lockSonnet();
    return Sonnet::Speller(usualLanguage).availableDictionaries();
}

const std::vector<std::unique_ptr<Sonnet::Speller>> &Dictionary::spellers() const
{
    if (m_spellers)
        return *m_spellers;
    m_spellers.emplace();
    for (const QString &language : m_languages) {
        if (language == noLanguage)
            continue;
        if (auto speller = std::make_unique<Sonnet::Speller>(language); speller->isValid())
            m_spellers->push_back(std::move(speller));
    }
    return *m_spellers;
}

bool Dictionary::isValid() const
{
    const auto lock = lockSonnet();
    return !spellers().empty();
}

bool Dictionary::knows(const QString &word) const
{
    const auto lock = lockSonnet();
    if (const auto answer = m_answers.constFind(word); answer != m_answers.cend())
        return *answer;
    const QString plain = QString(word).replace(u'’', u'\'');
    const bool isKnown = spellers().empty() || std::ranges::any_of(spellers(), [&](const auto &speller) {
                             return speller->isCorrect(plain);
                         });
    m_answers.insert(word, isKnown);
    return isKnown;
}

QStringList Dictionary::suggestions(const QString &word) const
{
    constexpr qsizetype most = 6;
    const auto lock = lockSonnet();
    QStringList found = spellers().empty() ? QStringList() : spellers().front()->suggest(word).mid(0, most);
    // Many players' terminals show only ASCII.
    return word.contains(u'’') ? found : found.replaceInStrings(u"’"_s, u"'"_s);
}

QStringList languagesOf(const World &world)
{
    const QString chosen = settings::spelling(world).language;
    return chosen.isEmpty() ? QStringList{usualLanguage, u"en_US"_s} : QStringList{chosen};
}

QString whyUnchecked(const Dictionary &dictionary)
{
    if (dictionary.isValid() || dictionary.languages().contains(noLanguage))
        return {};
    return Tr::tr("Spelling was not checked, as there is no dictionary for %1. Install Hunspell’s, or choose "
                  "another language.")
        .arg(dictionary.languages().value(0));
}

WorldWords::WorldWords(const World &world)
{
    const QStringList words = settings::spelling(world).words;
    for (const QString &word : words)
        m_words.insert(stemOf(word));
}

bool WorldWords::contains(const QString &word) const
{
    return m_words.contains(stemOf(word));
}

QString stemOf(QStringView word)
{
    QString stem = word.toString().toLower().replace(u'’', u'\'');
    if (stem.endsWith(u"'s"))
        stem.chop(2);
    return stem;
}

} // namespace wj::proof
