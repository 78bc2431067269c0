
#include "model/edit/paint.h"
#include "model/edit/regions.h"
#include "model/games/jcrawl/entities.h"
#include "model/games/jcrawl/game.h"
#include "model/games/jcrawl/repairs.h"

namespace tw::jcrawl {
namespace {

/// Gives each entity the fields of its kind and no others.
void fitFields(Level &level)
{
    std::erase_if(level.entities, [](const Entity &entity) { return !kindOf(entity); });
    for (std::size_t i = 0; i < level.entities.size(); ++i) {
        Entity &entity = level.entities[i];
        const EntityKind &kind = *level.schema->entityKind(entity.kind);
        std::erase_if(entity.fields, [&](const auto &field) { return !kind.field(field.first); });
        if (kind.field(targetField))
            entity.setTarget(targetOf(entity));
        if (kind.field(directionField) && entity.fields.empty())
            faceLongestRun(level, i);
    }
}

void standPlayerOnFloor(Level &level)
{
    keepLastPlayer(level);
    const Entity *player = playerOf(level);
    if (!player)
        addPlayer(level);
    else if (!Room(level.grid()).isFloor(player->at))
        moveToFreeFloor(level, static_cast<std::size_t>(player - level.entities.data()));
}

bool spoilsPlay(const Problem &problem)
{
    return problem.severity == Severity::Error || problem.code == "key-unreachable";
}

} // namespace

void makePlayable(Level &level)
{
    fillCells(level.grid(), cellsHolding(level.grid(), [](Cell cell) { return cell != floorCell; }),
              wallCell);
    closeBorder(level);
    fitFields(level);
    standPlayerOnFloor(level);
    // This ends, since from here on fixes only clear walls and move entities onto free floor.
    for (;;) {
        const Problems problems = checkRoom(level);
        const auto next = std::ranges::find_if(problems, spoilsPlay);
        if (next == problems.end())
            return;
        std::get<LevelEdit>(next->fix->edit)(level);
    }
}

} // namespace tw::jcrawl
