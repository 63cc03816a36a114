#pragma once

#include "core/wolfmud/zone/links.h"

#include <map>

namespace wj::wolfmud {

/// Collects changes to many fields, and makes them in a few patches a file. Each step of a Draft reads its
/// zone afresh, which for thousands of steps takes minutes.
class FieldBatch
{
public:
    /// `world` must outlive the batch, unchanged.
    explicit FieldBatch(const World &world) : m_world(world) {}

    const World &world() const { return m_world; }
    /// As written, with the changes so far. Empty if there is no such field.
    QString value(RecordAddress id, const QString &field) const;
    /// True if another record takes this field from it with an `@REF`, and so needs it to be there.
    bool isInherited(RecordAddress id, const QString &field);
    /// No value removes the field.
    void set(RecordAddress id, const QString &field, const std::optional<QString> &value);

    Result<Edit> edit() const;

private:
    struct FieldChange
    {
        QString field;
        std::optional<QString> value;
    };
    using RecordChanges = std::map<int, QList<FieldChange>>;
    static void applyTo(Draft &draft, DocumentId document, const RecordChanges &records);

    const World &m_world;
    std::map<DocumentId, RecordChanges> m_changes;
    /// Records and fields, found once a file.
    std::map<DocumentId, QSet<std::pair<int, QString>>> m_inherited;
};

} // namespace wj::wolfmud
