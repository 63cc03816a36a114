#include "app/drawing/export.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "core/store/encoding.h"
#include "core/store/open.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using namespace wj;

namespace {

int complain(const QString &message, int status)
{
    std::fputs((printable(message) + u'\n').toUtf8().constData(), stderr);
    return status;
}

/// What `worldjar-cli export` hands over.
int exportFile(const QString &path, const QString &output, const QString &level, const QFont &font)
{
    bool isNumber = true;
    const int z = level.isEmpty() ? 0 : level.toInt(&isNumber);
    if (!isNumber)
        return complain(Tr::tr("--level takes a whole number, the level’s z."), 2);
    const auto done = openWorld(path).and_then([&](const OpenedWorld &opened) -> Result<void> {
        if (opened.named < 0)
            return refuse(Tr::tr("%1: name one zone or map, not a folder.").arg(path));
        const Document &document = opened.world[opened.named];
        if (const auto fault = encodingFault(document))
            return refuse(path + u": "_s + fault->message);
        if (!document.isMap())
            return exportGraph(opened.world, opened.named, output);
        return exportLevel(opened.world, opened.named,
                           level.isEmpty() ? document.map().parts().value(0).header.z : z, output, font);
    });
    return done ? 0 : complain(done.error(), 1);
}

} // namespace

int main(int argc, char *argv[])
{
    // Help and the version need no display.
    for (const QByteArrayView argument : std::span(argv, argc)) {
        if (argument == "--version" || argument == "-v" || argument == "--help" || argument == "-h")
            qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    setUpApplication();
    Preferences preferences;
    useLanguage(preferences.values().language);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("An editor for the worlds of text games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"PATH"_s, Tr::tr("A world’s folder, a zone or a map."), u"[PATH...]"_s);
    QCommandLineOption output(u"export"_s, {}, u"OUT"_s);
    QCommandLineOption level(u"level"_s, {}, u"Z"_s);
    for (QCommandLineOption *option : {&output, &level}) {
        option->setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(*option);
    }
    if (!parser.parse(QApplication::arguments()))
        return complain(parser.errorText(), 2);
    parser.process(application);
    if (parser.isSet(output))
        return exportFile(parser.positionalArguments().value(0), parser.value(output), parser.value(level),
                          preferences.fixedFont());

    Workspace workspace;
    MainWindow window(workspace, preferences);
    window.show();
    for (const QString &path : parser.positionalArguments())
        window.open(path);
    return QApplication::exec();
}
