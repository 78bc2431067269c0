#include "io/formats/snakepp/levelfiles.h"

#include "io/formats/snakepp/datafile.h"
#include "io/image/pictureform.h"
#include "model/base/tr.h"
#include "model/games/snakepp/game.h"

namespace tw::snakepp {
namespace {

/// The game brightens greyscale files, which spares only black and white.
std::optional<Point> firstMisreadGrey(const Picture &picture)
{
    std::optional<Point> first;
    if (picture.isGreyscale && !picture.isReadAsPalette) {
        picture.pixels.forEachRun([&](Point start, int, Cell cell) {
            const Pixel pixel = pixelOf(cell);
            if (!first && pixel.red != 0 && pixel.red != 255 && pixel.green == pixel.red
                && pixel.blue == pixel.red)
                first = start;
        });
    }
    return first;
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

Result<Blob> plainPicture(const Level &level)
{
    const Result<QByteArray> bytes = writePng(level.grid());
    if (!bytes)
        return bytes.error();
    return Blob(*bytes);
}

Blob dataFor(const Level &level, const std::optional<Blob> &original)
{
    // Notes that came without a file, as from a map, head the new one.
    const QStringList notes =
        level.origin && level.origin->files.empty() ? level.origin->otherText : QStringList();
    const Result<StoredText> text =
        StoredText::read(original.value_or(Blob(notes.join(u'\n').toUtf8())));
    const Blob written(writeData(level.properties, text ? *text : StoredText()));
    return original == written ? *original : written;
}

void noteData(const QString &name, const StoredText &text, const DataReading &reading,
              Origin &origin);

/// A fix that makes the level count as opened from its data.txt as a save would leave that, and
/// with the default on the line that reads `unread`, if any.
Fix rewritingData(const QString &label, const QString &unread = {})
{
    const auto edit = [unread](Level &level) {
        const QString name = originalFile(level, dataFile).first;
        Blob file = dataFor(level, originalFile(level, dataFile).second);
        Result<StoredText> text = StoredText::read(file);
        for (const Problem &problem : text ? readData(*text).problems : Problems()) {
            if (problem.outlivesSave && text->lines().value(problem.line.value_or(1) - 1) == unread)
                file = Blob(withDefaultOn(problem.line.value_or(1), *text));
        }
        text = StoredText::read(file);
        if (!text)
            return;
        changeOrigin(level.origin, [&](Origin &origin) {
            origin.files[name] = file;
            std::erase_if(origin.problems,
                          [&](const Problem &problem) { return problem.file == name; });
            noteData(name, *text, readData(*text), origin);
        });
    };
    return {label, edit, unread.isEmpty() ? QString() : quotedLines({unread})};
}

void noteData(const QString &name, const StoredText &text, const DataReading &reading,
              Origin &origin)
{
    origin.otherText = reading.otherText;
    for (Problem problem : reading.problems) {
        problem.file = name;
        problem.fix = rewritingData(
            problem.code == "bad-value" ? Tr::tr("Write the default")
                                        : Tr::tr("Rewrite it for the game"),
            problem.outlivesSave ? text.lines().value(problem.line.value_or(1) - 1) : QString());
        origin.hasUnreadText = origin.hasUnreadText || problem.outlivesSave;
        origin.problems.push_back(problem);
    }
}

/// Makes the level count as opened from a plain PNG of its cells.
void rewritePicture(Level &level)
{
    const Result<Blob> sound = plainPicture(level);
    if (!sound)
        return;
    changeOrigin(level.origin, [&](Origin &origin) {
        const QString name = originalFile(level, pictureFile).first;
        origin.files[name] = *sound;
        origin.own = FilePlaces(level.size());
        std::erase_if(origin.problems,
                      [&](const Problem &problem) { return problem.file == name; });
    });
}

Problems pictureProblems(const Picture &picture, const QString &file)
{
    Problems problems;
    const Fix fix{Tr::tr("Write a clean PNG"), LevelEdit(rewritePicture)};
    if (!picture.javaFault.isEmpty())
        return {{.code = "game-misreads", .message = picture.javaFault, .file = file, .fix = fix}};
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
             .fix = rewritingData(Tr::tr("Write the defaults"))});
        return Done{};
    }
    const Result<StoredText> text = StoredText::read(data->second);
    if (!text)
        return text.error().in(data->first);
    const DataReading reading = readData(*text);
    level.properties = reading.properties;
    noteData(data->first, *text, reading, origin);
    origin.files.insert(*data);
    return Done{};
}

