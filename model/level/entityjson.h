#pragma once

#include "model/level/entity.h"

#include <QJsonArray>

namespace tw {

/// Each as `{"type": "chest", "x": 3, "y": 4.5, "fields": {...}}`, with "width" and "height" unless
/// it is one cell large. A link is an index or null; one that leaves the list is its id, as text.
/// `directionField` and `targetField` are also given as numbers: "direction", "toX" and "toY".
QJsonArray entitiesToJson(const Entities &entities, const Schema &schema);
/// Refuses a kind or a field that the schema does not have, and a value of another type.
Result<Entities> entitiesFromJson(const QJsonArray &json, const Schema &schema);

} // namespace tw
