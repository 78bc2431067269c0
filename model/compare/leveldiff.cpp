#include "model/compare/leveldiff.h"

#include "model/base/tr.h"
#include "model/compare/entitymatching.h"
#include "model/compare/textmerge.h"

namespace tw {

namespace {

/// Where both grids have cells and these differ, and all that only one of them has.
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

QString sizeLine(Extent before, Extent after)
{
    return Tr::tr("The size was %1 x %2 and is %3 x %4")
        .arg(valueToText(before.width), valueToText(before.height), valueToText(after.width),
             valueToText(after.height));
}

QString fieldLine(const FieldChange &change, const FieldWords &before, const FieldWords &after)
{
    return Tr::tr("%1 was %2 and is %3")
        .arg(after.nameOf(change.key), before(change.before), after(change.after));
}

std::span<const FieldSpec> fieldSpecsOf(const Level &level, int entity)
{
    return level.schema->entityKind(level.entities[entity].kind)->fields;
}

Fields defaultsOfEither(std::span<const FieldSpec> before, std::span<const FieldSpec> after)
{
    Fields defaults = defaultsOf(after);
    defaults.merge(defaultsOf(before));
    return defaults;
}

QStringList entityLines(const EntityChange &change, const Level &before, const Level &after)
{
    if (!change.after)
        return {
            Tr::tr("Removed: %1").arg(describe(before.entities[*change.before], *before.schema))};
    const Entity &is = after.entities[*change.after];
    const QString name = describe(is, *after.schema);
    if (!change.before)
        return {Tr::tr("Added: %1").arg(name)};

    const Entity &was = before.entities[*change.before];
    QStringList lines;
    if (const QString former = describe(was, *before.schema); former != name)
        lines.append(Tr::tr("%1 is now %2").arg(former, name));
    if (was.size != is.size)
        lines.append(Tr::tr("%1: %2").arg(name, sizeLine(was.size, is.size)));
    for (const FieldChange &field : change.fields)
        lines.append(Tr::tr("%1: %2").arg(
            name, fieldLine(field,
                            {*before.schema, fieldSpecsOf(before, *change.before), before.entities},
                            {*after.schema, fieldSpecsOf(after, *change.after), after.entities})));
    return lines;
}

/// A link is the same if it leads to the same entity, whatever index that has now.
std::vector<FieldChange> changedFields(const Entity &was, const Entity &is,
                                       const Matching &matching, const Fields &defaults)
{
    Fields followed = was.fields;
    for (auto &[key, value] : followed) {
        if (const std::optional<std::size_t> target = linkIn(value))
            value = matching.partners[*target] ? Value(idAtIndex(*matching.partners[*target]))
                                               : Value(QString());
    }
    std::vector<FieldChange> changes = changesBetween(followed, is.fields, defaults);
    for (FieldChange &change : changes)
        change.before = valueIn(was.fields, change.key).value_or(change.before);
    return changes;
}

} // namespace

QString cellWords(const Game &game, GridIndex grid, Cell cell)
{
    return QString("%1 (%2)").arg(game.describe(cell, grid), game.grid(grid).exactText(cell));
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
    if (!areSame(before.entities, after.entities))
        compareEntities(before, after);
    if (before.properties != after.properties)
        properties =
            changesBetween(before.properties, after.properties,
                           defaultsOfEither(before.schema->properties, after.schema->properties));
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
    const Entities was = withIndexedLinks(before.entities);
    const Entities is = withIndexedLinks(after.entities);
    const Matching matching = matchEntities(was, is, *before.schema);
    for (int i = 0, last = 0; i < std::ssize(was); ++i) {
        const std::optional<int> j = matching.partners[i];
        EntityChange change{i, j};
        if (j)
            change.fields =
                changedFields(was[i], is[*j], matching,
                              defaultsOfEither(fieldSpecsOf(before, i), fieldSpecsOf(after, *j)));
        if (!j || !change.fields.empty() || was[i].position() != is[*j].position()
            || was[i].size != is[*j].size) {
            entities.push_back(change);
            m_entityCells.insert(m_entityCells.end(), {was[i].at, j ? is[*j].at : was[i].at});
        } else if (!before.schema->entityKind(was[i].kind)->isUnique) {
            // Where the one player stands among the others means nothing.
            areEntitiesReordered = std::exchange(last, *j) > *j || areEntitiesReordered;
        }
    }
    for (int j = 0; j < std::ssize(is); ++j) {
        if (!matching.sources[j]) {
            entities.push_back({{}, j});
            m_entityCells.push_back(is[j].at);
        }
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
    std::vector<Point> standing = m_entityCells;
    std::erase_if(standing,
                  [this](Point at) { return !sizeBefore.contains(at) && !sizeAfter.contains(at); });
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
        all.append(sizeLine({1.0 * sizeBefore.width, 1.0 * sizeBefore.height},
                            {1.0 * sizeAfter.width, 1.0 * sizeAfter.height}));
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (!cells[i].isEmpty())
            all.append(cellsLine(cells[i], before, after, static_cast<GridIndex>(i)));
    }
    for (const EntityChange &change : entities)
        all += entityLines(change, before, after);
    if (areEntitiesReordered)
        all.append(Tr::tr("The entities are in another order"));
    const FieldWords words{*after.schema, after.schema->properties, after.entities};
    for (const FieldChange &change : properties)
        all.append(fieldLine(change, words, words));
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
