#include "io/layout/readback.h"

#include "io/codec/rows/leveltext.h"
#include "model/base/tr.h"

namespace tw::described {

namespace {

/// The first cell that is not read back as the value that it has. A space may have been written as
/// the other spelling of its tile.
std::optional<Point> misreadCell(const Grid &meant, const Grid &read, const GridSpec &spec)
{
    for (int y = 0; y < meant.height() && meant != read; ++y) {
        for (int x = 0; x < meant.width(); ++x) {
            const Cell cell = meant.at({x, y});
            const Cell other = x < read.width() ? read.at({x, y}) : Cell{u' '};
            const TileKind *space = spec.coding == CellCoding::Character && cell == Cell{u' '}
                                        ? spec.tileOf(cell)
                                        : nullptr;
            if (cell != other && !(space && space->alias == other))
                return Point{x, y};
        }
    }
    return {};
}

Status requireSameCells(const Level &meant, const Level &read, const Layout &layout)
{
    // Where rows end anywhere, columns of spaces at the right do not count.
    const bool isNarrowed = layout.isRagged && layout.coding == CellCoding::Character
                            && read.size().width < meant.size().width;
    if (read.size()
        != Size{isNarrowed ? read.size().width : meant.size().width, meant.size().height})
        return Error{.cause =
                         Tr::tr("A level would not read back as it is. A row that is empty or "
                                "mostly unknown values can pass for a remark: put a tile in it.")};
    for (std::size_t i = 0; i < meant.grids.size(); ++i) {
        if (const std::optional<Point> at =
                misreadCell(meant.grids[i], read.grids[i], meant.schema->grids[i]))
            return Error{.cause = Tr::tr("The cell at %1, %2 would not read back from the level's "
                                         "file. Paint a tile there.")
                                      .arg(at->x)
                                      .arg(at->y)};
    }
    return Done{};
}

} // namespace

Status requireSameHeader(const Level &meant, const Level &read)
{
    for (const FieldSpec &spec : meant.schema->properties) {
        auto value = meant.properties.at(spec.key);
        if (const QString *typed = std::get_if<QString>(&value))
            value = typed->trimmed();
        if (value != read.properties.at(spec.key))
            return Error{.cause =
                             Tr::tr("%1 would not read back from the level's header as \"%2\".")
                                 .arg(spec.name, valueToText(value))};
    }
    for (const EntityKind &kind : meant.schema->entityKinds) {
        const auto placesIn = [&](const Level &level) {
            std::vector<Point> places;
            for (const Entity &entity : level.entities) {
                if (entity.kind == kind.id)
                    places.push_back(entity.at);
            }
            return places;
        };
        if (placesIn(meant) != placesIn(read))
            return Error{.cause =
                             Tr::tr("The level's header holds exactly one %1, and the level has "
                                    "%2. Place one, and no more.")
                                 .arg(kind.name)
                                 .arg(placesIn(meant).size())};
    }
    return Done{};
}

Status requireReadBack(const DescribedGame &game, const Level &level, const QString &text)
{
    const Result<LevelText> read = LevelText::read(game.rows(), text);
    if (!read)
        return Error{
            .cause = Tr::tr("A level would not read back as it is. %1").arg(read.error().cause)};
    if (const Status cells = requireSameCells(level, read->level, game.layout()); !cells)
        return cells;
    return requireSameHeader(level, read->level);
}

} // namespace tw::described
