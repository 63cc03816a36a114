#include "core/changes/merge/unsettled.h"

#include "core/changes/merge/whereabouts.h"
#include "core/store/cache.h"
#include "core/store/files.h"
#include "core/text/limits.h"
#include "core/world/clash_jar.h"
#include "core/world/game.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace wj::changes {
namespace {

World withClashJar(const World &world, const FileState &jar)
{
    return withFiles(world, {{world.settingsPath(clashJarName), jar}});
}

FileState clashJarOf(const World &world)
{
    return stateAt(world, world.settingsPath(clashJarName));
}

bool isSecretIn(const Versions<World> &worlds, const QString &path)
{
    return worlds.any([&](const World &world) {
        const DocumentId id = world.find(path);
        return id >= 0 && cache::isSecret(world, id);
    });
}

QByteArray jarLine(QByteArrayView field, const QByteArray &value)
{
    return field.toByteArray() + ": " + value + '\n';
}

QByteArray escapedWord(const QString &text)
{
    return text.toUtf8().toPercentEncoding("/");
}

QString unescapedWord(const QString &word)
{
    return QString::fromUtf8(QByteArray::fromPercentEncoding(word.trimmed().toUtf8()));
}

QByteArray storedFile(const QString &relativePath, const Versions<FileState> &states)
{
    const auto line = [](QByteArrayView field, const FileState &state) {
        return state ? jarLine(field, qCompress(*state).toBase64()) : QByteArray();
    };
    return jarLine("File", escapedWord(relativePath)) + line("Base", states.base) + line("Ours", states.ours)
           + line("Theirs", states.theirs) + "%%\n";
}

/// Every file that a side or the merge changed. The others are the same in all, and the world supplies them.
QByteArray storedVersions(const Versions<World> &worlds, const World &merged)
{
    Files changed;
    for (const World *version : {&worlds.base, &worlds.theirs, &merged})
        changed.insert(differingFiles(worlds.ours, *version));
    QByteArray stored;
    for (const QString &path : changed.keys()) {
        if (!isSecretIn(worlds, path))
            stored += storedFile(QDir(merged.root()).relativeFilePath(path),
                                 worlds.mapped([&](const World &world) { return stateAt(world, path); }));
    }
    return stored;
}

QByteArray digestOf(const QByteArray &stored)
{
    return QCryptographicHash::hash(stored, QCryptographicHash::Sha256).first(12).toHex();
}

QByteArray headOf(const Unsettled &one)
{
    QByteArray head = jarLine("Merge", one.name) + jarLine("Other", one.other.simplified().toUtf8());
    if (one.choices.doubtsBase)
        head += jarLine("Base", "doubtful");
    QStringList ids = one.choices.settled.keys();
    ids.sort();
    for (const QString &id : std::as_const(ids))
        head += jarLine(one.choices.settled[id] == Side::Ours ? "Ours" : "Theirs", escapedWord(id));
    for (const Clash &clash : one.merged.clashes)
        head += jarLine(clashField.toUtf8(), nameOf(clash).simplified().toUtf8());
    return head + "%%\n";
}

/// The records of each merge in a world's jar, by its name, oldest first.
QList<std::pair<QByteArray, QByteArray>> entriesIn(const World &world)
{
    const Jar jar = world.settings(clashJarName);
    QList<std::pair<QByteArray, QByteArray>> entries;
    for (int index = 0; index < jar.size(); ++index) {
        if (entries.isEmpty() || jar[index].has(u"Merge"))
            entries.append({jar[index].rawValue(u"Merge").trimmed(), {}});
        // Without the comment that the first one has before it.
        const Record record = jar[index];
        const ByteRange first = record.fields().isEmpty() ? record.range() : record.range(record.fields()[0]);
        entries.last().second += ByteRange{first.begin, record.range().end}.in(jar.bytes());
    }
    return entries;
}

/// The world with the merges that either side has left open, and neither has finished.
World withClashesOfBoth(const World &world, const Versions<World> &worlds)
{
    const auto entries = worlds.mapped(entriesIn);
    if (entries.ours == entries.base && entries.theirs == entries.base)
        return world;
    const auto byName = entries.mapped(
        [](const auto &list) { return QHash<QByteArray, QByteArray>(list.begin(), list.end()); });
    QByteArray jar;
    QByteArrayList done;
    for (const auto &[name, records] : entries.ours + entries.theirs) {
        const auto entry = byName.mapped([&](const auto &all) { return all.value(name); });
        if (!done.contains(name))
            jar += entry.agreed().value_or(records);
        done.append(name);
    }
    return withClashJar(world, jar);
}

Outcome outcomeOf(const World &world, Merge merged, QList<Unsettled> open)
{
    open.removeIf([](const Unsettled &one) { return one.merged.clashes.isEmpty(); });
    merged.world = withClashJar(merged.world, clashJarOf(world));
    QByteArray jar = "// Clashes that are not settled yet. Open the world in Worldjar to settle them.\n";
    for (const Unsettled &one : std::as_const(open))
        jar += headOf(one) + one.stored;
    return {std::move(merged), open.isEmpty() ? std::nullopt : FileState(jar), open};
}

/// False if the field is there and cannot be read.
bool readVersion(const Record &record, QStringView field, FileState &state)
{
    if (!record.has(field))
        return true;
    const QByteArray packed = QByteArray::fromBase64(record.rawValue(field));
    if (packed.size() < 4 || qFromBigEndian<quint32>(packed.constData()) > limits::fileBytes)
        return false;
    state = packed.size() == 4 ? QByteArray("") : qUncompress(packed);
    return state->size() == qFromBigEndian<quint32>(packed.constData());
}

/// A jar from elsewhere must not have Worldjar write just anywhere.
bool mayBelongTo(const World &world, const QString &path)
{
    const bool suits = world.game().owns(path) || path.endsWith(u".txt", Qt::CaseInsensitive)
                       || path.endsWith(u".wrj", Qt::CaseInsensitive);
    return world.find(path) >= 0 || (suits && isInFolder(path, world.root()));
}

/// Fills in the versions from the records of files from `first` up to `end`. False if they are damaged.
bool readVersions(const World &world, const Jar &jar, int first, int end, Unsettled &one)
{
    Versions<Files> files;
    for (int index = first; index < end; ++index) {
        const Record record = jar[index];
        if (record.fields().isEmpty())
            continue;
        const QString path =
            QDir::cleanPath(QDir(world.root()).filePath(unescapedWord(record.value(u"File"))));
        if (!mayBelongTo(world, path) || !readVersion(record, u"Base", files.base[path])
            || !readVersion(record, u"Ours", files.ours[path])
            || !readVersion(record, u"Theirs", files.theirs[path]))
            return false;
        for (const FieldSpan &field : record.fields())
            one.stored += jarLine(record.name(field), record.rawValue(toText(record.name(field))).trimmed());
        one.stored += "%%\n";
    }
    const World rest = withClashJar(world, std::nullopt);
    one.worlds = files.mapped([&](const Files &version) { return withFiles(rest, version); });
    return digestOf(one.stored) == one.name;
}

Choices choicesIn(const Record &head)
{
    Choices choices{.doubtsBase = head.has(u"Base")};
    for (const auto &[field, side] : {std::pair(u"Ours", Side::Ours), std::pair(u"Theirs", Side::Theirs)}) {
        for (const QString &word : head.value(field).simplified().split(u' ', Qt::SkipEmptyParts))
            choices.settled.insert(unescapedWord(word), side);
    }
    return choices;
}

/// Makes in `world` the change from `before` to `after`.
Result<World> carried(const World &before, const World &after, const World &world)
{
    if (differingFiles(before, after).isEmpty())
        return world;
    if (differingFiles(before, world).isEmpty())
        return after;
    const Versions<World> worlds{before, world, after};
    const Merge first = merge(worlds);
    for (const Clash &clash : first.clashes) {
        if (clash.subject != Clash::Field && clash.subject != Clash::Cells)
            return refuse(Tr::tr("%1 has changed again since the merge, and taking theirs could lose that. "
                                 "Undo the later change, or keep yours and edit it.")
                              .arg(nameOf(clash)));
    }
    return first.clashes.isEmpty() ? first.world : merge(worlds, {.preferred = Side::Theirs}).world;
}

} // namespace

