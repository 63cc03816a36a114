#include "core/circle/edits/fields.h"
#include "core/circle/edits/setter.h"

#include <QSet>

namespace wj::circle {

namespace {

/// Whether an edit could be made at the same time as one of any other record.
bool staysInRecord(const World &world, RecordAddress address, const Edit &edit)
{
    const ByteRange own = recordAt(world, address).range();
    const auto isInside = [&](const Patch &patch) {
        const ByteRange span = spanOf(patch.splices);
        return patch.document == address.document && span.begin > own.begin && span.end <= own.end;
    };
    return edit.size() <= 1 && std::ranges::all_of(edit, isInside);
}

/// Each step of a Draft reads its files and the catalog afresh, so thousands of fields need few steps.
class FieldRounds
{
public:
    explicit FieldRounds(const World &world) : m_draft(world) {}

    Result<Edit> run(const QList<NewText> &texts)
    {
        QList<Waiting> waiting = setStrings(texts);
        while (!waiting.isEmpty() && !m_draft.isRefused())
            waiting = setOneOfEachRecord(waiting);
        for (const auto &[id, text] : std::as_const(m_farReaching)) {
            if (const RecordAddress address = m_draft.world().locate(id);
                address.isValid() && !m_draft.isRefused())
                m_draft.apply(setOneField(m_draft.world(), {address, text.field, text.text}));
        }
        return m_draft.result();
    }

private:
    using Waiting = std::pair<RecordId, NewText>;

    /// No string shares bytes with another, or changes what it means. Gives back the other fields.
    QList<Waiting> setStrings(const QList<NewText> &texts)
    {
        const World world = m_draft.world();
        Patches patches(world);
        QList<Waiting> others;
        for (const NewText &text : texts) {
            const auto path = pathNamed(recordAt(world, text.record), text.field);
            if (!path || !path->cell || !path->column->isString())
                others.append({world.idOf(text.record), text});
            else if (const auto done = setAtPath(world, text.record, *path, text.text, patches); !done)
                m_draft.apply(refuse(done.error()));
        }
        m_draft.apply(patches.edit());
        return others;
    }

    /// Gives back those that must wait for another round.
    QList<Waiting> setOneOfEachRecord(const QList<Waiting> &waiting)
    {
        const World world = m_draft.world();
        Patches patches(world);
        QSet<RecordId> served;
        QList<Waiting> later;
        for (const auto &[id, text] : waiting) {
            const RecordAddress address = world.locate(id);
            if (served.contains(id) || m_heldUp.contains(id) || !address.isValid()) {
                (served.contains(id) ? later : m_farReaching).append({id, text});
                continue;
            }
            const auto path = pathNamed(recordAt(world, address), text.field);
            // A vnum may be free only once another record has given it up.
            const bool isVnum = path && path->column == &column::own;
            const Result<Edit> edit = isVnum ? Edit() : setOneField(world, {address, text.field, text.text});
            if (!edit) {
                m_draft.apply(edit);
                return {};
            }
            if (isVnum || !staysInRecord(world, address, *edit)) {
                m_heldUp.insert(id);
                m_farReaching.append({id, text});
                continue;
            }
            served.insert(id);
            for (const Patch &patch : *edit)
                patches.add(patch.document, patch.splices);
        }
        m_draft.apply(patches.edit());
        return later;
    }

    Draft m_draft;
    QList<Waiting> m_farReaching; ///< these go last, one at a time
    QSet<RecordId> m_heldUp;      ///< a record's later fields may rest on such a one
};

} // namespace

Result<Edit> setFields(const World &world, const QList<NewText> &texts)
{
    return texts.size() == 1 ? setOneField(world, texts.first()) : FieldRounds(world).run(texts);
}

} // namespace wj::circle
