#include "io/formats/snakepp/levelfolder.h"

#include "io/format/notenames.h"
#include "io/formats/snakepp/datafile.h"
#include "io/formats/snakepp/formats.h"
#include "io/formats/snakepp/levelfiles.h"
#include "io/image/pictureform.h"
#include "model/base/tr.h"
#include "model/games/snakepp/game.h"
#include "model/games/snakepp/rules/tiles.h"

namespace tw::snakepp {
namespace {

/// What is too large or unreadable stays where it is; decoding reports it.
void holdOwnFiles(const FileSet &files)
{
    if (const auto picture = findIgnoringCase(files, pictureFile); picture != files.end())
        std::ignore = picture->second.keepInMemory();
    if (const auto data = findIgnoringCase(files, dataFile); data != files.end())
        data->second.keepInMemoryUpTo(limits::textBytes);
}

bool isNamed(const QString &path, const char *name)
{
    return fileNameOf(path).compare(name, Qt::CaseInsensitive) == 0;
}

Result<Loaded> loneLevel(const LevelRef &level, Slot slot, const FileSet &files)
{
    if (const DecodedLevel decoded = level.hold(); !*decoded)
        return decoded->error();
    Loaded loaded{.files = files};
    loaded.bank.put(slot, level);
    return loaded;
}

/// Whether it has a Start, and nine in ten of its pixels are the game's tiles.
bool looksLikeLevel(const Grid &pixels)
{
    bool hasStart = false;
    std::int64_t foreign = 0;
    pixels.forEachRun([&](Point, int length, Cell cell) {
        hasStart = hasStart || namedTile(cell) == Tile::Start;
        foreign += namedTile(cell) ? 0 : length;
    });
    return hasStart && 10 * foreign <= pixels.size().area();
}

bool isAnotherGamesPicture(const FileSource &source, const QString &path)
{
    if (isNamed(path, pictureFile) || source.spelling(folderOf(path), dataFile))
        return false;
    const Result<PictureForm> form = PictureForm::of(source.file(path).value_or(Blob()));
    return form && !looksLikeLevel(form->picture().pixels);
}

/// A level that was opened without a data.txt gets one only when it has something to say there.
Result<FileSet> loneFilesFor(const LevelRef &ref, const WriteOptions &options, const Codec &codec)
{
    if (!options.isInPlace || ref.untouchedFiles())
        return filesFor(ref, options);
    const Result<Level> level = ref.load();
    if (!level)
        return level.error();
    Result<FileSet> files = codec.write(*level, {.isInPlace = true});
    const auto hasData = [](const FileSet &own) {
        return findIgnoringCase(own, dataFile) != own.end();
    };
    if (files && !hasData(options.former) && !(level->origin && hasData(level->origin->files))
        && level->properties == game().emptyLevel().properties)
        files->erase(dataFile);
    return files;
}

class LevelFolderFormat final : public Format
{
public:
    LevelFolderFormat()
        : Format({.id = game().id(),
                  .name = Tr::tr("A Snake++ level folder"),
                  .game = &game(),
                  .holdsAttachments = true,
                  .evidence = Evidence::LevelFolder})
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        const bool isFolder = source.isFolder(path);
        const QString folder = isFolder ? path : folderOf(path);
        if (isFolder && !source.spelling(folder, pictureFile))
            return {};
        if (!isFolder && !isNamed(path, pictureFile) && !isData(source, path))
            return {};
        // A level.png among a great many files, as in Downloads, is just a picture.
        if (isNamed(path, pictureFile) && !isFolder && !source.filesUnder(folder))
            return {};
        return Location{folder, {}};
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        const Result<LevelRef> level = levelInFolder(source, location.folder);
        if (!level)
            return level.error();
        return loneLevel(*level, level->sourceName() == "menu" ? Slot::Menu : Slot::First,
                         *level->untouchedFiles());
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        const Result<FileSet> files = loneFilesFor(bank.levels.begin()->second, options, codec());
        if (!files)
            return files.error();
        return Written{*files};
    }

    QString pathOf(const Bank &, Slot, const QString &file, const Location &) const override
    {
        return file.isEmpty() ? pictureFile : file;
    }

private:
    static bool isData(const FileSource &source, const QString &path)
    {
        return isNamed(path, dataFile)
               && (source.spelling(folderOf(path), pictureFile)
                   || looksLikeData(StoredText::decode(source.peek(path, 4096))));
    }
};

class PictureFormat final : public Format
{
public:
    enum class Claim : std::uint8_t { OwnPictures, AnyPicture };

    explicit PictureFormat(Claim claim)
        : Format({.id = game().id(),
                  .name = Tr::tr("A Snake++ picture"),
                  .extension = "png",
                  .game = &game()}),
          m_claim(claim)
    {}

