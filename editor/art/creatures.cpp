#include "editor/art/creatures.h"

#include "editor/art/drawing.h"

#include <QPainterPath>

namespace tw::jcrawl {
namespace {

constexpr QRgb lineColour = 0x1c1a22;

/// Draws one creature from outlined parts. Its face is left out when it heads up.
class Costume
{
public:
    Costume(QPainter &painter, Pose pose, const Scene &scene)
        : m_painter(painter), m_pose(pose), m_scene(scene)
    {}

    void player()
    {
        const QColor body = m_scene.colour(LookRole::Body, 0x7b3fd4);
        legs(body.darker(150));
        block({0.17, 0.1, 0.66, 0.64}, 0.1, body);
        if (!turnToFace())
            return;
        draw::box(m_painter, {0.27, 0.2, 0.46, 0.38}, 0.08,
                  m_scene.colour(LookRole::Head, 0xffa43c));
        eyes(0.35, lineColour);
        draw::stroke(m_painter, {{0.44, 0.48}, {0.5, 0.5}, {0.56, 0.48}}, lineColour, 0.03);
    }

    void wolf()
    {
        const QColor fur = hide(0x7f8896);
        legs(fur.darker(130));
        shape({{0.17, 0.06},
               {0.38, 0.24},
               {0.62, 0.24},
               {0.83, 0.06},
               {0.84, 0.42},
               {0.92, 0.56},
               {0.5, 0.84},
               {0.08, 0.56},
               {0.16, 0.42}},
              fur);
        if (!turnToFace())
            return;
        draw::polygon(m_painter, {{0.5, 0.46}, {0.68, 0.68}, {0.5, 0.8}, {0.32, 0.68}},
                      QColor(0xe6e9ef));
        draw::disc(m_painter, {0.5, 0.64}, 0.055, QColor(lineColour));
        eyes(0.43, 0xffd23e, 0.16);
    }

    void slime()
    {
        blob(hide(0x9be564));
        draw::oval(m_painter, {0.2, 0.38, 0.1, 0.14}, draw::withAlpha(Qt::white, 0.6));
        if (!turnToFace())
            return;
        draw::disc(m_painter, {0.5, 0.54}, 0.16, Qt::white);
        draw::disc(m_painter, {0.5, 0.56}, 0.08, QColor(lineColour));
    }

    void magmatrum()
    {
        blob(hide(0xff7a1f));
        draw::stroke(m_painter, {{0.42, 0.24}, {0.48, 0.35}, {0.42, 0.42}}, 0x5a1e0a, 0.04);
        draw::stroke(m_painter, {{0.13, 0.68}, {0.27, 0.7}, {0.33, 0.82}}, 0x5a1e0a, 0.04);
        draw::stroke(m_painter, {{0.87, 0.62}, {0.72, 0.7}, {0.74, 0.8}, {0.6, 0.84}}, 0x5a1e0a,
                     0.04);
        if (turnToFace())
            eyes(0.55, 0xfff3a0, 0.14);
    }

    void orc()
    {
        const QColor skin = hide(0x2f6b35);
        legs(0x5b3a22);
        block({0.06, 0.5, 0.88, 0.28}, 0.12, 0x5b3a22);
        block({0.17, 0.08, 0.66, 0.62}, 0.2, skin);
        if (!turnToFace())
            return;
        eyes(0.35, 0xff5a4a, 0.14);
        draw::stroke(m_painter, {{0.29, 0.24}, {0.5, 0.31}, {0.71, 0.24}}, lineColour, 0.045);
        draw::stroke(m_painter, {{0.33, 0.59}, {0.67, 0.59}}, lineColour, 0.04);
        for (const double x : {0.35, 0.65})
            draw::polygon(m_painter, {{x - 0.05, 0.6}, {x, 0.42}, {x + 0.05, 0.6}},
                          QColor(0xfff6dc));
    }

    void goblin()
    {
        const QColor skin = hide(0x46d12f);
        legs(skin.darker(140));
        shape({{0.02, 0.2}, {0.5, 0.36}, {0.98, 0.2}, {0.76, 0.52}, {0.24, 0.52}},
              skin.darker(112));
        block({0.23, 0.18, 0.54, 0.56}, 0.25, skin);
        if (!turnToFace())
            return;
        eyes(0.4, lineColour);
        draw::box(m_painter, {0.35, 0.53, 0.3, 0.12}, 0.04, QColor(lineColour));
        for (const double x : {0.42, 0.5, 0.58})
            draw::polygon(m_painter, {{x - 0.04, 0.53}, {x, 0.63}, {x + 0.04, 0.53}}, Qt::white);
    }

