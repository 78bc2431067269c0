#include "app/commands/render.h"

#include "app/arguments.h"
#include "editor/art/pictures.h"
#include "editor/art/schemelook.h"
#include "editor/document/schemedocument.h"
#include "editor/scheme/previewscene.h"
#include "io/image/picture.h"
#include "model/base/tr.h"

namespace tw {
namespace {

constexpr int usualScale = 16;
constexpr int largestScale = 512;
constexpr std::int64_t mostPixels = std::int64_t{8192} * 8192;

Result<scheme::Chapter> chosenChapter(const QCommandLineParser &parser)
{
    if (const std::optional<scheme::Chapter> chapter = scheme::findChapter(parser.value("chapter")))
        return *chapter;
    return Error{.cause = Tr::tr("\"%1\" is not a chapter.").arg(parser.value("chapter"))};
}

Result<int> chosenScale(const QCommandLineParser &parser, Size size)
{
    const int fitting =
        std::min(largestScale, static_cast<int>(std::sqrt(mostPixels / size.area())));
    if (!parser.isSet("scale"))
        return std::min(usualScale, fitting);
    const Result<qint64> scale = parseNumber(parser.value("scale"), "--scale", 1, fitting);
    return scale ? Result<int>(static_cast<int>(*scale)) : scale.error();
}

Result<QByteArray> levelPicture(const QString &path, scheme::Chapter chapter,
                                const QCommandLineParser &parser)
{
    const Result<Look> look =
        parser.isSet("scheme") ? readLook(parser.value("scheme"), chapter) : Look();
    if (!look)
        return look.error();
    const Result<Level> level = openOneLevel(path, parser);
    if (!level)
        return level.error();
    const Result<int> scale = chosenScale(parser, level->size());
    if (!scale)
        return scale.error();
    return renderLevelPng({*level, *look}, *scale);
}

Result<QByteArray> pictureOf(const QString &path, const QCommandLineParser &parser)
{
    const Result<scheme::Chapter> chapter = chosenChapter(parser);
    if (!chapter)
        return chapter.error();
    if (const Result<QStringList> schemes = findSchemesOnDisk(path);
        schemes && !schemes->isEmpty()) {
        const Result<std::unique_ptr<SchemeDocument>> opened =
            SchemeDocument::open(schemes->first());
        return opened ? previewPng((*opened)->scheme(), {*chapter}) : opened.error();
    }
    if (parser.isSet("chapter") && !parser.isSet("scheme"))
        return Error{.cause = Tr::tr("--chapter needs --scheme.")};
    return levelPicture(path, *chapter, parser);
}

ExitCode runRender(const QCommandLineParser &parser, Console &console)
{
    const QStringList paths = parser.positionalArguments();
    if (sys::exists(paths[1]) && !parser.isSet("force"))
        return console.fail(alreadyThere(paths[1]));
    const Result<QByteArray> png = pictureOf(paths[0], parser);
    const Result<Lock> lock = png ? Lock::take({{folderOf(paths[1]), Access::Write}}) : png.error();
    if (lock && sys::exists(paths[1]) && !parser.isSet("force"))
        return console.fail(alreadyThere(paths[1]));
    const Status written = lock ? writeFile(paths[1], *png) : lock.error();
    return written ? ExitCode::Done : console.fail(written.error());
}

} // namespace

Command renderCommand()
{
    return {.name = "render",
            .usage = "PATH OUT.png",
            .summary =
                Tr::tr("Draws a level as the editor shows it, or a colour scheme's preview."),
            .fewestArguments = 2,
            .mostArguments = 2,
            .options = {levelOption(),
                        {"scale", Tr::tr("Pixels for each cell."), "PIXELS"},
                        {"scheme", Tr::tr("A colour scheme to draw it in."), "FOLDER"},
                        {"chapter", Tr::tr("The scheme's chapter."), "NAME", "Normal"},
                        forceOption()},
            .run = runRender};
}

} // namespace tw
