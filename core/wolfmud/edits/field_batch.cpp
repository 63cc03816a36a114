#include "core/wolfmud/edits/field_batch.h"

#include "core/wolfmud/edits/record_edits.h"
#include "core/wolfmud/edits/references.h"

#include <numeric>

namespace wj::wolfmud {
namespace {

auto isChangeOf(const QString &field)
{
    return [&field](const auto &change) { return change.field.compare(field, Qt::CaseInsensitive) == 0; };
}

bool isRefField(const Document &document, const QString &field)
{
    return document.isZone() && field.compare(u"Ref", Qt::CaseInsensitive) == 0;
}

} // namespace

QString FieldBatch::value(RecordAddress id, const QString &field) const
{
    if (m_changes.contains(id.document) && m_changes.at(id.document).contains(id.record)) {
        const QList<FieldChange> &changes = m_changes.at(id.document).at(id.record);
        if (const auto change = std::ranges::find_if(changes, isChangeOf(field)); change != changes.end())
            return change->value.value_or(QString());
    }
    return writtenValue(m_world[id.document].jar()[id.record], field).value_or(QString());
}

bool FieldBatch::isInherited(RecordAddress id, const QString &field)
{
    const auto [inherited, isNew] = m_inherited.try_emplace(id.document);
    if (isNew && m_world[id.document].bytes().contains('@')) {
        QList<int> records(m_world[id.document].records().size());
        std::iota(records.begin(), records.end(), 0);
        for (const Usage &usage : usagesOf(m_world, id.document, records)) {
            if (usage.kind == Usage::Prototype)
                inherited->second.insert({usage.target, usage.field.toUpper()});
        }
    }
    return inherited->second.contains({id.record, field.toUpper()});
}

void FieldBatch::set(RecordAddress id, const QString &field, const std::optional<QString> &value)
{
    QList<FieldChange> &changes = m_changes[id.document][id.record];
    changes.removeIf(isChangeOf(field));
    changes.append({field, value});
}

void FieldBatch::applyTo(Draft &draft, DocumentId document, const RecordChanges &records)
{
    // Changes to one record may touch the same bytes, so each round takes one from every record.
    QList<RecordAddress> renamed;
    for (qsizetype round = 0, left = 1; left > 0 && !draft.isRefused(); ++round) {
        Splices splices;
        left = 0;
        for (const auto &[record, changes] : records) {
            if (round >= changes.size())
                continue;
            left += changes.size() - round - 1;
            const auto &[field, value] = changes[round];
            const RecordAddress id{document, record};
            Result<Edit> edit;
            if (!value) {
                edit = removeValue(draft.world(), id, field);
            } else if (isRefField(draft.world()[document], field)) {
                // One record may give up the Ref that another takes, so these are judged together at the end.
                edit =
                    editOf(document, setField(draft.jar(document), record, field, *value, zoneLayout(field)));
                renamed.append(id);
            } else {
                edit = setValue(draft.world(), id, field, *value);
            }
            if (!edit)
                return draft.apply(edit);
            for (const Patch &patch : std::as_const(*edit))
                splices += patch.splices;
        }
        draft.apply(document, splices);
    }
    for (const RecordAddress id : std::as_const(renamed)) {
        if (const auto checked = checkRef(draft.world(), id, draft.jar(document)[id.record].value(u"Ref"));
            !checked)
            return draft.apply(refuse(checked.error()));
    }
}

Result<Edit> FieldBatch::edit() const
{
    Draft draft(m_world);
    for (const auto &[document, records] : m_changes)
        applyTo(draft, document, records);
    return draft.result();
}

} // namespace wj::wolfmud
