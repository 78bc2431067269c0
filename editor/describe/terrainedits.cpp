#include "editor/describe/terrainedits.h"

#include "editor/describe/descriptionedit.h"
#include "io/formats/described/terraintext.h"
#include "model/base/tr.h"

namespace tw {
namespace {

Status writeTerrain(Workspace &workspace, const Terrain &terrain,
                    decltype(described::withTerrain) *write)
{
    bool isWritten = false;
    const Status changed =
        changeDescription(workspace, [&](const QString &text, const described::TablePath &game) {
            const QString next =
                write(text, game, *workspace.level()->schema, workspace.grid(), terrain);
            isWritten = next != text;
            return next;
        });
    if (changed && !isWritten)
        return Error{.file = workspace.bank()->descriptionPath(),
                     .cause = Tr::tr(
                         "Its terrains are written in a way that only a text editor can change.")};
    return changed;
}

} // namespace

Status acceptTerrain(Workspace &workspace, const Terrain &terrain)
{
    return writeTerrain(workspace, terrain, described::withTerrain);
}

Status storeCorrections(Workspace &workspace, const Terrain &terrain)
{
    return writeTerrain(workspace, terrain, described::withCorrections);
}

} // namespace tw
