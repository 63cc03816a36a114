#include "app/workspace/deletion.h"

#include "app/widgets/controls.h"

namespace wj {

namespace {

constexpr qsizetype mostListed = 12;

QString describeUse(const World &world, DocumentId home, const Reference &reference)
{
    const QString file =
        reference.from.document == home ? QString() : world[reference.from.document].fileName() + u": "_s;
    QString use = reference.way ? directionLabel(*reference.way) : reference.field;
    if (reference.way && wayOf(world, reference.from, *reference.way).value_or(Way()).hasDoor)
        use = Tr::tr("%1, and its door").arg(use);
    return u"• %1%2 (%3)"_s.arg(file, titleOf(world, reference.from), use);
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
    return Tr::tr("These scripts have this number, and are left as they are:") + u'\n'
           + listOfUses(world, home, guesses);
}

void deleteAfterAsking(Workspace &workspace, QWidget *parent, DocumentId document, QList<int> records)
{
    const World &world = workspace.world();
    std::ranges::sort(records);
    const Game &game = world.gameOf(document);
    const Result<Edit> edit = game.remove(world, document, records);
    QList<Reference> usages = edit ? game.referencesTo(world, document, records) : QList<Reference>();
    usages.removeIf([&](const Reference &usage) {
        return usage.from.document == document && std::ranges::binary_search(records, usage.from.record);
    });
    QList<Reference> guesses = usages;
    guesses.removeIf([](const Reference &usage) { return !usage.isGuess; });
    usages.removeIf([](const Reference &usage) { return usage.isGuess; });
    const QString lead =
        game.traits().isNumbered
            ? Tr::tr("These name it, and will be changed or removed.")
            : Tr::tr("These point at it and will be changed. Any that inherit from it keep a copy.");
    QStringList detail;
    if (!usages.isEmpty())
        detail.append(lead + u'\n' + listOfUses(world, document, usages));
    if (!guesses.isEmpty())
        detail.append(listOfGuesses(world, document, guesses));
    const QString question = records.size() == 1
                                 ? Tr::tr("Delete %1?").arg(titleOf(world, {document, records.first()}))
                                 : Tr::tr("Delete %n record(s)?", "", int(records.size()));
    if (detail.isEmpty()
        || ask(parent, question, detail.join(u"\n\n"), {Tr::tr("&Delete"), Tr::tr("Cancel")}) == 0)
        workspace.perform(Tr::tr("Delete Record"), edit);
}

} // namespace wj