class LevelCodec final : public Codec
{
public:
    enum class Faults : std::uint8_t { Mended, Kept };

    explicit LevelCodec(Faults faults) : Codec(snakepp::game(), limits::fileBytes), m_faults(faults)
    {}

    bool isPicture() const override { return true; }

    Result<Level> read(const FileSet &files) const override
    {
        const auto file = findIgnoringCase(files, pictureFile);
        if (file == files.end())
            return Error{.file = pictureFile, .cause = Tr::tr("The file is missing.")};
        const Result<PictureForm> form = PictureForm::of(file->second);
        if (!form)
            return form.error().in(file->first);
        Level level = game().emptyLevel();
        level.grid() = form->picture().pixels;
        Origin origin{.files = {*file},
                      .problems = pictureProblems(form->picture(), file->first),
                      .own = FilePlaces(level.size())};
        if (const Status read = readProperties(files, level, origin); !read)
            return read.error();
        for (const auto &other : files) {
            if (!origin.files.contains(other.first))
                level.attachments.insert(other);
        }
        level.origin = std::make_shared<const Origin>(std::move(origin));
        return level;
    }

    Origin review(const Level &level) const override
    {
        const auto [name, original] = originalFile(level, dataFile);
        Origin origin{{{name, dataFor(level, original)}}};
        if (const Result<StoredText> text = StoredText::read(origin.files.at(name)))
            noteData(name, *text, readData(*text), origin);
        return origin;
    }

private:
    Result<Encoded> encode(Level &level, const Destination &to) const override
    {
        const auto [pictureName, originalPicture] = originalFile(level, pictureFile);
        const auto [dataName, originalData] = originalFile(level, dataFile);
        const Result<Blob> picture = pictureFor(level, originalPicture.value_or(Blob()), to);
        if (!picture)
            return picture.error().in(pictureName);
        Encoded encoded{level.attachments};
        encoded.files[pictureName] = *picture;
        encoded.files[dataName] = dataFor(level, originalData);
        // A picture is kept only if it has just been read as these cells.
        if (Origin unasked; originalPicture && picture->identity() == originalPicture->identity()) {
            encoded.reading = level;
            if (const Status read = readProperties(encoded.files, *encoded.reading, unasked); !read)
                return read.error();
        }
        return encoded;
    }

    Result<Blob> pictureFor(const Level &level, const Blob &original, const Destination &to) const
    {
        const Result<PictureForm> form = PictureForm::of(original);
        if (!form)
            return plainPicture(level);
        Picture next = form->picture();
        next.pixels = level.grid();
        if ((m_faults == Faults::Mended || !to.isInPlace)
            && (firstMisreadGrey(next) || !next.javaFault.isEmpty()))
            return plainPicture(level);
        const std::optional<FilePlaces> places = form->placesOf(level);
        const Result<QByteArray> bytes = form->fileFor(level.grid(), places ? &*places : nullptr);
        if (!bytes && to.isInPlace)
            return bytes.error();
        if (!bytes)
            return plainPicture(level);
        return Blob(*bytes) == original ? original : Blob(*bytes);
    }

    Faults m_faults;
};

} // namespace

const Codec &codec()
{
    static const LevelCodec codec(LevelCodec::Faults::Mended);
    return codec;
}

const Codec &anyPictureCodec()
{
    static const LevelCodec codec(LevelCodec::Faults::Kept);
    return codec;
}

} // namespace tw::snakepp