    void archer()
    {
        const QColor bone = hide(0xf7f5ec);
        legs(bone);
        block({0.35, 0.48, 0.3, 0.28}, 0.06, bone);
        for (const double y : {0.61, 0.68})
            draw::stroke(m_painter, {{0.41, y}, {0.59, y}}, lineColour, 0.025);
        block({0.27, 0.14, 0.46, 0.4}, 0.18, bone);
        if (const draw::Saved saved(m_painter); turnToFace())
            eyes(0.34, lineColour, 0.1);
        draw::face(m_painter, m_pose.heading);
        m_painter.setPen(draw::roundPen(0x8a4f1d, 0.07));
        m_painter.drawArc(QRectF(0.52, 0.16, 0.42, 0.68), -80 * 16, 160 * 16);
        draw::stroke(m_painter, {{0.77, 0.17}, {0.77, 0.83}}, lineColour, 0.02);
    }

private:
    QColor hide(const QColor &usual) const { return m_scene.colour(LookRole::Enemy, usual); }

    void outline(const QColor &fill)
    {
        m_painter.setPen(draw::roundPen(m_scene.colour(LookRole::Outline, lineColour), 0.035));
        m_painter.setBrush(fill);
    }

    void block(const QRectF &area, double corner, const QColor &fill)
    {
        outline(fill);
        m_painter.drawRoundedRect(area, corner, corner);
    }

    void shape(std::initializer_list<QPointF> points, const QColor &fill)
    {
        outline(fill);
        m_painter.drawPolygon(points.begin(), static_cast<int>(points.size()));
    }

    void blob(const QColor &fill)
    {
        const double squash = 0.03 * m_pose.stride;
        QPainterPath path({0.2, 0.88});
        path.cubicTo({-0.06 - squash, 0.86}, {0.14, 0.22 + squash}, {0.5, 0.22 + squash});
        path.cubicTo({0.86, 0.22 + squash}, {1.06 + squash, 0.86}, {0.8, 0.88});
        path.closeSubpath();
        outline(fill);
        m_painter.drawPath(path);
    }

    void legs(const QColor &fill)
    {
        block({0.3, 0.66, 0.14, 0.24 + 0.04 * m_pose.stride}, 0.05, fill);
        block({0.56, 0.66, 0.14, 0.24 - 0.04 * m_pose.stride}, 0.05, fill);
    }

    void eyes(double y, const QColor &colour, double apart = 0.11)
    {
        for (const double x : {0.5 - apart, 0.5 + apart})
            draw::disc(m_painter, {x, y}, 0.055, colour);
    }

    /// Shifts the painter the way it looks, and says whether its face can be seen at all.
    bool turnToFace()
    {
        m_painter.translate(0.06 * offset(m_pose.heading).x, 0);
        return m_pose.heading != Direction::Up;
    }

    QPainter &m_painter;
    Pose m_pose;
    const Scene &m_scene;
};

void paintKey(QPainter &painter, const QColor &colour)
{
    for (const auto &[ink, width] : {std::pair(QColor(lineColour), 0.15), std::pair(colour, 0.1)}) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(draw::roundPen(ink, width));
        painter.drawEllipse(QPointF(0.5, 0.26), 0.15, 0.15);
        draw::stroke(painter, {{0.5, 0.43}, {0.5, 0.88}, {0.68, 0.88}}, ink, width);
        draw::stroke(painter, {{0.5, 0.71}, {0.64, 0.71}}, ink, width);
    }
}

void paintFlame(QPainter &painter, double flicker, const QColor &colour)
{
    const double sway = 0.06 * flicker;
    draw::polygon(painter,
                  {{0.14, 0.96},
                   {0.02, 0.6},
                   {0.16 + sway, 0.2},
                   {0.32, 0.42},
                   {0.5 - sway, 0.02},
                   {0.68, 0.4},
                   {0.86 + sway, 0.16},
                   {0.98, 0.6},
                   {0.86, 0.96}},
                  colour);
    draw::polygon(painter,
                  {{0.32, 0.94}, {0.24, 0.68}, {0.5 + sway, 0.36}, {0.76, 0.68}, {0.68, 0.94}},
                  QColor(0xffd83d));
}

} // namespace

void paintActor(QPainter &painter, Kind kind, Pose pose, const Scene &scene)
{
    // In the order of Kind.
    static constexpr std::array creatures{&Costume::player,    &Costume::wolf, &Costume::slime,
                                          &Costume::magmatrum, &Costume::orc,  &Costume::archer,
                                          &Costume::goblin};
    const draw::Saved saved(painter);
    if (kind == Kind::Key) {
        paintKey(painter, scene.colour(LookRole::Exit, 0xb7622b));
    } else if (kind == Kind::Flame) {
        paintFlame(painter, pose.stride, scene.colour(LookRole::Enemy, 0xff7a1f));
    } else if (kind == Kind::Shot || kind == Kind::Arrow) {
        draw::disc(painter, draw::middle, 0.125,
                   scene.colour(kind == Kind::Shot ? LookRole::Body : LookRole::Enemy, Qt::black));
    } else if (kind != Kind::Dud) {
        draw::oval(painter, {0.16, 0.82, 0.68, 0.15}, draw::withAlpha(Qt::black, 0.2));
        Costume figure(painter, pose, scene);
        (figure.*creatures[static_cast<std::size_t>(kind)])();
    }
}

} // namespace tw::jcrawl
