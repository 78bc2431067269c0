#pragma once

#include "io/described/game.h"

namespace tw::described {

/// A file of many levels, cut into pieces that join back into the same text.
struct Collection
{
    QString preamble;   ///< What is said of the whole file, ahead of its first level.
    QStringList levels; ///< Each with its title, its remarks and the empty lines after it.

    static Collection split(const DescribedGame &game, const QString &text);
    /// Wherever a level comes from, it is set off from the next as those of `model` are.
    QString joined(const DescribedGame &game, const Collection &model) const;
};

} // namespace tw::described
