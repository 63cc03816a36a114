#pragma once

#include <QList>
#include <QString>

namespace wj::proof {

/// Views into `text`: the runs of letters, digits and underscores, with any apostrophes inside them.
QList<QStringView> wordsOf(QStringView text);
inline qsizetype offsetIn(QStringView text, QStringView word)
{
    return word.data() - text.data();
}
int wordCount(const QString &text);
QString capitalised(QString word);

/// How much of their start two texts share, and how much of their end beyond that.
struct SharedEnds
{
    qsizetype start = 0;
    qsizetype end = 0;
};
SharedEnds sharedEnds(QStringView a, QStringView b);

} // namespace wj::proof
