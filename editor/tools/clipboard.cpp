#include "editor/tools/clipboard.h"

#include "editor/art/pictures.h"
#include "editor/widgets/progress.h"
#include "io/clip/clipjson.h"
#include "io/image/picture.h"
#include "model/base/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QMimeData>

namespace tw {
namespace {

constexpr QLatin1StringView clipMime("application/x-tilewright-clip");
constexpr QLatin1StringView pngMime("image/png");

/// A clip in each of the clipboard's forms.
struct ClipForms
{
    QByteArray json;
    QByteArray png;
    QImage image;
};

ClipForms formsOf(const Clip &clip)
{
    const Grid pixels = clipToPixels(clip);
    const Result<QByteArray> png = writePng(pixels);
    return {QJsonDocument(clipToJson(clip)).toJson(QJsonDocument::Compact),
            png ? *png : QByteArray(), toImage(pixels)};
}

Result<Grid> pixelsIn(const ClipForms &forms)
{
    // The PNG's own samples come first: QImage would apply its gamma.
    if (looksLikePng(forms.png)) {
        const Result<Picture> picture = readPng(forms.png);
        if (!picture)
            return picture.error();
        return picture->pixels;
    }
    if (forms.image.isNull())
        return Error{.cause = Tr::tr("The clipboard holds no cells and no picture.")};
    const Status size = requireLevelSize(forms.image.width(), forms.image.height());
    if (!size)
        return size.error();
    return toPixels(forms.image);
}

/// What a clip loses by going through a picture. Between the patterns of one game, nothing.
QString lossOf(const QJsonObject &json, const Game &game, GridIndex grid)
{
    const auto isOf = [&](GridIndex each) { return isClipFor(json, game, each); };
    if (json.isEmpty() || std::ranges::any_of(game.schema().gridIndices(), isOf))
        return {};
    return isClipOfPixels(json) && game.grid(grid).coding == CellCoding::Pixel
               ? Tr::tr("It is from a game with other tiles, so only its colours were pasted.")
               : Tr::tr("It is from a game with other tiles or layers, so only its shape was "
                        "pasted, as wall and floor.");
}

Result<Pasted> clipIn(const ClipForms &forms, const Game &game, GridIndex grid)
{
    const QJsonObject json = QJsonDocument::fromJson(forms.json).object();
    if (isClipFor(json, game, grid)) {
        const Result<Clip> clip = clipFromJson(json, game);
        if (!clip)
            return clip.error();
        return Pasted{*clip};
    }
    const Result<Grid> pixels = pixelsIn(forms);
    if (!pixels)
        return pixels.error();
    return Pasted{clipFromPixels(*pixels, game, grid), lossOf(json, game, grid)};
}

} // namespace

bool copyToClipboard(const Clip &clip, QWidget *window)
{
    const std::optional<ClipForms> forms = runWithProgress(
        window, Tr::tr("Copying…"), [clip](const std::stop_token &) { return formsOf(clip); });
    if (!forms)
        return false;
    auto data = std::make_unique<QMimeData>();
    data->setData(clipMime, forms->json);
    if (!forms->png.isEmpty())
        data->setData(pngMime, forms->png);
    data->setImageData(forms->image);
    QGuiApplication::clipboard()->setMimeData(data.release());
    return true;
}

Result<Pasted> clipFromClipboard(const Game &game, GridIndex grid, QWidget *window)
{
    ClipForms forms;
    if (const QMimeData *data = QGuiApplication::clipboard()->mimeData()) {
        forms = {data->data(clipMime), data->data(pngMime)};
        if (!looksLikePng(forms.png))
            forms.image = data->imageData().value<QImage>();
    }
    return runWithProgress(
               window, Tr::tr("Pasting…"),
               [forms, &game, grid](const std::stop_token &) { return clipIn(forms, game, grid); })
        .value_or(Error{.cause = Tr::tr("Nothing was pasted.")});
}

} // namespace tw