    std::optional<Location> locate(const FileSource &source, const QString &path) const override
    {
        const QByteArray start = source.peek(path, 64);
        if ((!looksLikePng(start) && !looksLikeBmp(start)) || refuses(source, path))
            return {};
        return Location{folderOf(path), fileNameOf(path)};
    }

    bool isEvident(const FileSource &source, const Location &location) const override
    {
        return source.spelling(location.folder, dataFile).has_value();
    }

    Result<Loaded> read(const FileSource &source, const Location &location) const override
    {
        if (refuses(source, location.path()))
            return Error{
                .cause = Tr::tr(
                    "This picture is not a Snake++ level. If it is another game's, describe that "
                    "game: File > Describe a Game, or the command \"describe\". To make a Snake++ "
                    "level of it, use File > Import, or the command \"convert\".")};
        FileSet asLevel{{pictureFile, source.file(location.path()).value_or(Blob())}};
        FileSet onDisk{{location.name, asLevel.at(pictureFile)}};
        const QString dataName = source.spelling(location.folder, dataFile).value_or(dataFile);
        if (const std::optional<Blob> data = source.file(joinPath(location.folder, dataName)))
            asLevel[dataName] = onDisk[dataName] = *data;
        holdOwnFiles(asLevel);
        const auto decode = [location](const FileSet &files) -> Result<Level> {
            Result<Level> level = codec().read(files);
            if (!level)
                return level.error().file == pictureFile ? level.error().in(location.path())
                                                         : level.error().under(location.folder);
            if (findIgnoringCase(files, dataFile) == files.end()) {
                // The game never reads a picture by itself, so no file is missing.
                changeOrigin(level->origin, [](Origin &origin) {
                    std::erase_if(origin.problems,
                                  [](const Problem &problem) { return problem.file == dataFile; });
                });
            }
            return level;
        };
        return loneLevel(LevelRef(game(), location.name, asLevel, decode), Slot::First, onDisk);
    }

    Result<Written> write(const Bank &bank, const WriteOptions &options) const override
    {
        const auto &[slot, level] = *bank.levels.begin();
        const Result<FileSet> files = loneFilesFor(
            level, options, m_claim == Claim::AnyPicture ? anyPictureCodec() : codec());
        if (!files)
            return files.error();
        Written written;
        for (const auto &[name, blob] : *files) {
            if (name.compare(pictureFile, Qt::CaseInsensitive) == 0)
                written.files[options.name] = blob;
            else if (name.compare(dataFile, Qt::CaseInsensitive) == 0
                     || options.name == pictureFile)
                written.files[name] = blob;
            else
                written.losses.push_back(
                    {.what = Tr::tr("the attachment %1").arg(name), .slot = slot});
        }
        return written;
    }

    QString pathOf(const Bank &, Slot, const QString &file, const Location &location) const override
    {
        return file.isEmpty() || isNamed(file, pictureFile) ? location.name : file;
    }

private:
    bool refuses(const FileSource &source, const QString &path) const
    {
        return m_claim == Claim::OwnPictures && isAnotherGamesPicture(source, path);
    }

    Claim m_claim;
};

} // namespace

Result<LevelRef> levelInFolder(const FileSource &source, const QString &folder)
{
    if (const Status open = source.access(folder); !open)
        return open.error();
    Result<FileSet> files = source.filesUnder(folder);
    if (!files)
        return files.error();
    std::erase_if(*files, [](const FileSet::value_type &file) {
        return !file.first.contains(u'/') && isNotesFile(file.first);
    });
    for (const auto &[name, blob] : *files) {
        if (blob.size() > limits::fileBytes)
            return blob.read().error().in(joinPath(folder, name));
    }
    holdOwnFiles(*files);
    return LevelRef(game(), source.folderName(folder), *files,
                    [folder](const FileSet &own) { return codec().read(own).under(folder); });
}

Result<FileSet> filesFor(const LevelRef &level, const WriteOptions &options)
{
    if (options.isInPlace && level.untouchedFiles())
        return *level.untouchedFiles();
    const Result<Level> decoded = level.load();
    if (!decoded)
        return decoded.error();
    return codec().write(*decoded, {.isInPlace = options.isInPlace});
}

const Format &levelFolderFormat()
{
    static const LevelFolderFormat format;
    return format;
}

const Format &pictureFormat()
{
    static const PictureFormat format(PictureFormat::Claim::OwnPictures);
    return format;
}

const Format &anyPictureFormat()
{
    static const PictureFormat format(PictureFormat::Claim::AnyPicture);
    return format;
}

} // namespace tw::snakepp
