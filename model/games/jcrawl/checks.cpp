
#include "model/base/tr.h"
#include "model/edit/regions.h"
#include "model/edit/shapes.h"
#include "model/games/jcrawl/entities.h"
#include "model/games/jcrawl/game.h"
#include "model/games/jcrawl/reach.h"
#include "model/games/jcrawl/repairs.h"

namespace tw::jcrawl {
namespace {

constexpr Severity errorIf(bool isFatal)
{
    return isFatal ? Severity::Error : Severity::Warning;
}

/// Whether an enemy may be removed when every cell is taken.
enum class Surplus : std::uint8_t { Stays, Goes };

void repairEntities(Level &level, Surplus surplus);

/// `homeless` are the enemies that it has no cell for, if any.
Fix entityFix(const QString &label, const LevelEdit &edit, const QString &homeless)
{
    static const auto keeping =
        sweepOf(LevelEdit([](Level &level) { repairEntities(level, Surplus::Stays); }));
    static const auto removing =
        sweepOf(LevelEdit([](Level &level) { repairEntities(level, Surplus::Goes); }));
    return {homeless.isEmpty() ? label : Tr::tr("Remove what has no room"), edit, homeless,
            homeless.isEmpty() ? keeping : removing};
}

/// The entity being checked.
struct Suspect
{
    const Entity &entity;
    std::size_t index;
    Problems &problems;
    bool isRoomFull = false;

