#pragma once

#include "io/install/record.h"

/// The folder in which a game's own levels are kept while others are installed. Paths are given
/// from the game's folder.
namespace tw::backup {

/// Beside the game's `res`.
constexpr QLatin1StringView folderName("tilewright-backup");

QString recordPath();
QString originalsFolder();
/// A folder that is not there yet, such as "tilewright-backup/changed-2" for "changed".
QString freeFolder(const QString &gameFolder, const QString &stem);

/// Nothing where there has been no install.
Result<std::optional<InstallRecord>> readRecord(const QString &gameFolder);
/// Everything in the folder.
FileSet allFiles(const QString &gameFolder);
Status requireAllOriginals(const QString &gameFolder, const InstallRecord &record);

} // namespace tw::backup
