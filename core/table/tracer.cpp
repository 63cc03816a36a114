#include "core/table/tracer.h"

#include "core/world/rooms.h"

#include <QRegularExpression>
#include <worldjar/records.h>

namespace wj::table {
namespace {

/// A spreadsheet saves `007` as `7`, and may save `3001` as `3001.0`.
QString looseName(const QString &name)
{
    static const QRegularExpression number(uR"(^0*(\d+)(?:[.,]0{1,2})?$)"_s);
    const auto match = number.match(name);
    return match.hasMatch() ? match.captured(1) : name.toCaseFolded();
}

// A step is a direction, a direction against an exit, or part of the name of something in a room.
constexpr int againstExit = 32;
constexpr int toThing = 64;
constexpr int thingSteps = 256 - toThing;
constexpr qsizetype mostRoutes = 2;
constexpr qsizetype longestRoute = 64;

/// Never zero. White space does not count, as servers wrap text in their own way.
quint32 digestOf(const QString &text, quint64 seed)
{
    return std::max(quint32(records::checksum(text.simplified().toUtf8(), seed)), 1U);
}

void enrol(Trace::Roll &roll, const World &world, RecordAddress record)
{
    const Document &file = world[record.document];
    ++roll.count;
    roll.keys += digestOf(file.fileName() + u'/' + file.records().key(record.record), 0);
}

} // namespace

RowFinder::RowFinder(const World &world, const QList<DocumentId> &files) : m_world(world)
{
    for (const DocumentId file : files) {
        m_paths.insert(world.relativePath(file), file);
        const QStringList names = rowNames(world, file);
        for (const RecordKind kind : rowKinds) {
            for (const RecordAddress row : rowsOf(world, {file}, kind)) {
                m_rows.append(row);
                m_byName.insert(looseName(names[row.record]), row);
                m_inFile.insert({file, names[row.record].toCaseFolded()}, row.record);
            }
        }
    }
}

Result<DocumentId> RowFinder::seekFile(QString path) const
{
    if (m_paths.contains(path))
        return m_paths[path];
    // The sheet may come from another system, or from a world that was opened a folder higher or lower.
    const QString wanted = u'/' + path.replace(u'\\', u'/');
    QList<DocumentId> found;
    for (const auto &[known, file] : m_paths.asKeyValueRange()) {
        if (m_world[file].path().endsWith(wanted, Qt::CaseInsensitive)
            || wanted.endsWith(u'/' + known, Qt::CaseInsensitive))
            found.append(file);
    }
    if (found.size() == 1)
        return found.first();
    return refuse(found.isEmpty()
                      ? Tr::tr("There is no zone file “%1” here. Correct it, or delete the row.").arg(path)
                      : Tr::tr("Several files are called “%1”. Give its folder too.").arg(path));
}

const Result<DocumentId> &RowFinder::fileAt(const QString &path)
{
    const auto known = m_sought.constFind(path);
    return known != m_sought.cend() ? *known : *m_sought.insert(path, seekFile(path));
}

Result<RecordAddress> RowFinder::find(const QString &path, const QString &name)
{
    if (name.isEmpty())
        return refuse(Tr::tr("This row has no ref. A sheet changes records, and cannot add them."));
    const Result<DocumentId> file = path.isEmpty() ? -1 : fileAt(path);
    if (!file)
        return refuse(file.error());
    if (const int record = m_inFile.value({*file, name.toCaseFolded()}, -1); record >= 0)
        return RecordAddress{*file, record};
    Rows found = m_byName.values(looseName(name));
    found.removeIf([&](RecordAddress row) { return *file >= 0 && row.document != *file; });
    if (found.size() == 1)
        return found.first();
    if (!found.isEmpty())
        return refuse(Tr::tr("“%1” could mean several records. Give its file and ref as they were exported.")
                          .arg(name));
    return refuse(Tr::tr("There is no room, mobile or item “%1”. Correct its ref, or delete the row.")
                      .arg((path + u' ' + name).trimmed()));
}

Tracer::Tracer(const World &world) : m_world(world), m_finder(world, filesOf(world, -1))
{
    const QString &proseField = world.game().traits().proseField;
    for (const RecordAddress row : m_finder.rows()) {
        const Outline outline = outlineOf(world, row);
        const QString prose = rulesOf(world, row.document).text(world, row, proseField);
        Node &node = m_nodes[row];
        node.kind = outline.kind == RecordKind::Narrative ? RecordKind::Item : outline.kind;
        const auto digest = [&](Trace::Likeness likeness, const QString &text) {
            if (!text.trimmed().isEmpty())
                node.digests[likeness] = digestOf(text, Trace::LikenessCount * int(node.kind) + likeness);
            join(node.digests[likeness], row);
        };
        digest(Trace::Name, outline.name);
        digest(Trace::Prose, prose);
        digest(Trace::Words, outline.name + u" / "_s + prose);
        enrol(m_files[row.document], world, row);
    }
    link();
}

void Tracer::join(quint32 digest, RecordAddress record)
{
    if (digest == 0)
        return;
    Family &family = m_families[digest];
    family.members.append(record);
    enrol(family.roll, m_world, record);
}

void Tracer::addStep(RecordAddress from, int step, RecordAddress to)
{
    auto &steps = m_nodes[from].steps;
    const auto known = std::ranges::find(steps, char(step), &std::pair<char, RecordAddress>::first);
    if (known == steps.end())
        steps.append({char(step), to});
    else if (known->second != to)
        known->second = {};
    if (step < toThing)
        m_nodes[from].ways += digestOf({}, step);
}

void Tracer::link()
{
    for (const RecordAddress room : m_finder.rows()) {
        if (m_nodes[room].kind != RecordKind::Location)
            continue;
        for (const Way &way : m_world.game().ways(m_world, room)) {
            if (!m_nodes.contains(way.target))
                continue;
            addStep(room, int(way.direction), way.target);
            addStep(way.target, againstExit + int(way.direction), room);
        }
        for (const Holding &held : m_world.game().contents(m_world, room)) {
            if (m_nodes.contains(held.thing))
                addStep(room, toThing + int(m_nodes[held.thing].digests[Trace::Name] % thingSteps),
                        held.thing);
        }
    }
}

/// Spreads out from all the starts at once, so that each record gets routes from its nearest.
void Tracer::findRoutes()
{
    struct Walk
    {
        RecordAddress start;
        RecordAddress at;
        Trace::Route route;
    };
    QList<Walk> walks;
    for (const RecordAddress row : m_finder.rows()) {
        for (const Trace::Likeness likeness : {Trace::Name, Trace::Prose, Trace::Words}) {
            if (const quint32 digest = m_nodes[row].digests[likeness];
                m_families.value(digest).roll.count == 1) {
                walks.append({row, row, {digest}});
                break;
            }
        }
    }
    while (!walks.isEmpty()) {
        const Walk walk = walks.takeFirst();
        for (const auto &[step, to] : m_nodes.value(walk.at).steps) {
            if (!to.isValid() || to == walk.start || walk.route.steps.size() == longestRoute)
                continue;
            QList<Trace::Route> &routes = m_nodes[to].routes;
            if (routes.size() == mostRoutes
                || std::ranges::contains(routes, walk.route.start, &Trace::Route::start))
                continue;
            routes.append({walk.route.start, walk.route.steps + step});
            walks.append({walk.start, to, routes.last()});
        }
    }
}

quint32 Tracer::restOf(RecordAddress record)
{
    Node &node = m_nodes[record];
    if (node.rest)
        return *node.rest;
    const CellRules &rules = rulesOf(m_world, record.document);
    const GameTraits &traits = m_world.game().traits();
    const QString name = outlineOf(m_world, record).name;
    quint32 rest = int(node.kind);
    for (const QString &field : rules.fields(m_world, record)) {
        if (!m_namesRecords.contains(field))
            m_namesRecords.insert(field, cellField(m_world, record, field).value_or(Field()).namesRecords);
        if (m_namesRecords[field] || field == traits.proseField)
            continue;
        if (const QString text = rules.text(m_world, record, field); !text.isEmpty() && text != name)
            rest += digestOf(field.toLower() + u'=' + text, 0);
    }
    return node.rest.emplace(rest);
}

void Tracer::readRests(quint32 words)
{
    if (m_restsRead.contains(words))
        return;
    m_restsRead.insert(words);
    for (const RecordAddress record : m_families.value(words).members) {
        const quint32 digest = digestOf(QString::number(restOf(record)), words);
        m_nodes[record].digests[Trace::Everything] = digest;
        join(digest, record);
    }
}

Trace Tracer::traceOf(RecordAddress record)
{
    if (!std::exchange(m_hasRoutes, true))
        findRoutes();
    if (!m_names.contains(record.document))
        m_names.insert(record.document, rowNames(m_world, record.document));
    readRests(m_nodes[record].digests[Trace::Words]);
    const Node node = m_nodes[record];
    Trace trace{.path = m_world.relativePath(record.document),
                .ref = m_names[record.document].at(record.record),
                .digests = node.digests,
                .file = m_files[record.document],
                .rest = restOf(record),
                .ways = node.ways,
                .routes = node.routes};
    std::ranges::transform(node.digests, trace.alike.begin(),
                           [this](quint32 digest) { return m_families.value(digest).roll; });
    return trace;
}

/// The records that have what only the traced one had.
Rows Tracer::byWords(const Trace &trace) const
{
    const auto heirsOf = [&](Trace::Likeness likeness) {
        return trace.alike[likeness].count == 1 ? m_families.value(trace.digests[likeness]).members : Rows();
    };
    for (const Trace::Likeness likeness : {Trace::Everything, Trace::Words}) {
        if (Rows heirs = heirsOf(likeness); !heirs.isEmpty())
            return heirs;
    }
    return heirsOf(Trace::Name) + heirsOf(Trace::Prose);
}

Rows Tracer::byRoutes(const Trace &trace) const
{
    Rows ends;
    for (const Trace::Route &route : trace.routes) {
        const Rows starts = m_families.value(route.start).members;
        RecordAddress at = starts.size() == 1 ? starts.first() : RecordAddress();
        for (const char step : route.steps) {
            const auto steps = m_nodes.value(at).steps;
            const auto taken = std::ranges::find(steps, step, &std::pair<char, RecordAddress>::first);
            at = taken == steps.end() ? RecordAddress() : taken->second;
        }
        if (at.isValid() && !ends.contains(at))
            ends.append(at);
    }
    return ends;
}

bool Tracer::hasWordsOf(const Trace &trace, RecordAddress record) const
{
    const auto digests = m_nodes.value(record).digests;
    return std::ranges::any_of(std::array{Trace::Words, Trace::Name, Trace::Prose}, [&](auto likeness) {
        return digests[likeness] != 0 && digests[likeness] == trace.digests[likeness];
    });
}

bool Tracer::hasTheRestOf(const Trace &trace, RecordAddress record)
{
    return m_nodes[record].ways == trace.ways && restOf(record) == trace.rest;
}

/// Judges by the closest of its families that has neither grown nor shrunk, or else by its file.
bool Tracer::hasKeptItsKey(const Trace &trace, RecordAddress record)
{
    for (int likeness = 0; likeness < Trace::LikenessCount; ++likeness) {
        const Family family = m_families.value(trace.digests[likeness]);
        if (family.roll.count > 0 && family.roll.count == trace.alike[likeness].count)
            return family.roll == trace.alike[likeness]
                   && m_nodes[record].digests[likeness] == trace.digests[likeness];
    }
    return m_files[record.document] == trace.file
           && (hasWordsOf(trace, record) || hasTheRestOf(trace, record));
}

RecordAddress Tracer::find(const Trace &trace)
{
    readRests(trace.digests[Trace::Words]);
    const RecordAddress keyed = atRef(trace);
    const Rows heirs = byWords(trace);
    const Rows ends = byRoutes(trace);
    const auto gained = [&](Trace::Likeness likeness) {
        return m_families.value(trace.digests[likeness]).roll.count - trace.alike[likeness].count;
    };
    const auto isAllowed = [&](RecordAddress record) { return heirs.isEmpty() || heirs.contains(record); };

    if (heirs.size() == 1) {
        const RecordAddress heir = heirs.first();
        if (heir == keyed || ends == heirs)
            return heir;
        // It may be a copy, or a new record with the same stock words, of one that has been edited since.
        const bool mayBeNew = keyed.isValid()
                              && (ends.contains(keyed) || m_files[keyed.document].count > trace.file.count
                                  || gained(Trace::Name) > 0 || gained(Trace::Prose) > 0);
        const bool isMoreThanANamesake =
            m_nodes[heir].digests[Trace::Prose] == trace.digests[Trace::Prose] && trace.digests[Trace::Prose];
        return !mayBeNew && (isMoreThanANamesake || ends.contains(heir) || hasTheRestOf(trace, heir))
                   ? heir
                   : RecordAddress();
    }
    if (ends.size() == 1 && isAllowed(ends.first())) {
        const RecordAddress end = ends.first();
        if (end == keyed && (hasWordsOf(trace, end) || hasTheRestOf(trace, end)))
            return end;
        // Otherwise the route itself may be what has changed.
        const bool hasNoNewTwin =
            gained(Trace::Words) == 0 || (gained(Trace::Name) == 0 && trace.digests[Trace::Name]);
        if (hasWordsOf(trace, end) && m_nodes[end].ways == trace.ways && hasNoNewTwin)
            return end;
    }
    const bool isKept =
        keyed.isValid() && (heirs.isEmpty() ? hasKeptItsKey(trace, keyed) : heirs.contains(keyed));
    return isKept ? keyed : RecordAddress();
}

} // namespace wj::table
