#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "editor/panels/panels.h"
#include "model/base/tr.h"

#include <QMouseEvent>
#include <QTimer>

namespace tw {
namespace {

class Minimap final : public QWidget
{
public:
    Minimap(Workspace &workspace, Canvas &canvas) : m_workspace(workspace), m_canvas(canvas)
    {
        setAccessibleName(Tr::tr("Minimap"));
        setFocusPolicy(Qt::TabFocus);
        setMinimumHeight(48);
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
        connect(&canvas, &Canvas::cameraMoved, this, qOverload<>(&QWidget::update));
    }

private:
    QSize sizeHint() const override { return {200, 120}; }
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }

    void refresh()
    {
        m_picture = {};
        update();
    }

    /// From cells to the widget.
    QTransform placement() const
    {
        const Size cells = m_workspace.level()->grid(m_workspace.grid()).size();
        const double scale =
            std::min((width() - 8.0) / cells.width, (height() - 8.0) / cells.height);
        return QTransform::fromTranslate(std::round((width() - cells.width * scale) / 2),
                                         std::round((height() - cells.height * scale) / 2))
            .scale(scale, scale);
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), canvasGround(palette()));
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
        if (m_workspace.level()) {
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
            QWidget::keyPressEvent(event);
    }

    Workspace &m_workspace;
    Canvas &m_canvas;
    QImage m_picture;
    QTimer m_refreshTimer;
};

} // namespace

QWidget *makeMinimap(Workspace &workspace, Canvas &canvas)
{
    return new Minimap(workspace, canvas);
}

} // namespace tw
