#pragma once

#include "editor/workspace/workspace.h"

/// Changes to the terrains in the open game's description, for the layer being edited.
namespace tw {

Status acceptTerrain(Workspace &workspace, const Terrain &terrain);
Status storeCorrections(Workspace &workspace, const Terrain &terrain);

} // namespace tw
