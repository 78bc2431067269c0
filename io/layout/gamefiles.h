#pragma once

#include "io/codec/codec.h"
#include "model/game/game.h"

namespace tw {

/// The code of a problem that lies in a description itself.
constexpr QLatin1StringView descriptionProblemCode("description");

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
    const Codec *codec = nullptr; ///< That of those formats.
    Definition definition;
    /// Its rows may end early, so blank columns at the right are not stored.
    bool hasRaggedRows = false;
    /// Each level is a variable or a document of its own, which other code may have to name.
    bool namesLevelsInCode = false;
    /// Titles and comments can go into any level's file: its codec puts `Origin::otherText` there.
    bool takesOtherText = false;
    /// The channel of its pictures that each layer is. Empty unless layers are channels.
    std::vector<Channel> channels;
    /// If it has a definition: a folder of its levels, with other patterns for their names.
    std::function<const Format *(const QStringList &patterns)> folderFormat;
    /// If it has a definition: whether a level's bytes give the same cells in the other game.
    std::function<bool(const Game &other)> readsLike = [](const Game &) { return false; };
};

/// A game that is made while the program runs, so that no registry can list its files.
class GameWithFiles : public Game
{
public:
    using Game::Game;
    virtual const GameFiles &files() const = 0;
};

} // namespace tw
