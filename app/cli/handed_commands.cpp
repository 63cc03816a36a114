#include "app/cli/command.h"
#include "core/map/picture_options.h"
#include "core/play/server.h"
#include "core/system/posix.h"

namespace wj::cli {
namespace {

/// Becomes the editor's program, which links fonts and the network stack. Loading those here would add to the
/// time of every other command.
Status handOver(QStringList arguments)
{
    arguments.prepend(QCoreApplication::applicationDirPath() + u"/worldjar"_s);
    posix::becomeProgram(arguments);
    return fail(Tr::tr("%1 could not be run, and it does this work. Install it beside this program.")
                    .arg(arguments[0]));
}

Status exportImage(const Call &call)
{
    if (!call.options.isSet(u"o"_s))
        return fail(Tr::tr("Name the file to write, as in -o level.png or -o atlas.html."), WrongUsage);
    QStringList arguments{u"--export="_s + call.options.value(u"o"_s)};
    for (const QCommandLineOption &option : pictureOptions()) {
        const QString name = option.names().first();
        if (call.options.isSet(name))
            arguments << u"--"_s + name
                             + (option.valueName().isEmpty() ? QString() : u'=' + call.options.value(name));
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return handOver(arguments << u"--"_s << call.arguments[0]);
}

Status serve(const Call &call)
{
    bool isPort = false;
    const quint16 port = call.options.value(u"port"_s).toUShort(&isPort);
    if (!isPort)
        return fail(Tr::tr("--port takes a number from 0 to 65535."), WrongUsage);
    QStringList arguments{u"--serve"_s, call.arguments[0], call.options.value(u"address"_s),
                          QString::number(port)};
    if (call.options.isSet(u"passphrase-file"_s))
        arguments << call.options.value(u"passphrase-file"_s);
    return handOver(arguments);
}

} // namespace

QList<Command> handedCommands()
{
    return {
        {u"export"_s, u"PATH"_s,
         Tr::tr("Draws a map's level or a zone's exit graph as PNG or SVG, or writes an atlas as HTML."),
         pictureOptions() << QCommandLineOption({u"o"_s, u"output"_s},
                                                Tr::tr("The .png, .svg or .html file to write."), u"OUT"_s),
         exportImage},
        {u"serve"_s,
         u"PATH"_s,
         Tr::tr("Lets guests walk a world over telnet. It writes nothing, and reloads files as they change."),
         {{u"port"_s, Tr::tr("The port, 4001 unless given. 0 takes a free one."), u"N"_s,
           QString::number(play::Server::usualPort)},
          {u"address"_s, Tr::tr("The address to listen on. Any but 127.0.0.1 needs a passphrase."),
           u"ADDRESS"_s, u"127.0.0.1"_s},
          {u"passphrase-file"_s, Tr::tr("A file that holds the passphrase guests must give."), u"FILE"_s}},
         serve}};
}

} // namespace wj::cli
