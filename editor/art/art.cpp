#include "editor/art/art.h"

#include "editor/art/gamearts.h"

namespace tw {

std::vector<Coat> Art::coatsOf(TileRef tile, const Scene &) const
{
    return {{.paint = [this, tile](QPainter &painter, const Scene &scene) {
        paintTile(painter, tile, scene);
    }}};
}

const Art &artFor(const Game &game)
{
    static const std::map<QString, const Art *> arts{
        {"snakepp", &snakeppArt()},
        {"jcrawl", &jcrawlArt()},
        {"defektris", &defektrisArt()},
        {"adders", &addersArt()},
    };
    const auto own = arts.find(game.id());
    return own == arts.end() ? describedArt() : *own->second;
}

} // namespace tw
