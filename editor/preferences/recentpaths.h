#pragma once

#include "io/formats/registry.h"

#include <QStringList>

/// The documents that were open last, and the places that file dialogs propose.
namespace tw {

/// Newest first, and only those that are still there.
QStringList recentPaths();
/// What the document at one of those paths is called in a window's title. It reads no levels.
QString recentTitle(const QString &path);
void rememberPath(const QString &path, const QString &title = {});
/// Where file dialogs start.
QString lastFolder();
/// A path there for the file dialog to propose. It is never a folder, which the dialog would enter.
QString proposedPath(const QString &name);
} // namespace tw
