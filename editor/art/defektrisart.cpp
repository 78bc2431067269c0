#include "editor/art/drawing.h"
#include "editor/art/gamearts.h"
#include "editor/art/viewport.h"
#include "model/base/tr.h"
#include "model/games/defektris/game.h"

namespace tw::defektris {
namespace {

/// The game screen, in cells, and the well's place on it.
constexpr Size screenCells{26, 22};
constexpr Point wellCorner{8, 1};
constexpr QRectF nextArea{19, 1, 6, 5.4};
/// While it is edited, the screen is wider: it also shows every piece, and the background enlarged.
constexpr QRectF editedScreen{0.6, 0, 34.8, 21.6};
constexpr QRectF piecesArea{26, 1, 9, 5.4};
constexpr GridPlace enlargedBackground{{19, 13}, 0.5};

QColor colourFor(ColourUse use, const Scene &scene)
{
    const QColor own = toColour(colourIn(scene.level, use));
    switch (use) {
    case ColourUse::BackgroundClear:
    case ColourUse::Well:
        return scene.colour(LookRole::Floor, own);
    case ColourUse::BackgroundSet:
        return scene.colour(LookRole::GridLine, own);
    case ColourUse::Frame:
        return scene.colour(LookRole::WallEdge, own);
    case ColourUse::FixedBlocks:
        return scene.colour(LookRole::Wall, own);
    case ColourUse::Bonus:
        return scene.colour(LookRole::Food, own);
    case ColourUse::Panel:
    case ColourUse::Text:
    case ColourUse::Special:
        return own;
    default:
        return scene.colour(LookRole::Body, own);
    }
}

void paintBlock(QPainter &painter, Point cell, const QColor &colour)
{
    const draw::Saved saved(painter);
    painter.translate(draw::cornerOf(cell));
    painter.fillRect(draw::unitSquare, colour);
    draw::polygon(painter, {{0, 0}, {1, 0}, {0.86, 0.14}, {0.14, 0.14}, {0.14, 0.86}, {0, 1}},
                  draw::withAlpha(Qt::white, 0.3));
    draw::polygon(painter, {{1, 1}, {0, 1}, {0.14, 0.86}, {0.86, 0.86}, {0.86, 0.14}, {1, 0}},
                  draw::withAlpha(Qt::black, 0.35));
}

enum class Diamond : std::uint8_t { Filled, Hollow };

void paintBonusMark(QPainter &painter, Point cell, const QColor &colour,
                    Diamond form = Diamond::Filled)
{
    const QPointF c = draw::centreOf(cell);
    const auto diamond = [&](double reach) {
        return QPolygonF{{c + QPointF(0, -reach), c + QPointF(reach, 0), c + QPointF(0, reach),
                          c + QPointF(-reach, 0)}};
    };
    // The rims keep it in sight on a block or a well of its own colour.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(draw::withAlpha(Qt::black, 0.45 * colour.alphaF()), 0.07));
    painter.drawPolygon(diamond(0.38));
    painter.setBrush(form == Diamond::Filled ? QBrush(colour) : Qt::NoBrush);
    painter.setPen(
        QPen(draw::withAlpha(draw::mixed(colour, Qt::white, 0.3), colour.alphaF()), 0.07));
    painter.drawPolygon(diamond(0.29));
}

/// The pattern in dots of whole pixels, about eight to a cell.
QBrush backgroundBrush(const Scene &scene, const Viewport &viewport)
{
    QImage tile(backgroundSize.width, backgroundSize.height, QImage::Format_RGB32);
    tile.fill(colourFor(ColourUse::BackgroundClear, scene));
    const QRgb ink = colourFor(ColourUse::BackgroundSet, scene).rgb();
    for (const Point p : patternOf(scene.level, backgroundGrid))
        tile.setPixel(p.x, p.y, ink);
    // A picture of the right size fills fastest, until it is huge.
    const int dotSide = std::max(1, qRound(viewport.scale / 8));
    const int drawnSide = dotSide <= 16 ? dotSide : 1;
    QBrush brush(tile.scaled(tile.size() * drawnSide));
    const double stretch = static_cast<double>(dotSide) / drawnSide;
    brush.setTransform(QTransform::fromTranslate(viewport.origin.x(), viewport.origin.y())
                           .scale(stretch, stretch));
    return brush;
}

/// The game screen, in units of cells.
class Screen
{
public:
    Screen(QPainter &painter, const Scene &scene, const Viewport &viewport, QSize pixels)
        : m_painter(painter), m_scene(scene),
          m_visible(viewport.transform().inverted().mapRect(QRectF({}, pixels)))
    {
        painter.fillRect(QRect({}, pixels), backgroundBrush(scene, viewport));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(viewport.transform(), true);
    }

