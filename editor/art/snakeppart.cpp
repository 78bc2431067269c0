
#include "editor/art/drawing.h"
#include "editor/art/gamearts.h"
#include "editor/art/snake.h"
#include "editor/art/tilerenderer.h"
#include "model/games/snakepp/game.h"

namespace tw::snakepp {
namespace {

QColor colourOf(Tile tile, const Scene &scene)
{
    // In the order of Tile. Each is near the tile's own colour, but bright enough for a black
    // floor.
    static constexpr std::array<std::pair<LookRole, QRgb>, tileCount> colours{{
        {LookRole::Floor, 0x05060a},
        {LookRole::Wall, 0x171a26},
        {LookRole::Start, 0x35d96b},
        {LookRole::Exit, 0xf5323c},
        {LookRole::PickUp, 0xff9420},
        {LookRole::PickUp, 0xffe13d},
        {LookRole::PickUp, 0x4662ff},
        {LookRole::PickUp, 0x3db4ff},
        {LookRole::Switch, 0xf24cf0},
        {LookRole::Gate, 0x17b8b8},
        {LookRole::OtherGate, 0xd9544a},
        {LookRole::Food, 0x6fd03c},
        {LookRole::Gate, 0x3df0a0},
        {LookRole::OneWayGate, 0xb96bf2},
    }};
    const auto &[role, usual] = colours[static_cast<std::size_t>(tile)];
    return scene.colour(role, usual);
}

void paintToken(QPainter &painter, Tile tile, const QColor &colour)
{
    const QColor ink = draw::inkOn(colour);
    draw::halo(painter, colour);
    draw::disc(painter, draw::middle, 0.39, colour);
    if (tile == Tile::SpeedUp) {
        draw::polygon(
            painter,
            {{0.58, 0.19}, {0.31, 0.55}, {0.48, 0.55}, {0.42, 0.81}, {0.69, 0.44}, {0.52, 0.44}},
            ink);
    } else if (tile == Tile::SpeedDown) {
        draw::polygon(
            painter,
            {{0.32, 0.26}, {0.68, 0.26}, {0.54, 0.5}, {0.68, 0.74}, {0.32, 0.74}, {0.46, 0.5}},
            ink);
    } else if (tile == Tile::Switch) {
        painter.setPen(draw::roundPen(ink, 0.09));
        painter.drawArc(QRectF(0.3, 0.32, 0.4, 0.4), 130 * 16, 280 * 16);
        painter.drawLine(QPointF(0.5, 0.25), draw::middle);
    } else {
        draw::stroke(painter, {{0.3, 0.5}, {0.7, 0.5}}, ink, 0.13);
        if (tile == Tile::LengthUp)
            draw::stroke(painter, {{0.5, 0.3}, {0.5, 0.7}}, ink, 0.13);
    }
}

void paintEnd(QPainter &painter, const QColor &colour)
{
    const QColor ink = draw::inkOn(colour);
    draw::box(painter, {0.04, 0.04, 0.92, 0.92}, 0.22, colour);
    draw::stroke(painter, {{0.29, 0.22}, {0.29, 0.8}}, ink, 0.07);
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 4; ++column) {
            const QRectF square(0.3 + 0.12 * column, 0.2 + 0.12 * row, 0.12, 0.12);
            painter.fillRect(square,
                             (row + column) % 2 == 0 ? QColor(Qt::white) : QColor(0x14161c));
        }
    }
}

void paintApple(QPainter &painter, const QColor &colour)
{
    draw::stroke(painter, {{0.5, 0.34}, {0.46, 0.14}}, 0xb08050, 0.06);
    draw::oval(painter, {0.13, 0.26, 0.46, 0.64}, colour);
    draw::oval(painter, {0.41, 0.26, 0.46, 0.64}, colour);
    draw::oval(painter, {0.53, 0.09, 0.26, 0.14}, colour.darker(125));
    draw::oval(painter, {0.23, 0.38, 0.11, 0.2}, draw::withAlpha(Qt::white, 0.6));
}

/// A closed gate is a filled block, an open one just its corners.
void paintGate(QPainter &painter, Cell cell, bool isOpen, const Scene &scene)
{
    const Tile tile = *namedTile(cell);
    const QColor colour = colourOf(tile, scene);
    const QColor ink = isOpen ? colour : draw::inkOn(colour);
    draw::box(painter, {0.03, 0.03, 0.94, 0.94}, 0.12, draw::withAlpha(colour, isOpen ? 0.16 : 1));
    for (const Direction side : allDirections) {
        const draw::Saved saved(painter);
        draw::face(painter, side);
        draw::stroke(painter, {{0.74, 0.1}, {0.9, 0.1}, {0.9, 0.26}},
                     draw::withAlpha(ink, isOpen ? 1 : 0.45), 0.07);
    }
    if (tile == Tile::AppleGate) {
        const QString count = QString::number(applesWanted(cell));
        paintApple(painter, isOpen ? draw::withAlpha(colour, 0.25) : QColor(0x0c3a24));
        draw::digits(painter, count, {0.5, 0.59}, count.size() == 1 ? 0.34 : 0.22,
                     isOpen ? colour : Qt::white);
    } else {
        draw::digits(painter, tile == Tile::GateWhileOn ? "1" : "2", draw::middle, 0.42, ink);
    }
}

