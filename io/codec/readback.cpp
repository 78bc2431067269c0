#include "io/codec/readback.h"

#include "model/base/tr.h"

namespace tw {

namespace {

/// The first cell that is not read back as the value that it has. A space may have been written as
/// the other spelling of its tile.
std::optional<Point> misreadCell(const Grid &meant, const Grid &read, const GridSpec &spec)
{
    if (meant == read)
        return {};
    const TileKind *space =
        spec.coding == CellCoding::Character ? spec.tileOf(Cell{u' '}) : nullptr;
    for (int y = 0; y < meant.height(); ++y) {
        for (int x = 0; x < meant.width(); ++x) {
            const Cell cell = meant.at({x, y});
            const Cell other = read.at({x, y});
            if (cell != other && !(space && cell == Cell{u' '} && space->alias == other))
                return Point{x, y};
        }
    }
    return {};
}

/// No file keeps the spaces round a text.
bool readsAs(const Value &meant, const Value &read)
{
    const QString *typed = std::get_if<QString>(&meant);
    return meant == read || (typed && Value(typed->trimmed()) == read);
}

/// The key of the first that `read` lacks or has otherwise.
std::optional<QString> misreadField(const Fields &meant, const Fields &read)
{
    for (const auto &[key, value] : meant) {
        if (const auto other = read.find(key);
            other == read.end() || !readsAs(value, other->second))
            return key;
    }
    return {};
}

Error forContainersOnly(const QString &fault)
{
    return {.cause = fault + u' ' + Tr::tr("A .dlv or a Tiled map can hold it.")};
}

/// Markers lie in a header, so they come first whatever their place among the other entities.
Entities inOrderOfFile(const Level &level)
{
    Entities entities = level.entities;
    std::ranges::stable_sort(entities, std::greater(), [&](const Entity &entity) {
        const EntityKind *kind = level.schema->entityKind(entity.kind);
        return kind && kind->isUnique && !kind->isFree ? entity.kind : QString();
    });
    return withIndexedLinks(std::move(entities));
}

Status requireSameCounts(const Level &meant, const Level &read)
{
    std::map<QString, std::pair<int, int>> counts;
    for (const Entity &entity : meant.entities)
        ++counts[entity.kind].first;
    for (const Entity &entity : read.entities)
        ++counts[entity.kind].second;
    for (const auto &[id, count] : counts) {
        const auto [wanted, found] = count;
        const EntityKind *kind = meant.schema->entityKind(id);
        if (wanted != found && found == 1 && kind && kind->isUnique)
            return Error{.cause =
                             Tr::tr("The level's header holds exactly one %1, and the level has "
                                    "%2. Place one, and no more.")
                                 .arg(kind->name)
                                 .arg(wanted)};
        if (wanted > found)
            return forContainersOnly(Tr::tr("The game's files cannot hold the entity \"%1\".")
                                         .arg(kind ? kind->name : id));
    }
    return Done{};
}

Status requireSameEntities(const Level &meant, const Level &read)
{
    if (areSame(meant.entities, read.entities))
        return Done{};
    if (const Status counted = requireSameCounts(meant, read); !counted)
        return counted;
    const Entities ours = inOrderOfFile(meant);
    const Entities theirs = inOrderOfFile(read);
    if (!std::ranges::equal(ours, theirs, {}, &Entity::kind, &Entity::kind))
        return forContainersOnly(
            Tr::tr("The game's files cannot hold this list of entities in its order."));
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const Entity &entity = ours[i];
        if (entity.position() != theirs[i].position() || entity.size != theirs[i].size)
            return forContainersOnly(
                Tr::tr("The game's files cannot hold the exact place or size of %1.")
                    .arg(describe(entity, *meant.schema)));
        if (const std::optional<QString> key = misreadField(entity.fields, theirs[i].fields))
            return forContainersOnly(
                Tr::tr("The game's files cannot hold the field \"%1\" of %2.")
                    .arg(nameOfField(read.schema->entityKind(entity.kind)->fields, *key),
                         describe(entity, *meant.schema)));
    }
    return Done{};
}

} // namespace

Status requireSameCells(const Level &meant, const Level &read)
{
    if (!std::ranges::equal(meant.grids, read.grids, {}, &Grid::size, &Grid::size))
        return Error{.cause =
                         Tr::tr("A level would not read back as it is. A row that is empty or "
                                "mostly unknown values can pass for a remark: put a tile in it.")};
    for (std::size_t i = 0; i < meant.grids.size(); ++i) {
        if (const std::optional<Point> at =
                misreadCell(meant.grids[i], read.grids[i], meant.schema->grids[i]))
            return Error{.cause = Tr::tr("The cell at %1, %2 would not read back from the level's "
                                         "file. Paint a tile there.")
                                      .arg(at->x)
                                      .arg(at->y)};
    }
    return Done{};
}

Status requireReadBack(const Level &meant, const Result<Level> &read)
{
    if (!read)
        return Error{
            .cause = Tr::tr("A level would not read back as it is. %1").arg(read.error().cause)};
    if (const Status cells = requireSameCells(meant, *read); !cells)
        return cells;
    if (const std::optional<QString> key = misreadField(meant.properties, read->properties))
        return Error{.cause = Tr::tr("%1 would not read back from the level's header as \"%2\".")
                                  .arg(nameOfField(meant.schema->properties, *key),
                                       valueToText(meant.properties.at(*key)).trimmed())};
    return requireSameEntities(meant, *read);
}

Error misreadTitle()
{
    return {.cause = Tr::tr("The title would not read back from the level's file.")};
}

} // namespace tw
