#pragma once

#include <QStringList>

namespace wj {

/// Finds words in every page of the manual.
class ManualSearch
{
public:
    struct Page
    {
        QString file;
        QString title;
    };
    /// A heading, a paragraph, an item of a list or a row of a table.
    struct Passage
    {
        Page page;
        QString heading; ///< the nearest above it, other than the page's title
        QString text;
        int begin = 0; ///< positions in the page's QTextDocument
        int end = 0;
        bool isHeading = false;
    };

    ManualSearch();

    /// In the order of the contents.
    const QList<Page> &pages() const { return m_pages; }
    /// The passages that hold all the words, with help from their headings. The best come first.
    QList<Passage> find(const QStringList &words) const;
    /// The passage from shortly before its first match.
    static QString excerpt(const Passage &passage, const QStringList &words);

private:
    void read(const QString &file);

    QList<Page> m_pages;
    QList<Passage> m_passages;
};

} // namespace wj
