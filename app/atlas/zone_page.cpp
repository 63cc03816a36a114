#include "app/atlas/pages.h"

#include <algorithm>

namespace wj::atlas {
namespace {

class ZoneWriter
{
public:
    ZoneWriter(const Gazetteer &gazetteer, const Zone &zone) : m_gazetteer(gazetteer), m_zone(zone) {}

    Page write()
    {
        writeTop();
        if (!m_zone.rooms.isEmpty()) {
            m_body.add(R"(<div class="spread">%1<div class="rooms">)", zonePlan(m_gazetteer, m_zone));
            for (const Entry &room : m_zone.rooms)
                writeEntry(room);
            m_body.add("</div></div>\n");
        }
        for (const auto &[kind, title] : kindsOfThing())
            writeThings(kind, title);
        writeResets();
        m_body.add("</section>\n");
        const Html card(R"(<li><a href="#%1">%2<b>%3</b><small>%4</small></a></li>)", m_zone.anchor,
                        zoneSketch(m_zone), m_zone.title, summary());
        return {m_body, card, m_index};
    }

private:
    static QList<std::pair<RecordKind, QString>> kindsOfThing()
    {
        using enum RecordKind;
        return {{Mobile, Tr::tr("Mobiles")},    {Item, Tr::tr("Items")},   {Narrative, Tr::tr("Narratives")},
                {Shop, Tr::tr("Shops")},        {Quest, Tr::tr("Quests")}, {Trigger, Tr::tr("Triggers")},
                {Template, Tr::tr("Templates")}};
    }

    bool has(RecordKind kind) const
    {
        return std::ranges::contains(m_zone.things, kind,
                                     [](const Entry &thing) { return thing.outline.kind; });
    }

    QString summary() const
    {
        const QString rooms = Tr::tr("%n room(s)", "", int(m_zone.rooms.size()));
        return m_zone.isEnabled ? rooms : Tr::tr("%1; the game does not load it").arg(rooms);
    }

