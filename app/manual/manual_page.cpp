#include "app/manual/manual_page.h"

#include "app/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

using namespace Qt::StringLiterals;

namespace wj {
namespace {

constexpr int manualMargin = 20;

/// As other readers of Markdown name it, so that the same links work there.
QString anchorOfHeading(const QString &heading)
{
    static const QRegularExpression punctuation(uR"([^\w -])"_s);
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

void dressBlock(const QTextBlock &block)
{
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextBlockFormat format = block.blockFormat();
    format.setNonBreakableLines(false);
    if (format.headingLevel() > 1) {
        format.setTopMargin(20);
        format.setBottomMargin(6);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOfHeading(block.text())});
        cursor.mergeCharFormat(anchor);
    }
    cursor.setBlockFormat(format);
}

void dressTable(QTextTable &table, const QBrush &rule)
{
    QTextTableFormat format = table.format();
    format.setCellPadding(4);
    format.setBorderCollapse(true);
    format.setTopMargin(6);
    format.setBottomMargin(10);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat ruled = cell.format().toTableCellFormat();
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(rule);
        cell.setFormat(ruled);
    }
}

} // namespace

ManualPage::ManualPage()
{
    setAccessibleName(tr("Manual page"));
    // A bar that came and went would change the width, and so the pictures, and so the need for it.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    document()->setDocumentMargin(manualMargin);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::dress);
}

void ManualPage::open(const QString &file)
{
    if (m_url.fileName() != file)
        setSource(QUrl(u"qrc:/manual/"_s + file));
}

void ManualPage::dress(const QUrl &url)
{
    m_url = url;
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        dressBlock(block);
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame))
            dressTable(*table, palette().mid());
    }
    batch.endEditBlock();
    fitPictures();
    m_begin = m_end = 0;
    drawMarks();
    scrollToAnchor(url.fragment());
}

void ManualPage::fitPictures()
{
    const QSize room(std::max(viewport()->width() - 2 * manualMargin - 2, 100),
                     std::max(viewport()->height() - 2 * manualMargin, 100));
    for (const QTextFormat &format : document()->allFormats()) {
        if (!format.isImageFormat())
            continue;
        const QUrl url = m_url.resolved(QUrl(format.toImageFormat().name()));
        QImage picture(u':' + url.path());
        picture = picture.scaled(room.boundedTo(picture.size()) * devicePixelRatio(), Qt::KeepAspectRatio,
                                 Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        document()->addResource(QTextDocument::ImageResource, url, picture);
        document()->markContentsDirty(0, document()->characterCount());
    }
}

void ManualPage::resizeEvent(QResizeEvent *event)
{
    fitPictures();
    QTextBrowser::resizeEvent(event);
}

void ManualPage::mark(const QStringList &words)
{
    m_words = words;
    m_begin = m_end = 0;
    drawMarks();
}

void ManualPage::showPassage(int begin, int end)
{
    m_begin = begin;
    m_end = end;
    drawMarks();
    QTextCursor cursor(document());
    cursor.setPosition(begin);
    setTextCursor(cursor);
    document()->size(); // lays all of it out, so that the bar has its whole range
    const QRectF box = document()->documentLayout()->blockBoundingRect(cursor.block());
    verticalScrollBar()->setValue(int(box.top()) - viewport()->height() / 4);
}

void ManualPage::drawMarks()
{
    const QColor yellow(0xffd400);
    QTextCharFormat faint;
    faint.setBackground(mixed(palette().color(QPalette::Base), yellow, 0.25));
    QTextCharFormat strong;
    strong.setBackground(yellow);
    strong.setForeground(Qt::black);
    QList<ExtraSelection> marks;
    for (const QString &word : std::as_const(m_words)) {
        for (QTextCursor found = document()->find(word); !found.isNull();
             found = document()->find(word, found)) {
            const bool isInPassage = found.selectionStart() >= m_begin && found.selectionEnd() <= m_end;
            marks.append({found, isInPassage ? strong : faint});
        }
    }
    setExtraSelections(marks);
}

} // namespace wj
