#pragma once

#include "io/format/format.h"
#include "io/formats/described/game.h"

/// Finding the description that a file or a folder falls under: in its own folder, or in one above.
namespace tw {

/// How well a description fits the files at a path, the best last.
enum class Fit : std::uint8_t {
    Extension, ///< They lie under it, and have its levels' extension.
    Beside,    ///< They also lie where its levels do.
    Named,
};

/// How the files at a path are a described game's.
struct Coverage
{
    const described::DescribedGame *game = nullptr;
    QString descriptionPath;
    const Format *format = nullptr;
    Location location;
    Fit fit = Fit::Named;
};

/// What a user gives to open something: a path, or "path#id" to say which game's levels are meant.
struct Address
{
    QString path;
    QString game;

    static Address of(const FileSource &source, const QString &text);
};

/// The games of the description at `path`, which is the file or its folder.
Result<std::vector<const described::DescribedGame *>> loadGames(const FileSource &source,
                                                                const QString &path);
/// Gives the files that lie under `folder`, and no others.
described::FileFetcher fetcherFor(const FileSource &source, const QString &folder);

/// Each description above or at `path`, the nearest first.
QStringList descriptionsAbove(const FileSource &source, const QString &path);

/// For levels that are there: each game that fits them best. An error if a description that might
/// cover them is broken, or if the address names a game that does not.
Result<std::vector<Coverage>> coveragesAt(const FileSource &source, const Address &address);
/// The only one of those, or an error that says how to choose.
Result<Coverage> onlyCoverage(const std::vector<Coverage> &coverages, const QString &path);
/// Both in one. Nothing if no description covers the levels.
Result<std::optional<Coverage>> findCoverage(const FileSource &source, const QString &address);
/// An error about a description that would cover `path` if it were not called, say,
/// "tilewright.toml.txt".
std::optional<Error> misnamedDescription(const FileSource &source, const QString &path);
/// For a place to write to, which need not exist. With an `id`, only that game counts.
std::optional<Coverage> coverageToWrite(const FileSource &source, const QString &path,
                                        const QString &id = {});

/// What one game covers. Its description need not be in `folder` yet. `below` leads from there.
std::optional<Coverage> coverageBy(const described::DescribedGame &game, const FileSource &source,
                                   const QString &path, const QString &below);

} // namespace tw
