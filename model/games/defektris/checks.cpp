
#include "model/base/tr.h"
#include "model/check/propertyrange.h"
#include "model/edit/paint.h"
#include "model/edit/regions.h"
#include "model/games/defektris/game.h"

#include <ranges>
#include <set>

namespace tw::defektris {
namespace {

Fix clearingBlocks(const QString &label, const CellSet &cells)
{
    return {label, [cells](Level &level) { fillCells(level.grid(), cells, clearCell); }};
}

/// Pieces enter in the top two rows, and need two more to turn in and two to rest on.
constexpr Rect headroom{{3, 0}, {4, 6}};

CellSet blocksIn(const Well &well, Rect area)
{
    return filtered(CellSet(area), [&](Point cell) { return well.at(cell).has_value(); });
}

/// Whether some first piece, left to fall, comes to rest where the next one enters.
bool endsAfterOnePiece(const Well &well)
{
    return std::ranges::any_of(allShapes, [&](Shape shape) {
        return std::ranges::any_of(well.dropped({.shape = shape}).cells(),
                                   [](Point cell) { return cell.y < 2; });
    });
}

void checkHeadroom(const Well &well, Problems &problems)
{
    if (!endsAfterOnePiece(well))
        return;
    const CellSet blocks = blocksIn(well, headroom);
    problems.push_back({.code = "no-headroom",
                        .severity = Severity::Warning,
                        .message = Tr::tr("Blocks lie so close under the entry that the first "
                                          "piece can come to rest in it, which ends the game."),
                        .at = blocks.spans().front().start(),
                        .fix = clearingBlocks(Tr::tr("Clear room under the entry"), blocks)});
}

void checkSpawn(const Well &well, Problems &problems)
{
    std::set<Point> inTheWay;
    for (const Shape shape : allShapes) {
        for (const Point cell : Piece{.shape = shape}.cells()) {
            if (well.at(cell))
                inTheWay.insert(cell);
        }
    }
    if (inTheWay.empty()) {
        checkHeadroom(well, problems);
        return;
    }
    problems.push_back(
        {.code = "spawn-blocked",
         .message =
             Tr::tr("The pattern has %n block(s) where new pieces enter, which ends the game.",
                    nullptr, static_cast<int>(inTheWay.size())),
         .at = *inTheWay.begin(),
         .fix = clearingBlocks(Tr::tr("Clear the entry"), blocksIn(well, headroom))});
}

/// Of those with the fewest blocks above row `y`, the nearest to the middle.
int openestColumn(const Well &well, int y)
{
    return std::ranges::min(std::views::iota(0, wellSize.width), {}, [&](int x) {
        const auto above = std::ranges::count_if(
            std::views::iota(0, y), [&](int row) { return well.at({x, row}).has_value(); });
        return std::pair(above, std::abs(x - wellSize.width / 2));
    });
}

void checkFullRows(const Well &well, Problems &problems)
{
    for (const int y : well.fullRows()) {
        problems.push_back(
            {.code = "full-row",
             .message = Tr::tr("Row %1 is full before any piece has fallen.").arg(y),
             .at = Point{0, y},
             .fix = clearingBlocks(Tr::tr("Open a gap in it"),
                                   CellSet(Rect{{openestColumn(well, y), y}, {1, 1}}))});
    }
}

void checkBonus(const Level &level, const Setup &setup, Problems &problems)
{
    if (const std::vector<Point> pattern = patternOf(level, bonusGrid);
        !level.property<bool>(bonusKey) && !setup.well.covers(pattern)) {
        problems.push_back(
            {.code = "bonus-off",
             .severity = Severity::Warning,
             .message = Tr::tr("There is a bonus pattern, but Bonus is off, so it is not in play."),
             .at = pattern.front(),
             .grid = bonusGrid});
    }
    if (!level.property<bool>(bonusKey) || !setup.well.covers(setup.bonusPattern))
        return;
    Problem problem{.code = "bonus-empty",
                    .severity = Severity::Warning,
                    .message = Tr::tr("The bonus is on, but its pattern has no cell."),
                    .grid = bonusGrid,
                    .fix = Fix{Tr::tr("Switch the bonus off"),
                               [](Level &edited) { edited.properties[bonusKey] = false; }}};
    if (!setup.bonusPattern.empty()) {
        problem.code = "bonus-already-covered";
        problem.message = Tr::tr("The block pattern covers every bonus cell from the start.");
        problem.at = setup.bonusPattern.front();
    }
    problems.push_back(problem);
}

/// The default colour, or if that is the well's too, one half-way round on every channel.
IndexedPalette::Channels visibleColour(ColourUse use, IndexedPalette::Channels well)
{
    const auto &defaults = std::get<IndexedPalette>(game().property(paletteKey)->defaultValue);
    IndexedPalette::Channels colour = defaults.colours[indexOf(use)];
    if (colour == well) {
        for (std::uint8_t &channel : colour)
            channel ^= 8U;
    }
    return colour;
}

void checkColours(const Level &level, Problems &problems)
{
    std::vector uses{ColourUse::FixedBlocks};
    std::ranges::transform(allShapes, std::back_inserter(uses), colourOf);
    if (level.property<bool>(bonusKey))
        uses.push_back(ColourUse::Bonus);

    const IndexedPalette palette = level.property<IndexedPalette>(paletteKey);
    const IndexedPalette::Channels well = palette.colours[indexOf(ColourUse::Well)];
    for (const ColourUse use : uses) {
        if (palette.colours[indexOf(use)] != well)
            continue;
        const QString name = game().property(paletteKey)->partNames[static_cast<int>(use)];
        problems.push_back(
            {.code = "invisible-colour",
             .severity = Severity::Warning,
             .message = Tr::tr("\"%1\" has the colour of the well, and cannot be seen.").arg(name),
             .fix = Fix{
                 Tr::tr("Give it a colour of its own"), [use, well](Level &edited) {
                     std::get<IndexedPalette>(edited.properties[paletteKey]).colours[indexOf(use)] =
                         visibleColour(use, well);
                 }}});
    }
}

} // namespace

Problems checkLevel(const Level &level, Purpose purpose)
{
    Problems problems = fieldProblems(level);
    if (purpose == Purpose::Played) {
        const Setup setup = setupOf(level);
        checkSpawn(setup.well, problems);
        checkFullRows(setup.well, problems);
        checkBonus(level, setup, problems);
    }
    checkColours(level, problems);
    return problems;
}

void removeErrors(Level &level)
{
    if (const Well well = setupOf(level).well; !blocksIn(well, headroom).isEmpty())
        fillCells(level.grid(), blocksIn(well, {{0, 0}, {wellSize.width, headroom.bottom()}}),
                  clearCell);
    for (const Problem &problem : checkLevel(level, Purpose::Played)) {
        if (problem.severity == Severity::Error)
            std::get<LevelEdit>(problem.fix->edit)(level);
    }
}

} // namespace tw::defektris
