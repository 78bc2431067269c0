#include "model/convert/completion.h"

#include "model/base/tr.h"
#include "model/convert/carrying.h"
#include "model/fit/floorplan.h"

namespace tw {
namespace {

/// Empties the links whose ends were dropped or became tiles, or are of a kind that is not allowed.
void reportBrokenLinks(Conversion &conversion)
{
    Entities &entities = conversion.level.entities;
    const std::map<EntityId, std::size_t> indices = indicesById(entities);
    std::map<QString, LossTally> broken;
    for (Entity &entity : entities) {
        const EntityKind &kind = *conversion.level.schema->entityKind(entity.kind);
        for (const FieldSpec &spec : kind.fields) {
            const EntityId link = entity.field<EntityId>(spec.key).value_or(EntityId::None);
            if (link == EntityId::None
                || (indices.contains(link) && spec.mayLeadTo(entities[indices.at(link)].kind)))
                continue;
            entity.fields[spec.key] = EntityId::None;
            broken[fieldText(spec, kind)].add(entity.at + conversion.window.origin);
        }
    }
    for (const auto &[what, tally] : broken)
        tally.report(conversion.losses, Loss::Kind::Dropped, what, conversion.window);
}

void reportCompletedCells(const Grid &before, GridIndex index, Conversion &conversion)
{
    const Game &game = *conversion.level.game;
    const GridSpec &spec = game.grid(index);
    const Grid &after = conversion.level.grid(index);
    const bool isMain = index == GridIndex::Main;
    // By the kind of loss, the cell that it names, and what that becomes.
    std::map<std::tuple<Loss::Kind, Cell, Cell>, LossTally> tallies;
    CellSet(before.bounds().intersected(after.bounds())).forEach([&](Point at) {
        if (before.sharesChunk(after, at) || before.at(at) == after.at(at))
            return;
        // Walling up a floor changes the level's shape; putting something on it does not.
        if (before.at(at) == spec.blank && (!isMain || after.at(at) != spec.solid))
            tallies[{Loss::Kind::Added, after.at(at), {}}].add(at);
        else if (isMain)
            tallies[{Loss::Kind::Changed, before.at(at), after.at(at)}].add(
                at + conversion.window.origin);
        else
            tallies[{Loss::Kind::Dropped, before.at(at), {}}].add(at + conversion.window.origin);
    });
    for (const auto &[key, tally] : tallies) {
        const auto [kind, cell, heir] = key;
        QString what = game.describe(cell, index);
        if (kind == Loss::Kind::Changed)
            what = Tr::tr("%1 becomes %2, to suit %3")
                       .arg(what, game.describe(heir, index), game.name());
        tally.report(conversion.losses, kind, what, conversion.window);
    }
    if (isMain && before.size() != after.size()) {
        conversion.losses.push_back(
            {.kind = Loss::Kind::Changed,
             .what = Tr::tr("the size becomes %1 x %2").arg(after.width()).arg(after.height())});
    }
}

void reportCompletedEntities(std::vector<Entity> gone, Conversion &conversion)
{
    const Game &game = *conversion.level.game;
    std::vector<Entity> fresh;
    for (const Entity &entity : conversion.level.entities) {
        if (const auto kept = std::ranges::find(gone, entity); kept != gone.end())
            gone.erase(kept);
        else
            fresh.push_back(entity);
    }
    for (const Entity &entity : gone) {
        LossTally place;
        place.add(entity.at + conversion.window.origin);
        const QString name = game.entityKind(entity.kind)->name;
        const auto moved = std::ranges::find(fresh, entity.kind, &Entity::kind);
        if (moved == fresh.end()) {
            place.report(conversion.losses, Loss::Kind::Dropped,
                         Tr::tr("%1, to suit %2").arg(name, game.name()), conversion.window);
            continue;
        }
        place.report(conversion.losses, Loss::Kind::Changed,
                     Tr::tr("%1 becomes %2, to suit %3")
                         .arg(name, describe(*moved, game.schema()), game.name()));
        conversion.losses.back().after = CellSet(Rect{moved->at, {1, 1}});
        fresh.erase(moved);
    }
    for (const Entity &entity : fresh) {
        LossTally place;
        place.add(entity.at);
        place.report(conversion.losses, Loss::Kind::Added, game.entityKind(entity.kind)->name);
    }
}

} // namespace

void completeAndReport(Conversion &conversion, const LevelEdit &more)
{
    reportBrokenLinks(conversion);
    const Level before = conversion.level;
    before.game->complete(conversion.level);
    if (more)
        more(conversion.level);
    for (const GridIndex index : stackedGrids(*before.schema))
        reportCompletedCells(before.grid(index), index, conversion);
    if (before.entities != conversion.level.entities)
        reportCompletedEntities(before.entities, conversion);
    for (const FieldSpec &spec : before.schema->properties) {
        const Value &was = before.properties.at(spec.key);
        const Value &is = conversion.level.properties.at(spec.key);
        if (was != is) {
            conversion.losses.push_back(
                {.kind = was == spec.defaultValue ? Loss::Kind::Added : Loss::Kind::Changed,
                 .what = Tr::tr("the property %1, set to %2").arg(spec.name, valueToText(is))});
        }
    }
}

} // namespace tw
