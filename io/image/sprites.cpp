#include "io/image/sprites.h"

#include "model/base/limits.h"

#include <QCache>

#include <mutex>
#include <span>

namespace tw {
namespace {

QImage sheetOf(const Blob &file)
{
    constexpr qsizetype mostBytes = 300 * limits::megabyte;
    static std::mutex mutex;
    static QCache<quint64, QImage> sheets(mostBytes);
    const auto key = static_cast<quint64>(file.identity());
    const std::scoped_lock lock(mutex);
    if (sheets.contains(key))
        return *sheets[key];
    const Result<QByteArray> bytes = file.read();
    if (!bytes)
        return {};
    const QImage sheet = QImage::fromData(*bytes).convertToFormat(QImage::Format_ARGB32);
    sheets.insert(key, new QImage(sheet), sheet.sizeInBytes() + 1);
    return sheet;
}

} // namespace

QImage imageOf(const Sprite &sprite)
{
    QImage image = sheetOf(sprite.image);
    if (const std::optional<Rect> part = sprite.part; part && !image.isNull()) {
        // A file may claim tiles that are far larger than their sheet.
        image = image.copy(part->left(), part->top(), std::min(part->size.width, image.width()),
                           std::min(part->size.height, image.height()));
    }
    if (const std::optional<Pixel> key = sprite.transparent; key && !image.isNull()) {
        auto *pixels = reinterpret_cast<QRgb *>(image.bits());
        std::replace(pixels, pixels + image.sizeInBytes() / 4,
                     qRgb(key->red, key->green, key->blue), QRgb{0});
    }
    return image;
}

std::optional<Pixel> evidentColourKey(const Blob &file)
{
    constexpr QRgb magenta = 0xffff00ffU;
    const QImage sheet = sheetOf(file);
    if (sheet.isNull())
        return {};
    const std::span pixels(reinterpret_cast<const QRgb *>(sheet.constBits()),
                           static_cast<std::size_t>(sheet.sizeInBytes() / 4));
    const auto width = static_cast<std::size_t>(sheet.width());
    const std::array corners{pixels.front(), pixels[width - 1], pixels[pixels.size() - width],
                             pixels.back()};
    const bool isKey =
        std::ranges::count(corners, magenta) > 0
        && std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; })
        && std::ranges::any_of(pixels, [](QRgb pixel) { return pixel != magenta; });
    return isKey ? std::optional(Pixel{255, 0, 255}) : std::nullopt;
}

std::optional<Pixel> tintOf(const Sprite &sprite)
{
    const QImage image = imageOf(sprite);
    if (image.isNull())
        return {};
    const QRgb mean = image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                          .convertToFormat(QImage::Format_ARGB32)
                          .pixel(0, 0);
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return Pixel{byte(qRed(mean)), byte(qGreen(mean)), byte(qBlue(mean)), byte(qAlpha(mean))};
}

} // namespace tw
