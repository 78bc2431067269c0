#include "editor/art/drawing.h"
#include "editor/scheme/scenevalues.h"

#include <cmath>
#include <numbers>

namespace tw {
namespace {

constexpr int specimensInARow = 6;
constexpr QSizeF specimenPitch(specimensSize.width() / specimensInARow, specimensSize.height() / 2);
/// Each is drawn around its middle.
constexpr QRectF specimenArea(-2.55, -1.35, 5.1, 2.7);
constexpr int barSteps = 12;

QPointF onCircle(double turns, double radius)
{
    const double angle = 2 * std::numbers::pi * turns;
    return QPointF(std::cos(angle), std::sin(angle)) * radius;
}

/// On the game's wheel, which has 255 steps.
QColor gameHue(double hue, double saturation)
{
    const double turns = hue / 255;
    return QColor::fromHsvF(static_cast<float>(turns - std::floor(turns)),
                            static_cast<float>(saturation / 255), 1);
}

class Specimens
{
public:
    Specimens(QPainter &painter, const SceneValues &values) : m_painter(painter), m_values(values)
    {}

    void paint()
    {
        constexpr std::array all{
            &Specimens::firstBoss, &Specimens::secondBoss, &Specimens::characters,
            &Specimens::death,     &Specimens::ocean,      &Specimens::disco,
            &Specimens::story,     &Specimens::gradient,   &Specimens::vignette,
            &Specimens::bloom,     &Specimens::hueShift,   &Specimens::contrast};
        for (int index = 0; const auto specimen : all) {
            const draw::Saved saved(m_painter);
            const auto [row, column] = std::div(index++, specimensInARow);
            m_painter.translate((column + 0.5) * specimenPitch.width(),
                                (row + 0.55) * specimenPitch.height());
            m_painter.setClipRect(specimenArea, Qt::IntersectClip);
            m_painter.fillRect(specimenArea, colour("Background"));
            (this->*specimen)();
        }
    }

private:
    QColor colour(const QString &keyword) const { return m_values.colour(keyword); }

    /// A colour at the strength that another keyword gives it.
    QColor wash(const QString &keyword, const QString &strength) const
    {
        return draw::withAlpha(colour(keyword), std::min(1.0, m_values.number(strength, 0.5)));
    }

    void boss(const QColor &main, const QColor &accent)
    {
        draw::polygon(m_painter, {{-1.7, -1}, {1.7, -1}, {1, 1.1}, {-1, 1.1}}, main);
        for (const double side : {-1, 1})
            draw::polygon(m_painter, {{1.2 * side, -0.7}, {0.2 * side, -0.2}, {0.9 * side, 0.2}},
                          accent);
        draw::stroke(m_painter, {{-0.6, 0.65}, {0.6, 0.65}}, accent, 0.25);
    }

    void firstBoss() { boss(colour("Final Boss 1A"), colour("Final Boss 1B")); }
    void secondBoss() { boss(colour("Final Boss 2"), colour("Final Boss 3")); }

    void characters()
    {
        draw::disc(m_painter, {-1.2, -0.45}, 0.5, colour("Dallin"));
        draw::box(m_painter, {-1.9, 0.15, 1.4, 1.6}, 0.5, colour("Dallin"));
        draw::polygon(m_painter,
                      {{0.3, 1.4},
                       {0.6, -0.5},
                       {1.1, -0.5},
                       {1.7, -1.2},
                       {1.4, -0.35},
                       {2.1, 0.3},
                       {1.9, 0.6},
                       {1.3, 0.4},
                       {1.4, 1.4}},
                      colour("Unicorn"));
    }

    void death()
    {
        for (int ray = 0; ray < 10; ++ray) {
            draw::stroke(
                m_painter,
                {onCircle(ray / 10.0, 0.35), onCircle(ray / 10.0, ray % 2 == 0 ? 1.4 : 0.95)},
                colour("Snail Death"), 0.2);
        }
    }

    void ocean()
    {
        m_painter.fillRect(specimenArea.adjusted(0, 1.4, 0, 0), colour("Light Ocean"));
        for (int wave = -2; wave <= 2; ++wave)
            draw::disc(m_painter, {1.05 * wave, 0.25}, 0.6, colour("Light Ocean"));
    }

