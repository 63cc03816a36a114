#include "core/changes/review/lost_work.h"

#include "core/changes/git/repository.h"
#include "core/changes/maps/alignment.h"
#include "core/changes/maps/match_levels.h"
#include "core/changes/merge/merge.h"
#include "core/changes/review/review.h"
#include "core/text/lists.h"
#include "core/world/game.h"

namespace wj::review {
namespace {

/// The file is read by itself, which costs nothing more in a large world.
World worldOfFile(const World &world, const QString &path, const FileState &state)
{
    return changes::withFiles(World(world.root(), world.game()), {{path, state}});
}

Differences differencesOfFile(const World &world, const QString &path, const FileState &was,
                              const FileState &now)
{
    return compare(worldOfFile(world, path, now), {{path, was}}).value(0).differences;
}

/// Where the records and cells of one version of a file are in another, as a merge finds them.
class Trail
{
public:
    struct Followed
    {
        Difference edit;    ///< with the key, the level and the cells that it has in the other version
        qint64 missing = 0; ///< how many of those that version lacks
    };

    Trail(const World &world, const QString &path, const FileState &was, const FileState &now)
    {
        if (!was || !now)
            return;
        const World to = worldOfFile(world, path, now);
        const changes::Matching matching(changes::withFiles(to, {{path, was}}), to);
        const Document &from = matching.before()[to.find(path)];
        const Document &file = to[to.find(path)];
        if (file.isMap())
            followLevels(from.map(), file.map());
        for (const changes::Candidate &old : matching.oldRecords()) {
            const QString key = from.records().key(old.address.record);
            const RecordAddress partner = matching.partnerOf(old.address);
            if (partner.isValid() && !matching.isDoubtful(old.address))
                m_keys.insert(key, file.records().key(partner.record));
            else if (file.records().findAll(key).isEmpty())
                m_goneKeys.insert(key);
        }
    }

    Followed follow(const Difference &edit) const
    {
        Followed found{edit, m_goneKeys.contains(edit.key) || (edit.z && m_goneLevels.contains(*edit.z))};
        found.edit.key = m_keys.value(edit.key, edit.key);
        if (!edit.z)
            return found;
        const changes::maps::Alignment lines = m_alignments.value(*edit.z);
        found.edit.z = m_heights.value(*edit.z, *edit.z);
        found.edit.oldCells = found.edit.newCells = {};
        edit.newCells.forEach([&](QPoint cell, Glyph glyph) {
            if (lines.columns.deletes(cell.x()) || lines.rows.deletes(cell.y())) {
                ++found.missing;
                return;
            }
            found.edit.oldCells.set(lines.placeOf(cell), edit.oldCells.at(cell));
            found.edit.newCells.set(lines.placeOf(cell), glyph);
        });
        return found;
    }

private:
    void followLevels(const MapFile &was, const MapFile &now)
    {
        m_heights = changes::maps::matchLevels(was, now);
        for (const int z : was.heights()) {
            const Level level = now.level(m_heights.value(z, z));
            if (!level.exists()) {
                m_goneLevels.insert(z);
                continue;
            }
            m_alignments.insert(z, changes::maps::align(was.level(z), level));
        }
    }

