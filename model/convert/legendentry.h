#pragma once

#include "model/game/game.h"

namespace tw {

/// How to draw a thing: not at all, as its game's tile or entity, as a colour, or from a file.
using Appearance = std::variant<std::monostate, Cell, Entity, Pixel, Sprite>;

/// A sort of tile, colour or entity: one row of a mapping, or one choice for a row.
struct LegendEntry
{
    QString key;     ///< Stable and never translated, such as "tile:start:up".
    QString kindKey; ///< What its variants share, such as "tile:start".
    QString name;
    Appearance appearance;
    std::optional<Role> role; ///< None if it means nothing to any game.
    std::optional<Direction> direction;
    bool isObject = false;            ///< It stands on a cell without being one.
    std::int64_t count = 0;           ///< How often its source has it.
    GridIndex grid = GridIndex::Main; ///< Of a tile.
    /// One of several floors or walls of a described game, so it has more to lose than its role.
    bool isVariety = false;
};

constexpr QLatin1StringView nothingKey("nothing");

/// The key of the field that `Entity::facing` reads; empty if the kind has none.
QString facingKeyOf(const EntityKind &kind);

/// `cell` must be a tile.
LegendEntry entryOf(const Game &game, Cell cell, GridIndex grid = GridIndex::Main);
LegendEntry entryOf(const Game &game, const Entity &entity);
LegendEntry entryOf(Pixel colour);

/// Each tile in each direction and with each count that is played, a new brush's first.
std::vector<LegendEntry> tilesOf(const Game &game, GridIndex grid = GridIndex::Main);
/// Each kind of entity in each direction.
std::vector<LegendEntry> entitiesOf(const Game &game);
/// What a thing can become in `game`: nothing, which leaves floor, then its tiles and entities.
std::vector<LegendEntry> choicesOf(const Game &game);

} // namespace tw
