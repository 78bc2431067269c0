#pragma once

#include "io/format/filesource.h"

namespace tw::described {

/// The files of a game's folder that could be its levels.
struct Listing
{
    QStringList names;
    /// Files and folders that git ignores, or that hold builds, tests or other people's code.
    QStringList skipped;
};

enum class Skipping : std::uint8_t { AsUsual, OnlyLibraries };

/// Adds those under `top`, by their paths from `folder`.
void listFiles(const FileSource &source, const QString &folder, const QString &top,
               Skipping skipping, Listing &listing);

} // namespace tw::described
