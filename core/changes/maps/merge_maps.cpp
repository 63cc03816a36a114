#include "core/changes/maps/merge_maps.h"

#include "core/map/merge.h"

namespace wj::changes {

void mergeMaps(Versions<World> &worlds, Arbiter &arbiter)
{
    Files merged;
    for (const DocumentId id : worlds.ours.documents(Document::Map)) {
        const QString path = worlds.ours[id].path();
        const auto states = worlds.mapped([&](const World &world) { return stateAt(world, path); });
        if (!states.base || !states.theirs)
            continue;
        const auto texts = states.mapped([](const FileState &state) { return *state; });
        std::optional<QByteArray> bytes = arbiter.agreed(texts);
        if (!bytes && !arbiter.doubtsBase()) {
            if (const Merged byCell = wj::mergeMaps(texts); byCell.conflicts == 0)
                bytes = byCell.bytes;
        }
        const QString name = worlds.ours.relativePath(id);
        if (!bytes)
            bytes = arbiter.decide({.path = path,
                                    .title = name,
                                    .cause = Tr::tr("Both changed this."),
                                    .texts = texts.mapped(toText),
                                    .id = name})
                            == Side::Ours
                        ? texts.ours
                        : texts.theirs;
        merged.insert(path, bytes);
    }
    worlds = worlds.mapped([&](const World &world) { return withFiles(world, merged); });
}

} // namespace wj::changes
