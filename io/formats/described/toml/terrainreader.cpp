#include "io/formats/described/toml/terrainreader.h"

#include "io/codec/rows/cellvalues.h"
#include "io/formats/described/toml/lookreader.h"
#include "io/image/edgesheet.h"
#include "model/base/tr.h"

namespace tw::described {

namespace {

/// In the order in which they are listed. Empty if they are too many to be a usual set.
std::vector<Cell> valuesIn(const std::vector<CellRange> &ranges)
{
    constexpr std::int64_t most = 64;
    std::vector<Cell> values;
    for (const CellRange &range : ranges) {
        if (std::ssize(values) + range.last - range.first >= most)
            return {};
        for (std::int64_t number = range.first; number <= range.last; ++number)
            values.push_back(cellOfNumber(number));
    }
    return values;
}

std::vector<CellRange> rangesIn(const Section &owner, const char *key, const GridSpec &grid)
{
    std::vector<CellRange> ranges;
    for (const QString &text : owner.texts(key)) {
        if (const Result<rows::ValueSpec> value = rows::parseValue(text, grid.coding))
            ranges.push_back(value->range);
        else
            owner.fail(key, value.error().cause);
    }
    if (ranges.empty())
        owner.fail(key, Tr::tr("The key \"%1\" needs at least one value.").arg(key));
    return ranges;
}

void readCorrections(const Section &section, const GridSpec &grid, Terrain &terrain)
{
    const std::optional<Section> pieces = section.table("pieces", Table::Patterns);
    if (!pieces)
        return;
    for (const auto &[key, pattern] : pieces->patternKeys()) {
        const std::vector<Cell> values = valuesIn(rangesIn(*pieces, key.constData(), grid));
        if (values.empty()
            || !std::ranges::all_of(values, [&](Cell value) { return terrain.has(value); }))
            pieces->fail(key.constData(), Tr::tr("A piece must be one of the terrain's values."));
        terrain.corrections[pattern] = values;
    }
}

/// False if the layer has no tile for any of its values.
bool addTerrain(const Section &section, GridSpec &grid)
{
    Terrain terrain{.id = section.id("id")};
    terrain.name = section.text("name", nameFor(terrain.id));
    section.require("values");
    terrain.values = rangesIn(section, "values", grid);
    const auto isPiece = [&](const TileKind &tile) { return terrain.has(tile.cell); };
    const auto beginsAtTile = [&](const CellRange &range) {
        return grid.tileOf(cellOfNumber(range.first)) != nullptr;
    };
    if (section.hasFailed()
        || (std::ranges::none_of(grid.tiles, isPiece)
            && std::ranges::none_of(terrain.values, beginsAtTile)))
        return false;
    if (std::ranges::count(grid.terrains, terrain.id, &Terrain::id) > 0)
        section.fail("id", Tr::tr("The id \"%1\" is taken. Choose another.").arg(terrain.id));
    readCorrections(section, grid, terrain);
    terrain.usualPieces = usualPiecesAmong(valuesIn(terrain.values), grid);
    // Variants may be listed beside a set.
    for (const CellRange &range : terrain.values) {
        if (terrain.usualPieces.empty() && terrain.values.size() > 1)
            terrain.usualPieces = usualPiecesAmong(valuesIn({range}), grid);
    }
    grid.terrains.push_back(std::move(terrain));
    return true;
}

void readTerrainsOf(const Section &owner, std::span<GridSpec> grids)
{
    constexpr int mostTerrains = 64;
    const std::vector<Section> sections = owner.tables("terrains", Table::Terrain);
    if (std::ssize(sections) > mostTerrains)
        owner.fail("terrains",
                   Tr::tr("There are too many terrains: the limit is %1.").arg(mostTerrains));
    for (const Section &section : sections) {
        if (std::ranges::count_if(grids, [&](GridSpec &grid) { return addTerrain(section, grid); })
            == 0)
            section.fail("values", Tr::tr("No tile has any of these values."));
    }
}

} // namespace

void readTerrains(const Section &game, Schema &schema)
{
    readTerrainsOf(game, schema.grids);
    for (std::size_t index = 0; const Section &layer : game.tables("layers", Table::Layer)) {
        if (index < schema.grids.size())
            readTerrainsOf(layer, std::span(schema.grids).subspan(index++, 1));
    }
}

} // namespace tw::described
