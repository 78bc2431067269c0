#pragma once

#include "model/game.h"

namespace tw {

/// A picture in an image file of any kind.
struct Sprite
{
    Blob image;
    std::optional<Rect> part;         ///< In pixels; without it, the whole image.
    std::optional<Pixel> transparent; ///< A colour that stands for no colour.
};

/// How to draw a thing: not at all, as its game's tile or entity, as a colour, or from a file.
using Appearance = std::variant<std::monostate, Cell, Entity, Pixel, Sprite>;

/// A sort of tile, colour or entity: one row of a mapping, or one choice for a row.
struct Thing
{
    QString key;     ///< Stable and never translated, such as "tile:start:up".
    QString kindKey; ///< What its variants share, such as "tile:start".
    QString name;
    Appearance appearance;
    std::optional<Role> role; ///< None if it means nothing to any game.
    std::optional<Direction> direction;
    bool isObject = false;  ///< It stands on a cell without being one.
    std::int64_t count = 0; ///< How often its source has it.
};

constexpr QLatin1StringView nothingKey("nothing");

/// `cell` must be a tile.
Thing thingOf(const Game &game, Cell cell, GridIndex grid = GridIndex::Main);
Thing thingOf(const Game &game, const Entity &entity);
Thing thingOf(Pixel colour);

/// Each tile in each direction and with each count that is played, a new brush's first.
std::vector<Thing> tilesOf(const Game &game, GridIndex grid = GridIndex::Main);
/// Each kind of entity in each direction.
std::vector<Thing> entitiesOf(const Game &game);
/// What a thing can become in `game`: nothing, which leaves floor, then its tiles and entities.
std::vector<Thing> choicesOf(const Game &game);

/// "right", "up", "left" or "down", for files.
QString directionKey(Direction direction);

} // namespace tw
