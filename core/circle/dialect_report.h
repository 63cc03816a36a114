#pragma once

#include "core/circle/world/catalog.h"

namespace wj::circle {

/// All that is known of a world's dialect, and from where, for the Dialect page and the `dialect` command.
struct DialectReport
{
    struct Row
    {
        QString key;   ///< its field in dialect.wrj
        QString label; ///< what it goes by without a name, such as its number
        Term term;     ///< with no name if there is none
        int uses = 0;
        RecordAddress sample; ///< one that uses it
        ByteRange place;      ///< in that one's file
    };
    struct Topic
    {
        enum Subject { Writing, Fields, Names };

        Subject subject = Names;
        List list = List::None;
        QString title;
        QString from;
        QList<Row> rows;
    };

    QString source; ///< as a sentence
    QList<Topic> topics;
};

DialectReport reportDialect(const World &world);
/// In the user's language.
QString originOf(const DialectReport::Topic &topic, const DialectReport::Row &row);
/// Gives the user's name to the row with this key. An empty one takes it back.
Result<Edit> nameInDialect(const World &world, DocumentId jar, const QString &key, const QString &name);

} // namespace wj::circle
