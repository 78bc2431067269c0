#include "editor/bench/dangermap.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "io/image/picture.h"

#include <QPainter>

namespace tw {

namespace {

/// From 0 to 1, where 1 is the worst spot.
double heatOf(const DeathSpot &spot, const std::vector<DeathSpot> &deaths)
{
    return std::sqrt(static_cast<double>(spot.count) / deaths.front().count);
}

/// In cells. However far out the view is, it stays large enough to read and to click.
double radiusOf(double heat, double pixel)
{
    return std::clamp(0.45, 7 * pixel, 13 * pixel) * (0.85 + 0.6 * heat);
}

} // namespace

void markDanger(const Surface &surface, const std::vector<DeathSpot> &deaths)
{
    QPainter &painter = surface.painter;
    painter.setRenderHint(QPainter::Antialiasing);
    for (auto spot = deaths.rbegin(); spot != deaths.rend(); ++spot) {
        const double heat = heatOf(*spot, deaths);
        const double radius = radiusOf(heat, surface.cells(1));
        const QPointF centre = draw::centreOf(spot->at);
        const QColor colour = draw::mixed(QColor(0xffd23e), QColor(0xe0181f), heat);
        QRadialGradient glow(centre, 2.6 * radius);
        glow.setStops(
            {{0, draw::withAlpha(colour, 0.2 + 0.55 * heat)}, {1, draw::withAlpha(colour, 0)}});
        draw::disc(painter, centre, 2.6 * radius, glow);
        draw::disc(painter, centre, radius + surface.cells(1.5), QColor(Qt::white));
        draw::disc(painter, centre, radius, colour);
        const QString count = QString::number(spot->count);
        draw::digits(painter, count, centre,
                     radius * std::min(1.0, 1.7 / static_cast<double>(count.size())),
                     draw::inkOn(colour));
    }
}

const DeathSpot *spotAt(const std::vector<DeathSpot> &deaths, QPointF place, double pixel)
{
    const auto found = std::ranges::find_if(deaths, [&](const DeathSpot &spot) {
        return QLineF(draw::centreOf(spot.at), place).length()
               <= radiusOf(heatOf(spot, deaths), pixel);
    });
    return found == deaths.end() ? nullptr : &*found;
}

Result<QByteArray> dangerMapPng(const Scene &scene, const BotReport &report)
{
    constexpr double longestSide = 4096;
    constexpr double largestCell = 32;
    const Size size = scene.level.size();
    const Viewport viewport = viewportOf(
        scene.level, std::min(largestCell, longestSide / std::max(size.width, size.height)));
    QImage image = renderLevel(scene, GridIndex::Main, viewport.scale);
    QPainter painter(&image);
    painter.setTransform(viewport.transform());
    markDanger({painter, viewport, scene.level.grid().bounds()}, report.deaths);
    painter.end();
    return writePng(toPixels(image));
}

} // namespace tw
