#include "tests/support/damage.h"

#include "tests/support/fixtures.h"

namespace wj::test {

void damageLine(QRandomGenerator &random, World &world)
{
    const DocumentId id =
        pick(random, world.documents(Document::ZoneFile) + world.documents(Document::OtherFile));
    QByteArrayList lines = world[id].bytes().split('\n');
    const int at = random.bounded(int(lines.size()));
    QByteArrayList words = lines[at].split(' ');
    const QByteArrayList strays{"",   " ",   "~",     "*",   "#",  "$",   "S",     "E",     "A",
                                "T",  "D1",  "D8",    "D12", "-1", "0",   "70000", "99999", "x",
                                "\t", "1.5", "#3050", "#50", "$~", "T 1", "3",     "v3.0",  "\r"};
    const qsizetype byte = random.bounded(int(lines[at].size()) + 1);
    const std::array<std::function<void()>, 10> damages{
        [&] { lines.removeAt(at); },
        [&] { lines.insert(at, QByteArray(lines[at])); },
        [&] { lines.insert(at, pick(random, strays)); },
        [&] { lines.swapItemsAt(at, random.bounded(int(lines.size()))); },
        [&] {
            const qsizetype place = pick(random, std::array{qsizetype(0), byte, lines[at].size()});
            lines[at].insert(place, pick(random, strays));
        },
        [&] { lines[at].remove(byte, 1); },
        [&] { lines[at].chop(1); },
        [&] { lines = lines.first(at); },
        [&] {
            words[random.bounded(int(words.size()))] = pick(random, strays);
            lines[at] = words.join(' ');
        },
        [&] { lines.remove(at, std::min<qsizetype>(random.bounded(8), lines.size() - at)); }};
    pick(random, damages)();
    world.apply(replaceFile(world, id, lines.join('\n')));
}

} // namespace wj::test
