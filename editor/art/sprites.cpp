#include "editor/art/sprites.h"

#include "editor/art/drawing.h"

#include <cmath>

namespace tw {
namespace {

constexpr double cornerRadius = 0.3;

/// How far a point of the unit square lies inside the wall; negative outside a rounded corner.
double depthInWall(Neighbours solid, double x, double y)
{
    const auto isOpen = [solid](Point towards) {
        const auto bit = std::ranges::find(neighbourOffsets, towards) - neighbourOffsets.begin();
        return (static_cast<unsigned>(solid) >> bit & 1U) == 0;
    };
    double depth = 1;
    for (const Point corner : std::span(neighbourOffsets).subspan(4)) {
        const double across = corner.x > 0 ? 1 - x : x;
        const double down = corner.y > 0 ? 1 - y : y;
        const bool isSideOpen = isOpen({corner.x, 0});
        const bool isEndOpen = isOpen({0, corner.y});
        if (isSideOpen && isEndOpen && across < cornerRadius && down < cornerRadius)
            return cornerRadius - std::hypot(cornerRadius - across, cornerRadius - down);
        depth = std::min({depth, isSideOpen ? across : 1, isEndOpen ? down : 1,
                          isOpen(corner) ? std::hypot(across, down) : 1});
    }
    return depth;
}

QImage blankSprite(int side, QImage::Format format)
{
    QImage image(side, side, format);
    image.fill(0);
    return image;
}

void prepare(QPainter &painter, int side)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side, side);
}

} // namespace

TileSprite tileSprite(TileRef tile, const Scene &scene, int side)
{
    TileSprite sprite{blankSprite(side, QImage::Format_RGB32)};
    QPainter painter(&sprite.base);
    prepare(painter, side);
    artFor(*scene.level.game).paintTile(painter, tile, scene);
    painter.end();
    return sprite;
}

TileSprite wallSprite(Neighbours solid, QColor wall, QColor floor, int side)
{
    const double rim = std::max(1.0, side * 0.085);
    TileSprite sprite{blankSprite(side, QImage::Format_RGB32)};
    for (int y = 0; y < side; ++y) {
        auto *row = reinterpret_cast<QRgb *>(sprite.base.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const double depth = depthInWall(solid, (x + 0.5) / side, (y + 0.5) / side);
            const double cover = std::clamp(depth * side + 0.5, 0.0, 1.0);
            const double onRim = std::clamp(rim - depth * side + 0.5, 0.0, 1.0);
            const double glow = 0.16 + 0.42 * std::pow(1 - std::clamp(depth, 0.0, 1.0), 4);
            const double share = cover * (onRim + (1 - onRim) * glow);
            // The base is darkened by the tint's share, so that their sum cannot overflow.
            const QColor base = draw::mixed(floor, wall, cover);
            const auto rest = [share](int channel) {
                return static_cast<int>(channel * (1 - share));
            };
            row[x] = qRgb(rest(base.red()), rest(base.green()), rest(base.blue()));
            sprite.tint.push_back(static_cast<std::uint8_t>(share * 255));
        }
    }
    return sprite;
}

TileSprite strangerSprite(int side)
{
    QImage mark = blankSprite(side, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&mark);
    prepare(painter, side);
    draw::polygon(painter, {{0.5, 0}, {1, 0}, {1, 0.5}}, QColor(0x14161c));
    draw::polygon(painter, {{0.6, 0.04}, {0.96, 0.04}, {0.96, 0.4}}, QColor(0xffb02e));
    painter.end();

    TileSprite sprite{blankSprite(side, QImage::Format_RGB32)};
    for (int y = 0; y < side; ++y) {
        const auto *from = reinterpret_cast<const QRgb *>(mark.constScanLine(y));
        auto *to = reinterpret_cast<QRgb *>(sprite.base.scanLine(y));
        for (int x = 0; x < side; ++x) {
            to[x] = from[x] | 0xff000000U;
            sprite.tint.push_back(static_cast<std::uint8_t>(255 - qAlpha(from[x])));
        }
    }
    return sprite;
}

} // namespace tw
