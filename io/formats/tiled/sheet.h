#pragma once

#include "io/format/format.h"
#include "io/formats/tiled/celldata.h"

#include <QHash>
#include <QJsonObject>

namespace tw::tiled {

/// The tileset of a level's map: every tile and entity of its game, then any other cell it has.
class Sheet
{
public:
    static constexpr int tileSide = 32;
    /// Of cells that the game does not offer; their picture is then 4096 pixels a side.
    static constexpr int mostStrays = 16000;

    explicit Sheet(const Level &level);

    /// Adds a tile for a new cell. Once there is no room, gives 0.
    Gid gidOf(GridIndex grid, Cell cell);
    /// For a direction that the game does not have, the tile of the first that it does.
    Gid gidOf(const Entity &entity) const;

    QJsonObject toJson(const QString &pictureName) const;
    Grid picture(const PicturePainter &painter) const;

private:
    int columns() const;
    Size pictureSize() const;
    QJsonObject tileJson(int id) const;

    const Level &m_level;
    std::vector<PictureSubject> m_subjects;
    std::vector<QHash<std::uint32_t, Gid>> m_gids; ///< Of each grid's cells.
    std::size_t m_capacity = std::numeric_limits<std::size_t>::max();
};

} // namespace tw::tiled
