#include "app/workspace/deletion.h"

#include "app/widgets/controls.h"
#include "core/edits/transfer.h"
#include "core/world/use_wording.h"

#include <QMap>

namespace wj {

namespace {

constexpr qsizetype mostListed = 12;

QString describeUse(const World &world, DocumentId home, const Reference &reference)
{
    if (isInScript(world, reference))
        return u"• "_s + useInWords(world, reference);
    const QString file =
        reference.from.document == home ? QString() : world[reference.from.document].fileName() + u": "_s;
    QString use = reference.way ? directionLabel(*reference.way) : reference.field;
    if (reference.way && wayOf(world, reference.from, *reference.way).value_or(Way()).hasDoor)
        use = Tr::tr("%1, and its door").arg(use);
    return u"• %1%2 (%3)"_s.arg(file, titleOf(world, reference.from), use);
}

/// The places outside these records that name them.
QList<Reference> usesFromOutside(const World &world, const QList<RecordAddress> &records)
{
    QMap<DocumentId, QList<int>> files;
    for (const RecordAddress record : records)
        files[record.document].append(record.record);
    QList<Reference> uses;
    for (const auto &[file, indexes] : files.asKeyValueRange())
        uses += world.gameOf(file).referencesTo(world, file, indexes);
    const QSet<RecordAddress> doomed(records.begin(), records.end());
    uses.removeIf([&](const Reference &use) { return doomed.contains(use.from); });
    return uses;
}

} // namespace

QString listOfUses(const World &world, DocumentId home, const QList<Reference> &references)
{
    QStringList lines;
    for (const Reference &reference : references.mid(0, mostListed))
        lines.append(describeUse(world, home, reference));
    if (references.size() > mostListed)
        lines.append(u"…"_s);
    return lines.join(u'\n');
}

QString listOfGuesses(const World &world, DocumentId home, const QList<Reference> &guesses)
{
    return Tr::tr("These lines of scripts are left as they are. Look at them afterwards:") + u'\n'
           + listOfUses(world, home, guesses);
}

void deleteAfterAsking(Workspace &workspace, QWidget *parent, const QList<RecordAddress> &records,
                       const QString &reason)
{
    if (records.isEmpty())
        return;
    const World world = workspace.world(); // as it was when the question was asked
    const DocumentId home = records.first().document;
    const Result<Edit> edit = transfer::remove(world, records, transfer::WaysIn::Removed);
    QList<Reference> usages = edit ? usesFromOutside(world, records) : QList<Reference>();
    QList<Reference> inScripts = usages;
    inScripts.removeIf([&](const Reference &usage) { return !isInScript(world, usage); });
    usages.removeIf([&](const Reference &usage) { return isInScript(world, usage); });
    QStringList detail;
    if (edit && !reason.isEmpty())
        detail.append(reason);
    if (!usages.isEmpty())
        detail.append(world.gameOf(home).wording().usesOfDeleted + u'\n' + listOfUses(world, home, usages));
    if (!inScripts.isEmpty())
        detail.append(listOfGuesses(world, home, inScripts));
    using transfer::WaysIn;
    QList<std::pair<QString, WaysIn>> answers{{Tr::tr("&Delete"), WaysIn::Removed}};
    if (std::ranges::any_of(usages, [](const Reference &usage) { return usage.way.has_value(); })) {
        detail.append(Tr::tr("A stub is an exit that leads nowhere yet. Players cannot take it."));
        answers.append({Tr::tr("&Keep Exits as Stubs"), WaysIn::KeptAsStubs});
    }
    const QString question = records.size() == 1 ? Tr::tr("Delete %1?").arg(titleOf(world, records.first()))
                                                 : Tr::tr("Delete %n record(s)?", "", int(records.size()));
    const std::optional<WaysIn> waysIn =
        detail.isEmpty() ? WaysIn::Removed : ask(parent, question, detail.join(u"\n\n"), answers);
    if (!waysIn)
        return;
    const Result<Edit> chosen = waysIn == WaysIn::Removed ? edit : transfer::remove(world, records, *waysIn);
    workspace.perform(records.size() == 1 ? Tr::tr("Delete Record") : Tr::tr("Delete Records"),
                      chosen.transform([&](const Edit &made) { return world.stamped(made); }));
}

} // namespace wj
