#include "app/proof/sheet.h"

#include "core/proof/words.h"
#include "core/text/limits.h"
#include "core/text/shared_ends.h"

#include <QTextBlock>

namespace wj {
namespace {

/// One character for each, as the document would take some for its own marks.
QString asShownOnSheet(QString text)
{
    for (QChar &unit : text) {
        if (unit == u'\r' || unit == QChar::ParagraphSeparator || unit == u'\xfdd0' || unit == u'\xfdd1')
            unit = u'¶';
    }
    return text;
}

QTextBlockFormat paragraphFormatOf(const Sheet::Part &part, bool isFirstOfPart)
{
    QTextBlockFormat format;
    format.setLineHeight(112, QTextBlockFormat::ProportionalHeight);
    format.setTopMargin(!isFirstOfPart ? 0 : part.startsRecord ? 26 : 4);
    return format;
}

QTextCharFormat letterFormatOf(const Sheet::Part &part, const QFont &fixed)
{
    QTextCharFormat format;
    if (part.passage.role == proof::Passage::Title) {
        format.setFontWeight(QFont::Bold);
        format.setProperty(QTextFormat::FontSizeAdjustment, 1);
    } else if (!part.isTooLong && proof::isLaidOut(part.passage.text)) {
        format.setFont(fixed);
    }
    return format;
}

} // namespace

void Sheet::fill(const World &world, const proof::Manuscript &manuscript, int first, int count)
{
    constexpr qsizetype shownOfTooLong = 1000;
    m_parts.clear();
    QTextCursor cursor(m_document);
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    for (int section = first; section < std::min<qsizetype>(first + count, manuscript.records.size());
         ++section) {
        const RecordId record = manuscript.records[section];
        bool startsRecord = true;
        for (const proof::Passage &passage : passagesToShow(world, record, manuscript.extent)) {
            if (!m_parts.isEmpty())
                cursor.insertBlock();
            const bool isTooLong = passage.text.size() > limits::formFieldBytes;
            const QString shown =
                asShownOnSheet(isTooLong ? passage.text.first(shownOfTooLong) + u'…' : passage.text);
            m_parts.append({section, record, passage, std::exchange(startsRecord, false), isTooLong,
                            cursor.position(), int(shown.size())});
            cursor.insertText(shown);
        }
    }
    for (const Part &part : std::as_const(m_parts))
        style(part);
    cursor.endEditBlock();
    m_known = rawText();
}

QList<proof::Passage> Sheet::passagesToShow(const World &world, RecordId record, proof::Extent extent) const
{
    QList<proof::Passage> passages = proof::passagesOf(world, world.locate(record), extent);
    if (m_typed && m_typed->record == record) {
        passages.removeIf([this](const proof::Passage &one) { return one.field == m_typed->passage.field; });
        passages.insert(std::min(m_typed->index, passages.size()), m_typed->passage);
    }
    return passages;
}

void Sheet::style(const Part &part)
{
    const QTextCharFormat letters = letterFormatOf(part, m_fixedFont);
    QTextCursor cursor(m_document);
    cursor.beginEditBlock();
    for (QTextBlock block = m_document->findBlock(part.begin);
         block.isValid() && block.position() <= part.end(); block = block.next()) {
        cursor.setPosition(block.position());
        cursor.setBlockFormat(paragraphFormatOf(part, block.position() == part.begin));
        cursor.setBlockCharFormat(letters);
        cursor.setPosition(block.position() + block.length() - 1, QTextCursor::KeepAnchor);
        cursor.setCharFormat(letters);
    }
    cursor.endEditBlock();
}

const Sheet::Part *Sheet::partAt(int position) const
{
    if (m_parts.isEmpty())
        return nullptr;
    return &*(std::ranges::upper_bound(m_parts, std::max(position, 0), {}, &Part::begin) - 1);
}

const Sheet::Part *Sheet::find(RecordId record, const QString &field) const
{
    const auto first = std::ranges::find(m_parts, record, &Part::record);
    for (auto part = first; part != m_parts.end() && part->record == record; ++part) {
        if (part->passage.field.compare(field, Qt::CaseInsensitive) == 0)
            return &*part;
    }
    return first == m_parts.end() ? nullptr : &*first;
}

Spot Sheet::spotAt(int position) const
{
    const Part *part = partAt(position);
    return part ? Spot{part->record, part->passage.field, position - part->begin} : Spot();
}

QTextCursor Sheet::cursorAt(const Spot &spot) const
{
    const Part *part = find(spot.record, spot.field);
    if (!part)
        return {};
    QTextCursor cursor(m_document);
    cursor.setPosition(part->begin + int(std::min<qsizetype>(spot.begin, part->length)));
    cursor.setPosition(part->begin + int(std::min<qsizetype>(spot.begin + spot.length, part->length)),
                       QTextCursor::KeepAnchor);
    return cursor;
}

QString Sheet::rawText() const
{
    return m_document->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

bool Sheet::wasTypedIn() const
{
    return rawText() != m_known;
}

const Sheet::Part *Sheet::takeTyping(int caret)
{
    const QString now = rawText();
    const int growth = int(now.size() - m_known.size());
    // A line break between two parts could be either's, so the caret decides.
    const auto part = std::ranges::find_if(m_parts, [&](const Part &one) {
        return one.begin <= caret && caret <= one.end() + growth
               && now.startsWith(QStringView(m_known).first(one.begin))
               && now.endsWith(QStringView(m_known).sliced(one.end()));
    });
    if (part == m_parts.end() || part->isTooLong)
        return nullptr;
    const QString typed = now.sliced(part->begin, part->length + growth);
    const auto [start, end] = sharedEnds(QStringView(m_known).sliced(part->begin, part->length), typed);
    part->passage.text.replace(start, part->length - start - end,
                               typed.sliced(start, typed.size() - start - end));
    part->length += growth;
    for (auto later = part + 1; later != m_parts.end(); ++later)
        later->begin += growth;
    m_known = now;
    m_typed = {part->record, part - std::ranges::find(m_parts, part->record, &Part::record), part->passage};
    style(*part);
    return &*part;
}

} // namespace wj
