#include "editor/widgets/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>

namespace tw {
namespace {

class DrawnIconEngine final : public QIconEngine
{
public:
    explicit DrawnIconEngine(std::function<QImage(int)> draw) : m_draw(std::move(draw)) {}

    QIconEngine *clone() const override { return new DrawnIconEngine(m_draw); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(
            square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const Key key{std::min(size.width(), size.height()), mode == QIcon::Disabled,
                      QApplication::palette().color(QPalette::WindowText).rgb()};
        QPixmap &cached = m_cache[key];
        if (cached.isNull() && std::get<int>(key) > 0) {
            const QImage image = m_draw(std::get<int>(key));
            cached = QPixmap(image.size());
            cached.fill(Qt::transparent);
            QPainter painter(&cached);
            painter.setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
            painter.drawImage(0, 0, image);
        }
        return cached;
    }

private:
    using Key = std::tuple<int, bool, QRgb>;
    std::function<QImage(int)> m_draw;
    std::map<Key, QPixmap> m_cache;
};

/// cmake/Icons.cmake makes the pictures.
QImage renderIcon(const QString &name, QPalette::ColorRole ink, int side)
{
    const QString inked = ":/icons/ink/" + name + ".png";
    const bool usesInk = QFile::exists(inked);
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (QFile file(usesInk ? inked : ":/icons/" + name + ".png"); file.open(QIODevice::ReadOnly)) {
        QPainter painter(&image);
        painter.drawImage(
            0, 0,
            QImage::fromData(file.readAll(), "PNG")
                .scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        if (usesInk)
            painter.fillRect(image.rect(), QApplication::palette().color(ink));
    }
    return image;
}

} // namespace

QIcon icon(const QString &name, QPalette::ColorRole ink)
{
    return drawnIcon([name, ink](int side) { return renderIcon(name, ink, side); });
}

QIcon swatchIcon(const QColor &colour)
{
    return drawnIcon([colour](int side) {
        QImage image(side, side, QImage::Format_RGB32);
        image.fill(0x808080);
        QPainter(&image).fillRect(1, 1, side - 2, side - 2, colour);
        return image;
    });
}

QIcon drawnIcon(std::function<QImage(int)> draw)
{
    return QIcon(new DrawnIconEngine(std::move(draw)));
}

} // namespace tw
