#include "model/schema/schema.h"

#include "model/base/tr.h"

namespace tw {

FieldSpec facingField()
{
    return {.key = directionField,
            .name = Tr::tr("Direction"),
            .defaultValue = Direction::Right,
            .followsRoom = true};
}

std::vector<GridIndex> Schema::gridIndices() const
{
    std::vector<GridIndex> indices;
    for (std::size_t i = 0; i < grids.size(); ++i)
        indices.push_back(static_cast<GridIndex>(i));
    return indices;
}

const EntityKind *Schema::entityKind(const QString &id) const
{
    const auto found = std::ranges::find(entityKinds, id, &EntityKind::id);
    return found == entityKinds.end() ? nullptr : &*found;
}

std::optional<Direction> Schema::directionOf(int code) const
{
    if (code < 0 || code >= std::ssize(directions))
        return {};
    return directions[code];
}

int Schema::codeOf(Direction direction) const
{
    const auto found = std::ranges::find(directions, direction);
    return static_cast<int>(found - directions.begin());
}

std::optional<Direction> Schema::directionOf(Cell cell, GridIndex index) const
{
    const TileKind *tile = grid(index).tileOf(cell);
    if (!tile || !tile->parameter() || !tile->parameter()->holds<Direction>())
        return {};
    return directionOf(tile->parameterOf(cell));
}

Cell Schema::transformed(Cell cell, GridIndex index, Transform transform) const
{
    const std::optional<Direction> direction = directionOf(cell, index);
    if (!direction)
        return cell;
    const int code = codeOf(tw::transformed(*direction, transform));
    Pixel turned = pixelOf(grid(index).tileOf(cell)->withParameter(code));
    turned.alpha = pixelOf(cell).alpha;
    return cellOf(turned);
}

Value Schema::valueOfCode(int code) const
{
    const std::optional<Direction> direction = directionOf(code);
    return direction ? Value(*direction) : Value(code);
}

std::optional<int> Schema::directionCodeIn(const Fields &fields) const
{
    const auto found = fields.find(directionField);
    if (found == fields.end())
        return {};
    if (const auto *direction = std::get_if<Direction>(&found->second))
        return codeOf(*direction);
    const int *code = std::get_if<int>(&found->second);
    return code ? std::optional(*code) : std::nullopt;
}

} // namespace tw
