#pragma once

#include "model/play.h"
#include "model/value.h"

#include <QList>
#include <QStringList>

namespace tw {

/// What a tile or an entity means in terms that all games share; conversion goes through these.
enum class Role : std::uint8_t { Floor, Solid, Start, Exit, PickUp, Hazard, Gate, Switch, Mark };

/// A number that one channel of a tile's cell holds.
struct TileParameter
{
    enum class Kind : std::uint8_t { Direction, Count };
    enum class Channel : std::uint8_t { Blue = 0, Green = 8, Red = 16 }; ///< Its lowest bit.

    Kind kind = Kind::Count;
    Channel channel = Channel::Blue;
    int maximum = 3;
    QString name;
};

struct TileKind
{
    QString id; ///< Stable and never translated, such as "one-way-gate".
    QString name;
    QString help;
    Cell cell{}; ///< With its parameter, if it has one, at the value that a new brush gets.
    Role role = Role::Floor;
    std::optional<TileParameter> parameter;

    bool matches(Cell other) const;
    int parameterOf(Cell other) const;
    Cell withParameter(int value) const;
};

/// How a grid's cells are stored, and so how they are shown in JSON and picked in the editor.
enum class CellCoding : std::uint8_t { Number, Pixel };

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

    /// Null for a cell that is no tile.
    const TileKind *tileOf(Cell cell) const;
    /// For pixels: the cell of the tile that is closest in colour.
    Cell nearestTile(Cell cell) const;
    /// "rrggbb" or a number.
    QString cellText(Cell cell) const;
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
    bool isSteered = false;    ///< A snake game: tool types set its four keys.
    bool escapePauses = false; ///< Otherwise Escape leaves play-test.
    bool hasMenuLevel = false;
    bool hasPlayCount = false;
};

} // namespace tw
