#pragma once

#include "editor/workspace/workspace.h"
#include "io/formats/described/descriptiontext.h"

namespace tw {

/// Gives a description's new text. `game` is the way to the open game's table in it.
using DescriptionChange =
    std::function<QString(const QString &text, const described::TablePath &game)>;

/// Makes the open levels follow their description as it is on the disk, and says so.
void rereadDescription(Workspace &workspace);

/// Changes the open game's description on the disk, and lets the open levels follow at once. It
/// writes nothing if the new text is the same, or is no good description.
Status changeDescription(Workspace &workspace, const DescriptionChange &change);

} // namespace tw
