#include "editor/panels/tilesheets.h"

#include "model/schema/figure.h"

namespace tw {
namespace {

bool liesOn(const SheetCut &cut, Point corner)
{
    return cut.partAt(cut.placeOf(corner)).origin == corner;
}

/// A sprite knows only its own part, so this is the closest cut that most of the parts lie on.
SheetCut cutFor(const std::vector<Rect> &parts)
{
    constexpr int widestSpacing = 32;
    std::map<std::pair<int, int>, int> sizes;
    for (const Rect &part : parts)
        ++sizes[{part.size.width, part.size.height}];
    const auto [width, height] =
        std::ranges::max_element(sizes, {}, [](const auto &entry) { return entry.second; })->first;
    const Size size{std::max(1, width), std::max(1, height)};
    const Point usual = std::ranges::find(parts, Size{width, height}, &Rect::size)->origin;
    SheetCut best;
    std::ptrdiff_t most = -1;
    for (int spacing = 0; spacing <= widestSpacing; ++spacing) {
        const SheetCut cut{size, usual.x % (size.width + spacing), spacing};
        const std::ptrdiff_t fitting = std::ranges::count_if(
            parts, [&](const Rect &part) { return liesOn(cut, part.origin); });
        if (fitting > most)
            std::tie(best, most) = std::pair(cut, fitting);
    }
    return best;
}

} // namespace

std::optional<Point> TileSheet::placeOf(const TileKind &tile) const
{
    const Sprite *sprite = tile.look.picture ? &tile.look.picture->chief() : nullptr;
    if (!sprite || !sprite->part || sprite->image.identity() != whole.image.identity()
        || !liesOn(cut, sprite->part->origin))
        return {};
    return cut.placeOf(sprite->part->origin);
}

std::vector<TileSheet> sheetsOf(const GridSpec &grid)
{
    std::vector<TileSheet> sheets;
    std::map<BlobId, std::vector<Rect>> parts;
    for (const TileKind &tile : grid.tiles) {
        const Sprite *sprite = tile.look.picture ? &tile.look.picture->chief() : nullptr;
        if (!sprite || !sprite->part)
            continue;
        if (!parts.contains(sprite->image.identity()))
            sheets.push_back({{.image = sprite->image, .transparent = sprite->transparent}});
        parts[sprite->image.identity()].push_back(*sprite->part);
    }
    for (TileSheet &sheet : sheets) {
        sheet.cut = cutFor(parts[sheet.whole.image.identity()]);
        for (const TileKind &tile : grid.tiles) {
            if (const std::optional<Point> place = sheet.placeOf(tile))
                sheet.tiles.emplace(*place, &tile);
        }
    }
    std::erase_if(sheets, [](const TileSheet &sheet) { return sheet.tiles.size() < 2; });
    std::ranges::stable_sort(sheets, std::greater(),
                             [](const TileSheet &sheet) { return sheet.tiles.size(); });
    return sheets;
}

} // namespace tw
