#include "app/window/application.h"

#include <BreezeIcons>

#include <QApplication>
#include <QLibraryInfo>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace wj {

void setUpApplication()
{
    QApplication::setOrganizationName(u"worldjar"_s);
    QApplication::setApplicationName(u"worldjar"_s);
    QApplication::setApplicationDisplayName(u"Worldjar"_s);
    QApplication::setApplicationVersion(u"" WORLDJAR_VERSION ""_s);
    QApplication::setDesktopFileName(u"worldjar"_s);
    QApplication::setStyle(u"Fusion"_s);
    BreezeIcons::initIcons();
}

void useLanguage(const QString &code)
{
    const QLocale locale = code.isEmpty() ? QLocale() : QLocale(code);
    for (const auto &[name, folder] :
         {std::pair(u"worldjar"_s, u":/i18n"_s),
          std::pair(u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath))}) {
        auto *translator = new QTranslator(qApp);
        // Qt's own dialogs stay in English when ours do, rather than mixing two languages.
        if (!translator->load(locale, name, u"_"_s, folder))
            return;
        QApplication::installTranslator(translator);
    }
}

} // namespace wj
