#pragma once

#include "io/formats/described/description.h"
#include "io/formats/described/descriptiontext.h"
#include "model/schema/sheetcut.h"

#include <QImage>

/// Reading sheets from the text of a description, and writing them into it.
namespace tw::described {

struct SheetSpec
{
    QString file; ///< From the description's folder.
    SheetCut cut;
    std::optional<Pixel> transparent;
    std::optional<int> columns; ///< How many pictures a row had when they were numbered.

    friend bool operator==(const SheetSpec &, const SheetSpec &) = default;
};

struct NamedSheet
{
    TablePath table;
    SheetSpec spec;
};

/// Every table that cuts a file into pictures: a `[sheet]`, or a tile's own.
std::vector<NamedSheet> sheetsIn(const QString &text);

/// The value of a `picture` key for one picture of a sheet.
QString pictureText(const SheetSpec &sheet, int index);

/// Says that picture 0 stands for `firstValue` in a layer of numbers, picture 1 for the next, and
/// so on. Pictures of `image` that no tile stands for become tiles, unless they are blank.
QString withSheetNumbered(const QString &text, const Description &game, GridIndex layer,
                          const SheetSpec &sheet, const QImage &image, int firstValue);
/// The same for whole files, by their values.
QString withPictureFiles(const QString &text, const Description &game, GridIndex layer,
                         const std::map<int, QString> &files);

/// Whether nothing at all would be drawn for that part of a sheet.
bool isBlankPart(const QImage &sheet, Rect part);

} // namespace tw::described
