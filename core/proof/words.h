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

} // namespace wj::proof
