#pragma once

#include "io/formats/described/draft/draft.h"

class QWidget;

/// The window's editor of descriptions. Both functions say whether the description has been
/// written.
namespace tw {

/// Starts from a draft of the levels at `levelsPath`.
bool describeNewGame(QWidget *parent, const QString &levelsPath, const described::Draft &draft);

/// With `line`, it opens on the text, at that line.
bool editDescriptionAt(QWidget *parent, const QString &path, const QString &levelsPath,
                       std::optional<int> line);

} // namespace tw
