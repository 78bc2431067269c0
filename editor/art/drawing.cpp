#include "editor/art/drawing.h"

#include <QPainterPath>

namespace tw::draw {
namespace {

/// Each glyph is strokes on a grid 4 wide and 8 high: pairs of digits, with spaces to lift the pen.
constexpr std::array<const char *, 11> glyphs{
    "103041473818070110",          "112028 1838",      "01103041430848",
    "01103041433424 344547381807", "300545 3038",      "400003334447381807",
    "3010010718384745340404",      "004018",           "103041433414030110 1405071838474534",
    "18384741301001031444",        "011030414224 2828"};

QPainterPath glyphPath(QChar character)
{
    QPainterPath path;
    const int index = character.isDigit() ? character.digitValue() : 10;
    for (const QString &run : QString(glyphs[index]).split(u' ')) {
        for (qsizetype i = 0; i + 1 < run.size(); i += 2) {
            // The nudge gives a lone dot some length to draw.
            const QPointF p(run[i].digitValue() + 0.001 * static_cast<double>(i),
                            run[i + 1].digitValue());
            if (i == 0)
                path.moveTo(p);
            else
                path.lineTo(p);
        }
    }
    return path;
}

void fillWith(QPainter &painter, const QBrush &fill)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
}

} // namespace

QColor withAlpha(QColor colour, double alpha)
{
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor mixed(const QColor &from, const QColor &to, double amount)
{
    const auto between = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
    return {between(from.red(), to.red()), between(from.green(), to.green()),
            between(from.blue(), to.blue())};
}

QColor inkOn(const QColor &colour)
{
    return qGray(colour.rgb()) > 140 ? QColor(0x10131a) : QColor(Qt::white);
}

QPen roundPen(const QColor &colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen hairPen(const QColor &colour, double pixels, Qt::PenStyle style)
{
    QPen pen(colour, pixels, style, Qt::SquareCap, Qt::MiterJoin);
    pen.setCosmetic(true);
    return pen;
}

void disc(QPainter &painter, QPointF centre, double radius, const QBrush &fill)
{
    fillWith(painter, fill);
    painter.drawEllipse(centre, radius, radius);
}

void oval(QPainter &painter, const QRectF &area, const QBrush &fill)
{
    fillWith(painter, fill);
    painter.drawEllipse(area);
}

void box(QPainter &painter, const QRectF &area, double corner, const QBrush &fill)
{
    fillWith(painter, fill);
    painter.drawRoundedRect(area, corner, corner);
}

void polygon(QPainter &painter, std::initializer_list<QPointF> points, const QBrush &fill)
{
    fillWith(painter, fill);
    painter.drawPolygon(points.begin(), static_cast<int>(points.size()));
}

void stroke(QPainter &painter, std::initializer_list<QPointF> points, const QColor &colour,
            double width)
{
    painter.setPen(roundPen(colour, width));
    painter.drawPolyline(points.begin(), static_cast<int>(points.size()));
}

void halo(QPainter &painter, const QColor &colour)
{
    QRadialGradient light(middle, 0.5);
    light.setColorAt(0.5, withAlpha(colour, 0.55));
    light.setColorAt(1, withAlpha(colour, 0));
    disc(painter, middle, 0.5, light);
}

void digits(QPainter &painter, const QString &text, QPointF centre, double height,
            const QColor &colour)
{
    constexpr double advance = 6.6;
    const Saved saved(painter);
    painter.translate(centre);
    painter.scale(height / 8, height / 8);
    painter.translate(-(advance * static_cast<double>(text.size() - 1) + 4) / 2, -4);
    for (const QChar character : text) {
        painter.strokePath(glyphPath(character), roundPen(colour, 1.7));
        painter.translate(advance, 0);
    }
}

void caption(QPainter &painter, const QString &text, QPointF centre, double height,
             const QColor &colour)
{
    constexpr int pixels = 32;
    const Saved saved(painter);
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setPen(colour);
    painter.translate(centre);
    painter.scale(height / pixels, height / pixels);
    painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip, text);
}

void face(QPainter &painter, Direction direction)
{
    painter.translate(middle);
    painter.rotate(-90.0 * static_cast<int>(direction));
    painter.translate(-middle);
}

QImage picture(QSize size, QImage::Format format, const std::function<void(QPainter &)> &paint)
{
    QImage image(size, format);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width(), size.height());
    paint(painter);
    painter.end();
    return image;
}

} // namespace tw::draw
