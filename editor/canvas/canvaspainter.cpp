#include "editor/canvas/canvaspainter.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/workspace/terrainstudy.h"
#include "model/edit/corridors.h"
#include "model/edit/entities.h"
#include "model/edit/placing.h"

namespace tw {
namespace {

std::optional<Rect> footprintAt(const Workspace &workspace, Point cell)
{
    if (!startInHand(workspace))
        return toolFootprint(workspace.tools(), cell);
    Toolbox single = workspace.tools();
    single.size = 1;
    return toolFootprint(single, cell);
}

std::vector<double> opacitiesOf(const Workspace &workspace)
{
    std::vector<double> opacities;
    for (const GridIndex grid : workspace.level()->schema->gridIndices())
        opacities.push_back(workspace.opacityOf(grid));
    return opacities;
}

/// Makes `after` transparent where it is as `before`, other than in `kept`.
void clearUnchanged(QImage &after, const QImage &before, const QRect &kept)
{
    after.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < after.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(after.scanLine(y));
        const auto *old = reinterpret_cast<const QRgb *>(before.constScanLine(y));
        for (int x = 0; x < after.width(); ++x)
            row[x] = row[x] == old[x] && !kept.contains(x, y) ? 0 : row[x];
    }
}

} // namespace

QColor canvasGround(const QPalette &palette)
{
    const QColor window = palette.color(QPalette::Window);
    return draw::mixed(window, QColor(0x0b0d12), window.lightness() > 128 ? 0.14 : 0.4);
}

void CanvasPainter::paint(QPainter &painter, const CanvasState &state)
{
    const Scene scene = m_workspace.shownScene();
    const GridIndex grid = m_workspace.grid();
    const ViewOptions &view = m_workspace.view();
    const Toolbox &tools = m_workspace.tools();
    CellPicture::View cells{state.viewport,  state.pixels, grid,
                            view.rawPixels,  view.repeats, canvasGround(state.palette),
                            state.pixelRatio};
    cells.opacities = opacitiesOf(m_workspace);
    // A screen's colours are the user's own, so no one colour would show on all of them.
    const bool isOnScreen = screenPlanOf(scene.level) != nullptr;
    if (view.grid)
        cells.rulings.push_back({{{1, 1}},
                                 draw::withAlpha(scene.colour(LookRole::GridLine, 0x7f8aa3), 0.17),
                                 isOnScreen});
    if (tools.snaps)
        cells.rulings.push_back({tools.lattice, draw::withAlpha(0x4cc2ff, 0.6)});
    painter.drawImage(0, 0, m_cells.show(m_tiles, scene, cells));
    paintUnderlay(painter, cells, state.viewport.transform());
    painter.setTransform(state.viewport.transform(), true);
    const Surface surface{painter, state.viewport, state.viewport.cellsIn({{}, state.pixels}),
                          state.pixelRatio};

    const Rect bounds = scene.level.grid(grid).bounds();
    if (view.guides && grid == GridIndex::Main)
        paintGuides(painter, scene,
                    (state.drag ? state.drag->selection() : m_workspace.selection()).entities);
    if (isOnScreen) {
        const auto *wanted = state.target ? std::get_if<GridIndex>(&*state.target) : nullptr;
        markGrids(surface, m_workspace, state.palette,
                  wanted ? std::optional(*wanted) : std::nullopt);
    } else {
        paintContents(painter, scene, grid);
    }
    paintGhost(surface, state);
    for (const Overlay &overlay : m_overlays) {
        const draw::Saved saved(painter);
        overlay(surface);
    }
    markMirror(surface, bounds.size, tools.mirror);
    paintMarkers(surface, state);
    paintSelection(surface, state);
    paintPointer(surface, state);
}

/// Where the two levels agree nothing changes, so it is their differences that show through.
void CanvasPainter::paintUnderlay(QPainter &painter, CellPicture::View view,
                                  const QTransform &fromCells)
{
    const Bank &bank = m_workspace.bank()->bank();
    const std::optional<LevelId> id = m_workspace.view().underlay;
    const std::optional<Slot> slot =
        id && id != m_workspace.levelRef()->id() ? bank.slotOf(*id) : std::nullopt;
    const DecodedLevel other = slot ? bank.find(*slot)->hold() : nullptr;
    if (!other || !*other)
        return;
    const Scene scene{**other, m_workspace.look()};
    view.grid = scene.level.game == m_workspace.level()->game ? view.grid : GridIndex::Main;
    view.showsRepeats = false;
    view.opacities.clear();
    const QRect pixels =
        view.viewport.pixelsOf(scene.level.grid(view.grid).bounds()) & QRect({}, view.pixels);
    const draw::Saved saved(painter);
    painter.setOpacity(0.33);
    painter.drawImage(pixels, m_underlayCells.show(m_underlayTiles, scene, view), pixels);
    painter.setTransform(fromCells, true);
    if (!screenPlanOf(scene.level))
        paintContents(painter, scene, view.grid);
}

void CanvasPainter::paintMarkers(const Surface &surface, const CanvasState &state) const
{
    const Level &level = m_workspace.scene().level;
    const bool isMarking = m_workspace.tools().tool == Tool::Marker;
    if ((!m_workspace.view().markers && !isMarking)
        || (m_workspace.grid() != GridIndex::Main && !level.schema->isLayered))
        return;
    for (const Marker &marker : level.notes.markers) {
        if (surface.visible.contains(marker.at))
            markPin(surface, marker.at);
    }
    for (const Marker &marker : level.notes.markers) {
        if (surface.visible.contains(marker.at) && (isMarking || marker.at == state.hovered))
            markLabel(surface, draw::centreOf(marker.at),
                      surface.painter.fontMetrics().elidedText(marker.text.simplified(),
                                                               Qt::ElideRight, 400),
                      0xffc933);
    }
}

