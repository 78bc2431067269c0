#include "editor/play/overlays.h"

#include "editor/art/drawing.h"
#include "editor/widgets/icons.h"
#include "model/base/tr.h"

namespace tw {
namespace {

void markPath(const Surface &surface, const std::vector<RoutePoint> &points, const QPen &pen)
{
    // In pieces, parted where the level wraps or the view ends.
    QPolygonF piece;
    surface.painter.setPen(pen);
    const Rect near{surface.visible.origin - Point{1, 1},
                    {surface.visible.size.width + 2, surface.visible.size.height + 2}};
    for (const RoutePoint &point : points) {
        const QPointF place = draw::centreOf(point.at);
        if (!piece.isEmpty() && (place - piece.last()).manhattanLength() > 2)
            surface.painter.drawPolyline(std::exchange(piece, {}));
        if (near.contains(point.at) && (piece.isEmpty() || piece.last() != place))
            piece.append(place);
    }
    surface.painter.drawPolyline(piece);
}

/// Red for a turn that few players make, through yellow, to green for an easy one.
QColor turnColour(Seconds time)
{
    constexpr double hard = 0.15;
    constexpr double easy = 0.8;
    const double ease = std::clamp((time.count() - hard) / (easy - hard), 0.0, 1.0);
    return QColor::fromHsv(qRound(ease * 130), 200, 255);
}

void markRoute(const Surface &surface, const Route &route, const QColor &colour,
               std::optional<Point> hovered)
{
    markPath(surface, route.points,
             draw::roundPen(draw::withAlpha(colour, 0.85), std::max(0.12, surface.cells(1.5))));
    const std::optional<RouteTurn> tightest = route.tightestTurn();
    const double radius = std::max(0.2, surface.cells(2.5));
    for (const RouteTurn &turn : route.turns) {
        // A tight turn is larger too, so that nothing rests on colour alone.
        if (surface.visible.contains(turn.at))
            draw::disc(surface.painter, draw::centreOf(turn.at),
                       turn.time < Seconds{0.25} ? radius * 1.5 : radius, turnColour(turn.time));
    }
    for (const RouteTurn &turn : route.turns) {
        if (turn.point == tightest->point || turn.at == hovered)
            markLabel(surface, draw::centreOf(turn.at), secondsText(turn.time),
                      turnColour(turn.time));
    }
}

void markCamera(const Surface &surface, Point at, Size view, const std::optional<Route> &route)
{
    QRectF frame(0, 0, view.width, view.height);
    frame.moveCenter(draw::centreOf(at));
    surface.painter.setBrush(Qt::NoBrush);
    surface.painter.setPen(surface.pen(0xffc933, 1.5, Qt::DashLine));
    surface.painter.drawRect(frame);
    if (!route)
        return;
    if (const auto point = std::ranges::find(route->points, at, &RoutePoint::at);
        point != route->points.end())
        markLabel(surface, draw::centreOf(at) - QPointF(0, surface.cells(30)),
                  Tr::tr("%1 of sight").arg(secondsText(point->sight)), 0xffc933);
}

void markTests(const Surface &surface, const TestRecord &record)
{
    markPath(surface, record.trail,
             draw::roundPen(draw::withAlpha(0x35d96b, 0.5), std::max(0.3, surface.cells(2))));
    const double arm = std::max(0.3, surface.cells(4));
    for (const Point death : record.deaths) {
        const QPointF c = draw::centreOf(death);
        for (const auto &[colour, width] :
             {std::pair(QColor(Qt::white), arm * 0.8), std::pair(QColor(0xe5232b), arm * 0.45)}) {
            draw::stroke(surface.painter, {c + QPointF(-arm, -arm), c + QPointF(arm, arm)}, colour,
                         width);
            draw::stroke(surface.painter, {c + QPointF(arm, -arm), c + QPointF(-arm, arm)}, colour,
                         width);
        }
    }
}

void markProblems(const Surface &surface, const Problems &problems, const Focus &focus)
{
    static const std::array marks{icon("warning"), icon("error")};
    constexpr double badge = 14;
    for (const Problem &problem : problems) {
        if (problem.slot != focus.slot || problem.grid != focus.grid || !problem.at
            || !surface.visible.contains(*problem.at))
            continue;
        markBlock(surface, {*problem.at, {1, 1}},
                  problem.severity == Severity::Error ? 0xff5a5f : 0xf5b62b);
        const draw::Saved saved(surface.painter);
        surface.measureFrom(draw::cornerOf(*problem.at + Point{1, 0}), badge);
        const int side = qRound(badge * surface.pixelRatio);
        surface.painter.drawPixmap(
            QRectF(-0.3, -0.7, 1, 1),
            marks[static_cast<std::size_t>(problem.severity)].pixmap(QSize(side, side), 1.0),
            QRectF());
    }
}

void markSolution(const Surface &surface, const Canvas &canvas, const Workspace &workspace,
                  const Solved *solved)
{
    const ViewOptions &view = workspace.view();
    if (view.reach && solved && solved->reach)
        tintCells(surface, *solved->reach, draw::withAlpha(0x2f9bff, 0.3));
    if (view.route && solved && solved->route)
        markRoute(surface, *solved->route, 0xe8ecf5, canvas.hoveredCell());
    if (const auto camera = workspace.level()->game->info().camera; view.camera && camera)
        markCamera(surface, canvas.cursorCell(), *camera, solved ? solved->route : std::nullopt);
}

} // namespace

void addFindingOverlays(Canvas &canvas, const Workspace &workspace, const Checker &checker,
                        const PlayTest &test)
{
    canvas.addOverlay([&](const Surface &surface) {
        const Revision revision = workspace.levelRef()->revision();
        surface.painter.setRenderHint(QPainter::Antialiasing);
        if (const TestRecord *record = test.record(); workspace.grid() == GridIndex::Main) {
            if (record)
                markTests(surface, *record);
            markSolution(surface, canvas, workspace, checker.solver().find(revision));
            if (record && record->shortcut && record->shortcut->first == revision)
                markRoute(surface, record->shortcut->second, 0xff6be0, canvas.hoveredCell());
        }
        if (workspace.view().problems)
            markProblems(surface, checker.report().problems, workspace.bank()->focus());
    });
    QObject::connect(&checker, &Checker::reportChanged, &canvas, qOverload<>(&QWidget::update));
    QObject::connect(&test, &PlayTest::stateChanged, &canvas, qOverload<>(&QWidget::update));
}

} // namespace tw
