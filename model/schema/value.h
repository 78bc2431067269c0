#pragma once

#include "model/base/position.h"
#include "model/schema/cell.h"
#include "model/schema/palettes.h"

#include <QJsonValue>
#include <QString>

#include <functional>
#include <map>
#include <optional>
#include <variant>
#include <vector>

namespace tw {

using Path = std::vector<Position>;

/// What a link holds. See entity.h for how ids are given and stored.
enum class EntityId : std::uint64_t { None = 0 };

/// The id that stands for an entity's place in its list, in files and commands.
constexpr EntityId idAtIndex(std::size_t index)
{
    return EntityId{index + 1};
}
/// Nothing unless `idAtIndex` gave it.
constexpr std::optional<std::size_t> indexIn(EntityId id)
{
    const std::uint64_t index = static_cast<std::uint64_t>(id) - 1;
    return index >> 32U == 0 ? std::optional<std::size_t>(index) : std::nullopt;
}

using Value = std::variant<bool, int, CosinePalette, IndexedPalette, double, QString, Pixel,
                           Direction, Position, Path, EntityId>;

/// By `FieldSpec::key`.
using Fields = std::map<QString, Value>;

/// Exact, and the same in every locale: "#ff8000", "up", "3,4.5", "1,2;5,2", a link's index or
/// "none".
QString valueToText(const Value &value);
/// Reads a value of the same type as `example`.
std::optional<Value> valueFromText(const QString &text, const Value &example);
/// A point is `{"x": 3, "y": 4.5}`, a path a list of those, and a link an index or null.
QJsonValue valueToJson(const Value &value);
std::optional<Value> valueFromJson(const QJsonValue &json, const Value &example);

/// Takes each point, also of a path, to another place.
void movePlaces(Fields &fields, const std::function<Position(Position)> &to);
bool hasPointOutside(Fields fields, Size room);
/// Flips or turns the directions and points, as part of a block of `size` at the origin.
void transform(Fields &fields, Size size, Transform transform);

} // namespace tw
