#pragma once

#include "io/format/format.h"
#include "model/convert/original.h"

class QWidget;

/// Making a bank of maps and pictures. Each gives nothing once the user has cancelled, or has been
/// told of an error.
namespace tw {

/// The levels of another program's file, with their layers apart.
std::optional<Originals> readOriginals(QWidget *window, const Loaded &loaded);
std::optional<Bank> importMaps(QWidget *window, const Loaded &loaded);
std::optional<Bank> importPictureAt(QWidget *window, const QString &path);
/// Its maps or, if it has none, its pictures.
std::optional<Bank> importFolderAt(QWidget *window, const QString &folder);

} // namespace tw