    QHash<QString, QString> m_keys;
    QSet<QString> m_goneKeys;
    QMap<int, int> m_heights;
    QSet<int> m_goneLevels;
    QMap<int, changes::maps::Alignment> m_alignments;
};

QHash<QString, int> wordCounts(const QString &text)
{
    QHash<QString, int> counts;
    for (const QString &word : text.simplified().split(u' ', Qt::SkipEmptyParts))
        ++counts[word];
    return counts;
}

/// Whether a text has more of the words that an edit left than of those that it found.
bool showsEdit(const QString &text, const Difference &edit)
{
    const auto distanceTo = [&](const QString &other) {
        QHash<QString, int> counts = wordCounts(other);
        for (const auto &[word, count] : wordCounts(text).asKeyValueRange())
            counts[word] -= count;
        int distance = 0;
        for (const int count : std::as_const(counts))
            distance += std::abs(count);
        return distance;
    };
    return distanceTo(edit.after) < distanceTo(edit.before);
}

bool isReverseOf(const Difference &later, const Difference &edit)
{
    if (edit.kind == Difference::Moved && later.kind == Difference::Moved)
        return true;
    return edit.before.simplified() != edit.after.simplified()
           && later.after.simplified() == edit.before.simplified();
}

/// Some cell is as it was before the edit, or none is as it left them.
bool paintsOver(const Difference &later, const Difference &edit)
{
    if (!later.newCells.bounds().intersects(edit.newCells.bounds()))
        return false;
    qint64 covered = 0;
    bool isAnyBack = false;
    edit.newCells.forEach([&](QPoint cell, Glyph glyph) {
        if (later.oldCells.at(cell) != glyph)
            return;
        ++covered;
        isAnyBack = isAnyBack || later.newCells.at(cell) == edit.oldCells.at(cell);
    });
    return isAnyBack || covered == edit.newCells.count();
}

/// The differences that one write made, to hold earlier edits against.
class LaterWrite
{
public:
    LaterWrite(Differences differences, const GameTraits &traits)
        : m_differences(std::move(differences)), m_traits(traits)
    {
        for (qsizetype index = 0; index < m_differences.size(); ++index) {
            const Difference &difference = m_differences[index];
            m_byPlace.insert(placeOf(difference), index);
            m_byOldText.insert(difference.before.simplified(), index);
        }
    }

    bool isExplained() const { return m_explained.size() == m_differences.size(); }

    /// Ask of the latest edits first: a difference that is just the reverse of one says nothing of older
    /// ones.
    bool drops(const Difference &edit)
    {
        if (m_differences.size() == 1 && m_differences.first().subject == Difference::File) {
            const Difference::Kind kind = m_differences.first().kind;
            return kind != Difference::Added
                   || (edit.subject == Difference::File && edit.kind == Difference::Removed);
        }
        const QString place = placeOf(edit);
        // With no key, or with another one, a record is known only by its text.
        const QList<qsizetype> near =
            (place.isEmpty() ? QList<qsizetype>() : m_byPlace.values(place))
            + (edit.after.isEmpty() && !place.isEmpty() ? QList<qsizetype>()
                                                        : m_byOldText.values(edit.after.simplified()));
        QSet<QString> rewritten;
        for (const qsizetype index : near) {
            const Difference &later = m_differences[index];
            const bool isSamePlace = placeOf(later) == place;
            if (m_explained.contains(index)
                || (!isSamePlace && (edit.key.isEmpty() || !edit.after.contains(edit.key))))
                continue;
            if (isSamePlace && !showsEdit(later.after, {.after = later.before}))
                rewritten.insert(later.field);
            if (!edit.newCells.isEmpty() && paintsOver(later, edit))
                return true;
            if (edit.subject == Difference::Cells || later.subject != edit.subject
                || later.field != edit.field)
                continue;
            if (isReverseOf(later, edit)) {
                m_explained.insert(index);
                return true;
            }
            if (isSamePlace && !later.onlyFollows && showsEdit(later.before, edit)
                && !showsEdit(later.after, edit))
                return true;
        }
        // The other program may have given a new record's key to a record of its own.
        return edit.subject == Difference::Record && edit.kind == Difference::Added
               && rewritten.contains(m_traits.nameField) && rewritten.contains(m_traits.proseField);
    }

private:
    static QString placeOf(const Difference &difference)
    {
        return difference.z ? QString::number(*difference.z) : difference.key;
    }

    Differences m_differences;
    const GameTraits &m_traits;
    QMultiHash<QString, qsizetype> m_byPlace;
    QMultiHash<QString, qsizetype> m_byOldText;
    QSet<qsizetype> m_explained;
};

/// Knows a write that only checked out another branch, or stashed: what it replaced is safe in git.
class Checkouts
{
public:
    Checkouts(const World &world, const std::stop_token &stop) : m_world(world), m_stop(stop) {}