Result<QList<Unsettled>> unsettledIn(const World &world, const QList<Unsettled> &known)
{
    const Jar jar = world.settings(clashJarName);
    QList<Unsettled> open;
    for (int head = 0, end = 1; head < jar.size(); head = end++) {
        while (end < jar.size() && !jar[end].has(u"Merge"))
            ++end;
        const QByteArray name = jar[head].rawValue(u"Merge").trimmed();
        const auto old = std::ranges::find_if(known, [&](const Unsettled &one) {
            return one.name == name && one.worlds.ours.root() == world.root();
        });
        Unsettled one = old == known.end() ? Unsettled{name} : *old;
        if (old == known.end() && !readVersions(world, jar, head + 1, end, one))
            return refuse(
                Tr::tr("%1:%2: this list of unsettled clashes is damaged. Put back a copy, or delete "
                       "it to keep your own side of each.")
                    .arg(world.settingsPath(clashJarName))
                    .arg(positionOf(jar.bytes(), jar[head].range().begin).line));
        one.other = jar[head].value(u"Other").trimmed();
        const Choices choices = choicesIn(jar[head]);
        if (old == known.end() || choices.settled != one.choices.settled
            || choices.doubtsBase != one.choices.doubtsBase)
            one.merged = merge(one.worlds, choices);
        one.choices = choices;
        open.append(one);
    }
    return open;
}

