#include "core/circle/play/real_server.h"
#include "core/circle/world/boot.h"

#include <QRegularExpression>

namespace wj::circle {

namespace {

/// A trigger itself, or those that a record names and that resets attach to it.
QList<RecordAddress> triggersRunBy(const World &world, RecordAddress owner)
{
    if (recordAt(world, owner).kind() == Kind::Trigger)
        return {owner};
    QList<RecordAddress> namers = QList{owner} + bootOf(world).heldBy(owner);
    for (const RecordAddress load : bootOf(world).loadsOf(owner))
        namers += bootOf(world).heldBy(load);
    QList<RecordAddress> triggers;
    for (const RecordAddress namer : std::as_const(namers)) {
        for (const Cell &cell : recordAt(world, namer).cells()) {
            if (cell.column == &column::trigger || cell.column == &reset::script)
                triggers.append(catalogOf(world).resolve(Kind::Trigger, vnumIn(cell)));
        }
    }
    triggers.removeAll(RecordAddress());
    return triggers;
}

QStringList cluesIn(const QString &text)
{
    static const QRegularExpression gap(uR"(\W+)"_s);
    return text.toLower().split(gap, Qt::SkipEmptyParts);
}

/// A line's command counts most. The log calls `%load%` by its owner's own name for it, such as `mload`.
int likeness(const QString &line, const QStringList &clues)
{
    int score = 0;
    const QStringList words = cluesIn(line);
    for (const QString &clue : clues) {
        if (words.startsWith(clue) || words.startsWith(clue.sliced(1)))
            score += 3;
        else if (words.contains(clue))
            ++score;
    }
    return score;
}

} // namespace

QList<play::LogSource> scriptLinesBehind(const World &world, const QString &logged)
{
    static const QRegularExpression error(
        uR"(SCRIPT ERROR: (?|(Mob|Obj) \(.*?, VNum (\d+)\)|(Room) (\d+)|(Trigger)(?:: .*?,)? (?:V[Nn]um |#)?(\d+))(.*))"_s);
    static const QHash<QString, Kind> kinds{{u"Mob"_s, Kind::Mob},
                                            {u"Obj"_s, Kind::Object},
                                            {u"Room"_s, Kind::Room},
                                            {u"Trigger"_s, Kind::Trigger}};
    const auto match = error.match(logged);
    const RecordAddress owner =
        match.hasMatch() ? catalogOf(world).resolve(kinds[match.captured(1)], match.captured(2).toInt())
                         : RecordAddress();
    if (!owner.isValid())
        return {};
    // Of an endless loop, it quotes nothing.
    const QStringList clues = cluesIn(match.captured(3).replace(u"has looped"_s, u"while"_s));
    QList<play::LogSource> best;
    int bestScore = 0;
    for (const RecordAddress address : triggersRunBy(world, owner)) {
        const Record trigger = recordAt(world, address);
        const Cell *script = trigger.find(script::commands);
        const QByteArrayView bytes = trigger.bytes().first(script ? script->end : 0);
        for (Line line = lineFrom(bytes, script ? script->begin : 0); line.begin < bytes.size();
             line = lineFrom(bytes, line.next)) {
            const int score =
                line.in(bytes).trimmed().startsWith('*') ? 0 : likeness(toText(line.in(bytes)), clues);
            if (score > bestScore)
                best.clear();
            bestScore = std::max(score, bestScore);
            if (score == bestScore)
                best.append({address, QString::fromLatin1(script::commands.key), {line.begin, line.end}});
        }
    }
    return best;
}

} // namespace wj::circle
