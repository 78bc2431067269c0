
#include "editor/art/drawing.h"
#include "editor/art/gamearts.h"
#include "editor/art/pictures.h"
#include "editor/art/tileicons.h"
#include "io/image/sprites.h"
#include "model/schema/figure.h"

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

/// `kind` is that of a tile or an entity.
void paintLook(QPainter &painter, const auto &kind, const Scene &scene, bool liesOnTop)
{
    const TileLook &look = kind.look;
    const QColor colour = schemeColour(look, kind.role, scene);
    const draw::Saved saved(painter);
    if (const QImage picture = look.picture ? imageOf(look.picture->chief()) : QImage();
        !picture.isNull()) {
        // Pixel art stays sharp when it is enlarged.
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              painter.transform().m11() < picture.width());
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(draw::unitSquare, picture);
    } else if (look.icon == TileIcon::None && liesOnTop) {
        draw::disc(painter, draw::middle, 0.34, QColor(0x10131a));
        draw::disc(painter, draw::middle, 0.29, colour);
    } else {
        paintTileIcon(painter, look.icon, colour);
    }
}

class DescribedArt final : public Art
{
public:
    void paintTile(QPainter &painter, TileRef subject, const Scene &scene) const override
    {
        const GridSpec &spec = scene.level.schema->grid(subject.grid);
        const TileKind *tile = spec.tileOf(subject.cell);
        const TileKind &blank = *spec.tileOf(spec.blank);
        const bool isUpper = subject.grid != GridIndex::Main;
        if (!isUpper) {
            painter.fillRect(draw::unitSquare, schemeColour(blank.look, blank.role, scene));
            paintLook(painter, blank, scene, false);
        }
        if (!tile) {
            draw::disc(painter, draw::middle, 0.4, QColor(0xffb02e));
            draw::digits(painter, "?", draw::middle, 0.45, 0x14161c);
        } else if (tile != &blank) {
            paintKind(painter, *tile, subject, scene);
        }
    }

    QColor flatColour(TileRef subject, const Scene &scene) const override
    {
        const TileKind *tile = scene.level.schema->grid(subject.grid).tileOf(subject.cell);
        if (!tile)
            return 0xffb02e;
        const QImage picture = tile->look.picture ? imageOf(tile->look.picture->chief()) : QImage();
        const QColor average =
            picture.isNull() ? QColor(Qt::transparent)
                             : picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                   .pixelColor(0, 0);
        return average.alpha() > 0 ? QColor(average.rgb())
                                   : schemeColour(tile->look, tile->role, scene);
    }

    void paintEntity(QPainter &painter, const Entity &entity, const Scene &scene) const override
    {
        paintLook(painter, *scene.level.schema->entityKind(entity.kind), scene, true);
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
            paintLook(painter, *now.game->grid(piled.grid).tileOf(piled.cell), frame.scene, true);
        }
        paintEntities(painter, {now, frame.scene.look});
    }

private:
    /// A pile without a look of its own shows its parts, the first on top.
    static void paintKind(QPainter &painter, const TileKind &tile, TileRef subject,
                          const Scene &scene)
    {
        const GridSpec &spec = scene.level.schema->grid(subject.grid);
        const bool isUpper = subject.grid != GridIndex::Main;
        if (tile.stack.isEmpty() || tile.look.picture || tile.look.icon != TileIcon::None) {
            paintLook(painter, tile, scene, isUpper);
        } else {
            for (auto family = tile.stack.rbegin(); family != tile.stack.rend(); ++family) {
                const TileKind &part = *std::ranges::find(spec.tiles, *family, &TileKind::family);
                paintLook(painter, part, scene, isUpper || family != tile.stack.rbegin());
            }
        }
        const int field = tile.parameterOf(subject.cell);
        if (field != 0 || tile.look.number)
            paintNumber(painter, field != 0 ? field : *tile.look.number);
    }
};

} // namespace
} // namespace tw::described

const tw::Art &tw::describedArt()
{
    static const described::DescribedArt instance;
    return instance;
}