void paintOneWayGate(QPainter &painter, Direction arrow, const QColor &colour)
{
    draw::box(painter, {0.03, 0.03, 0.94, 0.94}, 0.12, draw::withAlpha(colour, 0.28));
    draw::face(painter, arrow);
    for (const double x : {0.22, 0.52})
        draw::stroke(painter, {{x, 0.25}, {x + 0.26, 0.5}, {x, 0.75}}, colour.lighter(115), 0.13);
}

bool isSwitchedGate(Tile tile)
{
    return tile == Tile::GateWhileOn || tile == Tile::GateWhileOff || tile == Tile::AppleGate;
}

/// The head glides towards the cell that it is bound to enter, and the tail follows.
QPolygonF spineOf(const Figure &snake, std::int64_t growth, double progress)
{
    QPolygonF spine;
    if (growth >= 0)
        spine.append(draw::centreOf(snake.at) + draw::cornerOf(offset(snake.heading)) * progress);
    for (const Point p : snake.cells)
        spine.append(draw::centreOf(p));
    if (growth <= 0 && snake.cells.size() > 1)
        spine.last() += (spine[spine.size() - 2] - spine.last()) * progress;
    return spine;
}

class SnakeArt final : public Art
{
public:
    void paintTile(QPainter &painter, TileRef subject, const Scene &scene) const override
    {
        const Tile tile = namedTile(subject.cell).value_or(Tile::Blank);
        const QColor colour = colourOf(tile, scene);
        painter.fillRect(draw::unitSquare,
                         tile == Tile::Wall ? colour : colourOf(Tile::Blank, scene));
        if (tile == Tile::Start)
            paintSnakeStart(painter, arrowOf(subject.cell), scene);
        else if (tile == Tile::End)
            paintEnd(painter, colour);
        else if (tile == Tile::Apple)
            paintApple(painter, colour);
        else if (tile == Tile::OneWayGate)
            paintOneWayGate(painter, arrowOf(subject.cell), colour);
        else if (isSwitchedGate(tile))
            paintGate(painter, subject.cell, !isSolid(subject.cell, {}, true, 0), scene);
        else if (tile != Tile::Blank && tile != Tile::Wall)
            paintToken(painter, tile, colour);
    }

    QColor flatColour(TileRef subject, const Scene &scene) const override
    {
        return colourOf(tileOf(subject.cell), scene);
    }

    std::optional<QColor> glow(const Scene &scene, int diagonal, double seconds) const override
    {
        // The game counts y upward.
        const double t = 0.25 * seconds + (diagonal + scene.level.size().height - 1) / 32.0;
        return scene.colour(LookRole::WallEdge,
                            toColour(scene.level.property<CosinePalette>(paletteKey).colourAt(t)));
    }

    void paintPlay(QPainter &painter, const PlayFrame &frame) const override
    {
        const PlayScene now = frame.play.scene();
        const Figure &snake = now.figures.front();
        const QPolygonF spine = spineOf(snake, now.gauges.at(growthGauge), frame.progress);
        const QPointF eye = spine.isEmpty() ? draw::centreOf(snake.at) : spine.first();
        const double scale =
            std::max(1.0, std::round(frame.size.height() / double{cameraCells.height}));
        const QPointF centre(frame.size.width() / 2.0, frame.size.height() / 2.0);
        const Viewport viewport{scale, (centre - eye * scale).toPoint()};

        // Gates change with the play, so they are drawn over blank cells.
        QImage image(frame.size, QImage::Format_RGB32);
        const Rect visible = viewport.cellsIn(image.rect());
        const auto ground = [&](Point p, Cell) {
            const Tile tile = tileOf(now.cellAt(p));
            const bool isHidden =
                tile == Tile::Blank || tile == Tile::Start || isSwitchedGate(tile);
            return isHidden ? cellFor(Tile::Blank) : opaque(now.cellAt(p));
        };
        frame.tiles.render(image, frame.scene,
                           {.viewport = viewport,
                            .cells = visible,
                            .seconds = frame.seconds,
                            .substitute = ground});
        painter.drawImage(0, 0, image);

        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(viewport.transform(), true);
        CellSet(visible).forEach([&](Point p) {
            const Cell cell = now.cellAt(p);
            if (!isSwitchedGate(tileOf(cell)))
                return;
            const draw::Saved saved(painter);
            const bool isOpen =
                !isSolid(cell, snake.heading, now.gauge(switchGauge) != 0, now.gauge(applesGauge));
            painter.translate(draw::cornerOf(p));
            painter.setOpacity(isOpen ? 0.5 : 1);
            paintGate(painter, cell, isOpen, frame.scene);
        });
        paintSnake(painter, spine, snake.heading, frame.play.outcome() != Outcome::Lost,
                   frame.scene);
    }
};

} // namespace
} // namespace tw::snakepp

const tw::Art &tw::snakeppArt()
{
    static const snakepp::SnakeArt instance;
    return instance;
}
