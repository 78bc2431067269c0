#include "editor/art/sprites.h"

#include "editor/art/drawing.h"

#include <cmath>

namespace tw {
namespace {

constexpr double cornerRadius = 0.3;

/// What is open around one corner of a wall.
struct WallCorner
{
    Point towards;
    bool isSideOpen = false;
    bool isEndOpen = false;
    bool isOpen = false;
};

std::array<WallCorner, 4> cornersOf(Neighbours solid)
{
    const auto isOpen = [solid](Point towards) {
        const auto bit = std::ranges::find(neighbourOffsets, towards) - neighbourOffsets.begin();
        return !hasNeighbour(solid, bit);
    };
    std::array<WallCorner, 4> corners;
    std::ranges::transform(
        std::array<Point, 4>{{{1, -1}, {-1, -1}, {-1, 1}, {1, 1}}}, corners.begin(),
        [&](Point p) { return WallCorner{p, isOpen({p.x, 0}), isOpen({0, p.y}), isOpen(p)}; });
    return corners;
}

/// How far a point of the unit square lies inside the wall; negative outside a rounded corner.
double depthInWall(const std::array<WallCorner, 4> &corners, double x, double y)
{
    // std::hypot guards against overflow, at several times the cost.
    const auto length = [](double a, double b) { return std::sqrt(a * a + b * b); };
    double depth = 1;
    for (const WallCorner &corner : corners) {
        const double across = corner.towards.x > 0 ? 1 - x : x;
        const double down = corner.towards.y > 0 ? 1 - y : y;
        if (corner.isSideOpen && corner.isEndOpen && across < cornerRadius && down < cornerRadius)
            return cornerRadius - length(cornerRadius - across, cornerRadius - down);
        depth = std::min({depth, corner.isSideOpen ? across : 1, corner.isEndOpen ? down : 1,
                          corner.isOpen ? length(across, down) : 1});
    }
    return depth;
}

} // namespace

TileSprite wallSprite(Neighbours solid, QColor wall, QColor floor, int side)
{
    const std::array<WallCorner, 4> corners = cornersOf(solid);
    const QRgb inside = wall.rgb();
    const QRgb outside = floor.rgb();
    const double rim = std::max(1.0, side * 0.085);
    TileSprite sprite{QImage(side, side, QImage::Format_RGB32)};
    for (int y = 0; y < side; ++y) {
        auto *row = reinterpret_cast<QRgb *>(sprite.base.scanLine(y));
        for (int x = 0; x < side; ++x) {
            const double depth = depthInWall(corners, (x + 0.5) / side, (y + 0.5) / side);
            const double cover = std::clamp(depth * side + 0.5, 0.0, 1.0);
            const double onRim = std::clamp(rim - depth * side + 0.5, 0.0, 1.0);
            const double nearness = 1 - std::clamp(depth, 0.0, 1.0);
            const double glow = 0.16 + 0.42 * nearness * nearness * nearness * nearness;
            const double share = cover * (onRim + (1 - onRim) * glow);
            // The base is darkened by the tint's share, so that their sum cannot overflow.
            const auto base = [&](int (*channel)(QRgb)) {
                return static_cast<int>((channel(outside) * (1 - cover) + channel(inside) * cover)
                                        * (1 - share));
            };
            row[x] = qRgb(base(qRed), base(qGreen), base(qBlue));
            sprite.tint.push_back(static_cast<std::uint8_t>(share * 255));
        }
    }
    return sprite;
}

TileSprite strangerSprite(QSize size)
{
    const QImage mark =
        draw::picture(size, QImage::Format_ARGB32_Premultiplied, [](QPainter &painter) {
            draw::polygon(painter, {{0.5, 0}, {1, 0}, {1, 0.5}}, QColor(0x14161c));
            draw::polygon(painter, {{0.6, 0.04}, {0.96, 0.04}, {0.96, 0.4}}, QColor(0xffb02e));
        });

    TileSprite sprite{QImage(size, QImage::Format_RGB32)};
    for (int y = 0; y < size.height(); ++y) {
        const auto *from = reinterpret_cast<const QRgb *>(mark.constScanLine(y));
        auto *to = reinterpret_cast<QRgb *>(sprite.base.scanLine(y));
        for (int x = 0; x < size.width(); ++x) {
            to[x] = from[x] | 0xff000000U;
            sprite.tint.push_back(static_cast<std::uint8_t>(255 - qAlpha(from[x])));
        }
    }
    return sprite;
}

} // namespace tw
