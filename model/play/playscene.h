#pragma once

#include "model/level/level.h"

#include <functional>
#include <map>
#include <string_view>

namespace tw {

/// Something that moves or comes and goes in play. Each game uses the members that suit it.
struct Figure
{
    /// In its game's own numbering.
    enum class Kind : std::uint16_t {};

    Kind kind{};
    Point at;                 ///< A cell, or finer where the game says so.
    std::vector<Point> cells; ///< Of one that covers several, such as a snake from head to tail.
    Direction heading = Direction::Right;
    int number = 0;
    int age = 0;      ///< In steps.
    double share = 1; ///< How much is left of its health or its time.

    template<typename GameKind>
    GameKind kindAs() const
    {
        return static_cast<GameKind>(kind);
    }
};

/// A tile that lies on top of what its grid has in that cell.
struct PiledTile
{
    Point at;
    GridIndex grid = GridIndex::Main;
    Cell cell{};
};

/// What there is to see at one moment of a play, in terms that all games share. Art draws from
/// this, and so needs no game's own `Play` type. It is good until the play's next step.
struct PlayScene
{
    /// What lies on the main grid now. Empty if play leaves the cells as they are.
    std::function<Cell(Point)> cellAt;
    /// Every grid as it is now, where play changes them as a whole.
    std::vector<Grid> grids;
    std::vector<Figure> figures; ///< From the back to the front.
    /// Numbers that the game shows or that change its look, under the game's own names.
    std::map<std::string_view, std::int64_t> gauges;
    std::vector<PiledTile> piled; ///< From the bottom to the top.
    /// The level's entities as they are now, where play moves them.
    std::optional<std::vector<Entity>> entities;

    template<typename GameKind>
    void add(GameKind kind, Figure figure)
    {
        figure.kind = static_cast<Figure::Kind>(kind);
        figures.push_back(std::move(figure));
    }
    int gauge(std::string_view name) const { return static_cast<int>(gauges.at(name)); }
};

} // namespace tw
