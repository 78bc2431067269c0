#include "editor/scheme/schemepreview.h"

#include "editor/art/drawing.h"
#include "editor/art/pictures.h"
#include "io/image/picture.h"
#include "model/base/tr.h"

namespace tw {
namespace {

constexpr QSizeF wholePreviewSize(sceneSize.width(), sceneSize.height() + specimensSize.height());

QColor previewPixel(QPoint pixel, QSize size, const SceneValues &values)
{
    QImage image(1, 1, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.translate(-pixel);
    paintPreview(painter, size, values);
    painter.end();
    return image.pixelColor(0, 0);
}

/// Two values that look as different as any. A hue's two ends would look the same.
std::array<scheme::Setting, 2> contrastingValues(const scheme::Keyword &keyword)
{
    const double least = keyword.range.least;
    const double middle = std::midpoint(least, keyword.range.most);
    if (keyword.kind == scheme::Kind::Colour)
        return {scheme::Colour::of(Pixel{0, 0, 0}), scheme::Colour::of(Pixel{255, 255, 255})};
    if (keyword.kind == scheme::Kind::Number)
        return {least, middle};
    return {scheme::Vector{least, least, least}, scheme::Vector{middle, middle, middle}};
}

} // namespace

QSize previewSizeFor(int width)
{
    return (wholePreviewSize * width / wholePreviewSize.width()).toSize();
}

void paintPreview(QPainter &painter, QSize size, const SceneValues &values)
{
    const draw::Saved saved(painter);
    const double scale = std::min(size.width() / wholePreviewSize.width(),
                                  size.height() / wholePreviewSize.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(std::round((size.width() - wholePreviewSize.width() * scale) / 2), 0);
    painter.scale(scale, scale);
    painter.setClipRect(QRectF({}, wholePreviewSize));
    paintScene(painter, values);
    painter.translate(0, sceneSize.height());
    paintSpecimens(painter, values);
}

const scheme::Keyword *keywordAt(QPoint pixel, QSize size, const SceneValues &values)
{
    // The drawing itself is asked, so the answer cannot drift away from it.
    const scheme::Keyword *best = nullptr;
    std::pair most(false, 0);
    for (const scheme::Keyword &keyword : scheme::allKeywords()) {
        const auto [one, other] = contrastingValues(keyword);
        const QColor a = previewPixel(pixel, size, values.with(keyword, one));
        const QColor b = previewPixel(pixel, size, values.with(keyword, other));
        const int change = std::abs(a.red() - b.red()) + std::abs(a.green() - b.green())
                           + std::abs(a.blue() - b.blue());
        // A see-through wash counts double, or what lies under it would always win.
        const bool isWash = keyword.group == scheme::Group::Screen || keyword.name == "Snail Glow"
                            || keyword.name.startsWith("Player Spotlight");
        if (const std::pair say(keyword.kind == scheme::Kind::Colour, isWash ? 2 * change : change);
            change > 0 && say > most) {
            most = say;
            best = &keyword;
        }
    }
    return best;
}

QString whyNotPreviewed(const scheme::Keyword &keyword)
{
    const QString &name = keyword.name;
    if (name == "Snail Theme" || name == "Background Scroll Speed")
        return Tr::tr("Not previewed: it is not known whether the game still reads it.");
    if (name == "Background Style" || name.startsWith("Background Scale"))
        return Tr::tr(
            "Not previewed: the patterns are the game's own art, which Tilewright does not have.");
    if (name.startsWith("Background Parallax") || name.startsWith("Background Scroll")
        || name == "Color Rotation Allowed")
        return Tr::tr("Not previewed: it shows only in motion.");
    if (name == "Minimalist Color Mode")
        return Tr::tr("Not previewed: it is not known what the game leaves out.");
    return {};
}

Result<QByteArray> previewPng(const scheme::Scheme &scheme, const scheme::Scope &scope)
{
    QImage image(scheme::previewSize.width, scheme::previewSize.height, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(image.width() / sceneSize.width(), image.height() / sceneSize.height());
    paintScene(painter, {scheme, scope});
    painter.end();
    return writePng(toPixels(image));
}

} // namespace tw
