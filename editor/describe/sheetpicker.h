#pragma once

#include "io/formats/described/draft/seams.h"
#include "io/formats/described/sheettext.h"

class QWidget;

namespace tw {

/// One picture of a game's sprite sheet, or all of them.
struct SheetChoice
{
    described::SheetSpec sheet;
    int index = 0;
    /// If the whole sheet is numbered like the values: the value that picture 0 stands for.
    std::optional<int> firstValue;
    QImage image; ///< As it is drawn.
};

/// Starts from `last`, and asks for a file if that has none. `contacts` are those of the layer, if
/// its values are numbers. Only then can the whole sheet be chosen.
std::optional<SheetChoice> askForSheetPicture(QWidget *parent, const QString &folder,
                                              const SheetChoice &last,
                                              const std::optional<described::Contacts> &contacts);

} // namespace tw
