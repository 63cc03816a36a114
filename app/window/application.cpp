#include "app/window/application.h"

#include <BreezeIcons>

#include "app/widgets/icons.h"
#include <QApplication>
#include <QLibraryInfo>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTranslator>

namespace wj {

namespace {

class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle(u"Fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element != PE_IndicatorTabClose)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's is a red button, too loud for something that loses nothing.
        if (option->state.testFlag(State_MouseOver))
            QProxyStyle::drawPrimitive(PE_PanelButtonCommand, option, painter, widget);
        icon("remove").paint(painter, option->rect.adjusted(2, 2, -2, -2));
    }
};

} // namespace

void setUpApplication()
{
    QApplication::setOrganizationName(u"worldjar"_s);
    QApplication::setApplicationName(u"worldjar"_s);
    QApplication::setApplicationDisplayName(u"Worldjar"_s);
    QApplication::setApplicationVersion(u"" WORLDJAR_VERSION ""_s);
    QApplication::setDesktopFileName(u"worldjar"_s);
    QApplication::setStyle(new Style);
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
