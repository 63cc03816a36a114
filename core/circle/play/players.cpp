#include "core/circle/combat/classes.h"
#include "core/circle/files/vocabulary.h"
#include "core/circle/play/real_server.h"
#include "core/system/posix.h"

#include <QDateTime>

namespace wj::circle {

namespace {

QByteArray abilityLines(const PlayerClass &chosen)
{
    return QString::asprintf("Str : %d/0\nInt : %d\nWis : %d\nDex : %d\nCon : %d\n", chosen.strength,
                             chosen.intelligence, chosen.wisdom, chosen.dexterity, chosen.constitution)
        .toLatin1();
}

QByteArray mortalLines(const play::Visit &visit)
{
    const PlayerClass &chosen = playerClasses()[visit.playerClass];
    const bool isCaster = chosen.skills.isEmpty();
    QString lines = u"Hit : %1/%1\nMana: %2/%2\nMove: %3/%3\nGold: %4\nHung: 20\nThir: 20\n"
                    "Pref: efghno 0 0 0\nSkil:\n"_s
                        .arg(firstHitPoints + (chosen.leastGain + chosen.mostGain) * visit.level / 2)
                        .arg(100 + (isCaster ? 8 * (visit.level - 1) : 0))
                        .arg(82 + visit.level * (isCaster ? 1 : 2))
                        .arg(1000 * visit.level);
    // The server itself holds spells to their class and level, but not skills.
    for (int spell = 1; isCaster && spell < stockNames(List::Spell).size(); ++spell)
        lines += u"%1 95\n"_s.arg(spell);
    for (const auto &[skill, level] : chosen.skills) {
        if (level <= visit.level)
            lines += u"%1 80\n"_s.arg(skill);
    }
    return lines.toLatin1() + "0 0\n";
}

} // namespace

play::CharacterChoices mortalChoices()
{
    return {mapped(playerClasses(), [](const PlayerClass &one) { return Tr::tr(one.label); }), highestMortal};
}

WorldFiles playerFiles(const play::Visit &visit, int room)
{
    struct Character
    {
        play::Seat seat;
        QString name;
        int level;
        int room;
        QByteArray lines;
    };
    // Immortals are unseen and left in peace. The mortal comes last, so as not to hear the others arrive.
    const QByteArray immortal = "Hit : 500/500\nMana: 500/500\nMove: 500/500\nInvs: ";
    const std::array characters{
        Character{play::Seat::Watcher, u"Eye"_s, 34, -1, immortal + "34\nPref: im 0 0 0\n"},
        Character{play::Seat::Immortal, u"Deity"_s, 33, room, immortal + "33\nPref: himnorv 0 0 0\n"},
        Character{play::Seat::Player, u"Builder"_s, visit.level, room, mortalLines(visit)}};
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    // The game's clock starts in the morning, when roads are lit and shops are open.
    constexpr qint64 secondsToMorning = 9 * 75;
    WorldFiles files{{u"lib/plrobjs/A-E/.keep"_s, {}},
                     {u"lib/etc/time"_s, QByteArray::number(now - secondsToMorning) + '\n'}};
    QString index;
    QString connections = u"%1\n"_s.arg(now);
    for (const Character &one : characters) {
        const int id = int(one.seat) + 1;
        index += u"%1 %2 %3 0 %4\n"_s.arg(id).arg(one.name.toLower()).arg(one.level).arg(now);
        connections +=
            u"%1 %2 %3 localhost 80/24\n"_s.arg(posix::firstHandedOver + int(one.seat)).arg(id).arg(one.name);
        // The flag l brings it back to this room after a death.
        files.insert(
            u"lib/plrfiles/A-E/%1.plr"_s.arg(one.name.toLower()),
            u"Name: %1\nId  : %2\nLevl: %3\nClas: %4\nRoom: %5\nBrth: %6\nLast: %6\nAct : l 0 0 0\nTitl: the "
            u"tester\n"
            "Lmot: 2147483647\nLnew: 2147483647\nPage: 255\nAc  : 100\nHite: 170\nWate: 150\nCha : 11\n"_s
                    .arg(one.name)
                    .arg(id)
                    .arg(one.level)
                    .arg(visit.playerClass)
                    .arg(one.room)
                    .arg(now)
                    .toLatin1()
                + abilityLines(playerClasses()[visit.playerClass]) + one.lines);
    }
    files.insert(u"lib/plrfiles/index"_s, index.toLatin1() + "~\n");
    files.insert(u"lib/copyover.dat"_s, connections.toLatin1() + "-1\n");
    return files;
}

} // namespace wj::circle
