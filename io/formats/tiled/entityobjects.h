#pragma once

#include "io/formats/tiled/map.h"
#include "io/formats/tiled/sheet.h"

#include <QJsonArray>

/// An entity is a tile object, whose tile shows which way it faces and whose properties are its
/// other fields. Each of its points and paths is an object that it refers to, so Tiled draws an
/// arrow.
namespace tw::tiled {

/// As TMJ has them.
QJsonArray objectsOf(const Level &level, const Sheet &sheet);

struct ObjectEntities
{
    Entities entities;
    std::vector<Object> others; ///< The objects that are no entities, nor part of one.
};
Result<ObjectEntities> entitiesAmong(std::vector<Object> objects, const Schema &schema,
                                     Losses &losses);

} // namespace tw::tiled
