#include "core/check/rules.h"
#include "core/edits/cell_rows.h"
#include "core/jar/jar_edits.h"

namespace wj::check {
namespace {

class RowCheck
{
public:
    RowCheck(Findings &findings, Findings &stored, const rows::Book &book)
        : m_findings(findings), m_stored(stored), m_world(findings.world()), m_legend(m_world.legend()),
          m_book(book)
    {
    }

    void run(const rows::Row &row)
    {
        m_row = &row;
        const Glyph glyph = glyphAt(m_findings.id(), row.position);
        if (const auto fault = row.fault())
            return reportFault(fault->first, fault->second);
        if (!glyph.exists())
            return warn(u"row-astray",
                        Tr::tr("There is no cell here, so the game ignores the row. Move or clear it."));
        if (std::exchange(m_isTaken[rows::keyOf(row.position)], true))
            warn(
                u"two-rows",
                Tr::tr(
                    "The cell has another row. Their descriptions join, and only one’s link and lock hold."));
        checkText(row);
        const rows::Effect effect = rows::Effect::of(row, {});
        const LegendEntry &entry = m_legend[glyph];
        if (effect.link)
            checkLink(*effect.link, effect.isTeleport || effect.isExitOn(entry));
        else if (effect.isTeleport || effect.isPortal)
            warn(u"no-link",
                 Tr::tr("A teleport or portal needs a link. Without one, a teleport is impassable."));
        checkLock(effect, entry);
    }

private:
    QString placed(const QString &message) const
    {
        return Tr::tr("Cell row at %1: %2").arg(rows::placeText(m_row->position), message);
    }
    void add(Rule rule, const QString &message) { m_findings.add(rule, m_row->position, placed(message)); }
    void warn(QStringView rule, const QString &message) { add({rule, Severity::Warning}, message); }
    Glyph glyphAt(DocumentId map, MapPosition position)
    {
        return m_levels.try_emplace({map, position.z}, m_world[map].map(), position.z)
            .first->second.at(position.cell);
    }

    /// A fix may change only its problem's file, so a flag is reported where it is stored.
    void reportFault(rows::Row::Column column, const QString &cause)
    {
        const Rule rule{u"bad-row", Severity::Error};
        const QString message = cause + u' ' + Tr::tr("The game discards every Cell row of this map.");
        const QString field = rows::Row::nameOf(column);
        if (!rows::Row::isFlag(column))
            add(rule, message);
        else if (const Result<Splices> off = removeField(m_stored.jar(), m_row->record, field))
            m_stored.add(rule, m_row->record, field, placed(message)).fix =
                m_stored.splicing(Tr::tr("Turn it off"), false, *off);
    }

    void checkText(const rows::Row &row)
    {
        constexpr qsizetype longest = 510;
        const QString &description = row.values[rows::Row::Description];
        static const QRegularExpression code(u"%[nrRaAcCtTgGpP]"_s);
        if (description.startsWith(u'['))
            warn(u"row-text", Tr::tr("The game never tells a description that starts with “[”."));
        if (const auto match = code.match(description); match.hasMatch())
            add({u"row-text", Severity::Info},
                Tr::tr("The game replaces “%1” in the description.").arg(match.captured()));
        if (std::max(description.size(), row.values[rows::Row::Lock].size()) > longest)
            warn(u"row-text",
                 Tr::tr("The database may hold only %1 characters of a description or a lock.").arg(longest));
    }

    void checkLink(const rows::Link &link, bool isUsed)
    {
        if (!isUsed)
            return warn(
                u"idle-link",
                Tr::tr("Nothing follows this link. Make it a teleport or a portal, or paint stairs."));
        const DocumentId map = rows::mapLedTo(m_world, m_book, m_row->file, link);
        if (map >= 0 && !m_legend.isPassable(glyphAt(map, link.target)))
            warn(u"link-astray", Tr::tr("The link leads to %1 of %2, where nobody can stand.")
                                     .arg(rows::placeText(link.target), m_world[map].fileName()));
    }

    void checkLock(const rows::Effect &effect, const LegendEntry &entry)
    {
        const QList<rows::Lock::Kind> kinds = effect.lock.kinds();
        const rows::Effect::Gate gate = effect.gateOn(entry);
        if (gate == rows::Effect::Shut)
            warn(u"useless-lock",
                 kinds.contains(rows::Lock::ByDoor)
                     ? Tr::tr("A Door lock never opens except on a locked door. Paint HD or VD here.")
                     : Tr::tr("This lock goes by class and names none, so it admits nobody."));
        else if (gate == rows::Effect::Open && kinds.contains(rows::Lock::ByKey))
            warn(u"useless-lock",
                 Tr::tr("The key need be neither held nor worn, so this lock admits everybody."));
        if (const auto refusal = effect.lock.refusal();
            refusal && effect.isTeleport && !m_legend.isPassable(glyphAt(m_findings.id(), *refusal)))
            warn(u"link-astray", Tr::tr("The lock sends those who fail it to %1, where nobody can stand.")
                                     .arg(rows::placeText(*refusal)));
    }

    Findings &m_findings;
    Findings &m_stored; ///< those of the jar
    const World &m_world;
    const Legend &m_legend;
    const rows::Book &m_book;
    const rows::Row *m_row = nullptr;
    QHash<rows::PlaceKey, bool> m_isTaken;
    std::map<std::pair<DocumentId, int>, Level> m_levels;
};

} // namespace

void checkRows(const World &world, int limit, QMap<DocumentId, QList<Problem>> &problems)
{
    const rows::Book book = rows::bookOf(world);
    for (const auto &[name, unreadable] :
         {std::pair(rows::jarName, book.unreadable),
          {rows::importedJarName, rows::bookOf(world, rows::importedJarName).unreadable}}) {
        Findings findings(world, world.find(world.settingsPath(name)), limit);
        for (const int record : unreadable)
            findings.add({u"bad-row", Severity::Error}, record, u"Cell",
                         Tr::tr("A stored row needs a Ref, a File, and a Cell such as 3,4,0."));
        if (!unreadable.isEmpty())
            problems[findings.id()] += findings.take();
    }
    if (book.rows.isEmpty())
        return;
    Findings stored(world, world.find(world.settingsPath(rows::jarName)), limit);
    for (const DocumentId map : world.documents(Document::Map)) {
        const QString file = world.relativePath(map);
        Findings findings(world, map, limit);
        RowCheck check(findings, stored, book);
        for (const rows::Row &row : book.rows) {
            if (row.file == file && !row.isHidden())
                check.run(row);
        }
        const rows::Effects effects(book, file);
        problems[map].removeIf([&](const Problem &problem) {
            const rows::Effect *effect = problem.cell ? effects.at(*problem.cell) : nullptr;
            return effect && effect->link && problem.unlisted == 0
                   && (problem.rule == u"no-partner" || problem.rule == u"no-return");
        });
        problems[map] += findings.take();
    }
    problems[stored.id()] += stored.take();
}

} // namespace wj::check
