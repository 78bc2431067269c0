#include "editor/art/decalpainter.h"
#include "editor/art/drawing.h"
#include "editor/art/gamearts.h"
#include "editor/art/pictures.h"
#include "editor/art/tileicons.h"
#include "io/image/sprites.h"

namespace tw::described {

namespace {

/// Which of a colour scheme's colours a tile takes, in the order of `Role`.
QColor schemeColour(const TileLook &look, Role role, const Scene &scene)
{
    constexpr std::array roles{LookRole::Floor, LookRole::Wall,   LookRole::Start,
                               LookRole::Exit,  LookRole::PickUp, LookRole::Enemy,
                               LookRole::Gate,  LookRole::Switch};
    const auto index = static_cast<std::size_t>(role);
    return index < roles.size() ? scene.colour(roles[index], toColour(look.colour))
                                : toColour(look.colour);
}

void paintNumber(QPainter &painter, int number)
{
    const QString text = QString::number(number);
    const double width = 0.1 + 0.2 * static_cast<double>(text.size());
    draw::box(painter, {0.98 - width, 0.6, width, 0.38}, 0.08, draw::withAlpha(0x10131a, 0.78));
    draw::digits(painter, text, {0.98 - width / 2, 0.79}, 0.22, Qt::white);
}

using Coats = std::vector<Coat>;

bool drawsNothing(const TileLook &look)
{
    return look.picture && look.picture->parts.empty();
}

/// `kind` is that of a tile or an entity.
void addLook(Coats &coats, const auto &kind, bool liesOnTop)
{
    if (kind.look.picture) {
        for (const FigurePart &part : kind.look.picture->parts)
            coats.push_back({&part});
        return;
    }
    coats.push_back({.paint = [&kind, liesOnTop](QPainter &painter, const Scene &scene) {
        const QColor colour = schemeColour(kind.look, kind.role, scene);
        if (kind.look.icon == TileIcon::None && liesOnTop) {
            draw::disc(painter, draw::middle, 0.34, QColor(0x10131a));
            draw::disc(painter, draw::middle, 0.29, colour);
        } else {
            paintTileIcon(painter, kind.look.icon, colour);
        }
    }});
}

/// The floor lies under every tile of the lowest layer.
void addFloor(Coats &coats, const TileKind &floor, const Level &level)
{
    if (!backdropOf(*level.schema, level.properties) || !floor.look.picture) {
        coats.push_back({.paint = [&floor](QPainter &painter, const Scene &scene) {
            painter.fillRect(draw::unitSquare, schemeColour(floor.look, floor.role, scene));
        }});
    }
    addLook(coats, floor, false);
}

/// A pile without a look of its own shows its parts, the first on top.
void addTile(Coats &coats, const TileKind &tile, TileRef subject, const GridSpec &spec)
{
    const bool isUpper = subject.grid != GridIndex::Main;
    if (tile.stack.isEmpty() || tile.look.picture || tile.look.icon != TileIcon::None) {
        addLook(coats, tile, isUpper);
    } else {
        for (auto family = tile.stack.rbegin(); family != tile.stack.rend(); ++family) {
            addLook(coats, *std::ranges::find(spec.tiles, *family, &TileKind::family),
                    isUpper || family != tile.stack.rbegin());
        }
    }
    if (const int field = tile.parameterOf(subject.cell); field != 0 || tile.look.number) {
        coats.push_back(
            {.paint = [number = field != 0 ? field : *tile.look.number](
                          QPainter &painter, const Scene &) { paintNumber(painter, number); }});
    }
}

void paintCoats(QPainter &painter, const Coats &coats, const Scene &scene, double seconds = 0)
{
    for (const Coat &coat : coats) {
        const draw::Saved saved(painter);
        if (coat.part)
            paintPart(painter, *coat.part, draw::unitSquare, *scene.level.schema, seconds);
        else
            coat.paint(painter, scene);
    }
}

void paintOnTop(QPainter &painter, const auto &kind, const Scene &scene, double seconds = 0)
{
    Coats coats;
    addLook(coats, kind, true);
    paintCoats(painter, coats, scene, seconds);
}

/// Nothing if it has no picture, or that is clear all over.
std::optional<QColor> meanColour(const TileLook &look)
{
    const std::optional<Pixel> mean = look.picture ? tintOf(look.picture->chief()) : std::nullopt;
    if (!mean || mean->alpha == 0)
        return {};
    const Pixel tint =
        look.picture->parts.back().pieces.front().tint.value_or(Pixel{255, 255, 255});
    return QColor(mean->red * tint.red / 255, mean->green * tint.green / 255,
                  mean->blue * tint.blue / 255);
}

class DescribedArt final : public Art
{
public:
    void paintTile(QPainter &painter, TileRef subject, const Scene &scene) const override
    {
        paintCoats(painter, coatsOf(subject, scene), scene);
    }

    Coats coatsOf(TileRef subject, const Scene &scene) const override
    {
        const GridSpec &spec = scene.level.schema->grid(subject.grid);
        const TileKind *tile = spec.tileOf(subject.cell);
        const TileKind &blank = *spec.tileOf(spec.blank);
        Coats coats;
        if (subject.grid == GridIndex::Main)
            addFloor(coats, blank, scene.level);
        if (!tile) {
            coats.push_back({.paint = [](QPainter &painter, const Scene &) {
                draw::disc(painter, draw::middle, 0.4, QColor(0xffb02e));
                draw::digits(painter, "?", draw::middle, 0.45, 0x14161c);
            }});
        } else if (tile != &blank) {
            addTile(coats, *tile, subject, spec);
        }
        return coats;
    }

    QColor flatColour(TileRef subject, const Scene &scene) const override
    {
        const GridSpec &spec = scene.level.schema->grid(subject.grid);
        const TileKind *tile = spec.tileOf(subject.cell);
        if (!tile)
            return 0xffb02e;
        tile = drawsNothing(tile->look) ? spec.tileOf(spec.blank) : tile;
        const bool isClear = subject.grid == GridIndex::Main
                                 ? drawsNothing(tile->look)
                                       && backdropOf(*scene.level.schema, scene.level.properties)
                                 : tile == spec.tileOf(spec.blank);
        return isClear
                   ? QColor(Qt::transparent)
                   : meanColour(tile->look).value_or(schemeColour(tile->look, tile->role, scene));
    }

    void paintEntity(QPainter &painter, const Entity &entity, const Scene &scene) const override
    {
        paintOnTop(painter, *scene.level.schema->entityKind(entity.kind), scene);
    }

    void paintPlay(QPainter &painter, const PlayFrame &frame) const override
    {
        Level now = frame.scene.level;
        const PlayScene shown = frame.play.scene();
        now.grids = shown.grids.empty() ? now.grids : shown.grids;
        now.entities = shown.entities.value_or(now.entities);
        paintWholeBoard(painter, {{now, frame.scene.look},
                                  frame.play,
                                  frame.size,
                                  frame.progress,
                                  frame.seconds,
                                  frame.tiles,
                                  frame.eye});
        for (const PiledTile &piled : shown.piled) {
            const draw::Saved saved(painter);
            painter.translate(draw::cornerOf(piled.at));
            paintOnTop(painter, *now.game->grid(piled.grid).tileOf(piled.cell), frame.scene,
                       frame.seconds);
        }
        paintEntities(painter, {now, frame.scene.look}, frame.seconds);
    }
};

} // namespace
} // namespace tw::described

const tw::Art &tw::describedArt()
{
    static const described::DescribedArt instance;
    return instance;
}
