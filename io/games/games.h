#pragma once

#include "io/layout/gamefiles.h"

/// The registry of games' own files. Containers, which hold levels of any game, stand on it.
namespace tw {

/// Those of the games that are written in C++.
const std::vector<const GameFiles *> &builtInGameFiles();
const GameFiles &gameFilesOf(const Game &game);
/// Whether a description defines it.
bool hasDescription(const Game &game);
/// The format in which a game keeps its levels; null for a game that has none.
const Format *installedFormatOf(const Game &game);

/// A game's definition as JSON, for formats that carry it along. Empty if it has none.
QByteArray packGame(const Game &game);
Result<const Game *> unpackGame(const QByteArray &packed);

/// Brings up to date what the level's origin says of text that could not be understood.
void reviewOrigin(Level &level);

} // namespace tw
