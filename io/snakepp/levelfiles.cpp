#include "io/snakepp/levelfiles.h"

#include "io/image/picture.h"
#include "io/snakepp/datafile.h"
#include "model/snakepp/game.h"
#include "model/tr.h"

namespace tw::snakepp {
namespace {

/// The game brightens greyscale files, which spares only black and white.
std::optional<Point> firstMisreadGrey(const Picture &picture)
{
    std::optional<Point> first;
    if (picture.isGreyscale) {
        picture.pixels.forEachRun([&](Point start, int, Cell cell) {
            if (!first && pixelOf(cell).red != 0 && pixelOf(cell).red != 255)
                first = start;
        });
    }
    return first;
}

Result<Picture> pictureIn(const Blob &file)
{
    const Result<QByteArray> bytes = file.read();
    return bytes ? readPicture(*bytes) : bytes.error();
}

/// One of the origin's files, under the name that it had there.
std::pair<QString, std::optional<Blob>> originalFile(const Level &level, const QString &name)
{
    if (level.origin) {
        const auto found = findIgnoringCase(level.origin->files, name);
        if (found != level.origin->files.end())
            return {found->first, found->second};
    }
    return {name, {}};
}

Result<Blob> pictureFor(const Level &level, const std::optional<Blob> &original)
{
    if (original) {
        const Result<Picture> picture = pictureIn(*original);
        if (picture && picture->pixels == level.grid() && !firstMisreadGrey(*picture))
            return *original;
    }
    const Result<QByteArray> bytes = writePng(level.grid());
    return bytes ? Result<Blob>(Blob(*bytes)) : bytes.error();
}

Blob dataFor(const Level &level, const std::optional<Blob> &original)
{
    const Result<TextFile> text = TextFile::read(original.value_or(Blob()));
    const Blob written(writeData(level.properties, text ? *text : TextFile()));
    return original == written ? *original : written;
}

/// A fix that makes the level count as opened from a sound version of one of its files.
Fix rewriting(const QString &label, const QString &name)
{
    return {label, [name](Level &level) {
                Origin origin = *level.origin;
                const auto [spelling, original] = originalFile(level, name);
                const Result<Blob> sound =
                    name == pictureFile ? pictureFor(level, {}) : dataFor(level, original);
                if (!sound)
                    return;
                origin.files[spelling] = *sound;
                std::erase_if(origin.problems, [file = spelling](const Problem &problem) {
                    return problem.file == file;
                });
                level.origin = std::make_shared<const Origin>(std::move(origin));
            }};
}

Problems pictureProblems(const Picture &picture, const QString &file)
{
    Problems problems;
    const Fix fix = rewriting(Tr::tr("Write a clean PNG"), pictureFile);
    if (const std::optional<Point> grey = firstMisreadGrey(picture)) {
        problems.push_back({.code = "game-misreads",
                            .message = Tr::tr("The game brightens greyscale pictures, so it would "
                                              "not see these greys as they are."),
                            .at = grey,
                            .file = file,
                            .fix = fix});
    }
    if (!picture.oddity.isEmpty()) {
        problems.push_back({.code = "odd-image",
                            .severity = Severity::Warning,
                            .message = picture.oddity,
                            .file = file,
                            .fix = fix});
    }
    return problems;
}

Status readProperties(const FileSet &files, Level &level, Origin &origin)
{
    const auto data = findIgnoringCase(files, dataFile);
    if (data == files.end()) {
        origin.problems.push_back(
            {.code = "bad-value",
             .message = Tr::tr("The file is missing; the defaults stand in for it."),
             .file = dataFile,
             .fix = rewriting(Tr::tr("Write the defaults"), dataFile)});
        return Done{};
    }
    const Result<TextFile> text = TextFile::read(data->second);
    if (!text)
        return text.error().in(data->first);
    DataReading reading = readData(*text);
    level.properties = reading.properties;
    for (Problem &problem : reading.problems) {
        problem.file = data->first;
        problem.fix = rewriting(problem.code == "bad-value" ? Tr::tr("Write the default")
                                                            : Tr::tr("Rewrite it for the game"),
                                dataFile);
        origin.problems.push_back(problem);
    }
    origin.files.insert(*data);
    return Done{};
}

} // namespace

Result<Level> readLevel(const FileSet &files)
{
    const auto file = findIgnoringCase(files, pictureFile);
    if (file == files.end())
        return Error{.file = pictureFile, .cause = Tr::tr("The file is missing.")};
    const Result<Picture> picture = pictureIn(file->second);
    if (!picture)
        return picture.error().in(file->first);

    Level level = game().emptyLevel();
    level.grid() = picture->pixels;
    Origin origin{{*file}, pictureProblems(*picture, file->first)};
    if (const Status read = readProperties(files, level, origin); !read)
        return read.error();
    for (const auto &other : files) {
        if (!origin.files.contains(other.first))
            level.attachments.insert(other);
    }
    level.origin = std::make_shared<const Origin>(std::move(origin));
    return level;
}

Result<FileSet> writeLevel(const Level &level)
{
    const auto [pictureName, originalPicture] = originalFile(level, pictureFile);
    const auto [dataName, originalData] = originalFile(level, dataFile);
    const Result<Blob> picture = pictureFor(level, originalPicture);
    if (!picture)
        return picture.error().in(pictureName);
    FileSet files = level.attachments;
    files[pictureName] = *picture;
    files[dataName] = dataFor(level, originalData);
    return files;
}

} // namespace tw::snakepp
