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
/// Whether it holds a drawing or columns, which only a fixed-width font shows as players see them.
bool isLaidOut(const QString &text);

} // namespace wj::proof
