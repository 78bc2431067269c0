#pragma once

#include "editor/workspace/workspace.h"

/// Reading and writing that leave the window alive, and can be cancelled.
namespace tw {

/// Writes with progress over `window`, if it takes long.
WriteRunner withProgress(QWidget *window);

/// Reads a bank and its level in `slot`, or else its first, in the same way. Nothing if cancelled.
std::optional<Result<Opened>> openWithProgress(QWidget *window, const QString &path,
                                               Slot slot = Slot::First);

/// Makes a scheme the document, without asking about the one that it replaces.
bool openScheme(QWidget *window, Workspace &workspace, const QString &folder);

} // namespace tw
