#pragma once

#include "io/formats/registry.h"

#include <QStringList>

/// The documents that were open last, and the places that file dialogs propose.
namespace tw {

/// Newest first, and only those that are still there.
QStringList recentPaths();
void rememberPath(const QString &path);
/// Where file dialogs start.
QString lastFolder();
/// A path there for the file dialog to propose. It is never a folder, which the dialog would enter.
QString proposedPath(const QString &name);
} // namespace tw
