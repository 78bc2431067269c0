
#include "model/base/tr.h"
#include "model/check/propertyrange.h"
#include "model/edit/paint.h"
#include "model/games/adders/game.h"

namespace tw::adders {
namespace {

/// Only other programs' files can hold these.
void checkStartEntities(const Level &level, Start start, Problems &problems)
{
    const LevelEdit keepIt = [start](Level &edited) { putStart(edited, start); };
    if (level.entities.size() > 1) {
        problems.push_back(
            {.code = "several-starts",
             .severity = Severity::Warning,
             .message =
                 Tr::tr("There are %1 starts. Only the first counts.").arg(level.entities.size()),
             .at = level.entities[1].at,
             .fix = Fix{Tr::tr("Keep the one that counts"), keepIt}});
    }
    if (const std::optional<int> code = level.entities.front().field<int>(directionField)) {
        problems.push_back(
            {.code = "bad-value",
             .message = Tr::tr("The start's direction is %1, but must be from 0 to 3.").arg(*code),
             .at = start.at,
             .fix = Fix{Tr::tr("Make it face right"), keepIt}});
    }
}

void checkFirstStep(const Grid &grid, Start start, Problems &problems)
{
    const bool isOnFloor = !isWall(grid, start.at);
    if (isOnFloor && !isWall(grid, start.at + offset(start.heading)))
        return;
    const std::optional<Direction> side = isOnFloor ? freeSide(grid, start.at) : std::nullopt;
    problems.push_back(
        {.code = "dies-at-start",
         .message = isOnFloor ? Tr::tr("The snake starts facing a wall, one step from death.")
                              : Tr::tr("The start is not on the floor."),
         .at = start.at,
         .fix = Fix{side ? Tr::tr("Turn the start %1").arg(directionName(*side))
                         : Tr::tr("Move the start to open floor"),
                    rescueStart},
         .rulesOutWinning = true});
}

/// Every number adds a cell at the least, so the grown snake needs this much floor whatever its
/// luck.
void checkRoom(const Level &level, Start start, const CellSet &room, Problems &problems)
{
    const int needed = propertyInRange(level, lengthKey) + propertyInRange(level, numbersKey);
    if (room.count() >= needed)
        return;
    Problem problem{.code = "no-room",
                    .message = Tr::tr("The snake can reach %n cell(s), but it and its numbers need "
                                      "at least %1.",
                                      nullptr, static_cast<int>(room.count()))
                                   .arg(needed),
                    .at = start.at};
    if (room.count() > 1)
        problem.fix = Fix{Tr::tr("Lower the numbers and length to fit"), fitToRoom};
    problems.push_back(problem);
}

void checkUnreachable(const Grid &grid, const CellSet &room, Problems &problems)
{
    const CellSet cutOff = allFloor(grid).subtracted(room);
    if (cutOff.isEmpty())
        return;
    problems.push_back({.code = "unreachable-floor",
                        .severity = Severity::Warning,
                        .message = Tr::tr("%n floor cell(s) cannot be reached. No number will "
                                          "appear there.",
                                          nullptr, static_cast<int>(cutOff.count())),
                        .at = cutOff.spans().front().start(),
                        .fix = Fix{Tr::tr("Fill them with wall"), [cutOff](Level &level) {
                                       fillCells(level.grid(), cutOff, wallCell);
                                   }}});
}

} // namespace

Problems checkLevel(const Level &level, Purpose purpose)
{
    Problems problems = fieldProblems(level);
    if (purpose == Purpose::Menu)
        return problems;
    const std::optional<Start> start = findStart(level);
    if (!start) {
        problems.push_back({.code = "no-start",
                            .message = Tr::tr("The level has no start."),
                            .fix = Fix{Tr::tr("Add one on open floor"), repairStart}});
        return problems;
    }
    checkStartEntities(level, *start, problems);
    checkFirstStep(level.grid(), *start, problems);
    if (const CellSet room = roomAround(level.grid(), start->at); !room.isEmpty()) {
        checkRoom(level, *start, room, problems);
        checkUnreachable(level.grid(), room, problems);
    }
    return problems;
}

} // namespace tw::adders
