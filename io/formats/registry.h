#pragma once

#include "io/format/format.h"
#include "io/games/games.h"

namespace tw {

/// The formats that are written in C++.
const std::vector<const Format *> &allFormats();
/// Those, after the ones that `game` brings if it is described. It may be null.
std::vector<const Format *> formatsFor(const Game *game);
/// The game of the bank's last level; null if it has none.
const Game *gameOf(const Bank &bank);

/// Finds out by its content what `path` is, and reads it. Where the levels of several described
/// games lie together, "path#id" says which game is meant.
Result<Opened> readBank(const FileSource &source, const QString &address);
/// For what imports or compares a file: where `opened` failed because `path` is a picture of no
/// known game, its pixels as a level of the game whose levels are pictures.
Result<Opened> orAsPicture(Result<Opened> opened, const FileSource &source, const QString &path);

/// The format to write `bank` to `path` in: the one called `id` if that is given, else that of
/// the extension, else a folder of the bank's own game.
Result<const Format *> chooseFormat(const Bank &bank, const QString &path, const QString &id = {});
/// As `chooseFormat`, for levels of `game`, which may be null.
Result<const Format *> chooseFormatFor(const Game *game, bool isLone, const QString &path,
                                       const QString &id);
/// That of the description which covers a place to write to. Null if there is none, or if `game` or
/// `id` asks for something else.
const Format *formatOfPlace(const Game *game, const QString &path, const QString &id);
Location locationFor(const Format &format, const QString &path);

/// The folders in which the bank at an address can lie: its own, and those of a game.
QStringList bankFoldersAt(const QString &address);

/// The number by which the game knows a level: the one in its file's name, if the game numbers its
/// files. `format` is null for a bank that has no files.
int numberInGame(const Bank &bank, Slot slot, const Format *format, const Location &location);

} // namespace tw
