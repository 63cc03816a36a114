#include "core/world/record_ids.h"

namespace wj {

namespace {

/// Gives the records of a window, after an edit, the ids that they had before it.
class IdMatcher
{
public:
    IdMatcher(const RecordIds::Window &window, const RecordFile &after, int count)
        : m_window(window), m_after(after), m_ids(count, RecordId::None),
          m_isUntouched(window.entries.size(), false)
    {
    }

    void matchUntouched()
    {
        int at = 0;
        for (qsizetype old = 0; old < m_window.entries.size(); ++old) {
            const auto &[id, lands, key] = m_window.entries[old];
            while (lands && at < m_ids.size() && m_after.range(m_window.first + at).begin < lands->begin)
                ++at;
            if (lands && at < m_ids.size() && m_after.range(m_window.first + at).begin == lands->begin) {
                m_ids[at] = id;
                m_isUntouched[old] = m_after.range(m_window.first + at) == lands;
            }
        }
    }

    void matchNamed(const NamedIds &named)
    {
        QSet<RecordId> claimed;
        for (const auto &[index, id] : named)
            claimed.insert(id);
        std::ranges::replace_if(m_ids, [&](RecordId id) { return claimed.contains(id); }, RecordId::None);
        for (const auto &[index, id] : named) {
            if (index >= m_window.first && index - m_window.first < m_ids.size())
                m_ids[index - m_window.first] = id;
        }
    }

    void matchByKey()
    {
        const QSet<RecordId> taken(m_ids.begin(), m_ids.end());
        QHash<QString, QList<RecordId>> free;
        for (const auto &entry : m_window.entries) {
            if (!entry.key.isEmpty() && !taken.contains(entry.id))
                free[entry.key].append(entry.id);
        }
        for (int at = 0; at < m_ids.size() && !free.isEmpty(); ++at) {
            const auto found =
                m_ids[at] == RecordId::None ? free.find(m_after.key(m_window.first + at)) : free.end();
            if (found != free.end() && !found->isEmpty())
                m_ids[at] = found->takeFirst();
        }
    }

    /// Where as many strangers follow a known record as went missing after it, they are the same ones.
    void matchByPlace()
    {
        const QSet<RecordId> taken(m_ids.begin(), m_ids.end());
        QHash<RecordId, QList<RecordId>> missingAfter;
        RecordId leader = RecordId::None;
        for (const auto &entry : m_window.entries) {
            if (taken.contains(entry.id))
                leader = entry.id;
            else
                missingAfter[leader].append(entry.id);
        }
        for (auto run = m_ids.begin(); (run = std::find(run, m_ids.end(), RecordId::None)) != m_ids.end();) {
            const auto end = std::find_if(run, m_ids.end(), [](RecordId id) { return id != RecordId::None; });
            if (const QList<RecordId> missing =
                    missingAfter.value(run == m_ids.begin() ? RecordId::None : *(run - 1));
                missing.size() == end - run)
                std::ranges::copy(missing, run);
            run = end;
        }
    }

    QList<RecordId> &ids() { return m_ids; }
    bool isUntouched(qsizetype old) const { return m_isUntouched[old]; }

private:
    const RecordIds::Window &m_window;
    const RecordFile &m_after;
    QList<RecordId> m_ids;
    QList<bool> m_isUntouched;
};

} // namespace

void RecordChanges::append(const RecordChanges &later)
{
    for (const RecordId id : later.removed) {
        edited.remove(id);
        if (!added.remove(id))
            removed.insert(id);
    }
    for (const RecordId id : later.added)
        (removed.remove(id) ? edited : added).insert(id);
    for (const RecordId id : later.edited) {
        if (!added.contains(id))
            edited.insert(id);
    }
}

RecordIds::RecordIds(int home, int count) : m_ids(count), m_last(quint64(home) << 32)
{
    std::ranges::generate(m_ids, [this] { return RecordId(++m_last); });
}

int RecordIds::indexOf(RecordId id) const
{
    // Until records come or go ahead of it, a record is where its number says.
    if (const int usual = int(quint32(id)) - 1; m_ids.value(usual) == id)
        return usual;
    const auto &sorted = m_sorted.get([this] {
        std::vector<std::pair<RecordId, int>> pairs;
        pairs.reserve(m_ids.size());
        for (const RecordId one : m_ids)
            pairs.emplace_back(one, int(pairs.size()));
        std::ranges::stable_sort(pairs);
        return pairs;
    });
    const auto found = std::ranges::lower_bound(sorted, std::pair(id, 0));
    return found != sorted.end() && found->first == id ? found->second : -1;
}

RecordIds::Window RecordIds::windowFor(const RecordFile &before, const Splices &splices) const
{
    // A record's neighbours can change with it, as when the line between them is deleted.
    const ByteRange span = spanOf(splices);
    Window window{std::max(before.indexAt(span.begin) - 1, 0)};
    const int end = std::min(before.indexAt(span.end) + 2, before.size());
    auto splice = splices.begin();
    qsizetype growth = 0;
    for (int index = window.first; index < end; ++index) {
        const ByteRange range = before.range(index);
        for (; splice != splices.end() && splice->range.end <= range.begin; ++splice)
            growth += splice->bytes.size() - splice->range.size();
        const bool isTouched = splice != splices.end() && splice->range.begin < range.end;
        window.entries.append(
            {m_ids[index],
             isTouched ? std::nullopt : std::optional(ByteRange{range.begin + growth, range.end + growth}),
             before.key(index)});
    }
    return window;
}

RecordIds::Followed RecordIds::follow(const Window &window, const RecordFile &after, const NamedIds &named)
{
    const int oldCount = int(window.entries.size());
    const int newCount = oldCount + after.size() - int(m_ids.size());
    if (newCount < 0) {
        // The edit swallowed records beyond the window, as an unclosed string does.
        Window wider = window;
        for (int index = window.first + oldCount; index < window.first + oldCount - newCount; ++index)
            wider.entries.append({m_ids[index]});
        return follow(wider, after, named);
    }
    IdMatcher matcher(window, after, newCount);
    matcher.matchUntouched();
    matcher.matchNamed(named);
    matcher.matchByKey();
    matcher.matchByPlace();
    QList<RecordId> &ids = matcher.ids();
    // A record that is named with no id is new, whatever key or place it took.
    for (const auto &[index, id] : named) {
        if (id == RecordId::None && index >= window.first && index - window.first < newCount)
            ids[index - window.first] = id;
    }
    for (RecordId &id : ids) {
        if (id == RecordId::None)
            id = RecordId(++m_last);
    }

    Followed followed;
    RecordChanges &changes = followed.changes;
    changes.added = {ids.begin(), ids.end()};
    for (int old = 0; old < oldCount; ++old) {
        const RecordId id = window.entries[old].id;
        if (!changes.added.remove(id))
            changes.removed.insert(id);
        else if (!matcher.isUntouched(old))
            changes.edited.insert(id);
        if (!matcher.isUntouched(old))
            followed.former.append({window.first + old, id});
    }
    if (!std::ranges::equal(ids, window.entries, {}, {}, &Window::Entry::id)) {
        m_ids = m_ids.first(window.first) + ids + m_ids.sliced(window.first + oldCount);
        m_sorted = {};
    }
    return followed;
}

} // namespace wj
