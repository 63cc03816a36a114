#include "app/window/style.h"

#include "app/widgets/controls.h"
#include "app/widgets/icons.h"
#include "app/widgets/look.h"
#include "app/widgets/theme.h"

#include <QCoreApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QProxyStyle>
#include <QScreen>
#include <QStyleOption>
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

void paintRoundBox(QPainter *painter, const QRect &rect, const QBrush &fill,
                   const QColor &edge = Qt::transparent)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge);
    painter->setBrush(fill);
    painter->drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter->restore();
}

/// `under`, a little nearer to the colour of text where the pointer is, and nearer still while pressed.
QColor touched(const QColor &under, const QStyleOption &option)
{
    const bool isHovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    if (option.state.testFlag(QStyle::State_On))
        return mixed(under, option.palette.accent().color(), isHovered ? 0.28 : 0.2);
    return mixed(under, option.palette.text().color(),
                 option.state.testFlag(QStyle::State_Sunken) ? 0.16
                 : isHovered                                 ? 0.08
                                                             : 0);
}

QColor edgeOfControl(const QStyleOption &option)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return isDefault || option.state.testFlag(QStyle::State_HasFocus) ? option.palette.accent().color()
                                                                      : option.palette.mid().color();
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
        else if (widget->testAttribute(Qt::WA_InputMethodEnabled))
            widget->installEventFilter(this);
    }

    /// A text box keeps its selection while the menu bar has the focus, or Cut would find none.
    bool eventFilter(QObject *box, QEvent *event) override
    {
        if (event->type() != QEvent::FocusOut
            || static_cast<QFocusEvent *>(event)->reason() != Qt::MenuBarFocusReason)
            return false;
        QFocusEvent forPopup(QEvent::FocusOut, Qt::PopupFocusReason);
        QCoreApplication::sendEvent(box, &forPopup);
        return true;
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption *option, const QWidget *widget) const override
    {
        // Ours follow the palette, and so also show in a dark theme.
        static const QHash<StandardPixmap, const char *> own{
            {SP_LineEditClearButton, "remove"},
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

    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        if (metric == PM_HeaderMargin) // or a heading on the right would touch the next
            return 5;
        return metric == PM_ScrollBarExtent ? 11 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const QPalette &palette = option->palette;
        switch (element) {
        case PE_PanelButtonCommand:
            return paintRoundBox(painter, option->rect, touched(palette.button().color(), *option),
                                 edgeOfControl(*option));
        case PE_PanelButtonTool:
            if (!option->state.testFlag(State_AutoRaise))
                return drawPrimitive(PE_PanelButtonCommand, option, painter, widget);
            return paintRoundBox(painter, option->rect, touched(palette.window().color(), *option));
        case PE_FrameLineEdit:
        case PE_Frame:
            return paintRoundBox(painter, option->rect, Qt::NoBrush, edgeOfControl(*option));
        case PE_IndicatorTabClose: // Fusion's is a red button, too loud for something that loses nothing
            paintRoundBox(painter, option->rect, touched(palette.window().color(), *option));
            return icon("remove").paint(painter, option->rect.adjusted(2, 2, -2, -2));
        case PE_PanelScrollAreaCorner:
            return painter->fillRect(option->rect, palette.base());
        case PE_IndicatorDockWidgetResizeHandle:
        case PE_FrameTabBarBase:
            return;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        // Fusion's outline is darker than the window, and so is lost in a dark theme.
        if (element == PE_IndicatorCheckBox && isDark(palette) && !option->state.testFlag(State_HasFocus))
            qDrawPlainRect(painter, option->rect, palette.color(QPalette::PlaceholderText));
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        const QRect rect = option->rect;
        if (element == CE_TabBarTabShape && option->state.testFlag(State_Selected)) {
            painter->fillRect(rect.adjusted(4, rect.height() - 3, -4, -1), option->palette.accent());
        } else if (element == CE_TabBarTabShape) {
            paintRoundBox(painter, rect.adjusted(1, 2, -1, -2),
                          touched(option->palette.window().color(), *option));
        } else if (element == CE_HeaderSection) {
            painter->fillRect(rect, hairline(option->palette));
            painter->fillRect(rect.adjusted(0, 0, -1, -1),
                              touched(option->palette.alternateBase().color(), *option));
        } else if (element != CE_Splitter && element != CE_ToolBar) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override
    {
        if (control != CC_ScrollBar)
            return QProxyStyle::subControlRect(control, option, part, widget);
        if (part == SC_ScrollBarAddLine || part == SC_ScrollBarSubLine)
            return {};
        // As if its arrows lay just beyond its ends.
        QStyleOptionSlider longer = *static_cast<const QStyleOptionSlider *>(option);
        const QPoint arrow = (longer.orientation == Qt::Horizontal ? QPoint(1, 0) : QPoint(0, 1))
                             * pixelMetric(PM_ScrollBarExtent, option, widget);
        longer.rect.setBottomRight(longer.rect.bottomRight() + 2 * arrow);
        return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-arrow);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override
    {
        if (control != CC_ScrollBar)
            return QProxyStyle::drawComplexControl(control, option, painter, widget);
        const QColor base = option->palette.base().color();
        painter->fillRect(option->rect, base);
        if (const auto *bar = static_cast<const QStyleOptionSlider *>(option); bar->maximum > bar->minimum)
            paintRoundBox(painter,
                          subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(1, 1, -1, -1),
                          touched(mixed(base, option->palette.text().color(), 0.28), *option));
    }
};

} // namespace

QStyle *newStyle()
{
    return new Style;
}

} // namespace wj