    void paintPlay(PlayScene now, int score)
    {
        const draw::Saved whole(m_painter);
        m_now = std::move(now);
        readout({1, 1, 6, 3.4}, Tr::tr("SCORE"), score);
        readout({1, 5.2, 6, 3.4}, Tr::tr("LINES"), m_now.gauge(linesGauge));
        readout({1, 9.4, 6, 3.4}, Tr::tr("SPEED"), m_now.gauge(speedGauge));
        titled(nextArea, Tr::tr("NEXT"));
        letters({19, 7.2, 6, 2});
        m_painter.translate(draw::cornerOf(wellCorner));
        panel(draw::areaOf({{}, wellSize}), ColourUse::Well);
        {
            const draw::Saved saved(m_painter);
            for (const Figure &each : m_now.figures)
                figure(each);
        }
        scoring();
    }

    /// The start of the game without a falling piece, which would hide cells that are edited.
    void paintForEditing()
    {
        const Level &level = m_scene.level;
        PlayScene start{.gauges = {{linesGauge, level.property<int>(linesKey)},
                                   {speedGauge, level.property<int>(speedKey)},
                                   {lettersGauge, 0}}};
        start.add(Figures::NextPiece,
                  {.cells = cellsOf(Shape::T), .number = static_cast<int>(colourOf(Shape::T))});
        paintPlay(start, 0);
        everyPiece();
        panel({enlargedBackground.corner,
               draw::areaOf({{}, backgroundSize}).size() * enlargedBackground.cellSide},
              ColourUse::BackgroundClear);

        const GridPlace well{draw::cornerOf(wellCorner)};
        const Diamond form = level.property<bool>(bonusKey) ? Diamond::Filled : Diamond::Hollow;
        pattern(backgroundGrid, enlargedBackground,
                [&](Point p) { paintBlock(m_painter, p, colour(ColourUse::BackgroundSet)); });
        pattern(blockGrid, well,
                [&](Point p) { paintBlock(m_painter, p, colour(ColourUse::FixedBlocks)); });
        pattern(bonusGrid, well,
                [&](Point p) { paintBonusMark(m_painter, p, colour(ColourUse::Bonus), form); });
    }

private:
    static std::vector<Point> cellsOf(Shape shape)
    {
        const std::array cells = Piece{shape}.cells();
        return {cells.begin(), cells.end()};
    }

    void pattern(GridIndex grid, const GridPlace &place, const std::function<void(Point)> &paint)
    {
        const draw::Saved saved(m_painter);
        m_painter.translate(place.corner);
        m_painter.scale(place.cellSide, place.cellSide);
        for (const Point p : patternOf(m_scene.level, grid)) {
            if (m_visible.intersects({place.corner + draw::cornerOf(p) * place.cellSide,
                                      QSizeF(place.cellSide, place.cellSide)}))
                paint(p);
        }
    }

    /// So that each colour of the palette is somewhere to be seen and clicked.
    void everyPiece()
    {
        constexpr double small = 0.5;
        titled(piecesArea, Tr::tr("PIECES"));
        const auto placeOf = [](int i) {
            return piecesArea.topLeft() + QPointF(1.5 + 2.1 * (i % 4), i < 4 ? 2.5 : 4.25);
        };
        for (int i = 0; const Shape shape : allShapes) {
            const draw::Saved saved(m_painter);
            const std::vector<Point> cells = cellsOf(shape);
            m_painter.translate(placeOf(i++));
            m_painter.scale(small, small);
            m_painter.translate(-draw::areaOf(CellSet::of(cells).bounds()).center());
            for (const Point cell : cells)
                paintBlock(m_painter, cell, colour(colourOf(shape)));
        }
        const draw::Saved saved(m_painter);
        m_painter.translate(placeOf(allShapes.size()) - draw::middle);
        special({.kind = static_cast<Figure::Kind>(Figures::Bomb)});
    }

    QColor colour(ColourUse use) const { return colourFor(use, m_scene); }

