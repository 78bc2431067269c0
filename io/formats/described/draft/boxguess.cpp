#include "io/formats/described/draft/boxguess.h"

#include <QRectF>

namespace tw::described {
namespace {

/// Which of the four numbers is the top, and whether the other two are a size or a far corner.
struct BoxReading
{
    bool isYSecond = true;
    bool hasCorners = false;
};

/// In cells. Nothing if that reading puts it outside its level.
std::optional<QRect> boxOf(const Sighting &record, BoxReading reading, int scale,
                           const Units &units, const Setting &setting)
{
    if (record->leaves.size() != 4 || record.level->layers.empty())
        return {};
    const auto number = [&](int i) { return record->leaves[i].number() / scale; };
    const QPointF first(number(0), number(reading.isYSecond ? 1 : 2));
    const QPointF other(number(reading.isYSecond ? 2 : 1), number(3));
    const double last = scale == 1 ? 1 : 0; // a corner in cells is a whole cell
    QRectF box = reading.hasCorners ? QRectF(first, other + QPointF(last, last))
                                    : QRectF(first, first + other);
    if (units.countsFromOne)
        box.translate(-1, -1);
    if (setting.isByColumn)
        box = {box.y(), box.x(), box.height(), box.width()};
    const Size size = record.level->layers.front().size();
    return box.isValid() && QRectF(0, 0, size.width, size.height).contains(box)
               ? std::optional(box.toAlignedRect())
               : std::nullopt;
}

/// Empty unless each lies in its level.
std::vector<QRect> boxesBy(const Kind &kind, BoxReading reading, const Units &units,
                           const Setting &setting)
{
    std::vector<QRect> boxes;
    for (const Sighting &record : kind.records) {
        const std::optional<QRect> box =
            boxOf(record, reading, kind.isInCells ? 1 : units.scale, units, setting);
        if (!box)
            return {};
        boxes.push_back(*box);
    }
    return boxes;
}

/// Whether each is just one patch of its grid: all of one tile, which goes on past no whole side.
bool outlinePatches(const Kind &kind, const std::vector<QRect> &boxes)
{
    const auto isPatch = [](const Sighting &record, const QRect &box) {
        const Grid &grid = record.level->layers.front();
        const auto isFilled = [&, tile = grid.at({box.x(), box.y()})](const QRect &area) {
            for (int y = area.top(); y <= area.bottom(); ++y) {
                for (int x = area.left(); x <= area.right(); ++x) {
                    if (!grid.contains({x, y}) || grid.at({x, y}) != tile)
                        return false;
                }
            }
            return true;
        };
        return box.size() != QSize(1, 1) && isFilled(box) && !isFilled(box.adjusted(0, 0, 1, 0))
               && !isFilled(box.adjusted(0, 0, 0, 1));
    };
    return boxes.size() >= 2 && std::ranges::equal(kind.records, boxes, isPatch);
}

} // namespace

bool isUnprovenBox(const Kind &kind, const Units &units, const Setting &setting)
{
    static const QRegularExpression boxName(
        "(?i)rect|zone|area|region|room|wall|platform|bound|collider|hitbox|trigger|solid");
    if (!kind.hasSize() || kind.places.at("width") != "2")
        return false;
    const std::vector<QRect> taken = boxesBy(kind, {true, kind.hasCorners}, units, setting);
    const auto isRival = [&](BoxReading reading) {
        const std::vector<QRect> other = boxesBy(kind, reading, units, setting);
        return !other.empty() && other != taken;
    };
    constexpr std::array readings{BoxReading{true, false}, BoxReading{true, true},
                                  BoxReading{false, false}, BoxReading{false, true}};
    const bool isOnlyFit = !taken.empty() && std::ranges::none_of(readings, isRival);
    // By chance, the second corner would hardly lie beyond the first so often.
    const bool isBox = (kind.name + kind.places.at("at")).contains(boxName)
                       || (kind.hasCorners && taken.size() >= 6);
    return !(isOnlyFit && isBox) && !outlinePatches(kind, taken);
}

} // namespace tw::described
