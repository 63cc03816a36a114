#include "app/cli/command.h"
#include "core/world/text_fault.h"

namespace wj::cli {
namespace {

Status stats(const Call &call)
{
    const auto opened = openWorld(
        call.arguments[0], {.usesCaches = !call.options.isSet(u"no-cache"_s), .readsNeighbours = false});
    if (!opened)
        return fail(opened.error());
    keepUntilExit(opened->world);
    QStringList problems = opened->skipped;
    qint64 files = 0, records = 0, locations = 0, levels = 0, cells = 0;
    for (DocumentId id = 0; id < opened->world.size(); ++id) {
        const Document &document = opened->world[id];
        if (!document.exists() || !document.isVersioned()
            || (document.role() == Document::Settings && id != opened->named))
            continue;
        ++files;
        if (const auto fault = textFault(document); fault && fault->encoding) {
            problems.append(describeFault(document.path(), document, *fault));
        } else if (document.isMap()) {
            levels += document.map().parts().size();
            cells += document.map().cellCount();
        } else {
            records += document.records().recordCount();
            locations += document.records().roomCount();
        }
    }
    print(u"files: %1\nrecords: %2\nlocations: %3\nlevels: %4\ncells: %5"_s.arg(files)
              .arg(records)
              .arg(locations)
              .arg(levels)
              .arg(cells));
    if (const QString dialect = opened->world.game().dialectOf(opened->world); !dialect.isEmpty())
        print(u"dialect: "_s + dialect);
    return problems.isEmpty() ? Done : fail(problems.join(u'\n'));
}

} // namespace

QList<Command> statsCommands()
{
    return {{u"stats"_s,
             u"PATH"_s,
             Tr::tr("Counts the files, records, locations, levels and cells of a world or a file."),
             {{u"no-cache"_s, Tr::tr("Reads the text even where a cache is current.")}},
             stats}};
}

} // namespace wj::cli
