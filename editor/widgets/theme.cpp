#include "editor/widgets/theme.h"

#include "editor/preferences/saved.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/metrics.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace tw {
namespace {

const Preference<QString> savedThemeName{"view/theme"};
constexpr std::array themeNames{"system", "light", "dark"};

/// Fusion, flatter, with a chosen tool that stands out.
class EditorStyle final : public QProxyStyle
{
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override
    {
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override
    {
        const int usual = QProxyStyle::pixelMetric(metric, option, widget);
        if (metric == PM_SmallIconSize && widget && widget->inherits("QDockWidgetTitleButton"))
            return usual * 3 / 4;
        // Narrower tabs let four panels share a side without their names being cut.
        return metric == PM_TabBarTabHSpace ? usual / 2 : usual;
    }

    /// Ours follow the theme, and spare the start the loading of Qt's image plugins.
    QIcon standardIcon(StandardPixmap which, const QStyleOption *option,
                       const QWidget *widget) const override
    {
        if (which == SP_TitleBarCloseButton || which == SP_DockWidgetCloseButton
            || which == SP_LineEditClearButton)
            return icon("close");
        if (which == SP_TitleBarNormalButton)
            return icon("float");
        // Each such button gets an icon of ours, and looking for the usual one slows the start.
        if (which == SP_CommandLink)
            return {};
        return QProxyStyle::standardIcon(which, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
            QColor accent = option->palette.color(QPalette::Active, QPalette::Highlight);
            accent.setAlpha(option->state.testFlag(State_Enabled) ? 110 : 30);
            drawPlate(*painter, option->rect, accent, accent);
        } else if (element == PE_IndicatorCheckBox
                   && option->palette.window().color().lightness() < 128) {
            // Fusion outlines it darker than the window, which vanishes on a dark one.
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            drawPlate(*painter, option->rect, option->palette.color(QPalette::PlaceholderText),
                      Qt::transparent);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override
    {
        if (element != CE_ToolBar)
            QProxyStyle::drawControl(element, option, painter, widget);
    }

private:
    static void drawPlate(QPainter &painter, const QRect &rect, const QColor &edge,
                          const QColor &fill)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(edge);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.restore();
    }
};

struct Shades
{
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor faint;
    QColor link;
};

QPalette paletteOf(const Shades &shades)
{
    QPalette palette(shades.button, shades.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.faint);
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.window);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::PlaceholderText, shades.faint);
    palette.setColor(QPalette::Link, shades.link);
    palette.setColor(QPalette::Highlight, 0x2f74e0);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, shades.faint);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

void applyTheme(Theme theme)
{
    if (theme == Theme::Dark)
        QApplication::setPalette(
            paletteOf({0x262a33, 0x1a1d24, 0x333844, 0xe3e6ec, 0x9aa3b4, 0x74b2ff}));
    else if (theme == Theme::Light)
        QApplication::setPalette(
            paletteOf({0xf1f2f5, 0xffffff, 0xf6f7f9, 0x1d212a, 0x767d8b, 0x1a5fcc}));
    else
        QApplication::setPalette(QPalette());
}

} // namespace

QColor colourOf(Tone tone)
{
    constexpr std::array<QRgb, 4> onLight{0x17803f, 0x9a6200, 0xc92a2f, 0x687082};
    constexpr std::array<QRgb, 4> onDark{0x4cd07d, 0xf5b62b, 0xff7b7f, 0x9aa3b4};
    const bool isDark = QApplication::palette().window().color().lightness() < 128;
    return (isDark ? onDark : onLight)[static_cast<std::size_t>(tone)];
}

Theme savedTheme()
{
    const auto *found = std::ranges::find(themeNames, savedThemeName.get());
    return found == themeNames.end() ? Theme::System
                                     : static_cast<Theme>(found - themeNames.begin());
}

void setTheme(Theme theme)
{
    savedThemeName.set(themeNames[static_cast<std::size_t>(theme)]);
    applyTheme(theme);
}

void initialiseTheme()
{
    QApplication::setStyle(new EditorStyle);
    applyTheme(savedTheme());
}

} // namespace tw
