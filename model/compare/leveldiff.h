#pragma once

#include "model/compare/notechanges.h"
#include "model/compare/storage.h"
#include "model/game/game.h"

namespace tw {

/// An entity that has come, gone, or been moved or turned.
struct EntityChange
{
    std::optional<Entity> before;
    std::optional<Entity> after;
};

/// For each of `before`, its place in `after`: that of an equal entity, or else of the likest of
/// its kind.
std::vector<std::optional<std::size_t>> matchEntities(const std::vector<Entity> &before,
                                                      const std::vector<Entity> &after);

/// Where both grids have cells and these differ, and all that only one of them has.
CellSet differingCells(const Grid &a, const Grid &b);

/// "Rock (#)": the tile, and the value that is stored.
QString cellWords(const Game &game, GridIndex grid, Cell cell);
/// The titles and comments in a level's files.
QStringList remarksOf(const Level &level);

/// How two levels differ in all that a merge carries. Line ends, spacing and compression do not
/// count.
struct LevelDiff
{
    LevelDiff(const Level &before, const Level &after, const Storage &storage = {});

    bool isOtherGame = false; ///< Then nothing else is compared.
    Size sizeBefore;
    Size sizeAfter;
    std::vector<CellSet> cells; ///< For each grid. The first has the unshown values too.
    std::vector<EntityChange> entities;
    bool areEntitiesReordered = false;
    struct PropertyChange
    {
        QString key;
        Value before;
        Value after;
    };
    std::vector<PropertyChange> properties;
    QStringList attachments;
    bool haveOtherRemarks = false;
    std::vector<NoteChange> notes;

    bool isEmpty() const;
    /// Whether they differ in their notes at most.
    bool isSameInFiles() const;
    /// The cells of the main grid and its layers, and those of the entities.
    CellSet places(const Game &game) const;
    /// A line for each difference.
    QStringList lines(const Level &before, const Level &after) const;

private:
    void compareEntities(const Level &before, const Level &after);
};

} // namespace tw
