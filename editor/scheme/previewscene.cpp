#include "editor/art/drawing.h"
#include "editor/scheme/scenevalues.h"

#include <QPainterPath>

namespace tw {
namespace {

class PreviewScene
{
public:
    PreviewScene(QPainter &painter, const SceneValues &values)
        : m_painter(painter), m_values(values)
    {}

    void paint()
    {
        backdrop();
        darkCorner();
        walls();
        machinery();
        finds();
        portals();
        snail();
    }

private:
    QColor colour(const QString &keyword) const { return m_values.colour(keyword); }

    void glow(QPointF centre, double radius, const QString &keyword)
    {
        QRadialGradient light(centre, radius);
        light.setColorAt(0, draw::withAlpha(colour(keyword), 0.6));
        light.setColorAt(1, draw::withAlpha(colour(keyword), 0));
        draw::disc(m_painter, centre, radius, light);
    }

    void diamond(QPointF c, double radius, const QColor &fill)
    {
        draw::polygon(m_painter,
                      {c + QPointF(0, -radius), c + QPointF(radius, 0), c + QPointF(0, radius),
                       c + QPointF(-radius, 0)},
                      fill);
    }

    void ground(const QRectF &area, const QString &plain, const QString &pattern)
    {
        const draw::Saved saved(m_painter);
        m_painter.setClipRect(area, Qt::IntersectClip);
        m_painter.fillRect(area, colour(plain));
        for (int i = 0; i < 28; ++i)
            diamond({(i * 37 % 33) + 0.3, (i * 23 % 19) + 0.2}, 0.7 + 0.45 * (i % 4),
                    colour(pattern));
    }

    void backdrop()
    {
        ground({{}, sceneSize}, "Background", "Background Pattern");
        const QColor face = colour("AI In Background");
        for (const double x : {12.5, 17.5})
            draw::box(m_painter, {x, 2.4, 2, 1.3}, 0.3, face);
        draw::stroke(m_painter, {{13, 5}, {14.5, 5.9}, {17.5, 5.9}, {19, 5}}, face, 0.35);
    }

    void darkCorner()
    {
        ground({24, 0, 8, 7}, "Background In Darkness", "Background Pattern In Darkness");
        m_painter.fillRect(QRectF(24, 5.5, 4, 1.5), colour("Wall A Dark"));
        m_painter.fillRect(QRectF(28, 5.5, 4, 1.5), colour("Wall B Dark"));
        const double brightness = m_values.number("Wall Brightness When Lights Are Out");
        m_painter.fillRect(QRectF(24, 0, 8, 1.2),
                           draw::mixed(Qt::black, colour("Wall A"), brightness));
        glow({28, 3.4}, 2, "Player Spotlight Dark");
        for (int i = 0; i < 3; ++i)
            draw::polygon(m_painter,
                          {{25.2 + 2.2 * i, 5.5}, {25.8 + 2.2 * i, 4.1}, {26.4 + 2.2 * i, 5.5}},
                          colour(QString("TD Turret %1").arg(i + 1)));
    }

    void walls()
    {
        const auto wall = [this](const QRectF &area, const QString &kind) {
            m_painter.setBrush(colour("Wall " + kind));
            m_painter.setPen(draw::roundPen(colour("Wall Outline " + kind), 0.16));
            m_painter.drawRect(area);
        };
        wall({-1, 14, 13, 5}, "A");
        wall({12, 16.5, 6, 3}, "B");
        wall({18, 14, 15, 5}, "A");
        wall({-1, 7, 7, 1.5}, "B");
        wall({24, 7, 9, 3}, "A");
        wall({13.5, 10, 5, 1}, "B");
    }

    void machinery()
    {
        for (int i = 0; i < 5; ++i)
            draw::polygon(
                m_painter,
                {{12.2 + 1.14 * i, 16.4}, {12.75 + 1.14 * i, 15}, {13.3 + 1.14 * i, 16.4}},
                colour("Enemies"));
        draw::polygon(m_painter, {{9, 13.9}, {9.7, 12.5}, {10.4, 13.9}},
                      draw::withAlpha(colour("Enemy Warnings"), 0.85));
        draw::box(m_painter, {25, 10.1, 1, 3.8}, 0.15, colour("Doors"));
        draw::stroke(m_painter, {{14.2, 9.8}, {14.2, 8.2}}, colour("Corrupted Antenna"), 0.22);
        draw::disc(m_painter, {14.2, 8}, 0.38, colour("Corrupted Antenna"));
        draw::box(m_painter, {19, 13.3, 5, 0.62}, 0.3, colour("Conveyor Belts"));
        for (int i = 0; i < 5; ++i) {
            draw::disc(m_painter, {19.5 + i, 13.6}, 0.16, colour("Background"));
            draw::stroke(m_painter, {{20.4 + 0.6 * i, 9.2}, {20.4 + 0.6 * i, 11.6 - i % 2}},
                         draw::withAlpha(colour("Underw Currents"), 0.7), 0.1);
            m_painter.setBrush(Qt::NoBrush);
            m_painter.setPen(draw::roundPen(colour("Bubbles"), 0.09));
            m_painter.drawEllipse(QPointF(21 + (i * 7 % 3) * 0.7, 8.2 - i * 1.2), 0.2 + 0.06 * i,
                                  0.2 + 0.06 * i);
            diamond({9 + 0.5 * (i % 3), 4.0 + i}, 0.28, colour(i % 2 == 0 ? "AI A" : "AI B"));
        }
    }

