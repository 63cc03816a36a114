#include "app/window/application.h"

#include "app/window/style.h"
#include "core/system/posix.h"

#include <BreezeIcons>
#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace wj {

void setUpApplication()
{
    posix::returnFreedMemorySooner();
    QApplication::setOrganizationName(u"worldjar"_s);
    QApplication::setApplicationName(u"worldjar"_s);
    QApplication::setApplicationDisplayName(u"Worldjar"_s);
    QApplication::setApplicationVersion(u"" WORLDJAR_VERSION ""_s);
    QApplication::setDesktopFileName(u"worldjar"_s);
    QApplication::setStyle(newStyle());
    BreezeIcons::initIcons();
}

void useLanguage(const QString &code)
{
    const auto install = [](const QLocale &locale, const QString &name, const QString &folder) {
        auto *translator = new QTranslator(qApp);
        return translator->load(locale, name, u"_"_s, folder) && QApplication::installTranslator(translator);
    };
    const QLocale locale = code.isEmpty() ? QLocale() : QLocale(code);
    // Qt's own dialogs stay in English when ours do, rather than mixing two languages.
    if (install(locale, u"worldjar"_s, u":/i18n"_s))
        install(locale, u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    else
        install(QLocale::English, u"worldjar"_s, u":/i18n"_s); // for its plurals
}

} // namespace wj
