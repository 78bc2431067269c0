#pragma once

#include "io/format/format.h"

class QWidget;

namespace tw {

/// What an import has found. Pictures and other programs' maps are in `Loaded::foreign`.
struct Incoming
{
    Loaded loaded;
    FormatInfo source;
};

/// Whether `path` is a picture, or a folder with maps or pictures in it.
bool hasLooseFiles(const QString &path);
/// Those, even if they could be opened as a game's levels.
std::optional<Incoming> readLooseFiles(QWidget *window, const QString &path);
/// The levels at `path` or, failing that, its loose files. Nothing after Cancel or an error, which
/// it shows.
std::optional<Incoming> readIncoming(QWidget *window, const QString &path);

} // namespace tw
