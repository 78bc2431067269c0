#include "editor/art/art.h"

#include "editor/art/addersart.h"
#include "editor/art/defektrisart.h"
#include "editor/art/describedart.h"
#include "editor/art/jcrawlart.h"
#include "editor/art/snakeppart.h"

namespace tw {

std::optional<QColor> Art::glow(const Scene &, int, double) const
{
    return {};
}

void Art::paintEntity(QPainter &, const Entity &, const Scene &) const {}

void Art::paintGoal(QPainter &, const Scene &) const {}

void Art::paintOver(QPainter &, GridIndex, const Scene &) const {}

const Art &artFor(const Game &game)
{
    static const std::map<QString, const Art *> arts{
        {"snakepp", &snakepp::art()},
        {"jcrawl", &jcrawl::art()},
        {"defektris", &defektris::art()},
        {"adders", &adders::art()},
    };
    const auto own = arts.find(game.id());
    return own == arts.end() ? described::art() : *own->second;
}

} // namespace tw
