
#include "model/base/tr.h"
#include "model/games/adders/game.h"
#include "model/games/adders/keys.h"

namespace tw::adders {
namespace {

std::vector<FieldSpec> makeProperties()
{
    return {
        {speedKey, Tr::tr("Speed"), Tr::tr("How fast the snake moves."), 8, 1, 60,
         Tr::tr("cells/s")},
        {lengthKey, Tr::tr("Length"), Tr::tr("How long the snake is before it has eaten."), 4, 1,
         999, Tr::tr("cells")},
        {numbersKey, Tr::tr("Numbers"), Tr::tr("How many numbers must be eaten to win."), 10, 1,
         999},
        {countdownKey, Tr::tr("Countdown"),
         Tr::tr("How long a waiting number takes to drop by one."), 30, 1, 999, Tr::tr("steps")},
        {mostAtOnceKey, Tr::tr("Most at once"), Tr::tr("The most numbers on screen together."), 3,
         1, 3},
        {extraChanceKey, Tr::tr("Chance of more"),
         Tr::tr("The chance of a second number, and then of a third."), 30, 0, 100, "%"},
        {mysteryChanceKey, Tr::tr("Chance of ?"),
         Tr::tr("The chance that a new number is a ?, worth 1 to 25."), 10, 0, 100, "%"},
        {speedUpKey, Tr::tr("? speeds up"), Tr::tr("A ? may make the snake faster for a while."),
         false},
        {slowDownKey, Tr::tr("? slows down"), Tr::tr("A ? may make the snake slower for a while."),
         false},
        {reverseKey, Tr::tr("? reverses keys"),
         Tr::tr("A ? may swap left with right and up with down for a while."), false},
    };
}

} // namespace

GameInfo makeInfo()
{
    return {
        .id = "adders",
        .name = "Snakes & Adders",
        .summary = Tr::tr("A snake that eats numbers and grows by as much."),
        .schema = {.grids = {withPlainLegend(
                       {.id = "walls",
                        .name = Tr::tr("Walls"),
                        .tiles = {{"floor", Tr::tr("Floor"), Tr::tr("Open; numbers appear on it."),
                                   floorCell, Role::Floor},
                                  {"wall", Tr::tr("Wall"), Tr::tr("Solid."), wallCell,
                                   Role::Solid}},
                        .blank = floorCell,
                        .solid = wallCell,
                        .defaultSize = {40, 25},
                        .isResizable = true,
                        .holdsOnlyTiles = true})},
                   .entityKinds = {{.id = startKind,
                                    .name = Tr::tr("Start"),
                                    .help = Tr::tr("Where the snake begins, and the way it faces."),
                                    .role = Role::Start,
                                    .isUnique = true,
                                    .fields = {facingField()}}},
                   .properties = makeProperties()},
        .controls = {{Control::Up, Tr::tr("Up"), {Qt::Key_Up}},
                     {Control::Left, Tr::tr("Left"), {Qt::Key_Left}},
                     {Control::Down, Tr::tr("Down"), {Qt::Key_Down}},
                     {Control::Right, Tr::tr("Right"), {Qt::Key_Right}},
                     {Control::Action, Tr::tr("Start"), {Qt::Key_Space}}},
        .moveLetters = ".RULDruld",
        .countdown = Seconds{3},
        .keyOptions = {{backOnSelfOption, Tr::tr("In Snakes && Adders, the opposite key turns the "
                                                 "snake into itself (BACKONSELF)")}},
        .keyFileFormat = "tooltypes",
    };
}

} // namespace tw::adders