    void finds()
    {
        glow({16, 8.5}, 1.6, "Exploration Points");
        diamond({16, 8.5}, 0.7, colour("Exploration Points"));
        draw::box(m_painter, {27, 12.2, 1.1, 1.5}, 0.12, colour("Dialog Files"));
        for (const auto &[x, keyword] :
             {std::pair(29.2, "Smiley 1"), std::pair(30.9, "Smiley 2")}) {
            draw::disc(m_painter, {x, 13.15}, 0.75, colour(keyword));
            const QColor ink = draw::inkOn(colour(keyword));
            draw::disc(m_painter, {x - 0.25, 12.95}, 0.09, ink);
            draw::disc(m_painter, {x + 0.25, 12.95}, 0.09, ink);
            draw::stroke(m_painter, {{x - 0.32, 13.33}, {x, 13.5}, {x + 0.32, 13.33}}, ink, 0.09);
        }
    }

    void portals()
    {
        for (double x = 0.2; const QString kind : {"Normal", "Story", "Secret", "Locked"}) {
            draw::oval(m_painter, {x, 4.4, 1.4, 2.4}, colour("Lvl " + kind + " Front"));
            draw::oval(m_painter, {x + 0.3, 4.8, 0.8, 1.6}, colour("Lvl " + kind + " Back"));
            x += 1.5;
        }
        draw::digits(m_painter, "?", {0.9, 3.3}, 1.2, colour("Lvl Questionmark Indicator"));
        draw::digits(m_painter, "?", {2.4, 3}, 1.8, colour("Lvl Questionmark Indicator Selected"));
    }

    void snail()
    {
        glow({5.2, 12.6}, 4.5, "Player Spotlight");
        glow({5.2, 12.8}, 2.6, "Snail Glow");
        draw::stroke(m_painter, {{0.5, 13.85}, {3.5, 13.85}}, colour("Snail Trail"), 0.2);
        const QPen outline = draw::roundPen(colour("Snail Outline"), 0.12);
        QPainterPath body({3.2, 13.9});
        body.cubicTo({4, 12.9}, {6, 13.2}, {6.2, 12.1});
        body.cubicTo({6.5, 11.3}, {7.6, 11.7}, {7.4, 12.8});
        body.quadTo({7.3, 13.9}, {6.4, 13.9});
        body.closeSubpath();
        for (const double x : {6.5, 7.3}) {
            draw::stroke(m_painter, {{6.85, 12}, {x, 10.9}}, colour("Snail Body"), 0.16);
            m_painter.setPen(outline);
            m_painter.setBrush(colour("Snail Eye"));
            m_painter.drawEllipse(QPointF(x, 10.8), 0.28, 0.28);
        }
        m_painter.setBrush(colour("Snail Body"));
        m_painter.drawPath(body);
        m_painter.setBrush(colour("Snail Shell"));
        m_painter.drawEllipse(QPointF(5, 12.3), 1.2, 1.2);
        m_painter.drawArc(QRectF(4.3, 11.7, 1.3, 1.3), 0, 270 * 16);
        m_painter.drawArc(QRectF(4.9, 12, 0.7, 0.7), 180 * 16, 180 * 16);
        draw::stroke(m_painter, {{3, 10.9}, {4.4, 10.9}}, colour("Snail Flare"), 0.14);
        draw::stroke(m_painter, {{3.7, 10.2}, {3.7, 11.6}}, colour("Snail Flare"), 0.14);
        diamond({3.7, 10.9}, 0.36, colour("Snail Flare"));
    }

    QPainter &m_painter;
    const SceneValues &m_values;
};

} // namespace

void paintScene(QPainter &painter, const SceneValues &values)
{
    const draw::Saved saved(painter);
    painter.setClipRect(QRectF({}, sceneSize), Qt::IntersectClip);
    PreviewScene(painter, values).paint();
}

} // namespace tw
