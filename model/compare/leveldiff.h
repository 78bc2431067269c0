#pragma once

#include "model/compare/fieldchanges.h"
#include "model/compare/notechanges.h"
#include "model/compare/storage.h"
#include "model/game/game.h"

namespace tw {

/// An entity that has come, gone, or been moved or edited, by its index in each level.
struct EntityChange
{
    std::optional<int> before;
    std::optional<int> after;
    std::vector<FieldChange> fields; ///< A link holds an index in its own level.
};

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
    std::vector<FieldChange> properties;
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

    std::vector<Point> m_entityCells; ///< Those of the changed entities, before and after.
};

} // namespace tw
