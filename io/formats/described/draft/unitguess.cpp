#include "io/formats/described/draft/unitguess.h"

#include "io/formats/described/draft/boxguess.h"
#include "io/formats/described/draft/evidence.h"
#include "model/base/tr.h"

#include <QRectF>

namespace tw::described {
namespace {

using Kinds = std::vector<Kind>;
/// Each with its place as the top left corner.
using Boxes = std::vector<std::pair<const LevelGuess *, QRectF>>;

Boxes boxesOf(const Kinds &kinds)
{
    Boxes boxes;
    for (const Kind &kind : kinds) {
        if (!kind.hasSize() || kind.hasCorners || !kind.places.contains("height"))
            continue;
        for (const Sighting &record : kind.records) {
            const std::optional<Position> at = kind.positionOf(record);
            const Leaf *width = record->leaf(kind.places.at("width"));
            const Leaf *height = record->leaf(kind.places.at("height"));
            if (at && width && height)
                boxes.emplace_back(record.level,
                                   QRectF(at->x, at->y, width->number(), height->number()));
        }
    }
    return boxes;
}

std::optional<int> statedScale(const LevelGuess &level, Position most, std::optional<Size> ground)
{
    static const QStringList keys{"tilesize", "tilewidth", "cellsize", "gridsize"};
    for (const Leaf &value : level.values) {
        if (keys.contains(wordsOfName(value.key()).join(QString())) && value.number() >= 4
            && most.x >= (ground ? ground->width : 2 * value.number()))
            return static_cast<int>(std::min(value.number(), 1024.0));
    }
    return {};
}

/// The usual distance between two things of a kind that lie side by side.
std::optional<int> usualStep(const Kinds &kinds)
{
    std::vector<double> steps;
    for (const Kind &kind : kinds) {
        std::vector<Position> places = kind.positions();
        std::ranges::sort(places, {}, [](Position at) { return std::pair(at.y, at.x); });
        for (std::size_t i = 1; i < places.size(); ++i) {
            if (places[i].y == places[i - 1].y && places[i].x > places[i - 1].x)
                steps.push_back(places[i].x - places[i - 1].x);
        }
    }
    if (steps.size() < 5)
        return {};
    const auto [step, count] = commonest(steps, std::identity());
    if (step < 8 || step > 256 || 5 * count < 2 * std::ssize(steps))
        return {};
    return static_cast<int>(step);
}

bool lieOnGrid(const Kinds &kinds, int scale)
{
    int all = 0;
    int onGrid = 0;
    for (const Kind &kind : kinds) {
        for (const Position at : kind.positions()) {
            all += 2;
            onGrid += (std::fmod(at.x, scale) == 0 ? 1 : 0) + (std::fmod(at.y, scale) == 0 ? 1 : 0);
        }
    }
    return 5 * onGrid >= 4 * all;
}

Units scaleOf(const Kinds &kinds, const LevelGuess &first, const Boxes &boxes,
              std::optional<Size> ground)
{
    const Position most = furthestOf(kinds);
    if (const std::optional<int> stated = statedScale(first, most, ground))
        return {*stated};
    const Size room = ground.value_or(Size{limits::cellsPerSide / 2, limits::cellsPerSide / 2});
    const auto fits = [&](int scale) {
        return most.x / scale <= room.width * 1.1 && most.y / scale <= room.height * 1.1;
    };
    if (ground && fits(1))
        return {};
    if (const std::optional<int> step = ground ? std::nullopt : usualStep(kinds))
        return {*step};
    for (const int scale : {64, 50, 48, 40, 32, 30, 24, 20, 16, 10, 8}) {
        if (fits(scale) && most.x > 0 && lieOnGrid(kinds, scale))
            return {scale};
    }
    const auto isThick = [](const auto &box) {
        return std::min(box.second.width(), box.second.height()) >= 10;
    };
    if (!ground && std::max(most.x, most.y) < 1000
        && 2 * std::ranges::count_if(boxes, isThick) <= std::ssize(boxes))
        return {};
    const std::array usual{ground ? 8 : 16, 16, 32};
    const auto fitting = std::ranges::find_if(usual, fits);
    return {fitting == usual.end() ? 64 : *fitting, true};
}

/// As pixels, they would all be in the top row.
bool seemToBeCells(const Kind &kind, int scale)
{
    std::set<double> rows;
    for (const Position at : kind.positions())
        rows.insert(at.y);
    return kind.records.size() >= 3 && rows.size() > 1 && *rows.begin() >= 0
           && *rows.rbegin() < std::min(scale, 32);
}

/// The share of things that stand on the tile that is usual for their kind.
double shareOnUsualTile(const Kinds &kinds, int first, bool isByColumn)
{
    double all = 0;
    double usual = 0;
    for (const Kind &kind : kinds) {
        std::vector<Cell> tiles;
        for (const Sighting &record : kind.records) {
            const Position at = kind.positionOf(record).value_or(Position());
            const Point cell = Position{std::min(isByColumn ? at.y : at.x, 1e6) - first,
                                        std::min(isByColumn ? at.x : at.y, 1e6) - first}
                                   .cell();
            if (!record.level->layers.empty() && record.level->layers.front().contains(cell))
                tiles.push_back(record.level->layers.front().at(cell));
            ++all;
        }
        usual += tiles.empty() ? 0 : commonest(tiles, std::identity()).second;
    }
    return usual / all;
}

/// Lua's games do as a rule, and others only if that plainly fits the grid better.
bool countFromOne(const Kinds &kinds, const Setting &setting)
{
    std::size_t count = 0;
    for (const Kind &kind : kinds) {
        for (const Position at : kind.positions()) {
            if (std::min(at.x, at.y) < 1)
                return false;
            ++count;
        }
    }
    const double fromZero = shareOnUsualTile(kinds, 0, setting.isByColumn);
    const double fromOne = shareOnUsualTile(kinds, 1, setting.isByColumn);
    return setting.syntax == Syntax::Lua ? fromOne >= fromZero && furthestOf(kinds).y < 100
                                         : count >= 10 && fromOne > 0.95 && fromZero < 0.8;
}

/// How many edges lie against another, or against the level's, if places are `share` of the way
/// into their boxes.
int countTouching(const Boxes &boxes, double share)
{
    std::set<std::pair<const LevelGuess *, double>> rights;
    std::set<std::pair<const LevelGuess *, double>> bottoms;
    for (const auto &[level, box] : boxes) {
        rights.insert({{level, 0}, {level, box.right() - share * box.width()}});
        bottoms.insert({{level, 0}, {level, box.bottom() - share * box.height()}});
    }
    std::size_t count = 0;
    for (const auto &[level, box] : boxes)
        count += rights.count({level, box.left() - share * box.width()})
                 + bottoms.count({level, box.top() - share * box.height()});
    return static_cast<int>(count);
}

void settleAnchor(const Boxes &boxes, Units &units)
{
    const auto wouldStickOut = [](const auto &box) {
        return box.second.x() < box.second.width() / 2 || box.second.y() < box.second.height() / 2;
    };
    const auto isOfOtherSize = [&](const auto &box) {
        return box.second.size() != boxes.front().second.size();
    };
    const int asCorners = countTouching(boxes, 0);
    const int asCentres = countTouching(boxes, 0.5);
    units.areCentres = asCentres >= 3 && asCentres > 2 * asCorners;
    if (!units.areCentres && asCorners <= 2 * asCentres + 2
        && 20 * std::ranges::count_if(boxes, wouldStickOut) < std::ssize(boxes)
        && std::ranges::any_of(boxes, isOfOtherSize))
        units.doubt = Tr::tr("It is unsure whether a thing's place is its corner or its centre. "
                             "For the centre, put centred = true under [records].");
}

/// Whether its boxes lie edge to edge, and would not if the width came before the y.
bool fitTogether(const Kind &kind)
{
    const Boxes boxes = boxesOf({kind});
    Boxes misread = boxes;
    for (auto &[level, box] : misread)
        box = {box.x(), box.width(), box.y(), box.height()};
    const int touching = countTouching(boxes, 0);
    return touching >= 6 && 3 * touching >= std::ssize(boxes)
           && touching > 2 * countTouching(misread, 0);
}

/// Its records have no keys, and a size that may come before the y, several numbers to spare, or
/// numbers that only rise, as those of stretches do.
bool mayBeMisread(const Kind &kind)
{
    if (kind.isAlone || !kind.places.at("x").front().isDigit())
        return false;
    const auto varies = [&](const QString &path) {
        const std::vector<const Leaf *> values = kind.valuesAt(path);
        return !path.contains(u'/') && values.front()->isNumber()
               && 4 * values.size() > kind.records.size()
               && commonest(values, &Leaf::text).second < std::ssize(values);
    };
    std::vector<double> numbers;
    for (const Position at : kind.positions())
        numbers.insert(numbers.end(), {at.x, at.y});
    return (kind.hasSize() && !fitTogether(kind))
           || std::ranges::count_if(kind.otherPaths(), varies) >= 2
           || (numbers.size() >= 6 && std::ranges::is_sorted(numbers) && numbers.back() > 30);
}

} // namespace

Units guessUnits(Kinds &kinds, const std::vector<const LevelGuess *> &levels,
                 const Setting &setting)
{
    if (kinds.empty())
        return {};
    const Boxes boxes = boxesOf(kinds);
    Units units = scaleOf(kinds, *levels.front(), boxes, setting.ground);
    for (Kind &kind : kinds)
        kind.isInCells = units.scale > 1 && seemToBeCells(kind, units.scale);
    units.countsFromOne = units.scale == 1 && countFromOne(kinds, setting);
    if (!setting.ground && units.scale > 1)
        settleAnchor(boxes, units);
    const auto isMisread = [&](const Kind &kind) {
        // On a grid, the user sees at once if a thing without a size lies where it should not.
        return setting.ground
                   ? isUnprovenBox(kind, units, setting)
                   : 5 * kind.records.size() >= kinds.front().records.size() && mayBeMisread(kind);
    };
    if (const auto unsure = std::ranges::find_if(kinds, isMisread); unsure != kinds.end())
        units.doubt =
            Tr::tr("It is unsure which numbers of \"%1\" are its x and its y. Check those two "
                   "keys in the description.")
                .arg(unsure->name);
    return units;
}

} // namespace tw::described