    bool explain(const QString &path, const FileState &before, const FileState &after)
    {
        if (!m_repositories)
            read();
        return before && std::ranges::any_of(*m_repositories, [&](const Known &known) {
                   const auto nameOf = [&](const FileState &state) {
                       const QStringList arguments{u"hash-object"_s, u"--no-filters"_s, u"--stdin"_s};
                       return state ? known.repository.lines(arguments, *state).value(0) : QString();
                   };
                   return !known.elsewhere.isEmpty() && known.elsewhere.contains(nameOf(before))
                          && toText(known.head.value(path).blob) == nameOf(after);
               });
    }

private:
    struct Known
    {
        git::Repository repository;
        git::Tree head;
        QStringList elsewhere; ///< the objects of the commits that are no part of this branch
    };

    void read()
    {
        m_repositories.emplace();
        for (const git::Repository &repository : git::Repository::around(m_world, m_stop))
            m_repositories->append(
                {repository, repository.tree(u"HEAD"_s).value_or(git::Tree()),
                 repository.lines(u"rev-list --objects --no-object-names --all --not HEAD"_s.split(u' '))});
    }

    const World &m_world;
    const std::stop_token &m_stop;
    std::optional<QList<Known>> m_repositories;
};

/// Goes through the history of one file.
class LossFinder
{
public:
    LossFinder(const World &world, History &history, const QString &path, const std::stop_token &stop)
        : m_world(world), m_history(history), m_path(path), m_writes(history.writes()[path]), m_stop(stop)
    {
    }

    QList<Loss> run(Checkouts &checkouts)
    {
        QList<Loss> losses;
        const qsizetype firstSave = std::ranges::find_if(m_writes, &History::Write::isOwn) - m_writes.begin();
        for (qsizetype index = m_writes.size() - 1; index > firstSave; --index) {
            const History::Write &write = m_writes[index];
            if (write.isOwn || History::isClosed(m_world, m_path, write.time))
                continue;
            const std::optional<Loss> loss = lossAt(index);
            const bool isLost =
                loss
                && !checkouts.explain(m_path, *m_history.read(write.before), *m_history.read(write.after));
            if (m_stop.stop_requested())
                break;
            if (isLost)
                losses.append(*loss);
            else
                std::ignore = History::close(m_world, m_path, write.time); // which only saves work
        }
        return losses;
    }

private:
    /// None if the history no longer has both versions.
    const Differences &madeBy(qsizetype index)
    {
        const auto was = m_history.read(m_writes[index].before);
        const auto now = m_history.read(m_writes[index].after);
        if (was && now && !m_made.contains(index))
            m_made[index] = differencesOfFile(m_world, m_path, *was, *now);
        return m_made[index];
    }

    /// A version of the file, to hold the edits against that it had before a write.
    struct Aftermath
    {
        FileState before;
        FileState now;
        LaterWrite write;
        std::map<std::pair<qint64, bool>, Trail> trails = {}; ///< by digest, and whether they lead to `now`
    };

    bool lacks(Aftermath &aftermath, qsizetype save, const Difference &edit)
    {
        const bool isDeletion = edit.subject == Difference::Record && edit.kind == Difference::Removed;
        const History::Stored &source = isDeletion ? m_writes[save].before : m_writes[save].after;
        const auto follow = [&](bool isToNow) {
            return aftermath.trails
                .try_emplace({source.digest, isToNow}, m_world, m_path,
                             m_history.read(source).value_or(FileState()),
                             isToNow ? aftermath.now : aftermath.before)
                .first->second.follow(edit);
        };
        // Its place may have gone with it. Where it stood still counts, as following it may be mistaken.
        const Trail::Followed followed = follow(true);
        return aftermath.write.drops(followed.edit) || aftermath.write.drops(edit)
               || (!isDeletion && followed.missing > 0 && followed.missing > follow(false).missing);
    }

