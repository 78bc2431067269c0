#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/panels/panels.h"
#include "editor/widgets/metrics.h"
#include "model/base/tr.h"

#include <QMouseEvent>
#include <QStyle>
#include <QTimer>

namespace tw {
namespace {

class Minimap final : public QWidget
{
public:
    Minimap(Workspace &workspace, Canvas &canvas)
        : QWidget(&canvas), m_workspace(workspace), m_canvas(canvas)
    {
        setAccessibleName(Tr::tr("Minimap"));
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        hide();
        // It follows a stroke a few times a second, and leaves the frames to the canvas.
        m_refreshTimer.setSingleShot(true);
        m_refreshTimer.setInterval(120);
        connect(&m_refreshTimer, &QTimer::timeout, this, &Minimap::refresh);
        for (const auto signal :
             {&Workspace::changed, &Workspace::previewChanged, &Workspace::viewChanged}) {
            connect(&workspace, signal, this, [this] {
                if (!m_refreshTimer.isActive())
                    m_refreshTimer.start();
            });
        }
        connect(&canvas, &Canvas::cameraMoved, this, &Minimap::place);
        connect(&workspace, &Workspace::viewChanged, this, &Minimap::place);
    }

private:
    /// In the lower right corner, clear of the scroll bars.
    void place()
    {
        const Size cells =
            m_workspace.level() ? m_workspace.level()->grid(m_workspace.grid()).size() : Size{1, 1};
        const bool isZoomedIn =
            !m_canvas.camera().isFitting()
            && !m_canvas.camera().visiblePlaces().contains(draw::areaOf({{}, cells}));
        const bool isWanted = m_workspace.level() && m_workspace.view().minimap && isZoomedIn;
        if (!isWanted && hasFocus())
            m_canvas.setFocus();
        setVisible(isWanted);
        const QSize wanted = QSizeF(cells.width, cells.height * aspect())
                                 .scaled(m_canvas.size() / 5, Qt::KeepAspectRatio)
                                 .toSize()
                                 .expandedTo({24, 24})
                             + QSize(8, 8);
        const int clearance = style()->pixelMetric(QStyle::PM_ScrollBarExtent) + metrics::gap;
        setGeometry({m_canvas.rect().bottomRight()
                         - QPoint(wanted.width() + clearance, wanted.height() + clearance),
                     wanted});
        update();
    }

    // The canvas would paint with what it was passed.
    void mouseReleaseEvent(QMouseEvent *) override {}
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }

    void refresh()
    {
        m_picture = {};
        update();
    }

    double aspect() const { return m_canvas.camera().viewport().aspect; }

    /// From cells to the widget.
    QTransform placement() const
    {
        const Size cells = m_workspace.level()->grid(m_workspace.grid()).size();
        const double rows = cells.height * aspect();
        const double scale = std::min((width() - 8.0) / cells.width, (height() - 8.0) / rows);
        return QTransform::fromTranslate(std::round((width() - cells.width * scale) / 2),
                                         std::round((height() - rows * scale) / 2))
            .scale(scale, scale * aspect());
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().window());
        if (!m_workspace.level())
            return;
        const QRectF area = placement().mapRect(
            draw::areaOf(m_workspace.level()->grid(m_workspace.grid()).bounds()));
        if (m_picture.isNull()) {
            m_picture =
                renderThumbnail(m_workspace.scene(), m_workspace.grid(),
                                (area.size() * devicePixelRatioF()).toSize().expandedTo({1, 1}));
        }
        painter.drawImage(area, m_picture);
        painter.setPen(
            QPen(palette().color(QPalette::Active, QPalette::Highlight), hasFocus() ? 3 : 1.5));
        painter.drawRect(placement().mapRect(m_canvas.camera().visiblePlaces()) & area);
    }

    void resizeEvent(QResizeEvent *) override { refresh(); }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        if (m_workspace.level() && event->buttons().testFlag(Qt::LeftButton)) {
            const QPointF place = placement().inverted().map(event->position());
            m_canvas.moveCamera([place](Camera &camera) { camera.centreOn(place); });
        }
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        constexpr double step = 80;
        if (const std::optional<Direction> direction = arrowDirection(event->key()))
            m_canvas.moveCamera(
                [&](Camera &camera) { camera.pan(draw::cornerOf(offset(*direction)) * -step); });
        else
            m_canvas.setFocus();
    }

    Workspace &m_workspace;
    Canvas &m_canvas;
    QImage m_picture;
    QTimer m_refreshTimer;
};

} // namespace

void addMinimap(const WindowContext &context)
{
    auto *minimap = new Minimap(context.workspace, context.canvas);
    context.actions.in(Menu::View)
        .unlisted()
        .add({"panel.minimap", Tr::tr("Minimap"), "Alt+3"}, context.hasLevel(),
             [minimap, &context] {
                 if (minimap->isVisible())
                     minimap->setFocus(Qt::ShortcutFocusReason);
                 else
                     context.say(Tr::tr(
                         "The minimap shows when you zoom in, unless it is off in Overlays."));
             });
}

} // namespace tw