    void disco()
    {
        m_painter.fillRect(specimenArea, Qt::black);
        for (int beam = -2; beam <= 2; ++beam) {
            const double hue = m_values.number("Disco Light Hue Offset")
                               + m_values.number("Disco Light Hue Spread") * beam / 4;
            const QColor light = gameHue(hue, m_values.number("Disco Light Saturation"));
            draw::polygon(m_painter,
                          {{0.3 * beam, -1.5}, {1.1 * beam - 0.7, 1.4}, {1.1 * beam + 0.7, 1.4}},
                          draw::withAlpha(light, m_values.number("Disco Light Alpha")));
        }
    }

    /// Something for an effect to lie over.
    void ledge() { m_painter.fillRect(QRectF(-2.6, 0.5, 3, 1), colour("Wall A")); }

    void story()
    {
        ledge();
        m_painter.fillRect(specimenArea, wash("Dialog File Overlay", "Dialog File Overlay Alpha"));
        for (const double y : {-0.7, -0.2})
            draw::stroke(m_painter, {{-1.6, y}, {0.6 - y, y}}, colour("Dialog Files"), 0.16);
    }

    void gradient()
    {
        ledge();
        QLinearGradient light(specimenArea.topLeft(), specimenArea.bottomLeft());
        light.setColorAt(0, colour("Overlay Gradient Color Top"));
        light.setColorAt(1, colour("Overlay Gradient Color Bot"));
        m_painter.fillRect(specimenArea, light);
    }

    void vignette()
    {
        ledge();
        const QColor shade = wash("Overlay Vignette Color", "Overlay Vignette Alpha");
        QRadialGradient rim({}, 2.6);
        rim.setColorAt(0.8 * (1 - m_values.number("Overlay Vignette Size", 0.5)),
                       draw::withAlpha(shade, 0));
        rim.setColorAt(1, shade);
        m_painter.fillRect(specimenArea, rim);
    }

    void bloom()
    {
        const QColor shine = wash("Bloom Color", "Bloom Alpha");
        QRadialGradient halo({}, 1.9);
        halo.setColorAt(0.25, shine);
        halo.setColorAt(1, draw::withAlpha(shine, 0));
        m_painter.fillRect(specimenArea, halo);
        draw::disc(m_painter, {}, 0.3, Qt::white);
    }

    /// A scale as it is, thin, above the same as the effect leaves it.
    void compare(const std::function<QColor(double)> &plain,
                 const std::function<QColor(double)> &changed)
    {
        const double width = specimenArea.width() / barSteps;
        for (int step = 0; step < barSteps; ++step) {
            const QRectF bar = specimenArea.adjusted(step * width, 0, 0, 0);
            m_painter.fillRect(bar, plain(step / (barSteps - 1.0)));
            m_painter.fillRect(bar.adjusted(0, 0.7, 0, 0), changed(step / (barSteps - 1.0)));
        }
    }

    void hueShift()
    {
        const double shift = m_values.number("Hue Shift All Colors");
        compare([](double place) { return gameHue(230 * place, 200); },
                [shift](double place) { return gameHue(230 * place + shift, 200); });
    }

    void contrast()
    {
        const auto greyWith = [](scheme::Vector slopes, scheme::Vector middles) {
            return [=](double grey) {
                const auto channel = [&](int i) {
                    return static_cast<float>(
                        std::clamp((grey - middles[i]) * slopes[i] + middles[i], 0.0, 1.0));
                };
                return QColor::fromRgbF(channel(0), channel(1), channel(2));
            };
        };
        compare(greyWith({1, 1, 1}, {}),
                greyWith(m_values.vector("Post Processing Contrast", 1),
                         m_values.vector("Post Processing Contrast Offset", 0.5)));
    }

    QPainter &m_painter;
    const SceneValues &m_values;
};

} // namespace

void paintSpecimens(QPainter &painter, const SceneValues &values)
{
    Specimens(painter, values).paint();
}

} // namespace tw
