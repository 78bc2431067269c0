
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

void paintBonusMark(QPainter &painter, Point cell, const QColor &colour)
{
    const QPointF c = draw::centreOf(cell);
    draw::polygon(
        painter,
        {c + QPointF(0, -0.32), c + QPointF(0.32, 0), c + QPointF(0, 0.32), c + QPointF(-0.32, 0)},
        colour);
}

/// The game screen, in units of cells.
class Screen
{
public:
    Screen(QPainter &painter, const Play &play, const Scene &scene)
        : m_painter(painter), m_score(play.score().value_or(0)), m_now(play.scene()), m_scene(scene)
    {}

    void paint()
    {
        readout({1, 1, 6, 3.4}, Tr::tr("SCORE"), m_score);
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

private:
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
        for (std::size_t i = 0; i < bonusWord.size(); ++i) {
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
    int m_score;
    PlayScene m_now;
    QStringList m_scored; ///< What the last landing brought, while that is news.
    const Scene &m_scene;
};

QBrush backgroundBrush(const Scene &scene, int dotSide)
{
    QImage tile(backgroundSize.width, backgroundSize.height, QImage::Format_RGB32);
    tile.fill(colourFor(ColourUse::BackgroundClear, scene));
    for (const Point p : patternOf(scene.level, backgroundGrid))
        tile.setPixelColor(p.x, p.y, colourFor(ColourUse::BackgroundSet, scene));
    return {tile.scaled(tile.size() * dotSide)};
}

class BlocksArt final : public Art
{
public:
    void paintTile(QPainter &painter, TileRef tile, const Scene &scene) const override
    {
        painter.fillRect(
            draw::unitSquare,
            flatColour({tile.grid, tile.grid == bonusGrid ? clearCell : tile.cell}, scene));
        if (tile.cell == setCell && tile.grid == blockGrid)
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

    /// The two patterns share the well, so each shows faintly while the other is edited.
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

    GridIndex iconGrid() const override { return backgroundGrid; }

    void paintPlay(QPainter &painter, const PlayFrame &frame) const override
    {
        const Viewport viewport = Viewport::fitting(screenCells, {{}, frame.size});
        painter.fillRect(QRect({}, frame.size),
                         backgroundBrush(frame.scene, std::max(1, qRound(viewport.scale / 8))));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setTransform(viewport.transform(), true);
        Screen(painter, frame.play, frame.scene).paint();
    }
};

} // namespace
} // namespace tw::defektris

const tw::Art &tw::defektrisArt()
{
    static const defektris::BlocksArt instance;
    return instance;
}
