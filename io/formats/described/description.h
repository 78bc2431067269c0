#pragma once

#include "model/game/gameinfo.h"
#include "model/games/described/requirements.h"

/// Games that a `tilewright.toml` describes. docs/descriptions.md has its keys.
namespace tw::described {

constexpr QLatin1StringView descriptionName("tilewright.toml");
constexpr int descriptionVersion = 1;
/// The id of the floor that a game of pictures is given if its description has none.
constexpr QLatin1StringView madeUpFloorId("-");
/// The code of a problem that lies in the description itself.
constexpr QLatin1StringView problemCode("description");

struct LayerLayout
{
    std::optional<TileParameter::Channel>
        channel;     ///< Of a picture. Without one, it is the whole pixel.
    QString heading; ///< In text, the line above its rows.

    friend bool operator==(const LayerLayout &, const LayerLayout &) = default;
};

/// How levels lie in files.
struct Layout
{
    CellCoding coding = CellCoding::Pixel;
    QStringList patterns;   ///< From the description's folder.
    QStringList exceptions; ///< Names that are no level although they fit a pattern.
    int firstNumber = 1;
    bool isCollection = false; ///< A file holds many levels.
    bool isRagged = false;     ///< A row may end early.
    bool hasRemarks = false;   ///< The game skips lines that are no row.
    QString separator;
    QString comment;            ///< What such a line begins with.
    QStringList otherComments;  ///< What more of them begin with, which never hold a title.
    bool hasRunLengths = false; ///< "3#" may stand for "###", and "|" for a line end.
    QByteArray encoding;        ///< Of files without a byte order mark. Empty for UTF-8.
    QStringList header;         ///< Lines, with names in braces for what varies.
    QStringList footer;         ///< The lines after the rows.
    std::vector<LayerLayout> layers;
    std::map<QString, int> markerScales; ///< How many of the header's units make a cell.

    bool isComment(QStringView line) const
    {
        const auto begins = [&](const QString &sign) {
            return !sign.isEmpty() && line.trimmed().startsWith(sign);
        };
        return begins(comment) || std::ranges::any_of(otherComments, begins);
    }

    friend bool operator==(const Layout &, const Layout &) = default;
};

struct Description
{
    GameInfo info;
    Requirements requirements;
    Layout layout;
    /// The description itself, under `descriptionName`, and every file that it names.
    FileSet files;
    QStringList namedFiles;       ///< Also those that are missing.
    std::optional<int> index;     ///< Among the `[[games]]` of a file that has several.
    bool hasLayerTables = false;  ///< Its tiles are under `[[layers]]`, even if there is only one.
    QString rulesFile;            ///< Empty if there is none, or it cannot be read.
    std::optional<Seconds> clock; ///< From step to step, unless the game waits for each key.
    /// What is wrong with it but stops nothing, such as a missing picture.
    Problems warnings;
};

/// Gives a file by its path from the description's folder, or says why not.
using FileFetcher = std::function<Result<Blob>(const QString &path)>;

/// The games of one file. An error has the line; the caller adds the file's name.
Result<std::vector<Description>> readDescriptions(const QByteArray &bytes,
                                                  const FileFetcher &fetch);

/// Whether it is the id of a game or a format that is written in C++.
bool isReservedId(const QString &id);

/// Every key that a description may have, in any of its tables.
QStringList descriptionKeys();

} // namespace tw::described
