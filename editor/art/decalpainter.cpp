#include "editor/art/decalpainter.h"

#include "editor/art/drawing.h"
#include "io/image/sprites.h"

#include <QCache>

#include <cmath>
#include <mutex>

namespace tw {
namespace {

constexpr QImage::Format blendable = QImage::Format_ARGB32_Premultiplied;

/// Halves go the same way on both sides of 0, so that a decal's size does not depend on its place.
QRect onWholePixels(const QRectF &exact)
{
    const auto whole = [](double at) {
        constexpr double farthest = 1 << 29;
        return static_cast<int>(std::floor(std::clamp(at, -farthest, farthest) + 0.5));
    };
    const QPoint corner(whole(exact.left()), whole(exact.top()));
    return {corner, QSize(whole(exact.right()) - corner.x(), whole(exact.bottom()) - corner.y())
                        .expandedTo({1, 1})};
}

/// Tinted, flipped and turned.
QImage preparedImage(const Decal &decal, const Sprite &sprite)
{
    QImage image = imageOf(sprite);
    if (decal.tint && !image.isNull()) {
        auto *pixels = reinterpret_cast<QRgb *>(image.bits());
        std::for_each_n(pixels, image.sizeInBytes() / 4, [tint = *decal.tint](QRgb &pixel) {
            pixel = qRgba(qRed(pixel) * tint.red / 255, qGreen(pixel) * tint.green / 255,
                          qBlue(pixel) * tint.blue / 255, qAlpha(pixel));
        });
    }
    return image.mirrored(decal.flips.horizontal, decal.flips.vertical)
        .transformed(QTransform().rotate(90 * decal.quarterTurns));
}

QImage resizedImage(const QImage &image, QSize size, bool averages)
{
    if (image.isNull() || image.size() == size)
        return image.convertToFormat(blendable);
    const bool shrinks = size.width() < image.width();
    if (averages && shrinks) {
        return image.convertToFormat(blendable).scaled(size, Qt::IgnoreAspectRatio,
                                                       Qt::SmoothTransformation);
    }
    return draw::picture(size, blendable, [&](QPainter &painter) {
        // Pixel art stays sharp when it is enlarged.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, shrinks);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(draw::unitSquare, image);
    });
}

/// Entities and backgrounds are drawn anew in each frame, so these are kept for a while.
QImage scaledImage(const Decal &decal, const Sprite &sprite, QSize size, bool averages)
{
    static std::mutex mutex;
    static QCache<QList<qint64>, QImage> images(96 * limits::megabyte);
    const auto code = [](std::optional<Pixel> colour) {
        return colour ? qint64{bitsOf(cellOf(*colour))} : -1;
    };
    const Rect part = sprite.part.value_or(Rect());
    const QList<qint64> key{static_cast<qint64>(sprite.image.identity()),
                            part.left(),
                            part.top(),
                            part.right(),
                            part.bottom(),
                            code(sprite.transparent),
                            code(decal.tint),
                            decal.flips.horizontal,
                            decal.flips.vertical,
                            decal.quarterTurns,
                            size.width(),
                            size.height(),
                            averages};
    std::unique_lock lock(mutex);
    if (const QImage *known = images.object(key))
        return *known;
    lock.unlock();
    const QImage image = resizedImage(preparedImage(decal, sprite), size, averages);
    lock.lock();
    constexpr qsizetype bookkeeping = 400;
    images.insert(key, new QImage(image), image.sizeInBytes() + bookkeeping);
    return image;
}

/// For each of `count` pixels from `first` on, which of a copy's `sources` it shows.
std::vector<int> sourcesAlong(int first, int count, double start, double length, int sources)
{
    std::vector<int> shown(count);
    for (int i = 0; i < count; ++i) {
        const double copies = (first + i + 0.5 - start) / length;
        shown[i] = std::min(sources - 1, static_cast<int>((copies - std::floor(copies)) * sources));
    }
    return shown;
}

} // namespace

ScaledDecal::ScaledDecal(const Decal &decal, std::size_t frame, const QRectF &area, QSizeF cell,
                         const Schema &schema)
    : m_decal(&decal), m_frame(frame), m_averages(schema.scenery != nullptr)
{
    constexpr qint64 mostPixelsKept = 1'000'000;
    const QSizeF inGame = cellSizeOf(schema);
    const QSizeF room(area.width() * inGame.width(), area.height() * inGame.height());
    const QTransform toDevice =
        QTransform::fromTranslate(area.left() * cell.width(), area.top() * cell.height())
            .scale(cell.width() / inGame.width(), cell.height() / inGame.height());
    m_extent = onWholePixels(toDevice.mapRect(decal.extentIn(room, frame)));
    const QRectF exact = toDevice.mapRect(decal.placeIn(room, frame));
    // Rounded copies would drift away from the cells.
    const QRectF across = decal.repeats.horizontal ? exact : QRectF(m_extent);
    const QRectF down = decal.repeats.vertical ? exact : QRectF(m_extent);
    m_copy = {across.left(), down.top(), across.width(), down.height()};
    m_isWhole = !decal.repeats.horizontal && !decal.repeats.vertical
                && qint64{m_extent.width()} * m_extent.height() <= mostPixelsKept;
}

void ScaledDecal::paint(QPainter &painter, QPoint origin, const QRect &clip)
{
    const QRect part = m_extent & clip.translated(-origin);
    if (part.isEmpty())
        return;
    if (m_image.isNull()) {
        const SpriteFrame &frame = m_decal->frames[m_frame];
        const QSize own(frame.size.width, frame.size.height);
        const QSize copy = m_copy.size().toSize().expandedTo({1, 1});
        m_image = scaledImage(
            *m_decal, frame.sprite,
            m_isWhole ? copy
                      : copy.boundedTo(m_decal->quarterTurns % 2 == 0 ? own : own.transposed()),
            m_averages);
    }
    if (m_isWhole)
        painter.drawImage(origin + m_extent.topLeft(), m_image);
    else if (!m_image.isNull())
        painter.drawImage(origin + part.topLeft(), sampled(part));
}

/// QPainter's own scaling rounds differently for each part that it is asked for.
QImage ScaledDecal::sampled(const QRect &part) const
{
    const std::vector<int> columns =
        sourcesAlong(part.left(), part.width(), m_copy.left(), m_copy.width(), m_image.width());
    const std::vector<int> rows =
        sourcesAlong(part.top(), part.height(), m_copy.top(), m_copy.height(), m_image.height());
    QImage image(part.size(), blendable);
    for (int y = 0; y < image.height(); ++y) {
        auto *out = reinterpret_cast<QRgb *>(image.scanLine(y));
        const auto *in = reinterpret_cast<const QRgb *>(m_image.constScanLine(rows[y]));
        if (y > 0 && rows[y] == rows[y - 1])
            std::copy_n(out - part.width(), part.width(), out);
        else
            std::ranges::transform(columns, out, [in](int x) { return in[x]; });
    }
    return image;
}

void paintPart(QPainter &painter, const FigurePart &part, const QRectF &area, const Schema &schema,
               double seconds)
{
    const QTransform toDevice = painter.combinedTransform();
    const QPaintDevice &device = *painter.device();
    const QRect clip(0, 0, qCeil(device.width() * device.devicePixelRatioF()),
                     qCeil(device.height() * device.devicePixelRatioF()));
    const Decal &decal = part.pieces.front();
    ScaledDecal scaled(decal, decal.frameAt(seconds), area, {toDevice.m11(), toDevice.m22()},
                       schema);
    const QTransform toWorld = painter.worldTransform();
    painter.setWorldTransform(toDevice.inverted() * toWorld);
    scaled.paint(painter, toDevice.map(QPointF()).toPoint(), clip);
    painter.setWorldTransform(toWorld);
}

} // namespace tw
