#pragma once

#include "model/level/problem.h"

#include <any>

namespace tw {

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
    /// It has had a problem that outlives a save, which an edit may cure or bring back.
    bool hasUnreadText = false;
    /// Where the format has titles: the one that those lines give the level.
    QString title;
    /// What else the codec of those files keeps, such as `FilePlaces` for a picture.
    std::any own;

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

/// Nothing if there is no origin, or if its `own` holds another type.
template<typename Data>
std::optional<Data> ownDataOf(const std::shared_ptr<const Origin> &origin)
{
    const Data *data = origin ? std::any_cast<Data>(&origin->own) : nullptr;
    return data ? std::optional(*data) : std::nullopt;
}

/// Levels share an origin, so this changes a copy of it.
inline void changeOrigin(std::shared_ptr<const Origin> &origin,
                         const std::function<void(Origin &)> &change)
{
    Origin next = *origin;
    change(next);
    origin = std::make_shared<const Origin>(std::move(next));
}

} // namespace tw
