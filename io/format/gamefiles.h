#pragma once

#include "io/format/format.h"

namespace tw {

/// The files that make a game. A game that is written in C++ has none.
struct Definition
{
    /// The description, under `descriptionName`, and every file that it names.
    FileSet files;
    QStringList namedFiles;      ///< Also those that are missing.
    bool isOneOfSeveral = false; ///< The description has a list of games.
};

/// What a game's folder under io/formats tells the rest of the program.
struct GameFiles
{
    /// Those for writing its levels in a new place. A game may have none.
    std::vector<const Format *> formats;
    Definition definition;
    /// Its rows may end early, so blank columns at the right are not stored.
    bool hasRaggedRows = false;
};

} // namespace tw
