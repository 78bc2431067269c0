#pragma once

#include "io/codec/rows/leveltext.h"

/// The numbers by which the code round a level's rows states their size.
namespace tw::rows {

/// Changes the numbers in `code` that state the size `before`, as in `int map[3][4]`, `"width": 4`
/// or `Height="3"`, so that they state `after`.
std::vector<Replacement> restatedSizes(QStringView text, TextRange code, Size before, Size after);
/// The text ahead of the items, with the numbers in it brought up to date: how many items an array
/// has, and how large they can be.
QString restatedOpening(const QString &opening, qsizetype countBefore, qsizetype count,
                        Size largest);
/// In code, a header's texts are lines such as `int map[3][4] = {`. A new level takes them from its
/// `model`, and a size that they state follows the level's.
Level withHeaderCodeOf(const LevelText &model, Level level, bool isNew);
/// Refuses a new size for a side that a name bounds, as H does in `int map[H][4]`, unless the code
/// ahead of the rows gives that name its number. A number that is too small refuses it too.
Status requireRoomFor(const Level &level, const LevelText &text);

} // namespace tw::rows
