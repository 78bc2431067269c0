#pragma once

#include "io/formats/described/toml/figurereader.h"

#include <set>

namespace tw::described {

/// Reads how a game is drawn: `colour`, `icon` and `picture`, its background and its cells' size.
class LookReader
{
public:
    LookReader(const Section &game, const FileFetcher &fetch, Description &into);

    /// `ownColour` is that of the tile's value, where levels are pictures.
    TileLook readTile(const Section &tile, Role role, std::optional<Pixel> ownColour,
                      const RangePlace &place);
    TileLook readEntity(const Section &kind, Role role);
    /// Once the schema has its tiles and properties.
    void readScenery(Schema &schema);
    /// Any file that the description names. Nothing, and a warning, if it cannot be had.
    std::optional<Blob> file(const Section &owner, const char *key);

private:
    /// All but its picture.
    TileLook plainLook(const Section &owner, Role role, std::optional<Pixel> ownColour,
                       int variant);

    const Section &m_game;
    std::optional<Size> m_cellSize;
    NamedFiles m_files;
    FigureReader m_figures;
    int m_overhang = 0;
    /// How many have been read, by which a made-up colour stays when other tiles change.
    int m_looks = 0;
    std::set<Role> m_rolesColoured; ///< Only the first tile of a role gets the role's colour.
};

/// From an id: "green-wall" gives "Green wall".
QString nameFor(const QString &id);

} // namespace tw::described
