#include "editor/widgets/theme.h"

#include "editor/preferences/saved.h"
#include "editor/widgets/metrics.h"
#include "editor/widgets/style.h"

#include <QApplication>
#include <QPalette>

namespace tw {
namespace {

const Preference<QString> savedThemeName{"view/theme"};
constexpr std::array themeNames{"system", "light", "dark"};

struct Shades
{
    QColor window;
    QColor base;
    QColor button;
    QColor edge;
    QColor text;
    QColor faint;
    QColor link;
    QColor accent;
};

const Shades lightShades{0xf6f7fa, 0xffffff, 0xffffff, 0xd3d7e0,
                         0x1d212b, 0x666e80, 0x3450cf, 0x4560e0};
const Shades darkShades{0x23262f, 0x191b22, 0x2f333f, 0x3d4250,
                        0xe4e7ee, 0x9aa3b6, 0x93a8ff, 0x5169e6};

bool isDark(const QPalette &palette)
{
    return palette.window().color().lightness() < 128;
}

QPalette paletteOf(const Shades &shades)
{
    QPalette palette(shades.button, shades.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.faint);
    }
    palette.setColor(QPalette::Mid, shades.edge);
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.window);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::PlaceholderText, shades.faint);
    palette.setColor(QPalette::Link, shades.link);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, shades.faint);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

QColor colourOf(Tone tone)
{
    constexpr std::array<QRgb, 4> onLight{0x17803f, 0x9a6200, 0xc92a2f, 0x687082};
    constexpr std::array<QRgb, 4> onDark{0x4cd07d, 0xf5b62b, 0xff7b7f, 0x9aa3b4};
    return (isDark(QApplication::palette()) ? onDark : onLight)[static_cast<std::size_t>(tone)];
}

Theme savedTheme()
{
    const auto *found = std::ranges::find(themeNames, savedThemeName.get());
    return found == themeNames.end() ? Theme::System
                                     : static_cast<Theme>(found - themeNames.begin());
}

void applyTheme()
{
    const Theme theme = savedTheme();
    if (theme == Theme::System) {
        QApplication::setPalette(QPalette()); // back to the system's, to see what that is
        // Pure black or white is a high-contrast scheme, which its user needs as it is.
        if (const QColor ground = QApplication::palette().window().color();
            ground == Qt::black || ground == Qt::white)
            return;
    }
    const bool wantsDark =
        theme == Theme::Dark || (theme == Theme::System && isDark(QApplication::palette()));
    QApplication::setPalette(paletteOf(wantsDark ? darkShades : lightShades));
}

void setTheme(Theme theme)
{
    savedThemeName.set(themeNames[static_cast<std::size_t>(theme)]);
    applyTheme();
}

void initialiseTheme()
{
    QApplication::setStyle(makeEditorStyle());
    applyTheme();
}

} // namespace tw
