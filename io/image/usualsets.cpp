// Finds the usual sets of edge pieces among a layer's tiles.

#include "io/image/edgesheet.h"
#include "model/schema/figure.h"

#include <set>

namespace tw {
namespace {

using PieceSet = std::map<Neighbours, Cell>;

bool hasSprite(const TileKind &tile)
{
    return tile.look.picture && !tile.look.picture->parts.empty();
}

PieceSet piecesOf(const std::vector<Cell> &values, const PatternList &layout)
{
    PieceSet pieces;
    for (std::size_t i = 0; i < layout.size(); ++i) {
        if (const std::optional<Neighbours> pattern = layout[i])
            pieces[*pattern] = values[i];
    }
    return pieces;
}

/// Empty unless each value has one.
std::vector<Sprite> spritesOf(const std::vector<Cell> &values, const GridSpec &spec)
{
    std::vector<Sprite> sprites;
    for (const Cell value : values) {
        const TileKind *tile = spec.tileOf(value);
        if (!tile || !hasSprite(*tile))
            return {};
        sprites.push_back(tile->look.picture->chief());
    }
    return sprites;
}

/// A sheet's tiles by their row, and then their column, in pixels.
using SheetRows = std::map<int, std::map<int, Cell>>;

/// Empty unless the sheet has a tile in each place of the block.
std::vector<Cell> valuesInBlock(const SheetRows &sheet, Rect block)
{
    const std::map<int, Cell> &top = std::next(sheet.begin(), block.top())->second;
    if (std::ssize(top) < block.right())
        return {};
    std::vector<Cell> values;
    auto row = std::next(sheet.begin(), block.top());
    for (int y = 0; y < block.size.height; ++y, ++row) {
        auto column = std::next(top.begin(), block.left());
        for (int x = 0; x < block.size.width; ++x, ++column) {
            const auto tile = row->second.find(column->first);
            if (tile == row->second.end())
                return {};
            values.push_back(tile->second);
        }
    }
    return values;
}

/// The runs of values that could be a set, the larger shapes first.
std::vector<std::vector<Cell>> possibleSets(const GridSpec &spec)
{
    constexpr std::array<Size, 6> shapes{{{12, 4}, {8, 6}, {7, 7}, {11, 5}, {4, 4}, {16, 1}}};
    std::map<QString, std::vector<Cell>> families;
    std::map<BlobId, SheetRows> sheets;
    for (const TileKind &tile : spec.tiles) {
        if (!hasSprite(tile))
            continue;
        families[tile.family].push_back(tile.cell);
        if (const Sprite &sprite = tile.look.picture->chief(); sprite.part)
            sheets[sprite.image.identity()][sprite.part->top()][sprite.part->left()] = tile.cell;
    }
    std::vector<std::vector<Cell>> runs;
    for (const auto &entry : families)
        runs.push_back(entry.second);
    for (const Size shape : shapes) {
        for (const auto &[id, sheet] : sheets) {
            // On a small sheet there is time to try a small block at every place.
            const Size step = shape == Size{4, 4} && spec.tiles.size() <= 400 ? Size{1, 1} : shape;
            for (int y = 0; y + shape.height <= std::ssize(sheet); y += step.height) {
                for (int x = 0; x < std::ssize(sheet.begin()->second); x += step.width)
                    runs.push_back(valuesInBlock(sheet, {{x, y}, shape}));
            }
        }
    }
    std::erase_if(runs,
                  [](const std::vector<Cell> &run) { return run.size() < sidePatterns().size(); });
    return runs;
}

} // namespace

PieceSet usualPiecesAmong(const std::vector<Cell> &values, const GridSpec &spec)
{
    if (values.size() < sidePatterns().size())
        return {};
    const std::vector<Sprite> sprites = spritesOf(values, spec);
    const PatternList shown = patternsShownBy(sprites);
    const auto likeliest = std::ranges::find(
        usualLayouts(), values.size(), [](const PatternList &layout) { return layout.size(); });
    const bool isAssumed =
        shown.empty() && likeliest != usualLayouts().end() && mayShow(sprites, *likeliest);
    return piecesOf(values, isAssumed ? *likeliest : shown);
}

std::vector<PieceSet> findUsualSets(const GridSpec &spec)
{
    std::vector<PieceSet> sets;
    std::set<Cell> taken;
    for (const std::vector<Cell> &run : possibleSets(spec)) {
        if (std::ranges::any_of(run, [&](Cell value) { return taken.contains(value); }))
            continue;
        if (PieceSet pieces = piecesOf(run, patternsShownBy(spritesOf(run, spec)));
            !pieces.empty()) {
            taken.insert(run.begin(), run.end());
            sets.push_back(std::move(pieces));
        }
    }
    return sets;
}

} // namespace tw
