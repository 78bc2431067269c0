#pragma once

#include "io/described/game.h"
#include "io/format.h"

/// Finding the description that a file or a folder falls under: in its own folder, or in one above.
namespace tw::described {

/// How the files at a path are a described game's.
struct Coverage
{
    const DescribedGame *game = nullptr;
    QString descriptionPath;
    const Format *format = nullptr;
    Location location;
    /// The description names them. Otherwise they only lie under it, and have its extension.
    bool isNamed = true;
};

/// The games of the description at `path`, which is the file or its folder.
Result<std::vector<const DescribedGame *>> loadGames(const FileSource &source, const QString &path);
/// Gives the files that lie under `folder`, and no others.
FileFetcher fetcherFor(const FileSource &source, const QString &folder);

/// Each description above or at `path`, the nearest first.
QStringList descriptionsAbove(const FileSource &source, const QString &path);

/// For levels that are there. Nothing if no description covers them; an error if one that might is
/// broken.
Result<std::optional<Coverage>> findCoverage(const FileSource &source, const QString &path);
/// For a place to write to, which need not exist.
std::optional<Coverage> coverageToWrite(const FileSource &source, const QString &path);

/// The same for one game, whose description need not be in `folder` yet. `below` leads from there.
std::optional<Coverage> coverageBy(const DescribedGame &game, const FileSource &source,
                                   const QString &path, const QString &below);

} // namespace tw::described
