#include "model/compare/leveldiff.h"

#include "model/base/tr.h"
#include "model/compare/textmerge.h"

namespace tw {

namespace {

using EntityKey = std::tuple<QString, Point, std::optional<int>, std::optional<Point>>;

EntityKey keyOf(const Entity &entity)
{
    return {entity.kind, entity.at,
            entity.facing() ? std::optional(static_cast<int>(*entity.facing()))
                            : entity.field<int>(directionField),
            entity.target()};
}

/// Pairs those that are left and have the same key, in their order.
template<typename Key>
void pairBy(Key key, const std::vector<Entity> &before, const std::vector<Entity> &after,
            std::vector<std::optional<std::size_t>> &matches)
{
    std::vector<bool> isTaken(after.size());
    for (const std::optional<std::size_t> match : matches) {
        if (match)
            isTaken[*match] = true;
    }
    std::multimap<std::invoke_result_t<Key, const Entity &>, std::size_t> free;
    for (std::size_t i = 0; i < after.size(); ++i) {
        if (!isTaken[i])
            free.emplace(key(after[i]), i);
    }
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (const auto found = free.lower_bound(key(before[i]));
            !matches[i] && found != free.end() && found->first == key(before[i]))
            matches[i] = free.extract(found).mapped();
    }
}

QString cellLine(Point at, const Level &before, const Level &after, GridIndex grid)
{
    const Cell was = before.grid(grid).at(at);
    const Cell is = after.grid(grid).at(at);
    if (was == is)
        return Tr::tr("Cell %1, %2 differs in a value that no layer shows").arg(at.x).arg(at.y);
    const bool isOneTile = before.game->describe(was, grid) == after.game->describe(is, grid);
    return Tr::tr("Cell %1, %2 was %3 and is %4")
        .arg(QString::number(at.x), QString::number(at.y),
             isOneTile ? cellWords(*before.game, grid, was) : before.game->describe(was, grid),
             isOneTile ? cellWords(*after.game, grid, is) : after.game->describe(is, grid));
}

QString cellsLine(const CellSet &cells, const Level &before, const Level &after, GridIndex grid)
{
    const Rect block = cells.bounds();
    const bool isInBoth =
        before.grid(grid).contains(block.origin) && after.grid(grid).contains(block.origin);
    const QString line = cells.count() == 1 && isInBoth
                             ? cellLine(block.origin, before, after, grid)
                             : Tr::tr("%n cell(s) differ, from %1, %2 to %3, %4", nullptr,
                                      static_cast<int>(cells.count()))
                                   .arg(block.left())
                                   .arg(block.top())
                                   .arg(block.right() - 1)
                                   .arg(block.bottom() - 1);
    return after.grids.size() > 1 ? Tr::tr("%1: %2").arg(after.schema->grid(grid).name, line)
                                  : line;
}

} // namespace

std::vector<std::optional<std::size_t>> matchEntities(const std::vector<Entity> &before,
                                                      const std::vector<Entity> &after)
{
    std::vector<std::optional<std::size_t>> matches(before.size());
    pairBy(keyOf, before, after, matches);
    pairBy([](const Entity &entity) { return std::pair(entity.kind, entity.at); }, before, after,
           matches);
    pairBy([](const Entity &entity) { return entity.kind; }, before, after, matches);
    return matches;
}

CellSet differingCells(const Grid &a, const Grid &b)
{
    const Rect both = a.bounds().intersected(b.bounds());
    std::vector<Span> spans;
    for (int y = 0; y < both.size.height; ++y) {
        for (int left = 0; left < both.size.width; left += Grid::chunkSide) {
            const std::span<const Cell> first = a.segment({left, y});
            const std::span<const Cell> second = b.segment({left, y});
            for (int i = 0; first.data() != second.data()
                            && i < std::min(std::ssize(first), std::ssize(second));
                 ++i) {
                if (first[i] == second[i])
                    continue;
                if (spans.empty() || spans.back().y != y || spans.back().right != left + i)
                    spans.push_back({y, left + i, left + i});
                ++spans.back().right;
            }
        }
    }
    return CellSet(std::move(spans))
        .united(CellSet(a.bounds()).united(CellSet(b.bounds())).subtracted(CellSet(both)));
}

QString cellWords(const Game &game, GridIndex grid, Cell cell)
{
    QString value = game.grid(grid).cellText(cell);
    if (game.grid(grid).coding == CellCoding::Pixel && cell != opaque(cell))
        value += QString::number(pixelOf(cell).alpha, 16).rightJustified(2, u'0');
    return QString("%1 (%2)").arg(game.describe(cell, grid), value);
}

QStringList remarksOf(const Level &level)
{
    return level.origin ? level.origin->otherText : QStringList();
}

