#include "model/schema/figure.h"

#include <cmath>
#include <numeric>

namespace tw {

std::size_t Decal::frameAt(double seconds) const
{
    if (frames.size() == 1 || seconds <= 0)
        return 0;
    const double round =
        std::accumulate(frames.begin(), frames.end(), 0.0,
                        [](double sum, const SpriteFrame &frame) { return sum + frame.seconds; });
    double left = std::fmod(seconds, round);
    std::size_t frame = 0;
    while (frame + 1 < frames.size() && left >= frames[frame].seconds)
        left -= frames[frame++].seconds;
    return frame;
}

QRectF Decal::placeIn(QSizeF area, std::size_t frame) const
{
    if (fillsArea)
        return {QPointF(offset.x, offset.y), area};
    const Size own = frames[frame].size;
    const Size drawn =
        size.value_or(quarterTurns % 2 == 0 ? own : transformed(own, Transform::RotateRight));
    // On whole pixels, and rounded as games do when they take half a sprite from a cell's middle.
    const auto start = [](double room, int length, int halves) {
        return std::ceil((room - length) * halves / 2 - 1e-6);
    };
    return {QPointF(start(area.width(), drawn.width, anchor.x) + offset.x,
                    start(area.height(), drawn.height, anchor.y) + offset.y),
            QSizeF(drawn.width, drawn.height)};
}

QRectF Decal::extentIn(QSizeF area, std::size_t frame) const
{
    const QRectF one = placeIn(area, frame);
    return {repeats.horizontal ? 0 : one.left(), repeats.vertical ? 0 : one.top(),
            repeats.horizontal ? area.width() : one.width(),
            repeats.vertical ? area.height() : one.height()};
}

void FigurePart::setEdges(std::vector<std::pair<Neighbours, Decal>> listed)
{
    std::ranges::stable_sort(listed, {}, &std::pair<Neighbours, Decal>::first);
    pieceByPattern.assign(bitsOf(Neighbours::All) + 1, 0);
    for (const Neighbours pattern : allPatterns()) {
        const auto nearest = std::ranges::min_element(
            listed, {}, [&](const auto &each) { return distanceBetween(each.first, pattern); });
        pieceByPattern[bitsOf(pattern)] = static_cast<std::uint8_t>(nearest - listed.begin());
    }
    pieces.clear();
    for (auto &[pattern, piece] : listed)
        pieces.push_back(std::move(piece));
    const std::uint8_t alone = pieceByPattern[bitsOf(Neighbours::None)];
    std::swap(pieces.front(), pieces[alone]);
    for (std::uint8_t &piece : pieceByPattern) {
        if (piece == 0 || piece == alone)
            piece = alone - piece;
    }
}

QRectF FigurePart::extentIn(QSizeF area) const
{
    QRectF all;
    for (const Decal &piece : pieces) {
        for (std::size_t frame = 0; frame < piece.frames.size(); ++frame)
            all |= piece.extentIn(area, frame);
    }
    return all;
}

const Sprite &TileFigure::chief() const
{
    static const Sprite none;
    // What lies behind is often the ground that many tiles share.
    return parts.empty() ? none : parts.back().pieces.front().frames.front().sprite;
}

} // namespace tw
