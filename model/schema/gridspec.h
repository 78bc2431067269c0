#pragma once

#include "model/schema/fieldspec.h"
#include "model/schema/terrain.h"
#include "model/schema/tilelook.h"

namespace tw {

/// What a tile or an entity means in terms that all games share; conversion goes through these.
enum class Role : std::uint8_t { Floor, Solid, Start, Exit, PickUp, Hazard, Gate, Switch, Mark };

/// As a description spells them, in the order of `Role`.
inline constexpr std::array roleNames{"floor",  "solid", "start",  "exit", "pickup",
                                      "hazard", "gate",  "switch", "mark"};

struct TileKind
{
    QString id; ///< Stable and never translated, such as "one-way-gate".
    QString name;
    QString help;
    Cell cell{}; ///< With its parameter, if it has one, at the value that a new brush gets.
    Role role = Role::Floor;
    std::vector<FieldSpec> fields; ///< Each is a byte of its cell.
    /// A range of values in a description makes a tile for each, and they share this id.
    QString family;
    QStringList stack; ///< The families that it is a pile of, such as a box on a goal.
    Cell alias{};      ///< Another value that means it, if there is one; else `cell`.
    TileLook look;

    bool isOrHolds(const QString &other) const { return family == other || stack.contains(other); }
    /// Its first field; null if it has none.
    const FieldSpec *parameter() const { return fields.empty() ? nullptr : &fields.front(); }
    int parameterOf(Cell other) const;
    Cell withParameter(int value) const;
};

/// How a grid's cells are stored, and so how they are shown in JSON and picked in the editor.
enum class CellCoding : std::uint8_t { Number, Pixel, Character, Word };
/// As a description spells them, in that order.
inline constexpr std::array codingNames{"numbers", "pixels", "characters", "words"};

struct GridSpec
{
    QString id;
    QString name;
    CellCoding coding = CellCoding::Number;
    std::vector<TileKind> tiles;
    Cell blank{}; ///< What the eraser leaves.
    Cell solid{}; ///< The first brush.
    Size defaultSize;
    bool isResizable = false;
    /// A click flips a cell between blank and solid, and the drag goes on with that value.
    bool isPattern = false;
    /// Its files cannot store a value that is no tile, so its cells' values mean nothing to users.
    bool holdsOnlyTiles = false;
    bool ignoresAlpha = false; ///< The game reads only a pixel's colour.
    /// Although it cannot be resized, its files can hold another size, which the checks then
    /// report.
    bool holdsAnySize = false;
    Legend legend;
    std::vector<Terrain> terrains;
    /// The flag property that puts this grid in play, if it needs one.
    QString switchKey;

    /// Null for a cell that is no tile.
    const TileKind *tileOf(Cell cell) const;
    /// For pixels: the cell of the tile that is closest in colour.
    Cell nearestTile(Cell cell) const;
    /// "rrggbb", a number or a character.
    QString cellText(Cell cell) const;
    /// `cellText`, with a pixel's alpha unless it is opaque.
    QString exactText(Cell cell) const;
    /// Without the bits that mean nothing to the game and are never painted.
    Cell significant(Cell cell) const { return ignoresAlpha ? opaque(cell) : cell; }
    /// The one cell that stands for all that mean the same as this.
    Cell canonical(Cell cell) const;
    /// The tile that is a pile of just these families; null if there is none.
    const TileKind *stackOf(const QStringList &families) const;
    /// What `brush` leaves when it is painted over a cell: itself, or a pile of the two.
    Cell paintedOver(Cell cell, Cell brush) const;
};

/// Gives the grid a legend in which each tile has its own cell, with any value of its fields.
GridSpec withPlainLegend(GridSpec grid);

} // namespace tw
