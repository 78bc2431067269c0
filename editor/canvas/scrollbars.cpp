#include "editor/canvas/scrollbars.h"

#include "model/base/tr.h"

#include <QScrollBar>

namespace tw {

namespace {

/// So that a bar moves smoothly when cells are large.
constexpr double stepsPerCell = 16;

void followCamera(QScrollBar &bar, const Canvas &canvas)
{
    const bool isAcross = bar.orientation() == Qt::Horizontal;
    const QRectF visible = canvas.camera().visiblePlaces();
    const QRectF extent = canvas.camera().extent();
    const double start = (isAcross ? extent.left() : extent.top()) * stepsPerCell;
    const double first = (isAcross ? visible.left() : visible.top()) * stepsPerCell;
    const double shown = (isAcross ? visible.width() : visible.height()) * stepsPerCell;
    // A little past the far side, so that the other bar hides no cell.
    const double last = (isAcross ? extent.right() : extent.bottom()) * stepsPerCell - shown;
    const int thickness = isAcross ? bar.sizeHint().height() : bar.sizeHint().width();
    const double side = canvas.camera().zoom() * (isAcross ? 1 : canvas.camera().viewport().aspect);
    const double margin = 2 * thickness / side * stepsPerCell;

    const QSignalBlocker quiet(bar);
    if (!bar.isSliderDown()) {
        bar.setRange(qRound(std::min(first, start - margin)),
                     qRound(std::max(first, last + margin)));
        bar.setPageStep(qRound(shown));
        bar.setSingleStep(std::max(1, bar.pageStep() / 20));
        bar.setValue(qRound(first));
        bar.setVisible(!canvas.camera().isFitting() && (first > start || first < last));
    }
    bar.setGeometry(
        isAcross ? QRect(0, canvas.height() - thickness, canvas.width() - thickness, thickness)
                 : QRect(canvas.width() - thickness, 0, thickness, canvas.height() - thickness));
}

} // namespace

void addScrollBars(Canvas &canvas)
{
    for (const Qt::Orientation way : {Qt::Horizontal, Qt::Vertical}) {
        auto *bar = new QScrollBar(way, &canvas);
        bar->setAccessibleName(way == Qt::Horizontal ? Tr::tr("Scroll left and right")
                                                     : Tr::tr("Scroll up and down"));
        bar->setCursor(Qt::ArrowCursor);
        bar->setAutoFillBackground(true);
        bar->hide();
        const auto follow = [bar, &canvas] { followCamera(*bar, canvas); };
        QObject::connect(&canvas, &Canvas::cameraMoved, bar, follow);
        QObject::connect(bar, &QScrollBar::sliderReleased, bar, follow, Qt::QueuedConnection);
        QObject::connect(bar, &QScrollBar::valueChanged, &canvas, [way, &canvas](int value) {
            canvas.moveCamera([&](Camera &camera) {
                const QPointF middle = QPointF(value, value) / stepsPerCell + camera.centre()
                                       - camera.visiblePlaces().topLeft();
                camera.centreOn(way == Qt::Horizontal ? QPointF(middle.x(), camera.centre().y())
                                                      : QPointF(camera.centre().x(), middle.y()));
            });
        });
    }
}

} // namespace tw