    void panel(const QRectF &area, ColourUse fill)
    {
        draw::box(m_painter, area.adjusted(-0.25, -0.25, 0.25, 0.25), 0.3,
                  colour(ColourUse::Frame));
        m_painter.fillRect(area, colour(fill));
    }

    void titled(const QRectF &area, const QString &title)
    {
        panel(area, ColourUse::Panel);
        if (m_visible.intersects(area))
            draw::caption(m_painter, title, {area.center().x(), area.top() + 0.8}, 0.8,
                          colour(ColourUse::Text));
    }

    void readout(const QRectF &area, const QString &title, int value)
    {
        titled(area, title);
        draw::digits(m_painter, QString::number(value), {area.center().x(), area.top() + 2.3}, 0.95,
                     colour(ColourUse::Text));
    }

    void special(const Figure &mark)
    {
        const QPointF centre = draw::centreOf(mark.at);
        draw::disc(m_painter, centre, 0.46, colour(ColourUse::Special));
        if (mark.kindAs<Figures>() == Figures::Letter) {
            draw::caption(m_painter, QChar(bonusWord[mark.number]), centre, 0.75,
                          colour(ColourUse::Well));
            return;
        }
        draw::disc(m_painter, centre + QPointF(-0.04, 0.06), 0.25, colour(ColourUse::Well));
        draw::stroke(m_painter, {centre, centre + QPointF(0.24, -0.26)}, colour(ColourUse::Well),
                     0.09);
    }

    void figure(const Figure &shown)
    {
        const auto use = static_cast<ColourUse>(shown.number);
        switch (shown.kindAs<Figures>()) {
        case Figures::NextPiece: // it comes after all that lies in the well
            m_painter.translate(nextArea.center() + QPointF(0, 0.6) - draw::cornerOf(wellCorner)
                                - draw::areaOf(CellSet::of(shown.cells).bounds()).center());
            [[fallthrough]];
        case Figures::Blocks:
            for (const Point cell : shown.cells)
                paintBlock(m_painter, cell, colour(use));
            return;
        case Figures::Shadow:
            for (const Point cell : shown.cells)
                m_painter.fillRect(draw::areaOf({cell, {1, 1}}), draw::withAlpha(colour(use), 0.2));
            return;
        case Figures::BonusPattern:
            for (const Point cell : shown.cells)
                paintBonusMark(m_painter, cell,
                               draw::withAlpha(colour(ColourUse::Bonus), shown.share));
            return;
        case Figures::Bomb:
        case Figures::Letter:
            special(shown);
            return;
        case Figures::Points:
            announce(shown, u'+' + QString::number(shown.number));
            return;
        case Figures::TopMove:
            announce(shown, Tr::tr("TOP MOVE"));
            return;
        case Figures::PatternScored:
            announce(shown, Tr::tr("PATTERN"));
            return;
        }
    }

    void letters(const QRectF &area)
    {
        panel(area, ColourUse::Panel);
        for (std::size_t i = 0; i < bonusWord.size() && m_visible.intersects(area); ++i) {
            const QColor ink = (m_now.gauge(lettersGauge) >> i & 1) != 0
                                   ? colour(ColourUse::Special)
                                   : draw::withAlpha(colour(ColourUse::Text), 0.25);
            draw::caption(m_painter, QChar(bonusWord[i]),
                          {area.left() + 0.8 + 1.1 * static_cast<double>(i), area.center().y()},
                          1.1, ink);
        }
    }

    void announce(const Figure &news, const QString &text)
    {
        constexpr int stepsShown = 6;
        if (news.age <= stepsShown)
            m_scored.append(text);
    }

    void scoring()
    {
        if (m_scored.isEmpty())
            return;
        panel({11, 9.2, 6, 0.6 + 1.1 * static_cast<double>(m_scored.size())}, ColourUse::Panel);
        for (int i = 0; i < m_scored.size(); ++i)
            draw::caption(m_painter, m_scored[i], {14, 10.05 + 1.1 * i}, 0.85,
                          colour(ColourUse::Special));
    }

