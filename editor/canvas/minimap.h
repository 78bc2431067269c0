#pragma once

#include "editor/canvas/canvas.h"

#include <QTimer>

namespace tw {

/// The whole level, with the canvas's view framed on it. A click or the arrow keys move the view.
class Minimap final : public QWidget
{
    Q_OBJECT

public:
    Minimap(Workspace &workspace, Canvas &canvas);
    QSize sizeHint() const override { return {200, 120}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// From cells to the widget.
    QTransform placement() const;
    void refresh();

    Workspace &m_workspace;
    Canvas &m_canvas;
    QImage m_picture;
    QTimer m_refreshTimer;
};

} // namespace tw
