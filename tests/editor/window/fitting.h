#pragma once

#include <QString>

namespace tw::test {

/// The rows for `checkFitting`: each built-in game, and a described one.
void addGamesToFit();
/// Goes through that game's window at 1280 x 720, and fails on text that is clipped or overlaps, on
/// a picker or slider that needs scrolling to, and on a canvas of less than half the window.
void checkFitting();
/// The same for the pages that are not about one game.
void checkOtherPagesFit();

} // namespace tw::test
