#pragma once

#include "io/format/format.h"

namespace tw {

class Store;

/// The formats that are written in C++.
const std::vector<const Format *> &allFormats();
/// Those, after the ones that `game` brings if it is described. It may be null.
std::vector<const Format *> formatsFor(const Game *game);
/// The game of the bank's last level; null if it has none.
const Game *gameOf(const Bank &bank);

/// A bank as found somewhere.
struct Opened
{
    const Format *format = nullptr;
    Location location;
    Loaded loaded;
    /// If it came from the disk: its files there, as they were when they were read.
    std::shared_ptr<const Store> store;
    /// A level that was decoded ahead of need, kept so for as long as this lives.
    DecodedLevel prepared;
    /// The description that covers it, if it is a described game's own files.
    QString descriptionPath;

    /// A level's file, from the folder of the description or else from the bank's.
    QString fileOf(Slot slot) const;
    /// As `Format::headingOf`.
    QString headingOf(Slot slot, const QString &name = {}) const
    {
        return format->headingOf(loaded.bank, slot, name);
    }
};

/// Finds out by its content what `path` is, and reads it. Where the levels of several described
/// games lie together, "path#id" says which game is meant.
Result<Opened> readBank(const FileSource &source, const QString &address);

/// The format to write `bank` to `path` in: the one called `id` if that is given, else that of
/// the extension, else a folder of the bank's own game.
Result<const Format *> chooseFormat(const Bank &bank, const QString &path, const QString &id = {});
/// The same for levels of `game`, which may be null.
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

/// Brings up to date what the level's origin says of text that could not be understood.
void reviewOrigin(Level &level);

} // namespace tw