    void writeTop()
    {
        m_body.add(R"(<section class="page" id="%1"><header><h2>%2</h2><nav><span>%3</span>)", m_zone.anchor,
                   m_zone.title, summary());
        for (const auto &[kind, title] : kindsOfThing()) {
            if (has(kind))
                m_body.add(R"(<a href="#%1~%2">%3</a>)", m_zone.anchor, int(kind), title);
        }
        m_body.add("</nav>%1", proseHtml(m_zone.header.prose));
        writeFacts(m_zone.header.facts);
        m_body.add("</header>\n");
    }

    void writeThings(RecordKind kind, const QString &title)
    {
        if (!has(kind))
            return;
        m_body.add(R"(<h3 id="%1~%2">%3</h3><div class="things">)", m_zone.anchor, int(kind), title);
        for (const Entry &thing : m_zone.things) {
            if (thing.outline.kind == kind)
                writeEntry(thing);
        }
        m_body.add("</div>\n");
    }

    void writeResets()
    {
        if (m_zone.resets.isEmpty())
            return;
        m_body.add("<details><summary>%1</summary><pre>%2</pre></details>", Tr::tr("Resets, in order"),
                   m_zone.resets.join(u'\n'));
    }

    void writeEntry(const Entry &entry)
    {
        const Heading heading = m_gazetteer.headings[entry.id];
        m_body.add(R"(<article id="%1"><h4>%2)", heading.anchor, heading.name);
        if (entry.outline.kind == RecordKind::Location)
            m_body.add(R"( <a class="key" href="#%1~plan">%2</a>)", heading.anchor,
                       heading.key.isEmpty() ? u"?"_s : heading.key);
        else if (!heading.key.isEmpty())
            m_body.add(R"( <small class="key">%1</small>)", heading.key);
        if (entry.outline.isStart)
            m_body.add(R"( <small class="start">%1</small>)", Tr::tr("Players start here"));
        m_body.add("</h4>%1", proseHtml(entry.prose));
        writeExits(entry.exits);
        writeContents(entry.contents);
        writeHolders(entry.id);
        writeFacts(entry.facts);
        m_body.add("</article>\n");
        if (!entry.outline.name.isEmpty())
            m_index.append({heading.name, heading.anchor, m_zone.title, heading.key});
    }

    /// With its key and, for a room elsewhere, its zone, so that it can also be followed on paper.
    Html linkTo(RecordId id, const QString &otherwise, bool isPlace) const
    {
        const auto heading = m_gazetteer.headings.constFind(id);
        if (heading == m_gazetteer.headings.cend())
            return Html("%1", otherwise);
        Html link(R"(<a href="#%1">%2</a>)", heading->anchor, heading->name);
        const Zone &zone = m_gazetteer.zones[heading->zone];
        if (isPlace && &zone != &m_zone)
            link.add(" <small>%1: %2</small>", zone.title, heading->key);
        else if (isPlace)
            link.add(" <small>%1</small>", heading->key);
        return link;
    }

    void writeExits(const QList<Exit> &exits)
    {
        if (exits.isEmpty())
            return;
        m_body.add(R"(<dl class="exits">)");
        for (const Exit &exit : exits) {
            m_body.add("<dt>%1</dt><dd>%2", directionLabel(exit.direction),
                       linkTo(exit.target, exit.label, true));
            if (exit.target == RecordId::None)
                m_body.add(R"( <em class="broken">%1</em>)", Tr::tr("leads nowhere"));
            if (exit.isSecret)
                m_body.add(R"( <em class="secret">%1</em>)", Tr::tr("secret"));
            if (exit.hasDoor)
                m_body.add(R"( <em class="door">%1</em>)", Tr::tr("door"));
            if (!exit.note.isEmpty())
                m_body.add(" <small>%1</small>", exit.note);
            m_body.add("%1</dd>", proseHtml(exit.view));
        }
        m_body.add("</dl>");
    }

    void writeContents(const QList<Held> &contents)
    {
        if (contents.isEmpty())
            return;
        m_body.add("<ul>");
        for (const Held &held : contents) {
            m_body.add("<li>%1", linkTo(held.thing, held.name, false));
            if (held.count > 1)
                m_body.add(" &#215;%1", held.count);
            if (!held.note.isEmpty())
                m_body.add(" <small>%1</small>", held.note);
            writeContents(held.contents);
            m_body.add("</li>");
        }
        m_body.add("</ul>");
    }

    void writeHolders(RecordId thing)
    {
        constexpr qsizetype mostNamed = 8;
        const QList<RecordId> holders = m_gazetteer.holders.value(thing);
        if (holders.isEmpty())
            return;
        m_body.add(R"(<p class="facts"><b>%1</b> )", Tr::tr("Where"));
        for (qsizetype index = 0; index < std::min(holders.size(), mostNamed); ++index)
            m_body.add("%1%2", index > 0 ? u", "_s : QString(), linkTo(holders[index], {}, true));
        if (holders.size() > mostNamed)
            m_body.add(", %1", Tr::tr("and %n more", "", int(holders.size() - mostNamed)));
        m_body.add("</p>");
    }

    void writeFacts(const QList<Fact> &facts)
    {
        Html line;
        Html blocks;
        for (const Fact &fact : facts) {
            if (fact.shape == Fact::Code)
                blocks.add("<pre>%1</pre>", fact.text);
            else if (fact.shape == Fact::Prose)
                blocks.add(R"(<div class="facts"><b>%1</b> %2</div>)", fact.label, proseHtml({{fact.text}}));
            else
                line.add("<b>%1</b>&#160;%2&#8194; ", fact.label, fact.text);
        }
        if (!line.isEmpty())
            m_body.add(R"(<p class="facts">%1</p>)", line);
        m_body += blocks;
    }

    const Gazetteer &m_gazetteer;
    const Zone &m_zone;
    Html m_body;
    QList<IndexLine> m_index;
};

} // namespace

Page zonePage(const Gazetteer &gazetteer, const Zone &zone)
{
    return ZoneWriter(gazetteer, zone).write();
}

} // namespace wj::atlas