    void report(const char *code, Severity severity, const QString &fault, const QString &remedy,
                void (*repair)(Level &, std::size_t)) const
    {
        const QString name = describe(entity, game().schema());
        const bool moves =
            repair == moveToFreeFloor || (repair == bringIntoRoom && !roomSize.contains(entity.at));
        const auto edit = [repair, which = index](Level &level) { repair(level, which); };
        problems.push_back(
            {.code = code,
             .severity = severity,
             .message = Tr::tr("%1: %2").arg(name, fault),
             .at = entity.at,
             .fix = entityFix(remedy, edit,
                              moves && isRoomFull && !isPlayer(entity) ? name : QString())});
    }
};

void checkBorder(const Room &room, Problems &problems)
{
    const CellSet holes = filtered(borderOf(roomSize), [&](Point p) { return room.isFloor(p); });
    if (holes.isEmpty())
        return;
    problems.push_back({.code = "open-border",
                        .message = Tr::tr("The border has %n floor tile(s). Whatever leaves the "
                                          "room there crashes the game.",
                                          nullptr, static_cast<int>(holes.count())),
                        .at = holes.spans().front().start(),
                        .fix = Fix{Tr::tr("Wall up the border"), LevelEdit(closeBorder)}});
}

void checkPlayerCount(const Level &level, Problems &problems)
{
    const Entity *player = playerOf(level);
    if (!player) {
        problems.push_back({.code = "no-player",
                            .message = Tr::tr("There is no player, so the room cannot be played."),
                            .fix = Fix{Tr::tr("Add a player"), LevelEdit(addPlayer)}});
        return;
    }
    const auto count = std::ranges::count_if(level.entities, isPlayer);
    if (count == 1)
        return;
    problems.push_back(
        {.code = "several-players",
         .severity = Severity::Warning,
         .message = Tr::tr("There are %1 players. Only the last, at %2, %3, counts.")
                        .arg(count)
                        .arg(player->at.x)
                        .arg(player->at.y),
         .at = std::ranges::find_if(level.entities, isPlayer)->at,
         .fix = Fix{Tr::tr("Keep the one that counts"), LevelEdit(shelveEarlierPlayers)}});
}

void checkPlace(const Room &room, const Suspect &suspect)
{
    const Point at = suspect.entity.at;
    if (isOffGrid(suspect.entity)) {
        suspect.report("off-grid", Severity::Error,
                       Tr::tr("this is outside the room, which has columns 0 to 15 and rows 0 to "
                              "11."),
                       Tr::tr("Move it into the room"), bringIntoRoom);
    } else if (!room.isFloor(at)) {
        suspect.report("on-wall", errorIf(!isInsideRing(at)),
                       isInsideRing(at) ? Tr::tr("it starts in a wall.")
                                        : Tr::tr("it starts in the border, where a step can crash "
                                                 "the game and shots do not reach."),
                       Tr::tr("Move it to the nearest free floor"), moveToFreeFloor);
    }
}

void checkArcher(const Suspect &archer)
{
    const std::optional<Direction> aim = aimOf(archer.entity);
    if (!aim) {
        archer.report("bad-direction", Severity::Warning,
                      Tr::tr("directions go from 0 to 3, so it never fires a real arrow."),
                      Tr::tr("Face it along its longest run of floor"), faceLongestRun);
    } else if (!isOffGrid(archer.entity) && firesOutOfRoom(archer.entity.at, *aim)) {
        archer.report("archer-crash", Severity::Error,
                      Tr::tr("its first arrow leaves the room, which crashes the game."),
                      Tr::tr("Turn it round"), turnRound);
    }
}

void checkPatrol(const Room &room, const Suspect &goblin)
{
    const Point start = goblin.entity.at;
    const Point target = targetOf(goblin.entity);
    const Point step = offset(patrolHeading(start, target));
    if (start == target) {
        goblin.report("patrol-zero-length", Severity::Error,
                      Tr::tr("its target is its start, which crashes the game at the first wall."),
                      Tr::tr("Send it along its longest run of floor"), patrolLongestRun);
    } else if (!isStraight(goblin.entity)) {
        goblin.report("patrol-diagonal", Severity::Error,
                      Tr::tr("goblins cannot walk diagonally. It walks up and down instead, and "
                             "may crash the game."),
                      Tr::tr("Straighten the patrol"), straightenPatrol);
    } else if (const std::optional<Point> wall = wallOnPatrol(room, goblin.entity)) {
        const bool crashes = target.x == roomSize.width - 1 || target.y == roomSize.height - 1;
        const QString fault =
            crashes
                ? Tr::tr("it walks into the wall at %1, %2, and crashes the game at the border.")
                : Tr::tr("it walks through the wall at %1, %2.");
        goblin.report("patrol-through-wall", errorIf(crashes), fault.arg(wall->x).arg(wall->y),
                      Tr::tr("End the patrol before the wall"), endPatrolAtWall);
    } else if (room.isFloor(target + step)) {
        goblin.report("patrol-overshoots", Severity::Warning,
                      Tr::tr("goblins turn only at walls, so it paces further than this."),
                      Tr::tr("Stretch the patrol to the wall"), endPatrolAtWall);
    }
}

void checkEntity(const Room &room, const Suspect &suspect)
{
    const std::optional<Kind> kind = kindOf(suspect.entity);
    if (kind)
        checkPlace(room, suspect);
    if (kind == Kind::Archer)
        checkArcher(suspect);
    if (kind == Kind::Goblin && !isOffGrid(suspect.entity))
        checkPatrol(room, suspect);
}

void checkStacks(const Level &level, Problems &problems)
{
    const auto room = static_cast<int>(freeCells(level).count());
    std::map<Point, std::vector<Kind>> stacks;
    for (const Entity &entity : level.entities) {
        if (kindOf(entity) && !isPlayer(entity) && !isOffGrid(entity))
            stacks[entity.at].push_back(*kindOf(entity));
    }
    for (const auto &[cell, kinds] : stacks) {
        if (kinds.size() < 2)
            continue;
        const int homeless = static_cast<int>(kinds.size()) - 1 - room;
        problems.push_back(
            {.code = "stacked-enemies",
             .severity = errorIf(std::ranges::count(kinds, Kind::Archer) > 1),
             .message = Tr::tr("%1 enemies start on one tile. A shot that hits two at once crashes "
                               "the game or removes something else.")
                            .arg(kinds.size()),
             .at = cell,
             .fix = entityFix(
                 Tr::tr("Move them apart"), [at = cell](Level &next) { spreadEnemies(next, at); },
                 homeless > 0 ? Tr::tr("%n of the enemies at %1, %2", nullptr, homeless)
                                    .arg(cell.x)
                                    .arg(cell.y)
                              : QString())});
    }
}

/// Applies the first fix that `surplus` allows, and says whether there was one.
bool applyFirstFix(Level &level, const Problems &problems, Surplus surplus)
{
    const auto first = std::ranges::find_if(problems, [&](const Problem &problem) {
        return surplus == Surplus::Goes || problem.fix->discards.isEmpty();
    });
    if (first != problems.end())
        std::get<LevelEdit>(first->fix->edit)(level);
    return first != problems.end();
}

/// Takes each entity once, where checking the room after each fix would take them all again.
void repairEntities(Level &level, Surplus surplus)
{
    constexpr int mostFixesEach = 4;
    bool isFull = freeCells(level).isEmpty();
    for (std::size_t i = level.entities.size(); i-- > 0;) {
        const std::size_t count = level.entities.size();
        for (int fixes = 0; fixes < mostFixesEach; ++fixes) {
            Problems problems;
            const Entity was = level.entities[i];
            checkEntity(Room(level.grid()), {level.entities[i], i, problems, isFull});
            if (!applyFirstFix(level, problems, surplus))
                break;
            if (level.entities.size() < count || level.entities[i] == was)
                break;
            if (level.entities[i].at != was.at)
                isFull = freeCells(level).isEmpty();
        }
    }
    Problems stacks;
    checkStacks(level, stacks);
    for (const Problem &stack : stacks) {
        const auto there = std::ranges::count_if(level.entities, [&](const Entity &entity) {
            return entity.at == stack.at && !isPlayer(entity);
        });
        if (surplus == Surplus::Goes || there - 1 <= freeCells(level).count())
            std::get<LevelEdit>(stack.fix->edit)(level);
    }
}

void checkKey(const Room &room, const Reach &reach, Problems &problems)
{
    const bool isTaken = reach.takesKey();
    if (isTaken && room.isFloor(keyCell))
        return;
    problems.push_back(
        {.code = "key-unreachable",
         .severity = errorIf(!isTaken),
         .message = isTaken ? Tr::tr("The key appears in the wall at 7, 5, where the player can "
                                     "only just graze it.")
                            : Tr::tr("The player cannot take the key, which appears at 7, 5 and "
                                     "must be touched from off its row and column."),
         .at = keyCell,
         .fix = Fix{Tr::tr("Clear a way to the key"), LevelEdit(clearWayToKey)}});
}

/// Every cell that an enemy can ever be in, where that is certain.
std::optional<Rect> confinesOf(const Room &room, const Entity &enemy)
{
    if (isOffGrid(enemy) || !room.isFloor(enemy.at))
        return {};
    if (kindOf(enemy) == Kind::Archer)
        return Rect::spanning(enemy.at, enemy.at);
    if (kindOf(enemy) != Kind::Goblin || !isStraight(enemy))
        return {};
    if (!wallOnPatrol(room, enemy))
        return pacedStretch(room, enemy);
    // Other enemies can turn it back in a wall, and from there it may get anywhere on its line.
    return isHorizontal(patrolHeading(enemy.at, targetOf(enemy)))
               ? Rect{{0, enemy.at.y}, {roomSize.width, 1}}
               : Rect{{enemy.at.x, 0}, {1, roomSize.height}};
}

void checkSealed(const Level &level, const Room &room, const Reach &reach, Problems &problems)
{
    std::optional<CellSet> underFire;
    for (const Entity &enemy : level.entities) {
        const std::optional<Rect> confines = confinesOf(room, enemy);
        if (!confines)
            continue;
        if (!underFire)
            underFire = reach.cellsUnderFire();
        if (!underFire->intersected(CellSet(*confines)).isEmpty())
            continue;
        problems.push_back({.code = "enemy-sealed",
                            .severity = Severity::Warning,
                            .message = Tr::tr("%1: no shot can hit it, and the key waits for the "
                                              "last enemy to die.")
                                           .arg(describe(enemy, game().schema())),
                            .at = enemy.at});
    }
}

} // namespace

Problems checkRoom(const Level &level)
{
    const Room room(level.grid());
    Problems problems;
    checkBorder(room, problems);
    checkPlayerCount(level, problems);
    const bool isFull = freeCells(level).isEmpty();
    for (std::size_t i = 0; i < level.entities.size(); ++i)
        checkEntity(room, {level.entities[i], i, problems, isFull});
    checkStacks(level, problems);
    if (const Entity *player = playerOf(level); player && !isOffGrid(*player)) {
        const Reach reach(room, player->at);
        checkKey(room, reach, problems);
        // A player who is shut away from the key is the fault, not each enemy out of range.
        if (reach.takesKey())
            checkSealed(level, room, reach, problems);
    }
    return problems;
}

} // namespace tw::jcrawl
