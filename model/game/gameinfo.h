#pragma once

#include "model/level/problem.h"
#include "model/play/play.h"
#include "model/schema/legend.h"
#include "model/schema/tilelook.h"
#include "model/schema/value.h"

#include <QList>
#include <QStringList>

namespace tw {

/// What a tile or an entity means in terms that all games share; conversion goes through these.
enum class Role : std::uint8_t { Floor, Solid, Start, Exit, PickUp, Hazard, Gate, Switch, Mark };

/// As a description spells them, in the order of `Role`.
inline constexpr std::array roleNames{"floor",  "solid", "start",  "exit", "pickup",
                                      "hazard", "gate",  "switch", "mark"};

/// A number that one channel of a tile's cell holds.
struct TileParameter
{
    enum class Kind : std::uint8_t { Direction, Count };
    /// Its lowest bit. Transparency is 255 - alpha.
    enum class Channel : std::uint8_t { Blue = 0, Green = 8, Red = 16, Transparency = 24 };

    Kind kind = Kind::Count;
    Channel channel = Channel::Blue;
    int maximum = 3;
    QString name;
    int minimum = 0;
    /// Higher values can be edited, but the game does not play them, so they are never suggested.
    std::optional<int> highestPlayed;

    int highestOffered() const { return highestPlayed.value_or(maximum); }
    int valueIn(Cell cell) const;
    Cell put(Cell cell, int value) const;
};

struct TileKind
{
    QString id; ///< Stable and never translated, such as "one-way-gate".
    QString name;
    QString help;
    Cell cell{}; ///< With its parameter, if it has one, at the value that a new brush gets.
    Role role = Role::Floor;
    std::optional<TileParameter> parameter;

    // Only a described game's tiles have the members below.
    /// The id in the description. A range of values there makes a tile for each, and they share it.
    QString family;
    QStringList stack; ///< The families that it is a pile of, such as a box on a goal.
    std::vector<TileParameter> fields; ///< All of them. The first is its `parameter` too.
    Cell alias{}; ///< Another value that means it, if there is one; else `cell`.
    TileLook look;

    bool isOrHolds(const QString &other) const { return family == other || stack.contains(other); }
    bool matches(Cell other) const;
    int parameterOf(Cell other) const;
    Cell withParameter(int value) const;
};

/// How a grid's cells are stored, and so how they are shown in JSON and picked in the editor.
enum class CellCoding : std::uint8_t { Number, Pixel, Character };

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
    /// Only a described game has one. Its cells may then hold any value that a file can.
    std::shared_ptr<const Legend> legend;
    /// The flag property that puts this grid in play, if it needs one.
    QString switchKey;

    /// Null for a cell that is no tile.
    const TileKind *tileOf(Cell cell) const;
    /// For pixels: the cell of the tile that is closest in colour.
    Cell nearestTile(Cell cell) const;
    /// "rrggbb", a number or a character.
    QString cellText(Cell cell) const;
    /// Without the bits that mean nothing to the game and are never painted.
    Cell significant(Cell cell) const { return legend ? cell : opaque(cell); }
    /// The one cell that stands for all that mean the same as this.
    Cell canonical(Cell cell) const;
    /// The tile that is a pile of just these families; null if there is none.
    const TileKind *stackOf(const QStringList &families) const;
    /// What `brush` leaves when it is painted over a cell: itself, or a pile of the two.
    Cell paintedOver(Cell cell, Cell brush) const;
};

struct EntityKind
{
    QString id; ///< Stable and never translated, such as "archer".
    QString name;
    QString help;
    Role role = Role::Hazard;
    bool isUnique = false; ///< Placing another moves the first.
    bool hasDirection = false;
    bool hasTarget = false; ///< A second cell, in line with its own.
    TileLook look;          ///< For a described game.
};

struct PropertySpec
{
    QString key; ///< Stable and never translated, such as "snakeSpeed".
    QString name;
    QString help;
    Value defaultValue; ///< Its type is the property's type.
    int minimum = 0;
    int maximum = 0;
    QString unit;
    QStringList partNames; ///< For an indexed palette: what each colour is used for.
    QStringList choices;   ///< For a text that may only be one of these.
};

/// A file that a level may carry and the game gives a meaning.
struct AttachmentSpec
{
    QString fileName;
    QString name;
    QString dialogFilter;
    bool isMusic = false; ///< A WAV file that loops during play.
};

struct ControlSpec
{
    Control control = Control::Action;
    QString name;
    QList<Qt::Key> defaultKeys;
};

/// A choice that a game leaves to the player about how its keys work.
struct KeyOption
{
    QString key; ///< Stable: the setting is stored under it.
    QString name;
};

/// The facts about a game from which the palette, inspector and command line are built.
struct GameInfo
{
    QString id; ///< As on the command line, such as "snakepp".
    QString name;
    QString summary;
    std::vector<GridSpec> grids;
    std::vector<EntityKind> entityKinds;
    std::vector<PropertySpec> properties;
    std::vector<AttachmentSpec> attachments;
    /// The direction that each of the game's numbers 0 to 3 stands for.
    std::array<Direction, 4> directions = allDirections;
    std::vector<ControlSpec> controls;
    QStringList playModes; ///< Empty if there is just one way to play.
    Seconds countdown{0};

    QList<Qt::Key> pauseKeys; ///< The game's own, besides those of play-test.
    std::vector<KeyOption> keyOptions;
    QString keyFileFormat;        ///< The kind of file that its keys can be read from, if any.
    std::optional<Size> camera;   ///< The cells that it shows, if its view follows the player.
    std::vector<Slot> extraSlots; ///< Those that its banks have besides the numbered ones.
    /// For a game that is told how many of a bank's levels to play: what it calls that number.
    std::optional<PropertySpec> playCount;
    /// Its grids have one size and lie over each other, the main one at the bottom.
    bool isLayered = false;
    /// Of a game that has many starts, so that painting one does not move another.
    bool allowsSeveralStarts = false;
    /// It waits for each key, so routes are measured in moves and not in seconds.
    bool isTurnBased = false;
    /// Its rules are a script, which may print, and for which the solver can find the fewest moves.
    bool hasScript = false;

    bool hasSlot(Slot slot) const
    {
        return slot >= Slot::First || std::ranges::count(extraSlots, slot) > 0;
    }
};

} // namespace tw
