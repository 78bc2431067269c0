#pragma once

#include "model/bank/bank.h"

class QWidget;

/// Making a bank of maps and pictures. Each gives nothing once the user has cancelled, or has been
/// told of an error.
namespace tw {

std::optional<Bank> importPictureAt(QWidget *window, const QString &path);
/// Its maps or, if it has none, its pictures.
std::optional<Bank> importFolderAt(QWidget *window, const QString &folder);

} // namespace tw
