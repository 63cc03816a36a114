#include "core/changes/versions.h"

#include "core/store/open.h"
#include "core/world/clash_jar.h"

namespace wj::changes {
namespace {

void addDocuments(World &world, const Files &files)
{
    const int known = world.size();
    for (const auto &[path, state] : files.asKeyValueRange()) {
        if (state && world.find(path) < 0)
            world.ensure(path, roleOf(world.game(), path, *state));
    }
    if (world.size() > known)
        world.game().prepare(world);
}

} // namespace

FileState stateAt(const World &world, const QString &path)
{
    const DocumentId id = world.find(path);
    return id < 0 ? std::nullopt : world[id].state();
}

Files differingFiles(const World &world, const World &other)
{
    Files files;
    for (const World *version : {&world, &other}) {
        for (DocumentId id = 0; id < version->size(); ++id) {
            const Document &document = (*version)[id];
            if (!document.isVersioned() || files.contains(document.path())
                || isClashJar(*version, document.path()))
                continue;
            const FileState state = stateAt(other, document.path());
            if (!isSameState(stateAt(world, document.path()), state))
                files.insert(document.path(), state);
        }
    }
    return files;
}

World withFiles(World world, const Files &files)
{
    const Edit edit = editTo(world, files);
    world.apply(edit);
    return world;
}

Edit editTo(World &world, const Files &files)
{
    addDocuments(world, files);
    Edit edit;
    for (const auto &[path, state] : files.asKeyValueRange()) {
        if (const DocumentId id = world.find(path); id >= 0)
            edit += replaceFile(world, id, state);
    }
    return edit;
}

} // namespace wj::changes
