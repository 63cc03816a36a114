#include "app/proof/manuscript_find.h"

namespace wj {
namespace {

// A place is one number, made of a section, a passage of its record, and a character of that.
constexpr qint64 passageStride = qint64(1) << 28;
constexpr qint64 sectionStride = passageStride << 12;

FindBar::Span spanOfSpot(const ManuscriptPage &page, const Spot &spot)
{
    const World &world = page.workspace().world();
    const auto passages = proof::passagesOf(world, world.locate(spot.record), page.manuscript().extent);
    const qint64 place =
        page.manuscript().records.indexOf(spot.record) * sectionStride
        + (std::ranges::find(passages, spot.field, &proof::Passage::field) - passages.begin()) * passageStride
        + spot.begin;
    return {place, place + spot.length};
}

Spot spotOfSpan(const ManuscriptPage &page, FindBar::Span span)
{
    const World &world = page.workspace().world();
    const RecordId record = page.manuscript().records.value(span.first / sectionStride);
    const auto passages = proof::passagesOf(world, world.locate(record), page.manuscript().extent);
    return {record, passages.value(span.first % sectionStride / passageStride).field,
            span.first % passageStride, span.second - span.first};
}

FindBar::Reader readerOf(const World &world, const proof::Manuscript &manuscript)
{
    return [world, manuscript](const auto &visit) {
        for (qsizetype section = 0; section < manuscript.records.size(); ++section) {
            const auto passages =
                proof::passagesOf(world, world.locate(manuscript.records[section]), manuscript.extent);
            for (qsizetype index = 0; index < passages.size(); ++index) {
                if (!visit(passages[index].text, section * sectionStride + index * passageStride))
                    return;
            }
        }
    };
}

} // namespace

FindBar *findBarFor(ManuscriptPage &page)
{
    const auto spotOf = [&page](FindBar::Span span) { return spotOfSpan(page, span); };
    return new FindBar(
        Tr::tr("Find in the manuscript"),
        {&page, [&page] { return readerOf(page.workspace().world(), page.manuscript()); },
         [&page] { return spanOfSpot(page, page.selection()); },
         [&page] { return page.textCursor().selectedText(); },
         [&page, spotOf](FindBar::Span span) { page.goTo(spotOf(span)); },
         [&page, spotOf](const FindBar::Spans &spans) { page.setFound(mapped(spans, spotOf)); }});
}

} // namespace wj
