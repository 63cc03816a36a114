#include "app/forms/dragged_things.h"

namespace wj {

DraggedThings::DraggedThings(const Workspace &workspace, QList<making::Dragged> things)
    : m_source(&workspace), m_things(std::move(things))
{
    setData(format(), {});
}

QList<making::Dragged> DraggedThings::thingsIn(const QMimeData *data, const Workspace &workspace)
{
    const auto *dragged = dynamic_cast<const DraggedThings *>(data);
    return dragged && dragged->m_source == &workspace ? dragged->m_things : QList<making::Dragged>();
}

bool DraggedThings::canDrop(const QMimeData *data, const Workspace &workspace, RecordAddress holder)
{
    const World &world = workspace.world();
    const QList<making::Dragged> things = thingsIn(data, workspace);
    return holder.isValid() && !things.isEmpty() && std::ranges::all_of(things, [&](making::Dragged one) {
               const RecordAddress thing = world.locate(one.thing);
               return thing.isValid() && world.game().canHold(world, holder, thing);
           });
}

bool DraggedThings::drop(const QMimeData *data, Workspace &workspace, RecordAddress holder)
{
    const QList<making::Dragged> things = thingsIn(data, workspace);
    return !things.isEmpty()
           && workspace.perform(Tr::tr("Move Thing"), making::drop(workspace.world(), things, holder));
}

} // namespace wj
