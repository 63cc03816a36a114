#include "app/manual/manual_search.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace wj {
namespace {

QString manualText(const QString &name)
{
    QFile file(u":/manual/"_s + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

bool continuesRow(const QTextBlock &block)
{
    const QTextTable *table = QTextCursor(block).currentTable();
    return table && table->cellAt(block.position()).column() > 0;
}

} // namespace

ManualSearch::ManualSearch()
{
    static const QRegularExpression link(uR"(\]\(([\w-]+\.md)\))"_s);
    QStringList files{u"README.md"_s};
    for (const auto &match : link.globalMatch(manualText(files.first()).section(u"## Contents"_s, 1)))
        files.append(match.captured(1));
    files += QDir(u":/manual"_s).entryList({u"*.md"_s});
    files.removeDuplicates();
    for (const QString &file : std::as_const(files))
        read(file);
}

void ManualSearch::read(const QString &file)
{
    QTextDocument document;
    document.setMarkdown(manualText(file));
    const Page page{file, document.begin().text()};
    m_pages.append(page);
    QString heading;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QString text = block.text().remove(QChar::ObjectReplacementCharacter).simplified();
        const int level = block.blockFormat().headingLevel();
        const int end = block.position() + block.length() - 1;
        if (level > 1)
            heading = text;
        if (!continuesRow(block)) {
            m_passages.append({page, heading, text, block.position(), end, level > 0});
        } else {
            m_passages.last().text += u" · "_s + text;
            m_passages.last().end = end;
        }
    }
}

QList<ManualSearch::Passage> ManualSearch::find(const QStringList &words) const
{
    const QRegularExpression phrase(u"(?<!\\w)"_s + QRegularExpression::escape(words.join(u' ')),
                                    QRegularExpression::CaseInsensitiveOption);
    QList<std::pair<int, Passage>> ranked;
    for (const Passage &passage : m_passages) {
        const auto isOwn = [&](const QString &word) {
            return passage.text.contains(word, Qt::CaseInsensitive);
        };
        const auto isNear = [&](const QString &word) {
            return isOwn(word) || passage.heading.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(words, isOwn) || !std::ranges::all_of(words, isNear))
            continue;
        if (passage.text.contains(phrase))
            ranked.append({passage.isHeading ? 0 : 1, passage});
        else
            ranked.append({std::ranges::all_of(words, isOwn) ? 2 : 3, passage});
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, Passage>::first);
    QList<Passage> found;
    for (const auto &[rank, passage] : std::as_const(ranked))
        found.append(passage);
    return found;
}

QString ManualSearch::excerpt(const Passage &passage, const QStringList &words)
{
    constexpr qsizetype lead = 24;
    qsizetype first = passage.text.size();
    for (const QString &word : words) {
        if (const qsizetype at = passage.text.indexOf(word, 0, Qt::CaseInsensitive); at >= 0)
            first = std::min(first, at);
    }
    const qsizetype space = first > lead ? passage.text.indexOf(u' ', first - lead) : -1;
    return space < 0 || space >= first ? passage.text : u'…' + passage.text.sliced(space + 1);
}

} // namespace wj
