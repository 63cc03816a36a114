#include "core/changes/merge.h"

#include "core/changes/maps/merge_maps.h"
#include "core/store/merge.h"

namespace wj::changes {

Merge merge(const Versions<World> &given, const Choices &choices)
{
    Arbiter arbiter(choices);
    Versions<World> worlds = given;
    mergeMaps(worlds, arbiter);
    Files files = differingFiles(worlds.ours, worlds.theirs);
    for (auto [path, state] : files.asKeyValueRange()) {
        const auto states = worlds.mapped([&](const World &world) { return stateAt(world, path); });
        const auto texts = states.mapped([](const FileState &one) { return one.value_or(QByteArray()); });
        std::optional<FileState> merged = arbiter.agreed(states);
        if (!merged && states.ours && states.theirs && !choices.doubtsBase) {
            if (const auto bytes = mergeCleanly(worlds.ours, worlds.ours.find(path), texts))
                merged = *bytes;
        }
        const QString name = path.sliced(worlds.ours.root().size() + 1);
        if (merged)
            state = *merged;
        else if (arbiter.decide({.path = path,
                                 .title = name,
                                 .cause = Tr::tr("Both changed this."),
                                 .texts = texts.mapped(toText),
                                 .id = name})
                 == Side::Ours)
            state = states.ours;
    }
    return {withFiles(worlds.ours, files), arbiter.clashes(), arbiter.notes()};
}

Edit editTo(World &world, const Merge &merged)
{
    return editTo(world, differingFiles(world, merged.world));
}

} // namespace wj::changes
