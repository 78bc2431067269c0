#pragma once

#include "app/console.h"

#include <QCommandLineParser>

/// What `convert` and `install` do with a colour scheme. Each gives nothing if its first argument
/// is no scheme.
namespace tw {

/// The folder of the scheme at or under `path`. It refuses none and several.
Result<QString> findOneScheme(const QString &path);

/// Packs the scheme into a ZIP file, or copies it to a new folder.
std::optional<ExitCode> convertScheme(const QCommandLineParser &parser, Console &console);
/// Copies it into the game's `Colors`, under the next free number.
std::optional<ExitCode> installScheme(const QCommandLineParser &parser, Console &console);

} // namespace tw