LevelDiff::LevelDiff(const Level &before, const Level &after, const Storage &storage)
    : isOtherGame(before.game->id() != after.game->id()
                  || before.grids.size() != after.grids.size()),
      sizeBefore(before.size()), sizeAfter(after.size()),
      haveOtherRemarks(remarksOf(before) != remarksOf(after)),
      notes(changesBetween(before.notes, after.notes))
{
    if (isOtherGame)
        return;
    for (std::size_t i = 0; i < after.grids.size(); ++i)
        cells.push_back(differingCells(before.grids[i], after.grids[i]));
    if (const Grid was = storage.unshown(before), is = storage.unshown(after); was != is)
        cells.front() =
            cells.front().united(differingCells(was.size() == sizeBefore ? was : Grid(sizeBefore),
                                                is.size() == sizeAfter ? is : Grid(sizeAfter)));
    compareEntities(before, after);
    for (const auto &[key, value] : after.properties) {
        if (const auto was = before.properties.find(key);
            was != before.properties.end() && was->second != value)
            properties.push_back({key, was->second, value});
    }
    for (const auto &[one, other] : {std::pair(&before.attachments, &after.attachments),
                                     std::pair(&after.attachments, &before.attachments)}) {
        for (const auto &[name, file] : *one) {
            if (!attachments.contains(name) && (!other->contains(name) || other->at(name) != file))
                attachments.append(name);
        }
    }
}

void LevelDiff::compareEntities(const Level &before, const Level &after)
{
    std::vector<bool> isMatched(after.entities.size());
    std::size_t last = 0;
    for (std::size_t i = 0;
         const std::optional<std::size_t> match : matchEntities(before.entities, after.entities)) {
        const Entity &was = before.entities[i++];
        if (!match || after.entities[*match] != was)
            entities.push_back({was, match ? std::optional(after.entities[*match]) : std::nullopt});
        if (match)
            isMatched[*match] = true;
        // Where the one player stands among the others means nothing.
        if (match && after.entities[*match] == was
            && !before.schema->entityKind(was.kind)->isUnique)
            areEntitiesReordered = std::exchange(last, *match) > *match || areEntitiesReordered;
    }
    for (std::size_t i = 0; i < after.entities.size(); ++i) {
        if (!isMatched[i])
            entities.push_back({std::nullopt, after.entities[i]});
    }
}

bool LevelDiff::isEmpty() const
{
    return isSameInFiles() && notes.empty();
}

bool LevelDiff::isSameInFiles() const
{
    return !isOtherGame && std::ranges::all_of(cells, &CellSet::isEmpty) && entities.empty()
           && !areEntitiesReordered && properties.empty() && attachments.isEmpty()
           && !haveOtherRemarks;
}

CellSet LevelDiff::places(const Game &game) const
{
    std::vector<Point> standing;
    for (const EntityChange &change : entities) {
        for (const std::optional<Entity> &entity : {change.before, change.after}) {
            if (entity && (sizeBefore.contains(entity->at) || sizeAfter.contains(entity->at)))
                standing.push_back(entity->at);
        }
    }
    CellSet all = CellSet::of(standing);
    for (std::size_t i = 0; i < cells.size() && (i == 0 || game.schema().isLayered); ++i)
        all = all.united(cells[i]);
    return all;
}

QStringList LevelDiff::lines(const Level &before, const Level &after) const
{
    if (isOtherGame)
        return {Tr::tr("It was a level of %1, and is one of %2")
                    .arg(before.game->name(), after.game->name())};
    QStringList all;
    if (sizeBefore != sizeAfter)
        all.append(Tr::tr("The size was %1 x %2 and is %3 x %4")
                       .arg(sizeBefore.width)
                       .arg(sizeBefore.height)
                       .arg(sizeAfter.width)
                       .arg(sizeAfter.height));
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!cells[i].isEmpty())
            all.append(cellsLine(cells[i], before, after, static_cast<GridIndex>(i)));
    }
    for (const auto &[was, is] : entities) {
        all.append(!is    ? Tr::tr("Removed: %1").arg(describe(*was, *before.schema))
                   : !was ? Tr::tr("Added: %1").arg(describe(*is, *after.schema))
                          : Tr::tr("%1 is now %2")
                                .arg(describe(*was, *before.schema), describe(*is, *after.schema)));
    }
    if (areEntitiesReordered)
        all.append(Tr::tr("The entities are in another order"));
    for (const PropertyChange &change : properties)
        all.append(Tr::tr("%1 was %2 and is %3")
                       .arg(after.schema->property(change.key)->name, valueToText(change.before),
                            valueToText(change.after)));
    for (const QString &name : attachments)
        all.append((!after.attachments.contains(name)    ? Tr::tr("Removed: %1")
                    : !before.attachments.contains(name) ? Tr::tr("Added: %1")
                                                         : Tr::tr("Replaced: %1"))
                       .arg(name));
    all += changedLines(remarksOf(before), remarksOf(after));
    std::ranges::transform(notes, std::back_inserter(all), &NoteChange::line);
    return all;
}

} // namespace tw
