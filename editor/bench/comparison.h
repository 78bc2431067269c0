#pragma once

#include "editor/art/look.h"
#include "model/compare/bankdiff.h"

#include <QImage>

namespace tw {

/// Two versions of a bank, and what has changed from one to the other.
struct Comparison
{
    Bank before;
    Bank after;
    std::vector<LevelChange> changes;

    /// The lines that differ in what collections say round their levels.
    QStringList headingLines;
    /// The files that differ in the game's description, where each version has its own.
    QStringList descriptionFiles;

    static Result<Comparison> of(Bank before, Bank after, const Storage &storage);

    bool isEmpty() const { return changes.empty() && bankLines().isEmpty(); }
    /// It counts only where both banks have one.
    bool hasOtherPlayCount() const
    {
        return before.playCount && after.playCount && before.playCount != after.playCount;
    }
    /// A line for each difference that lies in no level.
    QStringList bankLines() const;
    QStringList linesOf(const LevelChange &change) const;

    /// The level before and after, side by side within `room`, with what has changed outlined in
    /// both.
    QImage pictureOf(const LevelChange &change, const Look &look, QSize room,
                     const QColor &ground) const;
    /// Those of all changes but mere moves, one under the other.
    Result<QByteArray> png() const;
};

} // namespace tw