    std::optional<Loss> lossAt(qsizetype index)
    {
        const History::Write &write = m_writes[index];
        const auto before = m_history.read(write.before);
        const auto after = m_history.read(write.after);
        const auto onDisk = m_history.read(m_writes.last().after);
        if (!before || !after || !onDisk)
            return std::nullopt;
        const auto aftermathOf = [&](const FileState &now) {
            return Aftermath{
                *before, now, {differencesOfFile(m_world, m_path, *before, now), m_world.game().traits()}};
        };
        Aftermath then = aftermathOf(*after);
        QList<std::pair<qsizetype, Difference>> dropped;
        for (qsizetype save = index - 1; save >= 0 && !then.write.isExplained() && !m_stop.stop_requested();
             --save) {
            if (!m_writes[save].isOwn)
                continue;
            for (const Difference &edit : madeBy(save)) {
                if (lacks(then, save, edit))
                    dropped.append({save, edit});
            }
        }
        const auto keepWhatLacksIn = [&](const FileState &version) {
            Aftermath aftermath = aftermathOf(version);
            dropped.removeIf([&](const auto &one) { return !lacks(aftermath, one.first, one.second); });
        };
        if (!dropped.isEmpty())
            keepWhatLacksIn(*onDisk);
        if (dropped.isEmpty())
            return std::nullopt;

        // A file that is gone comes back whole.
        Loss loss{m_path, write.time,
                  *onDisk ? *m_history.read(m_writes[dropped.last().first].before) : FileState(), *before};
        const QList<DocumentId> unsaved = m_world.modifiedDocuments();
        for (const auto &[path, writes] : m_history.writes().asKeyValueRange()) {
            if (writes.last().time <= m_writes[index - 1].time && !unsaved.contains(m_world.find(path)))
                loss.untouched.append(path);
        }
        keepWhatLacksIn(changes::stateAt(m_world, m_path));
        loss.isInWorld = dropped.isEmpty();
        for (const auto &[save, edit] : std::as_const(dropped))
            loss.titles.append(edit.title);
        loss.titles.removeDuplicates();
        loss.titles.removeAll(QString());
        return loss;
    }

    const World &m_world;
    History &m_history;
    QString m_path;
    QList<History::Write> m_writes;
    const std::stop_token &m_stop;
    QMap<qsizetype, Differences> m_made;
};

} // namespace

QList<Loss> lostWork(const World &world, History &history, const std::stop_token &stop)
{
    QList<Loss> losses;
    Checkouts checkouts(world, stop);
    for (const QString &path : history.writes().keys())
        losses += LossFinder(world, history, path, stop).run(checkouts);
    std::ranges::stable_sort(losses, std::greater(), &Loss::time);
    return losses;
}

QString newsOf(const QList<Loss> &losses)
{
    const auto firstFew = [](QStringList names) {
        constexpr qsizetype most = 3;
        names.removeDuplicates();
        const int more = int(names.size() - most);
        const QString few = commaList(names.mid(0, most));
        return more > 0 ? Tr::tr("%1 and %n more", "", more).arg(few) : few;
    };
    QStringList files;
    QStringList titles;
    for (const Loss &loss : losses) {
        files.append(loss.path.section(u'/', -1));
        titles += loss.titles;
    }
    return Tr::tr("Another program has dropped work that you saved in %1.")
        .arg(titles.isEmpty() ? firstFew(files) : u"%1 (%2)"_s.arg(firstFew(files), firstFew(titles)));
}

Versions<World> versionsWith(const World &world, const QList<Loss> &losses)
{
    changes::Files before;
    changes::Files saved;
    QStringList untouched = losses.value(0).untouched;
    for (const Loss &loss : losses) {
        untouched.removeIf([&](const QString &path) { return !loss.untouched.contains(path); });
        before.insert(loss.path, loss.before);
        saved.insert(loss.path, loss.saved);
    }
    const World theirs = changes::withFiles(world, saved);
    return {changes::withFiles(world, before), changes::withKeysAsIn(theirs, world, untouched), theirs};
}

} // namespace wj::review
