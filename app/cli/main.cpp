#include "app/cli/command.h"
#include "core/store/leftovers.h"

#include <algorithm>
#include <cstdio>

using namespace wj;
using namespace wj::cli;

namespace {

QString overview(const QList<Command> &commands)
{
    QString text = Tr::tr("Usage: worldjar-cli COMMAND ...\nReads and edits WolfMUD record jars, CircleMUD "
                          "worlds and Dragon's Spine maps.\n\n");
    for (const Command &command : commands)
        text += u"  %1 %2\n      %3\n"_s.arg(command.name, command.arguments, command.summary);
    return text
           + Tr::tr("\nEvery command has --help. Exit status: 0 done, 1 errors found or request refused, 2 "
                    "wrong usage.");
}

Status run(const Command &command, QStringList arguments)
{
    const QString usage = Tr::tr("Usage: worldjar-cli %1 [options] %2").arg(command.name, command.arguments);
    QCommandLineParser parser;
    parser.addOption({{u"h"_s, u"help"_s}, Tr::tr("Shows this help.")});
    parser.addOptions(command.options);
    QCommandLineOption links(u"follow-links"_s);
    links.setFlags(QCommandLineOption::HiddenFromHelp); // the refusal that calls for it names it
    parser.addOption(links);
    arguments.prepend(command.name);
    if (!parser.parse(arguments))
        return fail(Tr::tr("%1 Put -- before an argument that starts with a dash.\n%2")
                        .arg(parser.errorText(), usage),
                    WrongUsage);
    if (parser.isSet(u"help"_s)) {
        print(usage + u'\n' + command.summary + u'\n' + parser.helpText().section(u'\n', 1).chopped(1));
        return Done;
    }
    const qsizetype wanted = command.arguments.split(u' ').size();
    const qsizetype given = parser.positionalArguments().size();
    if (given < wanted - command.arguments.count(u'[')
        || (given > wanted && !command.arguments.endsWith(u"...")))
        return fail(usage, WrongUsage);
    if (parser.isSet(links))
        followLinks();
    clearLeftovers();
    if (command.name != u"recover")
        warnOfInterruptedSaves(parser.positionalArguments());
    return command.run({parser, parser.positionalArguments()});
}

Status dispatch(const QStringList &arguments)
{
    const QList<Command> commands =
        newCommands() + dumpCommands() + recordCommands() + statsCommands() + tableCommands()
        + transferCommands() + mapCommands() + cellsCommands() + checkCommands() + proofCommands()
        + mergeCommands() + cacheCommands() + diceCommands() + balanceCommands() + searchCommands()
        + diffCommands() + recoverCommands() + markCommands() + dialectCommands() + handedCommands();
    for (const Command &command : commands) {
        if (const QStringList words = command.name.split(u' '); arguments.mid(0, words.size()) == words)
            return run(command, arguments.sliced(words.size()));
    }
    if (arguments == QStringList{u"--version"_s}) {
        print(u"worldjar-cli " WORLDJAR_VERSION ""_s);
        return Done;
    }
    QList<Command> family = commands;
    family.removeIf(
        [&](const Command &command) { return !command.name.startsWith(arguments.value(0) + u' '); });
    const QString request = arguments.value(family.isEmpty() ? 0 : 1);
    const QString help = overview(family.isEmpty() ? commands : family);
    if (request == u"--help" || request == u"-h" || request == u"help") {
        print(help);
        return Done;
    }
    return fail(request.isEmpty() ? help : Tr::tr("There is no command “%1”.\n%2").arg(request, help),
                WrongUsage);
}

} // namespace

int main(int argc, char *argv[])
{
    // Qt works in UTF-8 whatever the locale, and would say so on every run under LANG=C.
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    posix::takeMemoryInLargeSteps();
    const QCoreApplication application(argc, argv);
    const Status status = dispatch(QCoreApplication::arguments().sliced(1));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return fail(Tr::tr("The output could not be written."));
    return status;
}