    QPainter &m_painter;
    const Scene &m_scene;
    QRectF m_visible;
    PlayScene m_now;
    QStringList m_scored; ///< What the last landing brought, while that is news.
};

/// The background, with the well in front. Only the rows in use are shown, so that they are large.
QImage iconOf(const Scene &scene, QSize room)
{
    const std::vector<Point> blocks = patternOf(scene.level, blockGrid);
    const std::vector<Point> bonus = scene.level.property<bool>(bonusKey)
                                         ? patternOf(scene.level, bonusGrid)
                                         : std::vector<Point>();
    int top = wellSize.height - wellSize.width;
    for (const std::vector<Point> *cells : {&blocks, &bonus})
        top = cells->empty() ? top : std::min(top, cells->front().y);
    const Size shown{wellSize.width, wellSize.height - top};

    QImage image(room.expandedTo({1, 1}), QImage::Format_RGB32);
    const double fit = Viewport::fitting(shown, image.rect()).scale;
    const double scale = fit < 2 ? fit : std::floor(fit); // whole pixels keep it crisp
    const Viewport viewport{scale,
                            {qRound((image.width() - shown.width * scale) / 2),
                             qRound(image.height() - wellSize.height * scale)}};
    QPainter painter(&image);
    painter.fillRect(image.rect(), backgroundBrush(scene, {image.height() / 6.0}));
    const QRect well = viewport.pixelsOf({{0, top}, shown});
    painter.fillRect(well.adjusted(-1, -1, 1, 1), colourFor(ColourUse::Frame, scene));
    painter.fillRect(well, colourFor(ColourUse::Well, scene));
    for (const auto &[cells, use] :
         {std::pair(&blocks, ColourUse::FixedBlocks), std::pair(&bonus, ColourUse::Bonus)}) {
        for (const Point cell : *cells)
            painter.fillRect(viewport.pixelsOf({cell, {1, 1}}), colourFor(use, scene));
    }
    return image;
}

class BlocksArt final : public Art
{
public:
    void paintTile(QPainter &painter, TileRef tile, const Scene &scene) const override
    {
        painter.fillRect(
            draw::unitSquare,
            flatColour({tile.grid, tile.grid == bonusGrid ? clearCell : tile.cell}, scene));
        if (tile.cell == setCell && tile.grid != bonusGrid)
            paintBlock(painter, {}, flatColour(tile, scene));
        if (tile.cell == setCell && tile.grid == bonusGrid)
            paintBonusMark(painter, {}, flatColour(tile, scene));
    }

    QColor flatColour(TileRef tile, const Scene &scene) const override
    {
        const bool isSet = tile.cell == setCell;
        if (tile.grid == backgroundGrid)
            return colourFor(isSet ? ColourUse::BackgroundSet : ColourUse::BackgroundClear, scene);
        const ColourUse filled = tile.grid == bonusGrid ? ColourUse::Bonus : ColourUse::FixedBlocks;
        return colourFor(isSet ? filled : ColourUse::Well, scene);
    }

    /// The two patterns share the well, so each shows faintly in a picture of the other.
    void paintOver(QPainter &painter, GridIndex grid, const Scene &scene) const override
    {
        if (grid == blockGrid && scene.level.property<bool>(bonusKey)) {
            for (const Point p : patternOf(scene.level, bonusGrid))
                paintBonusMark(painter, p,
                               draw::withAlpha(colourFor(ColourUse::Bonus, scene), 0.5));
        } else if (grid == bonusGrid) {
            for (const Point p : patternOf(scene.level, blockGrid))
                painter.fillRect(draw::areaOf({p, {1, 1}}),
                                 draw::withAlpha(colourFor(ColourUse::FixedBlocks, scene), 0.35));
        }
    }

    QImage icon(const Scene &scene, QSize room) const override { return iconOf(scene, room); }

    const ScreenPlan *screenPlan() const override
    {
        static const GridPlace well{draw::cornerOf(wellCorner)};
        static const ScreenPlan plan{editedScreen, {well, well, enlargedBackground}};
        return &plan;
    }

    void paintScreen(QPainter &painter, const Scene &scene, const Viewport &viewport,
                     QSize pixels) const override
    {
        Screen(painter, scene, viewport, pixels).paintForEditing();
    }

    void paintPlay(QPainter &painter, const PlayFrame &frame) const override
    {
        Screen(painter, frame.scene, Viewport::fitting(screenCells, {{}, frame.size}), frame.size)
            .paintPlay(frame.play.scene(), frame.play.score().value_or(0));
    }
};

} // namespace
} // namespace tw::defektris

const tw::Art &tw::defektrisArt()
{
    static const defektris::BlocksArt instance;
    return instance;
}
