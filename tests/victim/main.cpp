// Edits two files, journals each edit and saves now and then, until it is killed. See durability_test.cpp.
#include "core/games/games.h"
#include "core/store/journal.h"
#include "core/store/save.h"
#include "core/wolfmud/edits/record_edits.h"

#include <cstdio>

using namespace wj;
using namespace wj::wolfmud;

int main(int argc, char *argv[]) // NOLINT(bugprone-exception-escape): any failure should end it
{
    const QCoreApplication application(argc, argv);
    World world = openWorld(QCoreApplication::arguments().at(1)).value().world;
    Journal journal(QCoreApplication::arguments().at(2));
    for (int version = 1;; ++version) {
        Edit edit;
        for (const DocumentId id : {0, 1})
            edit += setValue(world, {id, 0}, u"Name"_s, QString::number(version)).value();
        world.apply(edit);
        journal.append(world, edit).value();
        std::printf("%d\n", version);
        std::fflush(stdout);
        for (DocumentId id = 0; id < 2 && version % 7 == 0; ++id) {
            if (saveFiles(world, ownTargets(world, {id}), {QCoreApplication::arguments().at(2)}).error)
                return 1;
            world.setSaved(id, world[id].bytes());
            journal.follow(world).value();
        }
    }
}
