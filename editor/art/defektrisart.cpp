#include "editor/art/defektrisart.h"

#include "editor/art/drawing.h"
#include "editor/art/viewport.h"
#include "model/defektris/game.h"
#include "model/tr.h"

namespace tw::defektris {
namespace {

/// The game screen, in cells, and the well's place on it.
constexpr Size screenCells{26, 22};
constexpr Point wellCorner{8, 1};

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
    Screen(QPainter &painter, const BlocksPlay &play, const Scene &scene)
        : m_painter(painter), m_play(play), m_scene(scene)
    {}

    void paint()
    {
        readout({1, 1, 6, 3.4}, Tr::tr("SCORE"), m_play.score().value_or(0));
        readout({1, 5.2, 6, 3.4}, Tr::tr("LINES"), m_play.counter());
        readout({1, 9.4, 6, 3.4}, Tr::tr("SPEED"), m_play.speed());
        nextPiece({19, 1, 6, 5.4});
        letters({19, 7.2, 6, 2});
        m_painter.translate(draw::cornerOf(wellCorner));
        well();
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

    void piece(const Piece &shown)
    {
        for (const Point cell : shown.cells())
            paintBlock(m_painter, cell, colour(colourOf(shown.shape)));
        if (shown.special == Special::None)
            return;
        const QPointF centre = draw::centreOf(shown.cells()[1]);
        draw::disc(m_painter, centre, 0.46, colour(ColourUse::Special));
        if (shown.special == Special::Letter) {
            draw::caption(m_painter, QChar(bonusWord[shown.letter]), centre, 0.75,
                          colour(ColourUse::Well));
            return;
        }
        draw::disc(m_painter, centre + QPointF(-0.04, 0.06), 0.25, colour(ColourUse::Well));
        draw::stroke(m_painter, {centre, centre + QPointF(0.24, -0.26)}, colour(ColourUse::Well),
                     0.09);
    }

    void nextPiece(const QRectF &area)
    {
        titled(area, Tr::tr("NEXT"));
        const draw::Saved saved(m_painter);
        const QRectF bounds = draw::areaOf(CellSet::of(m_play.nextPiece().cells()).bounds());
        m_painter.translate(area.center() + QPointF(0, 0.6) - bounds.center());
        piece(m_play.nextPiece());
    }

    void letters(const QRectF &area)
    {
        panel(area, ColourUse::Panel);
        for (std::size_t i = 0; i < bonusWord.size(); ++i) {
            const QColor ink = m_play.litLetters().test(i)
                                   ? colour(ColourUse::Special)
                                   : draw::withAlpha(colour(ColourUse::Text), 0.25);
            draw::caption(m_painter, QChar(bonusWord[i]),
                          {area.left() + 0.8 + 1.1 * static_cast<double>(i), area.center().y()},
                          1.1, ink);
        }
    }

    void well()
    {
        panel(draw::areaOf({{}, wellSize}), ColourUse::Well);
        CellSet(Rect{{}, wellSize}).forEach([this](Point p) {
            if (const std::optional<ColourUse> use = m_play.well().at(p))
                paintBlock(m_painter, p, colour(*use));
        });
        if (m_play.outcome() == Outcome::Playing) {
            for (const Point cell : m_play.droppedPiece().cells())
                m_painter.fillRect(draw::areaOf({cell, {1, 1}}),
                                   draw::withAlpha(colour(colourOf(m_play.piece().shape)), 0.2));
        }
        if (m_play.outcome() != Outcome::Won)
            piece(m_play.piece());
        for (const Point cell : m_play.setup().bonusPattern)
            paintBonusMark(
                m_painter, cell,
                draw::withAlpha(colour(ColourUse::Bonus), m_play.isPatternScored() ? 0.25 : 1));
    }

    void scoring()
    {
        constexpr int stepsShown = 6;
        const std::optional<Landing> &landing = m_play.lastScoring();
        if (!landing || m_play.stepCount() - landing->step > stepsShown)
            return;
        QStringList lines{u'+' + QString::number(landing->points())};
        if (landing->isTopMove())
            lines.append(Tr::tr("TOP MOVE"));
        if (landing->patternPoints > 0)
            lines.append(Tr::tr("PATTERN"));
        panel({11, 9.2, 6, 0.6 + 1.1 * static_cast<double>(lines.size())}, ColourUse::Panel);
        for (int i = 0; i < lines.size(); ++i)
            draw::caption(m_painter, lines[i], {14, 10.05 + 1.1 * i}, 0.85,
                          colour(ColourUse::Special));
    }

    QPainter &m_painter;
    const BlocksPlay &m_play;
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
        Screen(painter, static_cast<const BlocksPlay &>(frame.play), frame.scene).paint();
    }

    QString status(const Play &) const override { return {}; }
};

} // namespace

const Art &art()
{
    static const BlocksArt instance;
    return instance;
}

} // namespace tw::defektris
