#include "app/window/application.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/theme.h"
#include "core/system/posix.h"

#include <BreezeIcons>
#include <QApplication>
#include <QDialog>
#include <QLibraryInfo>
#include <QProxyStyle>
#include <QScreen>
#include <QStyleOption>
#include <QTranslator>
#include <qdrawutil.h>

namespace wj {

namespace {

/// No dialog opens larger than the screen, whatever size it asks for.
bool fitToScreen(QWidget *dialog, const QEvent *event)
{
    constexpr QSize frame(8, 40);
    if (event->type() != QEvent::Show || event->spontaneous())
        return false;
    if (const QSize fitting = dialog->size().boundedTo(dialog->screen()->availableSize() - frame);
        fitting != dialog->size())
        dialog->resize(fitting);
    return false;
}

class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle(u"Fusion"_s) {}

    using QProxyStyle::polish;
    void polish(QWidget *widget) override
    {
        QProxyStyle::polish(widget);
        if (qobject_cast<QDialog *>(widget))
            filterEvents(widget, std::bind_front(fitToScreen, widget));
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override
    {
        // Ours follow the palette, and so also show in a dark theme.
        static const QHash<StandardPixmap, const char *> own{
            {SP_TitleBarCloseButton, "remove"},
            {SP_DockWidgetCloseButton, "remove"},
            {SP_LineEditClearButton, "remove"},
            {SP_TitleBarNormalButton, "rectangle"},
            {SP_ToolBarHorizontalExtensionButton, "overflow-menu"},
            {SP_ArrowBack, "go-previous"},
            {SP_ArrowForward, "go-next"},
            {SP_FileDialogToParent, "go-up"},
            {SP_FileDialogNewFolder, "folder-new"},
            {SP_FileDialogListView, "view-list-text"},
            {SP_FileDialogDetailedView, "view-list-details"},
        };
        return own.contains(which) ? icon(own[which]) : QProxyStyle::standardIcon(which, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        // The desktop's icons would not follow our own dark theme.
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element != PE_IndicatorTabClose) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            // Fusion's outline is darker than the window, and so is lost in a dark theme.
            if (element == PE_IndicatorCheckBox && isDark(option->palette)
                && !option->state.testFlag(State_HasFocus))
                qDrawPlainRect(painter, option->rect, option->palette.color(QPalette::PlaceholderText));
            return;
        }
        // Fusion's is a red button, too loud for something that loses nothing.
        if (option->state.testFlag(State_MouseOver))
            QProxyStyle::drawPrimitive(PE_PanelButtonCommand, option, painter, widget);
        icon("remove").paint(painter, option->rect.adjusted(2, 2, -2, -2));
    }
};

} // namespace

void setUpApplication()
{
    posix::returnFreedMemorySooner();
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
