#include "app/atlas/atlas.h"

#include "app/atlas/pages.h"
#include "core/map/reach/player_view.h"
#include "core/store/exports.h"
#include "core/world/parallel.h"
#include "core/world/rooms.h"
#include "core/world/text_fault.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <algorithm>
#include <atomic>

namespace wj {
namespace atlas {
namespace {

struct Sources
{
    QList<ZoneFiles> zones;
    QList<DocumentId> maps;
};

Result<Sources> sourcesOf(const World &world, DocumentId only)
{
    Sources sources{.maps = world.documents(Document::Map)};
    sources.maps.removeIf([only](DocumentId map) { return only >= 0 && map != only; });
    QList<DocumentId> files = sources.maps;
    for (const DocumentId lead : zoneLeads(world)) {
        if (only >= 0 && lead != zoneAround(world, only).lead)
            continue;
        sources.zones.append(zoneAround(world, lead));
        files += sources.zones.last().files;
    }
    std::ranges::stable_partition(
        sources.zones, [&](const ZoneFiles &zone) { return world.game().isEnabled(world, zone.lead); });
    for (const DocumentId file : std::as_const(files)) {
        if (const auto fault = textFault(world[file]))
            return refuse(describeFault(world.relativePath(file), world[file], *fault));
    }
    if (files.isEmpty())
        return refuse(Tr::tr("There are no zones or maps here. Choose a world’s folder, a zone or a map."));
    return sources;
}

Result<Page> pageOfMap(const World &world, DocumentId map, const Gazetteer &gazetteer,
                       const AtlasOptions &options, const QList<marks::Mark> &marked)
{
    const Result<MapFile> shown =
        options.isForPlayers
            ? playersView(world[map].map(), world.legend(), marks::secretsOf(marked, map, options.start))
            : world[map].map();
    if (!shown)
        return refuse(world.relativePath(map) + u": "_s + shown.error());
    return mapPage(world, map, *shown, gazetteer, options.isForPlayers);
}

Html cardsOf(const QString &heading, const QList<Page> &pages)
{
    Html cards;
    for (const Page &page : pages)
        cards += page.card;
    return pages.isEmpty() ? Html() : Html(R"(<h3>%1</h3><ul class="cards">%2</ul>)", heading, cards);
}

Html frontPage(const QString &title, bool isForPlayers, const Html &joins, const QList<Page> &zones,
               const QList<Page> &maps)
{
    Html front(R"(<section class="page" id="contents"><header><h1>%1</h1><p class="lead">%2</p></header>)",
               title,
               isForPlayers ? Tr::tr("An atlas for players")
                            : Tr::tr("An atlas for reviewers. It holds the world’s secrets."));
    front += joins;
    front += cardsOf(Tr::tr("Zones"), zones);
    if (!zones.isEmpty())
        front += planKey(isForPlayers);
    front += cardsOf(Tr::tr("Maps"), maps);
    return front.add("</section>\n");
}

/// The policy lets the page run its own script and no other, and fetch nothing.
Html documentOf(const QString &title, const Html &pages)
{
    const Html script = Html::resource(u"atlas.js"_s);
    const QString hash = QString::fromLatin1(
        QCryptographicHash::hash(script.markup().toUtf8(), QCryptographicHash::Sha256).toBase64());
    Html html("<!DOCTYPE html>\n"
              R"(<html><head><meta charset="utf-8"/>)"
              R"(<meta name="viewport" content="width=device-width, initial-scale=1"/>)"
              R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; )"
              R"(style-src 'unsafe-inline'; script-src 'sha256-%1'"/>)"
              R"(<meta name="generator" content="Worldjar"/><title>%2</title><style>%3</style></head><body>)",
              hash, title, Html::resource(u"atlas.css"_s));
    html.add(R"(<nav id="bar"><a href="#contents">%1</a><a href="#index">%2</a>)"
             R"(<input type="search" hidden="" placeholder="%3" aria-label="%3"/>)"
             R"(<ul hidden="" aria-live="polite" data-none="%4" data-more="%5"></ul></nav>)",
             title, Tr::tr("Index"), Tr::tr("Search"), Tr::tr("Nothing matches."),
             Tr::tr("There are more. Add a word to narrow the search."));
    html.add(
        R"(<template><div class="tools"><output></output><button title="%1" aria-label="%1">&#8722;</button>)"
        R"(<button title="%2" aria-label="%2">+</button><button>%3</button></div></template>)",
        Tr::tr("Zoom out"), Tr::tr("Zoom in"), Tr::tr("Fit"));
    return html.add("\n<main>%1</main><script>%2</script></body></html>\n", pages, script);
}

Html bookOf(const QString &title, bool isForPlayers, const Html &joins, const QList<Page> &zones,
            const QList<Page> &maps)
{
    QList<Html> bodies;
    QList<IndexLine> index;
    qsizetype size = 0;
    for (const Page &page : zones + maps) {
        bodies.append(page.body);
        index += page.index;
        size += page.body.markup().size();
    }
    bodies.append(indexPage(index));
    // A browser that runs scripts keeps a noscript element as mere text, which the script unfolds when its
    // page is wanted. So a large atlas opens several times sooner, and still reads without the script.
    constexpr qsizetype largeAtlas = 3'000'000;
    Html pages = frontPage(title, isForPlayers, joins, zones, maps);
    for (const Html &body : std::as_const(bodies))
        pages += size > largeAtlas ? Html("<noscript>%1</noscript>", body) : body;
    return documentOf(title, pages);
}

} // namespace
} // namespace atlas

