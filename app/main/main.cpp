#include "app/main/headless.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "core/map/picture_options.h"

#include <QApplication>
#include <QCommandLineParser>

#include <span>

using namespace wj;

int main(int argc, char *argv[])
{
    // From worldjar-cli: --serve PATH ADDRESS PORT [PASSPHRASE-FILE]
    if (argc >= 5 && argv[1] == "--serve"_ba) {
        const QCoreApplication application(argc, argv);
        const QStringList words = QCoreApplication::arguments();
        return serve(words[2], QHostAddress(words[3]), words[4].toUShort(),
                     words.size() > 5 ? std::optional(words[5]) : std::nullopt);
    }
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
    const QCommandLineOption output(u"export"_s, {}, u"OUT"_s);
    for (QCommandLineOption option : pictureOptions() + QList{output}) {
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
    if (!parser.parse(QApplication::arguments()))
        return complain(parser.errorText(), 2);
    parser.process(application);
    if (parser.isSet(output))
        return exportFile(parser.positionalArguments().value(0), parser.value(output), parser,
                          preferences.fixedFont());

    Workspace workspace;
    MainWindow window(workspace, preferences);
    window.show();
    for (const QString &path : parser.positionalArguments())
        window.open(path);
    return QApplication::exec();
}