/// What a click would leave, faintly, under the pointer.
void CanvasPainter::paintGhost(const Surface &surface, const CanvasState &state)
{
    const Toolbox &tools = m_workspace.tools();
    const auto footprint = state.hovered && !state.drag && !state.target
                               ? footprintAt(m_workspace, *state.hovered)
                               : std::nullopt;
    if (!footprint || tools.tool == Tool::Eraser || tools.tool == Tool::Corridor
        || tools.tool == Tool::Scatter)
        return;
    const GridIndex grid = m_workspace.grid();
    if (m_workspace.isLocked(tools.tool == Tool::Entity ? GridIndex::Main : grid))
        return;
    Level ghost = m_workspace.shownScene().level;
    const Rect shown =
        footprint->intersected(ghost.grid(grid).bounds()).intersected(surface.visible);
    if (shown.isEmpty()
        || (tools.tool == Tool::Entity && entityAt(ghost, GridIndex::Main, *state.hovered)))
        return;
    ghost.entities.clear();
    // A preview does not wait for terrain brushes to be learnt.
    const bool isLearnt =
        m_workspace.gridSpec().terrains.empty() || m_workspace.terrains().findings();
    if (tools.tool != Tool::Entity)
        writeCells(ghost, grid, CellSet(shown),
                   tools.stamp ? Ink(Pattern{tools.usableStamp(), footprint->origin})
                   : isLearnt  ? m_workspace.ink({})
                               : tools.cell);
    else if (const EntityKind *kind = ghost.schema->entityKind(tools.entityKind))
        ghost.entities = {makeEntity(ghost, *kind, Position::of(footprint->origin))};

    const Scene scene{ghost, m_workspace.look()};
    const bool isOnScreen = screenPlanOf(ghost) != nullptr;
    const Rect cells =
        isOnScreen
            ? shown
            : TileRenderer::affectedBy(shown, *ghost.schema).intersected(ghost.grid(grid).bounds());
    const QRect pixels = state.viewport.pixelsOf(cells) & QRect({}, state.pixels);
    const Viewport shifted = state.viewport.seenFrom(pixels.topLeft());
    const auto pictureOf = [&](const Scene &pictured) {
        QImage picture(pixels.size(), QImage::Format_RGB32);
        picture.fill(canvasGround(state.palette));
        if (isOnScreen) {
            QPainter painter(&picture);
            ScreenView(ghost, grid).paint(painter, pictured, shifted, picture.size());
        } else {
            m_tiles.render(picture, pictured,
                           {.grid = grid,
                            .viewport = shifted,
                            .cells = cells,
                            .showsRawPixels = m_workspace.view().rawPixels,
                            .opacities = opacitiesOf(m_workspace)});
        }
        return picture;
    };
    QImage image = pictureOf(scene);
    if (cells != shown)
        clearUnchanged(image, pictureOf(m_workspace.shownScene()), shifted.pixelsOf(shown));

    const draw::Saved saved(surface.painter);
    surface.painter.setOpacity(0.65);
    surface.painter.drawImage(state.viewport.transform().inverted().mapRect(QRectF(pixels)), image);
    if (!isOnScreen)
        paintContents(surface.painter, scene, grid);
}

void CanvasPainter::paintSelection(const Surface &surface, const CanvasState &state) const
{
    const Level &level = m_workspace.scene().level;
    const Selection &selection = state.drag ? state.drag->selection() : m_workspace.selection();
    const QColor accent = state.palette.color(QPalette::Active, QPalette::Highlight);
    tintCells(surface, selection.cells, draw::withAlpha(accent, 0.28));
    outlineCells(surface, selection.cells);
    for (const std::size_t i : selection.entities) {
        if (i < level.entities.size()
            && !surface.visible.intersected(level.entities[i].cells()).isEmpty())
            markArea(surface, draw::areaOf(level.entities[i]), accent.lighter(125));
    }
    const double reach = surface.cells(handleRadius);
    for (const Handle &handle : handlesOf(m_workspace, level, selection, reach))
        markHandle(surface, handle, reach, accent);
}

void CanvasPainter::paintPointer(const Surface &surface, const CanvasState &state) const
{
    if (state.revealed)
        markBlock(surface, brushSquare(*state.revealed, 3), 0xffc933);
    if (state.drag && state.drag->frame())
        markBlock(surface, *state.drag->frame(), 0xffc933);
    if (state.drag)
        markLine(surface, state.drag->ruledLine(), 0xffc933);
    if (!state.hovered)
        return;
    if (m_workspace.tools().tool == Tool::Reshape && !state.drag) {
        for (const Straight &straight :
             straightsAt(*m_workspace.level(), m_workspace.grid(), *state.hovered))
            markBlock(surface, straight.cells, 0x4cc2ff);
    }
    if (state.drag && !state.drag->status().isEmpty()) {
        markLabel(surface, draw::cornerOf(*state.hovered + Point{1, 1}), state.drag->status(),
                  Qt::white);
    } else if (m_workspace.level()->grid(m_workspace.grid()).contains(*state.hovered)) {
        const auto footprint = footprintAt(m_workspace, *state.hovered);
        surface.painter.setBrush(Qt::NoBrush);
        markBlock(surface, footprint.value_or(Rect{*state.hovered, {1, 1}}),
                  draw::withAlpha(Qt::white, 0.9));
    }
}

} // namespace tw
