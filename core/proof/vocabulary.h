#pragma once

#include "core/proof/dictionary.h"
#include "core/proof/note.h"
#include "core/proof/text_rules.h"

namespace wj::proof {

/// How one zone uses its words, which tells its names and coinages from its slips.
/// Let it learn all of the zone first.
class Vocabulary
{
public:
    Vocabulary(const Dictionary &dictionary, const QStringList &jargon);

    void learn(const Passage &passage);
    void learnKeywords(const QString &keywords);
    QList<Note> misspellings(const Passage &passage);

private:
    struct Use
    {
        int count = 0;
        QSet<size_t> settings; ///< the first few different pairs of neighbours, as copied text proves nothing
        bool isName = false;   ///< it has a capital where no sentence starts, or owns something
        bool isKeyword = false;
    };

    bool isKnown(QStringView word);
    bool isMisspelt(QStringView word);
    QStringList guessesFor(QStringView word);
    bool judge(const QString &stem, bool hasCapital) const;
    bool isBuiltFromWords(const QString &stem) const;
    /// The zone's commonest word that is one slip away, and no rarer than this one. Empty if there is none.
    QString nearZoneWord(const QString &stem) const;
    bool isNearAnyWord(const QString &stem) const;

    const Dictionary &m_dictionary;
    QSet<QString> m_jargon;
    QHash<QString, Use> m_uses; ///< by stem
    QHash<QString, bool> m_known;
    QHash<QString, bool> m_verdicts;
    QHash<QString, QString> m_guesses;
};

} // namespace wj::proof
