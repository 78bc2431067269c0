#pragma once

#include "io/formats/described/description.h"
#include "io/formats/described/toml/section.h"

#include <set>

namespace tw::described {

/// Reads `colour`, `icon` and `picture`, and brings the files that a description names into it.
class LookReader
{
public:
    LookReader(const Section &game, const FileFetcher &fetch, Description &into);

    /// `variant` counts the tiles of a range, which take the pictures that follow the first.
    TileLook read(const Section &owner, Role role, std::optional<Pixel> ownColour, int variant = 0);
    /// Nothing, and a warning, if it cannot be had.
    std::optional<Blob> file(const Section &owner, const char *key);

private:
    std::optional<Sprite> sprite(const Section &owner, int variant);
    void warn(const Section &owner, const char *key, const QString &message);

    const FileFetcher &m_fetch;
    Description &m_description;
    std::optional<Section> m_sheet;
    std::map<BlobId, Size> m_sizes;
    std::int64_t m_bytes = 0;
    int m_looks =
        0; ///< How many have been read, by which a made-up colour stays when other tiles change.
    std::set<Role> m_rolesColoured; ///< Only the first tile of a role gets the role's colour.
};

/// From an id: "green-wall" gives "Green wall".
QString nameFor(const QString &id);

} // namespace tw::described
