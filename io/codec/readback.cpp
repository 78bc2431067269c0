#include "io/codec/readback.h"

#include "model/base/tr.h"

#include <set>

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

QString nameOfField(std::span<const FieldSpec> specs, const QString &key)
{
    const FieldSpec *spec = fieldCalled(specs, key);
    return spec ? spec->name : key;
}

Error forContainersOnly(const QString &fault)
{
    return {.cause = fault + u' ' + Tr::tr("A .dlv or a Tiled map can hold it.")};
}

Status requireSameOfKind(std::span<const Entity> meant, std::span<const Entity> read,
                         const EntityKind &kind, const Schema &schema)
{
    if (kind.isUnique && read.size() == 1 && meant.size() != 1)
        return Error{.cause = Tr::tr("The level's header holds exactly one %1, and the level has "
                                     "%2. Place one, and no more.")
                                  .arg(kind.name)
                                  .arg(meant.size())};
    if (read.size() > meant.size())
        return Error{
            .cause =
                Tr::tr("The level's file would still have %1.").arg(describe(read.back(), schema))};
    if (read.size() < meant.size())
        return forContainersOnly(
            Tr::tr("The game's files cannot hold %1.").arg(describe(meant.back(), schema)));
    for (std::size_t i = 0; i < meant.size(); ++i) {
        if (meant[i].position() != read[i].position() || meant[i].size != read[i].size)
            return forContainersOnly(
                Tr::tr("The game's files cannot hold the exact place or size of %1.")
                    .arg(describe(meant[i], schema)));
        if (const std::optional<QString> key = misreadField(meant[i].fields, read[i].fields))
            return forContainersOnly(
                Tr::tr("The game's files cannot hold the field \"%1\" of %2.")
                    .arg(nameOfField(kind.fields, *key), describe(meant[i], schema)));
    }
    return Done{};
}

/// A file may keep each kind in a place of its own, so only the order within a kind counts.
Status requireSameEntities(const Level &meant, const Level &read)
{
    if (areSame(meant.entities, read.entities))
        return Done{};
    std::set<QString> kinds;
    const auto sorted = [&](Entities entities) {
        std::ranges::stable_sort(entities, {}, &Entity::kind);
        std::ranges::transform(entities, std::inserter(kinds, kinds.end()), &Entity::kind);
        return withIndexedLinks(std::move(entities));
    };
    const Entities ours = sorted(meant.entities);
    const Entities theirs = sorted(read.entities);
    for (const QString &id : kinds) {
        const auto among = [&](const Entities &all) {
            return std::span(std::ranges::lower_bound(all, id, {}, &Entity::kind),
                             std::ranges::upper_bound(all, id, {}, &Entity::kind));
        };
        const EntityKind *kind = meant.schema->entityKind(id);
        if (const Status same = requireSameOfKind(among(ours), among(theirs),
                                                  kind ? *kind : EntityKind(), *meant.schema);
            !same)
            return same;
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
