#pragma once

#include "model/base/result.h"
#include "model/level/grid.h"
#include "model/level/notes.h"
#include "model/level/problem.h"
#include "model/schema/value.h"

namespace tw {

class FilePlaces;
class Game;

/// Something that stands on a cell without being one.
struct Entity
{
    QString kind; ///< An `EntityKind::id`.
    Point at;
    /// In the game's own numbering (see `Game::directionOf`), so that a bad one can be shown.
    std::optional<int> direction;
    std::optional<Point> target;

    friend bool operator==(const Entity &, const Entity &) = default;
};

/// The game's own files that a level was opened from. They travel with it through edits, saves and
/// slot moves, so that writing can reuse or patch them.
struct Origin
{
    FileSet files;
    /// What was wrong with those bytes. A fix for one replaces the level's origin.
    Problems problems;
    /// The lines of those files that the level itself does not hold: titles, comments, and what
    /// could not be read. They are lost wherever the files do not go.
    QStringList otherText;
    /// Entities that a fix has taken out of the level. A save keeps them as remarks.
    std::vector<Entity> shelved;
    /// It has had a problem that outlives a save, which an edit may cure or bring back.
    bool hasUnreadText = false;
    /// Where several levels share a file: how many lines of it come before this one's.
    int linesBefore = 0;
    /// Where the format has titles: the one that those lines give the level.
    QString title;
    /// Where the cells lay in the level's picture, once rows were added or it was turned; else
    /// null.
    std::shared_ptr<const FilePlaces> places;

    /// The first line that means nothing, as an error. The window edits around such lines, and
    /// commands refuse them.
    std::optional<Error> unreadableLine() const
    {
        const auto found = std::ranges::find(problems, unreadableCode, &Problem::code);
        if (found == problems.end())
            return {};
        return Error{.file = found->file, .line = found->line, .cause = found->message};
    }
};

/// One level of any game. It is a value, and cheap to copy.
struct Level
{
    const Game *game = nullptr;
    std::vector<Grid> grids; ///< One for each of `Game::grids()`.
    std::vector<Entity> entities;
    Properties properties;
    FileSet attachments;
    std::shared_ptr<const Origin> origin; ///< Null for a level that no game file gave.
    Notes notes;

    Grid &grid(GridIndex index = GridIndex::Main) { return grids[static_cast<std::size_t>(index)]; }
    const Grid &grid(GridIndex index = GridIndex::Main) const
    {
        return grids[static_cast<std::size_t>(index)];
    }
    Size size() const { return grid().size(); }

    template<typename T>
    const T &property(const QString &key) const
    {
        return std::get<T>(properties.at(key));
    }

    /// Whether they mean the same to the game, wherever they came from and whatever their notes.
    friend bool operator==(const Level &a, const Level &b)
    {
        return a.game == b.game && a.grids == b.grids && a.entities == b.entities
               && a.properties == b.properties && a.attachments == b.attachments;
    }
};

} // namespace tw
