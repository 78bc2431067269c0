#include "io/image/edgesheet.h"

#include "io/image/sprites.h"

#include <numeric>

namespace tw {
namespace {

using PatternList = std::vector<std::optional<Neighbours>>;

constexpr int probeSide = 16;

/// The middle of a side, or a corner, of a sprite that is scaled to `probeSide`.
QRect borderTowards(Point towards)
{
    const auto stretch = [](int way, bool isCorner) {
        const int depth = isCorner ? 3 : 2;
        return way == 0 ? std::pair(6, 4) : std::pair(way < 0 ? 0 : probeSide - depth, depth);
    };
    const bool isCorner = towards.x != 0 && towards.y != 0;
    const auto [left, width] = stretch(towards.x, isCorner);
    const auto [top, height] = stretch(towards.y, isCorner);
    return {left, top, width, height};
}

using Shade = std::array<double, 4>;

Shade shadeIn(const QImage &image, QRect part)
{
    Shade sum{};
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            const std::array channels{qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)};
            for (std::size_t i = 0; i < sum.size(); ++i)
                sum[i] += channels[i] / static_cast<double>(part.width() * part.height());
        }
    }
    return sum;
}

double unlikeness(const Shade &a, const Shade &b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                                 [](double x, double y) { return std::abs(x - y); });
}

struct Probed
{
    std::size_t place = 0; ///< Among the sprites.
    QImage image;
    Shade middle{};
    std::array<Shade, 8> borders{};
};

/// Without empty places and repeats, with which sheets fill their last row.
std::vector<Probed> probed(std::span<const Sprite> sprites)
{
    std::vector<Probed> pieces;
    for (std::size_t place = 0; place < sprites.size(); ++place) {
        const QImage whole = imageOf(sprites[place]);
        if (whole.isNull())
            return {};
        Probed piece{place, whole.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                                .scaled(probeSide, probeSide, Qt::IgnoreAspectRatio,
                                        Qt::SmoothTransformation)};
        piece.middle = shadeIn(piece.image, borderTowards({0, 0}));
        for (std::size_t i = 0; i < neighbourOffsets.size(); ++i)
            piece.borders[i] = shadeIn(piece.image, borderTowards(neighbourOffsets[i]));
        const bool hasSpares = sprites.size() > allPatterns().size();
        if (!hasSpares
            || (shadeIn(piece.image, piece.image.rect())[3] > 0
                && std::ranges::count(pieces, piece.image, &Probed::image) == 0))
            pieces.push_back(std::move(piece));
    }
    return pieces;
}

/// In a whole set, a known number of pieces is closed towards each neighbour. Those are the ones
/// most like the middle piece there. Empty unless that gives each pattern once.
std::vector<Neighbours> patternsBeside(const Probed &full, const std::vector<Probed> &pieces,
                                       const std::vector<Neighbours> &set)
{
    std::vector<unsigned> bits(pieces.size());
    // Sides come first, since a corner can be closed only between two closed sides.
    for (const std::size_t way : {0U, 2U, 4U, 6U, 1U, 3U, 5U, 7U}) {
        std::vector<std::pair<double, std::size_t>> ranks;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (hasNeighbour(patternOf(static_cast<Neighbours>(bits[i] | 1U << way)), way))
                ranks.emplace_back(unlikeness(pieces[i].borders[way], full.borders[way]), i);
        }
        std::ranges::sort(ranks);
        const auto closed = static_cast<std::size_t>(std::ranges::count_if(
            set, [way](Neighbours pattern) { return hasNeighbour(pattern, way); }));
        if (closed > 0
            && (closed >= ranks.size() || ranks[closed - 1].first == ranks[closed].first))
            return {};
        for (std::size_t i = 0; i < closed; ++i)
            bits[ranks[i].second] |= 1U << way;
    }
    std::vector<Neighbours> patterns;
    std::ranges::transform(bits, std::back_inserter(patterns),
                           [](unsigned each) { return static_cast<Neighbours>(each); });
    return std::ranges::is_permutation(patterns, set) ? patterns : std::vector<Neighbours>();
}

/// How far the sides of a piece differ from its middle.
double edginess(const Probed &piece, bool countsCorners)
{
    double sum = 0;
    for (std::size_t way = 0; way < piece.borders.size(); way += countsCorners ? 1 : 2)
        sum += unlikeness(piece.borders[way], piece.middle);
    return sum;
}

} // namespace

PatternList patternsShownBy(std::span<const Sprite> sprites)
{
    constexpr std::size_t mostPlaces = 64;
    const std::vector<Probed> pieces =
        sprites.size() <= mostPlaces ? probed(sprites) : std::vector<Probed>();
    const bool hasCorners = pieces.size() == allPatterns().size();
    if (!hasCorners && pieces.size() != sidePatterns().size())
        return {};
    const Probed &full = *std::ranges::min_element(
        pieces, {}, [=](const Probed &piece) { return edginess(piece, hasCorners); });
    const std::vector<Neighbours> patterns =
        patternsBeside(full, pieces, hasCorners ? allPatterns() : sidePatterns());
    PatternList byPlace(patterns.empty() ? 0 : sprites.size());
    for (std::size_t i = 0; i < patterns.size(); ++i)
        byPlace[pieces[i].place] = patterns[i];
    return byPlace;
}

} // namespace tw
