#pragma once

#include "model/level/entity.h"
#include "model/level/problem.h"

namespace tw {

class FilePlaces;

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

} // namespace tw
