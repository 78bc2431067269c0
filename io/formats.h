#pragma once

#include "io/format.h"

namespace tw {

class Store;

/// In the order in which they are tried on a path.
const std::vector<const Format *> &allFormats();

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
};

/// Finds out by its content what `path` is, and reads it.
Result<Opened> readBank(const FileSource &source, const QString &path);

/// The format to write `bank` to `path` in: the one called `id` if that is given, else that of
/// the extension, else a folder of the bank's own game.
Result<const Format *> chooseFormat(const Bank &bank, const QString &path, const QString &id = {});
Location locationFor(const Format &format, const QString &path);

/// Brings up to date what the level's origin says of text that could not be understood.
void reviewOrigin(Level &level);

} // namespace tw
