#pragma once

#include "io/layout/gamefiles.h"

namespace tw::snakepp {

/// A folder with level.png, data.txt and whatever else belongs to the level.
const Format &levelFolderFormat();
/// A picture of any name, with data.txt beside it.
const Format &pictureFormat();

/// Those two, and a folder of level1, level2 and so on, with a menu.
const GameFiles &gameFiles();

} // namespace tw::snakepp
