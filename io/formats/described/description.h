#pragma once

#include "io/codec/rows/textform.h"
#include "io/codec/tree/treeform.h"
#include "io/layout/gamefiles.h"
#include "model/game/gameinfo.h"
#include "model/games/described/requirements.h"

/// Games that a `tilewright.toml` describes. docs/descriptions.md has its keys.
namespace tw::described {

constexpr int descriptionVersion = 1;
/// The id of the floor that a game of pictures is given if its description has none.
constexpr QLatin1StringView madeUpFloorId("-");
/// How levels lie in files.
struct Layout : rows::TextForm
{
    CellCoding coding = CellCoding::Pixel;
    QStringList patterns;   ///< From the description's folder.
    QStringList exceptions; ///< Names that are no level although they fit a pattern.
    int firstNumber = 1;
    std::vector<Channel> channels;      ///< As in `GameFiles`.
    std::optional<tree::TreeForm> tree; ///< If they lie inside code or a document.
    QString scriptFile;                 ///< If they are packed.
    QByteArray script;
    QString secondFile; ///< If their entities lie apart, the name of that file.
    tree::TreeForm second;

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
