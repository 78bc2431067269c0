#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace tw {

/// One picture of a game's sprite sheet.
struct SheetChoice
{
    QString file; ///< From the description's folder.
    int size = 16;
    int index = 0;
};

/// Starts from `last`, and asks for a file if that has none.
std::optional<SheetChoice> askForSheetPicture(QWidget *parent, const QString &folder,
                                              SheetChoice last);

} // namespace tw
