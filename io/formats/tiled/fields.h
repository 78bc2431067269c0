#pragma once

#include "io/formats/tiled/tileset.h"

#include <QJsonObject>

/// A level's properties and an entity's fields as Tiled's properties, in Tiled's own types where it
/// has them. A point, a path or a link is the id of another object.
namespace tw::tiled {

/// One property, as TMJ has it.
QJsonObject propertyJson(const QString &name, const QString &type, const QJsonValue &value);

bool refersToObject(const FieldSpec &spec);
/// One that `refersToObject` gets the id `object`, of which 0 is none.
QJsonObject propertyJson(const FieldSpec &spec, const Value &value, qint64 object = 0);

/// Reads a value of the same type as `example`, also as other programs spell it.
std::optional<Value> valueIn(const Property &property, const Value &example);
std::optional<int> wholeNumberIn(const Property &property);
/// For a value that neither of those can read.
Error badProperty(const QString &name, const Property &property);

} // namespace tw::tiled