Result<Outcome> mergeInto(const World &world, const Versions<World> &worlds, const QString &other,
                          const Choices &choices, const QList<Unsettled> &known)
{
    auto open = unsettledIn(withClashesOfBoth(world, worlds), known);
    if (!open)
        return refuse(open.error());
    Unsettled one{.other = other,
                  .worlds = worlds.mapped([](const World &version) { return withClashJar(version, {}); }),
                  .choices = choices};
    one.merged = merge(one.worlds, choices);
    for (const Clash &clash : std::as_const(one.merged.clashes)) {
        if (isSecretIn(worlds, clash.path))
            return refuse(
                Tr::tr("Both changed the same thing in %1. It is a player’s file, of which no copy is "
                       "ever kept, so one version of it must be chosen.")
                    .arg(QDir(world.root()).relativeFilePath(clash.path)));
    }
    if (!one.merged.clashes.isEmpty()) {
        one.stored = storedVersions(one.worlds, one.merged.world);
        one.name = digestOf(one.stored);
        open->removeIf([&](const Unsettled &same) { return same.name == one.name; });
        open->append(one);
    }
    return outcomeOf(world, one.merged, *open);
}

Result<Outcome> settle(const World &world, const ClashKey &key, Side side, const QList<Unsettled> &known)
{
    auto open = unsettledIn(world, known);
    if (!open)
        return refuse(open.error());
    Merge settled{withClashJar(world, std::nullopt)};
    for (Unsettled &one : *open) {
        if (!key.merge.isEmpty() && key.merge != one.name)
            continue;
        if (key.id.isEmpty())
            one.choices.preferred = side;
        else
            one.choices.settled.insert(key.id, side);
        const Merge before = std::exchange(one.merged, merge(one.worlds, one.choices));
        const Result<World> now = carried(before.world, one.merged.world, settled.world);
        if (!now)
            return refuse(now.error());
        settled.world = *now;
        std::ranges::copy_if(one.merged.notes, std::back_inserter(settled.notes),
                             [&](const QString &note) { return !before.notes.contains(note); });
    }
    return outcomeOf(world, settled, *open);
}

Edit editTo(World &world, const Outcome &outcome)
{
    const Edit edit = editTo(world, outcome.merged);
    return keepingIds(world, edit) + editTo(world, Files{{world.settingsPath(clashJarName), outcome.jar}});
}

World worldAfter(const Outcome &outcome)
{
    return withClashJar(outcome.merged.world, outcome.jar);
}

QString nameOf(const Clash &clash)
{
    return clash.label.isEmpty() ? clash.title : clash.title + u", "_s + clash.label;
}

} // namespace wj::changes
