#include "io/image/edgesheet.h"

#include "io/image/sprites.h"

#include <numeric>

namespace tw {
namespace {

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

std::vector<Probed> probed(std::span<const Sprite> sprites)
{
    std::vector<Probed> pieces;
    for (const Sprite &sprite : sprites) {
        const QImage whole = imageOf(sprite);
        if (whole.isNull())
            return {};
        Probed piece{pieces.size(), whole.convertToFormat(QImage::Format_ARGB32_Premultiplied)
                                        .scaled(probeSide, probeSide, Qt::IgnoreAspectRatio,
                                                Qt::SmoothTransformation)};
        piece.middle = shadeIn(piece.image, borderTowards({0, 0}));
        for (std::size_t i = 0; i < neighbourOffsets.size(); ++i)
            piece.borders[i] = shadeIn(piece.image, borderTowards(neighbourOffsets[i]));
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

/// Sheets fill their spare places with nothing, or with repeats.
std::vector<Probed> withoutSpares(const std::vector<Probed> &all)
{
    std::vector<Probed> pieces;
    for (const Probed &piece : all) {
        if (shadeIn(piece.image, piece.image.rect())[3] > 0
            && std::ranges::count(pieces, piece.image, &Probed::image) == 0)
            pieces.push_back(piece);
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

/// Reads a set in any order, if its pictures are clear enough for that.
PatternList patternsInAnyOrder(const std::vector<Probed> &all)
{
    const std::vector<Probed> pieces = all.size() > allPatterns().size() ? withoutSpares(all) : all;
    const bool hasCorners = pieces.size() == allPatterns().size();
    if (!hasCorners && all.size() != sidePatterns().size())
        return {};
    const Probed &full = *std::ranges::min_element(
        pieces, {}, [=](const Probed &piece) { return edginess(piece, hasCorners); });
    const std::vector<Neighbours> patterns =
        patternsBeside(full, pieces, hasCorners ? allPatterns() : sidePatterns());
    PatternList byPlace(patterns.empty() ? 0 : all.size());
    for (std::size_t i = 0; i < patterns.size(); ++i)
        byPlace[pieces[i].place] = patterns[i];
    return byPlace;
}

/// Of all pairs of pieces that a layout has closed and open towards some neighbour, the share in
/// which the closed one is more like the middle piece there. Chance gives a half.
double agreement(const PatternList &layout, const std::vector<Probed> &pieces)
{
    const Probed &full = pieces[std::ranges::max_element(layout) - layout.begin()];
    double agreeing = 0;
    double pairs = 0;
    for (std::size_t way = 0; way < neighbourOffsets.size(); ++way) {
        std::array<std::vector<double>, 2> unlike; // open, closed
        for (const Probed &piece : pieces) {
            const std::optional<Neighbours> pattern = layout[piece.place];
            if (pattern
                && hasNeighbour(patternOf(static_cast<Neighbours>(bitsOf(*pattern) | 1U << way)),
                                way))
                unlike[hasNeighbour(*pattern, way) ? 1 : 0].push_back(
                    unlikeness(piece.borders[way], full.borders[way]));
        }
        for (const double closed : unlike[1])
            agreeing += static_cast<double>(
                std::ranges::count_if(unlike[0], [closed](double open) { return closed < open; }));
        pairs += static_cast<double>(unlike[0].size() * unlike[1].size());
    }
    return agreeing / pairs;
}

/// Each number is a pattern's bits, row by row, and -1 is a spare place.
PatternList layoutOf(std::initializer_list<int> numbers)
{
    PatternList layout;
    for (const int bits : numbers)
        layout.push_back(bits < 0 ? std::nullopt : std::optional(static_cast<Neighbours>(bits)));
    return layout;
}

} // namespace

const std::vector<PatternList> &usualLayouts()
{
    static const std::vector<PatternList> layouts = [] {
        std::vector<PatternList> all{
            PatternList(sidePatterns().begin(), sidePatterns().end()),
            PatternList(allPatterns().begin(), allPatterns().end()),
            // By the bits north 1, west 2, east 4, south 8.
            layoutOf({0, 1, 64, 65, 4, 5, 68, 69, 16, 17, 80, 81, 20, 21, 84, 85}),
            // A block of three by three, with a column to its left or right and a row below.
            layoutOf({16, 20, 84, 80, 17, 21, 85, 81, 1, 5, 69, 65, 0, 4, 68, 64}),
            layoutOf({20, 84, 80, 16, 21, 85, 81, 17, 5, 69, 65, 1, 4, 68, 64, 0}),
            // Twelve by four, as in Godot.
            layoutOf({16, 20, 84, 80, 213, 92,  116, 87,  28, 125, 124, 112,
                      17, 21, 85, 81, 29,  127, 253, 113, 31, 119, -1,  245,
                      1,  5,  69, 65, 23,  223, 247, 209, 95, 255, 221, 241,
                      0,  4,  68, 64, 117, 71,  197, 93,  7,  199, 215, 193}),
            // Seven by seven, as in Tiled's example.
            layoutOf({0,   4,   92,  124, 116, 80,  -1,  16,  20, 87,  223, 241, 21,
                      64,  29,  117, 85,  71,  221, 125, 112, 31, 253, 113, 28,  127,
                      247, 209, 23,  199, 213, 95,  255, 245, 81, 5,   84,  93,  119,
                      215, 193, 17,  -1,  1,   7,   197, 69,  68, 65})};
        // A terrain's values may leave the spare places out.
        for (PatternList layout : std::vector(all)) {
            if (std::erase(layout, std::nullopt) > 0)
                all.push_back(std::move(layout));
        }
        return all;
    }();
    return layouts;
}

bool mayShow(std::span<const Sprite> sprites, const PatternList &layout)
{
    const std::vector<Probed> pieces = probed(sprites);
    return std::ranges::all_of(pieces,
                               [](const Probed &piece) { return edginess(piece, true) < 1; })
           || agreement(layout, pieces) > 0.75;
}

PatternList patternsShownBy(std::span<const Sprite> sprites)
{
    constexpr std::size_t mostPlaces = 64;
    const std::vector<Probed> pieces =
        sprites.size() <= mostPlaces ? probed(sprites) : std::vector<Probed>();
    PatternList best;
    double least = 0.9;
    for (const PatternList &layout : usualLayouts()) {
        if (const double share = layout.size() == pieces.size() ? agreement(layout, pieces) : 0;
            share > least) {
            least = share;
            best = layout;
        }
    }
    const PatternList free = patternsInAnyOrder(pieces);
    return free.empty() || (!best.empty() && agreement(free, pieces) <= least) ? best : free;
}

} // namespace tw
