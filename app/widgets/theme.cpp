#include "app/widgets/theme.h"

#include "app/widgets/controls.h"

#include <QApplication>
#include <QStyleHints>
#include <QWidget>

namespace wj {

void followPalette(QWidget *widget, std::function<void()> run)
{
    filterEvents(widget, [run = std::move(run)](const QEvent *event) {
        if (event->type() == QEvent::PaletteChange)
            run();
        return false;
    });
}

void applyTheme(Qt::ColorScheme scheme)
{
    QPalette palette =
        paletteOf(scheme == Qt::ColorScheme::Unknown ? QGuiApplication::styleHints()->colorScheme() : scheme);
    QApplication::setPalette(palette);
    // A dark outline does not show on a dark view, so there a menu stands out by its fill.
    if (isDark(palette))
        palette.setColor(QPalette::Base, palette.color(QPalette::Button));
    QApplication::setPalette(palette, "QMenu");
}

QPalette paletteOf(Qt::ColorScheme scheme)
{
    const bool dark = scheme == Qt::ColorScheme::Dark;
    const QColor window(dark ? 0x2a2d33 : 0xf1f2f4);
    const QColor base(dark ? 0x1e2025 : 0xffffff);
    const QColor text(dark ? 0xe6e8ec : 0x232629);
    const QColor accent(dark ? 0x3b7dd8 : 0x2a6fc9);
    QPalette palette(dark ? QColor(0x373b43) : QColor(0xfdfdfe), window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.4));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.04));
    palette.setColor(QPalette::PlaceholderText, mixed(base, text, 0.64));
    palette.setColor(QPalette::Mid, mixed(window, text, 0.22));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::Accent, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? QColor(0x7db4ff) : QColor(0x1a5cb5));
    return palette;
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
}

QColor mixed(const QColor &under, const QColor &over, double share)
{
    return {qRound(std::lerp(under.red(), over.red(), share)),
            qRound(std::lerp(under.green(), over.green(), share)),
            qRound(std::lerp(under.blue(), over.blue(), share))};
}

QColor colourOf(Severity severity, const QPalette &palette)
{
    constexpr std::array<QRgb, 3> light{0xc62828, 0xa35f00, 0x1a5cb5};
    constexpr std::array<QRgb, 3> dark{0xff8078, 0xf2b544, 0x7db4ff};
    return (isDark(palette) ? dark : light)[int(severity)];
}

QColor colourOf(Phrase::Colour colour, const QPalette &palette)
{
    constexpr std::array<QRgb, 8> light{0,        0x00727f, 0x25772a, 0x8a6500,
                                        0xc62828, 0x1a5cb5, 0xa8488a, 0x6b7079};
    constexpr std::array<QRgb, 8> dark{0,        0x5fd7e5, 0x7fdc82, 0xf0d264,
                                       0xff8078, 0x7db4ff, 0xee92cf, 0x9aa0ab};
    return colour == Phrase::Plain ? palette.color(QPalette::Text)
                                   : QColor((isDark(palette) ? dark : light)[colour]);
}

QColor seriesColour(qsizetype index, const QPalette &palette)
{
    constexpr std::array<QRgb, 6> light{0x2a6fc9, 0xc75400, 0x00805f, 0xa8488a, 0x7a6a00, 0x555b66};
    constexpr std::array<QRgb, 6> dark{0x66a8ff, 0xff9d54, 0x3fd0a6, 0xee92cf, 0xe3d35a, 0xb4bac6};
    return (isDark(palette) ? dark : light)[index % light.size()];
}

} // namespace wj
