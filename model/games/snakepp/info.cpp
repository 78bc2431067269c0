
#include "model/base/tr.h"
#include "model/games/snakepp/game.h"

namespace tw::snakepp {
namespace {

/// In the order of `Tile`.
std::vector<TileKind> makeTiles()
{
    const auto arrow = [](Channel channel) {
        return FieldSpec{.key = directionField,
                         .name = Tr::tr("Direction"),
                         .defaultValue = Direction::Right,
                         .maximum = 3,
                         .channel = channel};
    };
    return {
        {"blank", Tr::tr("Blank"), Tr::tr("Open floor."), cellFor(Tile::Blank), Role::Floor},
        {"wall", Tr::tr("Wall"), Tr::tr("Solid."), cellFor(Tile::Wall), Role::Solid},
        {"start",
         Tr::tr("Start"),
         Tr::tr("Where the snake begins, and the way it faces."),
         cellFor(Tile::Start),
         Role::Start,
         {arrow(Channel::Blue)}},
        {"end", Tr::tr("End"), Tr::tr("Reaching it wins the level."), cellFor(Tile::End),
         Role::Exit},
        {"speed-up", Tr::tr("Speed Up"), Tr::tr("Two tiles a second faster. Used up."),
         cellFor(Tile::SpeedUp), Role::PickUp},
        {"speed-down", Tr::tr("Speed Down"),
         Tr::tr("Two tiles a second slower; a snake that stops dies. Used up."),
         cellFor(Tile::SpeedDown), Role::PickUp},
        {"length-up", Tr::tr("Length Up"), Tr::tr("Ten cells longer. Used up."),
         cellFor(Tile::LengthUp), Role::PickUp},
        {"length-down", Tr::tr("Length Down"),
         Tr::tr("Ten cells shorter; a snake of one cell dies. Used up."), cellFor(Tile::LengthDown),
         Role::PickUp},
        {"switch", Tr::tr("Switch"), Tr::tr("Flips the level between on and off. It starts on."),
         cellFor(Tile::Switch), Role::Switch},
        {"gate-1", Tr::tr("On/Off Gate 1"), Tr::tr("Solid while the level is on, as it starts."),
         cellFor(Tile::GateWhileOn), Role::Gate},
        {"gate-2", Tr::tr("On/Off Gate 2"), Tr::tr("Solid while the level is off."),
         cellFor(Tile::GateWhileOff), Role::Gate},
        {"apple", Tr::tr("Apple"), Tr::tr("Counts towards Apple Gates. Used up."),
         cellFor(Tile::Apple), Role::PickUp},
        {"apple-gate",
         Tr::tr("Apple Gate"),
         Tr::tr("Solid until the snake holds this many apples. The game reads more than 3 as "
                "Blank."),
         cellFor(Tile::AppleGate, 1),
         Role::Gate,
         {{.key = "apples",
           .name = Tr::tr("Apples"),
           .maximum = 255,
           .channel = Channel::Red,
           .highestPlayed = mostApplesPerGate}}},
        {"one-way-gate",
         Tr::tr("One-Way Gate"),
         Tr::tr("Solid only for a snake that heads against the arrow."),
         cellFor(Tile::OneWayGate),
         Role::Gate,
         {arrow(Channel::Green)}},
    };
}

std::vector<FieldSpec> makeProperties()
{
    const CosinePalette rainbow{{0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 1, 1, 1, 0, 0.333, 0.667}};
    return {
        {speedKey, Tr::tr("Speed"), Tr::tr("How fast the snake starts."), 7, 1, 999,
         Tr::tr("tiles/s")},
        {lengthKey, Tr::tr("Length"), Tr::tr("How many cells the snake grows behind its head."), 10,
         1, 99999, Tr::tr("cells")},
        {paletteKey, Tr::tr("Palette"), Tr::tr("The colours in which wall edges glow."), rainbow},
        {wrapKey, Tr::tr("Wrap"), Tr::tr("Joins opposite edges. Otherwise the outside is Wall."),
         false},
    };
}

} // namespace

GameInfo makeInfo()
{
    return {
        .id = "snakepp",
        .name = "Snake++",
        .summary = Tr::tr("A puzzle snake game whose levels are pictures."),
        .schema = {.grids = {withPlainLegend({.id = "tiles",
                                              .name = Tr::tr("Tiles"),
                                              .coding = CellCoding::Pixel,
                                              .tiles = makeTiles(),
                                              .blank = cellFor(Tile::Blank),
                                              .solid = cellFor(Tile::Wall),
                                              .defaultSize = {32, 24},
                                              .isResizable = true,
                                              .ignoresAlpha = true})},
                   .properties = makeProperties(),
                   .attachments = {{musicFile, Tr::tr("Music"), Tr::tr("WAV audio (*.wav)"),
                                    true}}},
        .controls = {{Control::Up, Tr::tr("Turn up"), {Qt::Key_Up, Qt::Key_W}},
                     {Control::Left, Tr::tr("Turn left"), {Qt::Key_Left, Qt::Key_A}},
                     {Control::Down, Tr::tr("Turn down"), {Qt::Key_Down, Qt::Key_S}},
                     {Control::Right, Tr::tr("Turn right"), {Qt::Key_Right, Qt::Key_D}}},
        .moveLetters = ".RULDruld",
        .countdown = Seconds{3},
        .keyFileFormat = "tooltypes",
        .camera = cameraCells,
        .extraSlots = {Slot::Menu},
        .sampleName = Tr::tr("Snake++ Campaign"),
    };
}

} // namespace tw::snakepp
