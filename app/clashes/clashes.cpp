#include "app/clashes/clashes.h"

#include "app/widgets/controls.h"
#include "app/widgets/progress.h"
#include "core/world/clash_jar.h"

#include <QApplication>
#include <QPointer>

namespace wj {

Clashes::Clashes(Workspace &workspace) : m_workspace(workspace)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(80);
    m_delay.callOnTimeout(this, [this] {
        m_job.start([world = m_workspace.world(),
                     known = m_known](const std::stop_token &) { return find(world, known); },
                    [this](const Found &found) { take(found); });
    });
    connect(&workspace, &Workspace::changed, this, &Clashes::lookAgain);
    connect(&workspace, &Workspace::selected, this, &Clashes::followSelection);
    connect(&workspace, &Workspace::worldReplaced, this, [this] {
        take({});
        emit noted({});
        lookAgain();
    });
}

Clashes::Found Clashes::find(const World &world, const QList<changes::Unsettled> &known)
{
    const auto merges = changes::unsettledIn(world, known);
    return {merges, merges ? changes::openClashes(world, *merges) : QList<changes::OpenClash>()};
}

bool Clashes::has(RecordId record) const
{
    return record != RecordId::None
           && std::ranges::contains(m_items, record, [](const Item &item) { return item.place.record; });
}

void Clashes::lookAgain()
{
    m_job.cancel();
    m_delay.stop();
    if (m_workspace.world().settings(clashJarName).size() > 0)
        m_delay.start();
    else if (!m_items.isEmpty() || !m_fault.isEmpty())
        take({});
}

void Clashes::take(const Found &found)
{
    const World &world = m_workspace.world();
    const changes::ClashKey current = m_items.value(m_current).key;
    m_known = found.merges.value_or(QList<changes::Unsettled>());
    m_fault = found.merges.error_or(QString());
    m_items.clear();
    for (const changes::OpenClash &open : found.clashes) {
        const changes::Clash &clash = open.clash;
        Place place = Place::of(world, {world.find(clash.path), clash.record}, clash.field);
        place.z = clash.z;
        if (!clash.cells.isEmpty()) {
            const auto &[y, run] = *clash.cells.rows().begin();
            place.cell = QPoint(run.x, y);
        }
        if (open.key == current)
            m_current = int(m_items.size());
        m_items.append({open, place});
    }
    m_current = std::min(std::max(m_current, 0), int(m_items.size()) - 1);
    emit changed();
}

void Clashes::followSelection(const Place &place)
{
    const auto isThere = [&](const Item &item) {
        return place.record != RecordId::None && item.place.record == place.record;
    };
    const auto found = std::ranges::find_if(m_items, isThere);
    // The bar may change its height, which must not move things under the pointer.
    if (found != m_items.end() && !isThere(m_items[m_current]) && !isMidGesture())
        setCurrent(int(found - m_items.begin()));
}

void Clashes::setCurrent(int index)
{
    if (std::exchange(m_current, index) != index)
        emit changed();
}

void Clashes::show(int index)
{
    if (m_items.isEmpty())
        return;
    setCurrent(int((index + m_items.size()) % m_items.size()));
    const Place place = m_items[m_current].place;
    if (place.document >= 0 && m_workspace.world()[place.document].role() != Document::Settings)
        emit m_workspace.reveal(place);
    emit shown();
}

bool Clashes::showListed(const Place &place)
{
    const World &world = m_workspace.world();
    const Document &document = world[place.document];
    if (m_items.isEmpty() || !place.bytes || !isClashJar(world, document.path()))
        return false;
    const QByteArray before = document.bytes().left(place.bytes->begin);
    show(int(before.count('\n' + clashField.toUtf8() + ':')) - 1);
    return true;
}

void Clashes::perform(const QString &title, const changes::Outcome &outcome)
{
    const Edit edit = m_workspace.prepare([&](World &lent) { return changes::editTo(lent, outcome); });
    const World before = m_workspace.world();
    m_workspace.extend(this, title, edit);
    m_workspace.onUndoOrRedo(this,
                             [clashes = QPointer(this), before, after = m_workspace.world()](bool isDone) {
                                 if (clashes)
                                     emit clashes->merged(isDone ? before : after);
                             });
    m_workspace.endTyping();
    emit merged(before);
    follow(outcome);
}

void Clashes::follow(const changes::Outcome &outcome, bool goesThere)
{
    const QList<Item> old = m_items;
    Found found;
    runWithProgress(QApplication::activeWindow(), tr("Finding the clashes…"),
                    [&, world = m_workspace.world()](Progress &) { found = find(world, outcome.open); });
    m_job.cancel();
    m_delay.stop();
    take(found);
    if (!outcome.merged.notes.isEmpty())
        emit noted(outcome.merged.notes);
    const auto fresh = std::ranges::find_if(
        m_items, [&](const Item &item) { return !std::ranges::contains(old, item.key, &Item::key); });
    if (goesThere && fresh != m_items.end())
        show(int(fresh - m_items.begin()));
}

void Clashes::settle(QWidget *parent, const changes::ClashKey &key, changes::Side side)
{
    emit m_workspace.flushRequested();
    std::optional<Result<changes::Outcome>> outcome;
    runWithProgress(parent, tr("Settling…"),
                    [&, world = m_workspace.world(), known = m_known](Progress &progress) {
                        outcome = changes::settle(world, key, side, known);
                        if (progress.isCanceled())
                            outcome.reset();
                    });
    if (!outcome)
        return;
    if (!*outcome)
        return emit m_workspace.refused(outcome->error());
    if (const auto settled = std::ranges::find(m_items, key, &Item::key); settled != m_items.end())
        m_current = int(settled - m_items.begin());
    const bool isMine = side == changes::Side::Ours;
    const QString one = isMine ? tr("Keep Mine") : tr("Take Theirs");
    const QString every = isMine ? tr("Keep All Mine") : tr("Take All Theirs");
    perform(key.id.isEmpty() ? every : one, **outcome);
    if (m_items.isEmpty())
        emit m_workspace.informed(tr("Every clash is settled."));
    show(m_current);
}

} // namespace wj