bool isAtlasPath(const QString &path)
{
    return path.endsWith(u".html", Qt::CaseInsensitive) || path.endsWith(u".htm", Qt::CaseInsensitive);
}

QString atlasTitle(const World &world, DocumentId only)
{
    if (only >= 0 && world[only].isZone() && world[zoneAround(world, only).lead].records().size() > 0) {
        const Outline first = outlineOf(world, {zoneAround(world, only).lead, 0});
        if (first.kind == RecordKind::Header && !first.name.isEmpty())
            return first.name;
    }
    return only >= 0 ? QFileInfo(world[only].path()).completeBaseName() : worldTitle(world);
}

Result<QByteArray> atlasOf(const World &world, const AtlasOptions &options)
{
    using atlas::Page;
    const auto sources = atlas::sourcesOf(world, options.only);
    if (!sources)
        return refuse(sources.error());
    const QList<marks::Mark> marked = marks::read(world);
    if (const Result<void> checked = options.isForPlayers ? checkForPlayers(world, marked) : Result<void>();
        !checked)
        return refuse(checked.error());
    const int steps = int(2 * sources->zones.size() + sources->maps.size()) + 1;
    std::atomic<int> done = 0;
    std::atomic<bool> isCancelled = false;
    const auto goesOn = [&] {
        if (options.progress && !options.progress(done++, steps))
            isCancelled = true;
        return !isCancelled;
    };
    const atlas::Gazetteer gazetteer = atlas::readZones(
        world, sources->zones, options.isForPlayers ? std::optional(marked) : std::nullopt, goesOn);
    const QList<Page> zones = mapOnAllCores(gazetteer.zones, [&](const atlas::Zone &zone) {
        return goesOn() ? atlas::zonePage(gazetteer, zone) : Page();
    });
    const auto drawMap = [&](DocumentId map) {
        return goesOn() ? atlas::pageOfMap(world, map, gazetteer, options, marked) : Page();
    };
    QList<Page> maps;
    for (const Result<Page> &page : mapOnAllCores(sources->maps, drawMap)) {
        if (!page)
            return refuse(page.error());
        if (!page->body.isEmpty())
            maps.append(*page);
    }
    if (!goesOn())
        return refuse(Tr::tr("The export was cancelled, and nothing was written."));
    if (zones.isEmpty() && maps.isEmpty())
        return refuse(options.isForPlayers ? Tr::tr("Players can reach nothing here. Mark where they start, "
                                                    "and see that the zone is enabled.")
                                           : Tr::tr("There are no cells to draw."));
    const QString title = options.title.isEmpty() ? atlasTitle(world, options.only) : options.title;
    return atlas::bookOf(title, options.isForPlayers, atlas::worldPlan(world, gazetteer), zones, maps)
        .markup()
        .toUtf8();
}

Result<void> exportAtlas(const World &world, const AtlasOptions &options, const QString &path)
{
    if (!isAtlasPath(path))
        return refuse(Tr::tr("%1: the name must end in .html.").arg(path));
    return atlasOf(world, options).and_then([&](const QByteArray &html) {
        return writeExport(world, path, html);
    });
}

} // namespace wj
