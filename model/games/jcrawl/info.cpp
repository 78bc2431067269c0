
#include "model/base/tr.h"
#include "model/games/jcrawl/game.h"
#include "model/games/jcrawl/room.h"

namespace tw::jcrawl {
namespace {

std::vector<EntityKind> makeEntityKinds()
{
    return {
        {.id = idOf(Kind::Player),
         .name = Tr::tr("Player"),
         .help = Tr::tr("Where the player begins, facing up."),
         .role = Role::Start,
         .isUnique = true},
        {idOf(Kind::Wolf), Tr::tr("Wolf"), Tr::tr("Roams fast. Two hits kill it.")},
        {idOf(Kind::Slime), Tr::tr("Slime"), Tr::tr("Roams slowly. Three hits kill it.")},
        {idOf(Kind::Magmatrum), Tr::tr("Magmatrum"),
         Tr::tr("Roams slowly and leaves flames that burn for five seconds. Five hits kill it.")},
        {idOf(Kind::Orc), Tr::tr("Orc"), Tr::tr("Roams slowly. Seven hits kill it.")},
        {.id = idOf(Kind::Archer),
         .name = Tr::tr("Archer"),
         .help = Tr::tr("Stands still and fires about every two seconds. Four hits kill it."),
         .fields = {facingField()}},
        {.id = idOf(Kind::Goblin),
         .name = Tr::tr("Goblin"),
         .help =
             Tr::tr("Sets out for its target, then paces from wall to wall. Four hits kill it."),
         .fields = {{.key = targetField,
                     .name = Tr::tr("Target"),
                     .defaultValue = Position{},
                     .followsRoom = true,
                     .isWholeCell = true,
                     .isInLine = true}}},
    };
}

} // namespace

GameInfo makeInfo()
{
    return {
        .id = "jcrawl",
        .name = "JCrawl",
        .summary = Tr::tr("A top-down shooter: clear the room, then take the key."),
        .schema = {.grids = {withPlainLegend(
                       {.id = "tiles",
                        .name = Tr::tr("Tiles"),
                        .tiles = {{"wall", Tr::tr("Wall"), Tr::tr("Stops walkers and shots."),
                                   wallCell, Role::Solid},
                                  {"floor", Tr::tr("Floor"), Tr::tr("Open ground."), floorCell,
                                   Role::Floor}},
                        .blank = floorCell,
                        .solid = wallCell,
                        .defaultSize = roomSize,
                        .holdsOnlyTiles = true})},
                   .entityKinds = makeEntityKinds(),
                   .directions = gameDirections},
        .controls = {{Control::Up, Tr::tr("Walk up"), {Qt::Key_Up, Qt::Key_W}},
                     {Control::Left, Tr::tr("Walk left"), {Qt::Key_Left, Qt::Key_A}},
                     {Control::Down, Tr::tr("Walk down"), {Qt::Key_Down, Qt::Key_S}},
                     {Control::Right, Tr::tr("Walk right"), {Qt::Key_Right, Qt::Key_D}},
                     {Control::Action, Tr::tr("Fire"), {Qt::Key_Space}}},
        .pauseKeys = {Qt::Key_Escape},
        .playCount =
            FieldSpec{"levelCount", Tr::tr("Levels played"),
                      Tr::tr("How many levels of the set the game plays: its [levelCount].")},
        .sampleName = Tr::tr("JCrawl Rooms"),
    };
}

} // namespace tw::jcrawl
