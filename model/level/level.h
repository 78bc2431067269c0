#pragma once

#include "model/level/entity.h"
#include "model/level/grid.h"
#include "model/level/notes.h"
#include "model/level/origin.h"
#include "model/schema/value.h"

namespace tw {

class Game;

/// One level of any game. It is a value, and cheap to copy.
struct Level
{
    const Game *game = nullptr;
    /// Its game's, unless its file says for itself what it holds.
    std::shared_ptr<const Schema> schema;
    std::vector<Grid> grids; ///< One for each of the schema's.
    std::vector<Entity> entities;
    Fields properties; ///< A value of the right type for each of the schema's.
    FileSet attachments;
    std::shared_ptr<const Origin> origin; ///< Null for a level that no game file gave.
    Notes notes;

    Grid &grid(GridIndex index = GridIndex::Main) { return grids[static_cast<std::size_t>(index)]; }
    const Grid &grid(GridIndex index = GridIndex::Main) const
    {
        return grids[static_cast<std::size_t>(index)];
    }
    Size size() const { return grid().size(); }

    template<typename T>
    const T &property(const QString &key) const
    {
        return std::get<T>(properties.at(key));
    }

    /// Whether they mean the same to the game, wherever they came from and whatever their notes.
    friend bool operator==(const Level &a, const Level &b)
    {
        return a.game == b.game && a.grids == b.grids && areSame(a.entities, b.entities)
               && a.properties == b.properties && a.attachments == b.attachments;
    }
};

} // namespace tw
