#include "editor/tools/clipboard.h"

#include "editor/art/pictures.h"
#include "io/clip/clipjson.h"
#include "io/image/picture.h"
#include "model/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QMimeData>

namespace tw {
namespace {

constexpr QLatin1StringView clipMime("application/x-tilewright-clip");
constexpr QLatin1StringView pngMime("image/png");

Result<Grid> pixelsIn(const QMimeData &data)
{
    // The PNG's own samples come first: QImage would apply its gamma.
    if (const QByteArray png = data.data(pngMime); looksLikePng(png)) {
        const Result<Picture> picture = readPng(png);
        return picture ? Result<Grid>(picture->pixels) : picture.error();
    }
    const auto image = data.imageData().value<QImage>();
    if (image.isNull())
        return Error{.cause = Tr::tr("The clipboard holds no cells and no picture.")};
    const Status size = requireLevelSize(image.width(), image.height());
    return size ? Result<Grid>(toPixels(image)) : size.error();
}

} // namespace

void copyToClipboard(const Clip &clip)
{
    auto data = std::make_unique<QMimeData>();
    data->setData(clipMime, QJsonDocument(clipToJson(clip)).toJson(QJsonDocument::Compact));
    const Grid pixels = clipToPixels(clip);
    if (const Result<QByteArray> png = writePng(pixels))
        data->setData(pngMime, *png);
    data->setImageData(toImage(pixels));
    QGuiApplication::clipboard()->setMimeData(data.release());
}

Result<Clip> clipFromClipboard(const Game &game, GridIndex grid)
{
    const QMimeData nothing;
    const QMimeData *held = QGuiApplication::clipboard()->mimeData();
    const QMimeData &data = held ? *held : nothing;
    Result<Clip> own = clipFromJson(QJsonDocument::fromJson(data.data(clipMime)).object());
    if (own && own->game == &game && own->grid == grid)
        return own;
    const Result<Grid> pixels = pixelsIn(data);
    return pixels ? Result<Clip>(clipFromPixels(*pixels, game, grid)) : pixels.error();
}

} // namespace tw
